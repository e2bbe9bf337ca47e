"""The rulings that a table may change."""

from typing import Annotated, Literal

from msgspec import UNSET, UnsetType

from facedown.core import Options, option
from facedown.games.pocket_party.theme import HOUSE, Theme


class PartyOptions(Options, frozen=True):
    grim_cards: Annotated[
        Literal["matching", "always"],
        option(
            "The Dealer's Grim cards join the Stack",
            {"matching": "Only beside the matching Fear card", "always": "In every draw"},
        ),
    ] = "matching"
    weakest: Annotated[
        Literal["smallest_die", "lowest_value"],
        option(
            "The Crisis raises the counter with",
            {"smallest_die": "The smallest die", "lowest_value": "The lowest value"},
        ),
    ] = "smallest_die"
    special_fear: Annotated[
        Literal["contributors", "dealer"],
        option(
            "Tension, Crisis and Shadow frighten",
            {"contributors": "Everyone who put a card in", "dealer": "Only the Dealer"},
        ),
    ] = "contributors"
    third_escalation: Annotated[
        Literal["loses", "success_stands"],
        option(
            "When facing a fear brings the third Escalation",
            {"loses": "The scene is lost", "success_stands": "That success may still win the scene"},
        ),
    ] = "loses"
    own: Theme | UnsetType = UNSET
    """A pack's theme. The house's is left out, so that it travels in no view."""

    @property
    def theme(self) -> Theme:
        return HOUSE if self.own is UNSET else self.own

    def say(self, text: str) -> str:
        return self.theme.say(text)

    def scenario_defaults(self) -> dict[str, object]:
        return {"dice": self.theme.dice}
