"""A pack with all that travels with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from facedown.core import Box, Pack

HOUSE: Final = "house"
"""The id of the pack that is a game's own values."""
FORMAT: Final = 1
"""Of the file. Raise it only for a change that an earlier reader would take wrongly."""


@dataclass(frozen=True)
class Bundle:
    box: Box
    pack: Pack
    pictures: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """By the names that the pack uses."""
