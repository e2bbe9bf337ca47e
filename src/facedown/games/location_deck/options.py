"""The rulings that a table may change."""

from typing import Annotated, Literal

from msgspec import UNSET, UnsetType

from facedown.core import Options, option
from facedown.games.location_deck.setting import HOUSE, Setting


class LocationOptions(Options, frozen=True):
    faces: Annotated[
        Literal["additive", "planar_only"],
        option(
            "A Jack, Queen or King carries",
            {"additive": "Its suit’s types and the face types", "planar_only": "The face types alone"},
        ),
    ] = "additive"
    reshuffle: Annotated[
        Literal["when_empty", "each_area"],
        option(
            "Shuffle the discards back in",
            {"when_empty": "When the deck runs out", "each_area": "At every new area"},
        ),
    ] = "when_empty"

    own: Setting | UnsetType = UNSET

    @property
    def setting(self) -> Setting:
        return self.own or HOUSE
