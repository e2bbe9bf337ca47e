"""The rulings that a table may change, the rulebook's numbers, and the pace of play."""

from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from msgspec import UNSET, UnsetType

from facedown.core import Options, option
from facedown.games.dramatic_action.setting import HOUSE, Setting

LONGEST_CLOCK: Final = 3600
_NUMBERS: Final = "House numbers"

Revealing: TypeAlias = Literal["automatic", "called"]
REVEALING: Final = {"automatic": "As soon as everyone has set", "called": "When the Storyteller calls it"}


class DramaOptions(Options, frozen=True):
    later_fields: ClassVar = ("grasp_cost", "discard_cancels", "recovery")

    ties: Annotated[
        Literal["simultaneous", "no_effect"],
        option(
            "Characters on the same initiative",
            {"simultaneous": "Act at the same instant", "no_effect": "Cannot target each other"},
            section="Rulings",
        ),
    ] = "simultaneous"
    refresh: Annotated[
        Literal["top_up", "redraw"],
        option(
            "A Grasp refreshes your hand by",
            {"top_up": "Drawing up to your hand size", "redraw": "Discarding it and drawing a new one"},
            section="Rulings",
        ),
    ] = "top_up"
    flinched_may_grasp: Annotated[
        Literal["yes", "no"], option("You may still Grasp after a Flinch", section="Rulings")
    ] = "yes"
    soak_prevents_flinch: Annotated[
        Literal["no", "yes"], option("Discarding an Attack down to 0 avoids the Flinch", section="Rulings")
    ] = "no"
    grasp_damage: Annotated[
        Literal["reducible", "direct"],
        option(
            "The damage of a Grasp",
            {"reducible": "Meets Block and discards", "direct": "Comes straight off HP"},
            section="Rulings",
        ),
    ] = "reducible"
    reveal: Annotated[Revealing, option("Cards are revealed", REVEALING, section="Pace")] = "automatic"
    arbitration_seconds: Annotated[
        int,
        option(
            "Seconds to agree on an outcome",
            hint="Combat starts when they run out. 0 means no clock.",
            section="Pace",
            least=0,
            most=LONGEST_CLOCK,
        ),
    ] = 120
    grasp_cost: Annotated[int, option("A Grasp’s damage", section=_NUMBERS, least=0, most=99)] = 2
    discard_cancels: Annotated[int, option("A discard cancels", section=_NUMBERS, least=1, most=99)] = 2
    recovery: Annotated[int, option("HP that the Defeated recover", section=_NUMBERS, least=1, most=999)] = 2

    own: Setting | UnsetType = UNSET

    @property
    def setting(self) -> Setting:
        return self.own or HOUSE
