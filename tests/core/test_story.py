import pytest

from facedown.core import Name
from facedown.core.story import numbered, tidied
from facedown.core.text import name_key
from facedown.core.validation import validated


@pytest.mark.parametrize(
    ("count", "taken", "names"),
    [
        (1, [], ["Rat"]),
        (2, [], ["Rat 1", "Rat 2"]),
        (1, ["rat"], ["Rat 2"]),
        (1, ["Rat 1", "Rat 2"], ["Rat 3"]),
        (2, ["Rat", "RAT 3"], ["Rat 2", "Rat 4"]),
    ],
)
def test_copies_get_names_that_nobody_has_in_any_case(count, taken, names):
    assert numbered("Rat", count, taken) == names


def test_a_copy_of_the_longest_name_is_still_a_name():
    names = numbered("x" * 40, 20, [])
    assert len({validated(name, Name) for name in names}) == 20


def test_a_typed_list_keeps_its_order_and_each_name_once():
    assert tidied([" Rope", "Lamp ", "Rope"]) == ("Rope", "Lamp")


@pytest.mark.parametrize("typed", ["jo ann", " Jo  Ann ", "Jo\u200b Ann", "Jo\xa0Ann", "Ｊo Ann"])
def test_names_that_read_alike_are_one_name(typed):
    assert name_key(typed) == name_key("Jo Ann") != name_key("JoAnn")
