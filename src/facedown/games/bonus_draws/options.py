"""The rulings that a table may change."""

from typing import Annotated, Literal

from msgspec import UNSET, UnsetType

from facedown.core import Options, option
from facedown.games.bonus_draws.setting import HOUSE, Setting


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

    own: Setting | UnsetType = UNSET

    @property
    def setting(self) -> Setting:
        return self.own or HOUSE
