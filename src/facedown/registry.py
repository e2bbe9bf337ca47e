"""Finds the installed games. Each is a package with a `box`, named by a `facedown.games` entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from facedown.core import Box, Refusal
from facedown.core.text import listed, quoted


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="facedown.games")}


@cache
def find(game: str) -> Box:
    if game not in _entries():
        raise Refusal(f"There is no game called {quoted(game)}. Choose {listed(_entries(), 'or')}.")
    box: Box = _entries()[game].load().box
    return box


def ids() -> list[str]:
    """Without loading any game."""
    return list(_entries())


def boxes() -> list[Box]:
    """Every installed game: those that can be won first, then the story games."""
    return sorted((find(game) for game in _entries()), key=lambda box: (box.story, box.id))
