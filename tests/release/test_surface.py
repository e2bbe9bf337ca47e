"""A program that was written against a release keeps working. Never edit the pinned files."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.release.surface import signatures, surface

HERE = Path(__file__).parent


def test_nothing_that_a_release_made_public_is_gone():
    pinned = [line for file in HERE.glob("*/surface.txt") for line in file.read_text("utf-8").splitlines()]
    present = set(surface())
    assert pinned
    assert [line for line in pinned if line not in present] == []


def test_the_examples_of_a_releases_game_pages_still_run():
    for examples in [*HERE.glob("*/examples.txt")] or pytest.fail("No examples are pinned."):
        subprocess.run([sys.executable, examples], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("later", "keeps_it"),
    [
        (lambda deck, count=1, stream="": 0, True),
        (lambda deck, count: 0, False),
        (lambda deck, stream="", count=1: 0, False),
        (lambda pile, count=1: 0, False),
        (lambda deck, *, count=1: 0, False),
        (lambda deck, count=1, *, stream: 0, False),
    ],
)
def test_only_a_new_optional_parameter_keeps_a_signature(later, keeps_it):
    released = set(signatures("deal", lambda deck, count=1: 0))
    assert (released <= set(signatures("deal", later))) == keeps_it
