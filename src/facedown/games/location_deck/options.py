"""The rulings that a table may change."""

from typing import Annotated, Literal

from facedown.core import Options, option


class LocationOptions(Options, frozen=True):
    faces: Annotated[
        Literal["additive", "planar_only"],
        option(
            "A Jack, Queen or King carries",
            {"additive": "Planar and its suit’s Damage Types", "planar_only": "Planar alone"},
        ),
    ] = "additive"
    reshuffle: Annotated[
        Literal["when_empty", "each_area"],
        option(
            "Shuffle the discards back in",
            {"when_empty": "When the deck runs out", "each_area": "At every new area"},
        ),
    ] = "when_empty"
