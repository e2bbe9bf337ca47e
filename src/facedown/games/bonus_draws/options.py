"""The rulings that a table may change."""

from typing import Annotated, Literal

from facedown.core import Options, option


class DrawOptions(Options, frozen=True):
    modifiers: Annotated[
        Literal["sequential", "cancel_first"],
        option(
            "When a check has both Bonuses and Penalties",
            {
                "sequential": "Spend them one at a time, as the cards turn",
                "cancel_first": "Cancel them in pairs before the first card",
            },
        ),
    ] = "sequential"
    reshuffle: Annotated[
        Literal["when_empty", "each_check"],
        option(
            "Shuffle the discards back in",
            {"when_empty": "When the deck runs out", "each_check": "Before every check"},
        ),
    ] = "when_empty"
