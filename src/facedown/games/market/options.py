"""What a table may change before a game of The Market."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, Self

from facedown.core import Options, option
from facedown.games.market.cards import HOUSE_DECK, Deck

TARGET_WITH_COMPANY: Final = 10
TARGET_ALONE: Final = 15

_COMPANY = "Playing with company"
_ALONE = "Playing alone"
_NUMBERS = "House numbers"


class MarketOptions(Options, frozen=True, cache_hash=True):
    deck: Deck = HOUSE_DECK

    first: Annotated[
        Literal["random", "1", "2", "3", "4"],
        option(
            "Who goes first",
            {"random": "Anyone, at random"} | {seat: f"Seat {seat}" for seat in "1234"},
            section=_COMPANY,
        ),
    ] = "random"

    sacrifice: Annotated[
        Literal["off", "hand", "owned"],
        option(
            "Sacrifice",
            {"off": "Off", "hand": "Give up a card from your hand", "owned": "Give up a card you bought"},
            hint="Spend a turn and a card to take any three resources.",
            section=_ALONE,
        ),
    ] = "off"
    time: Annotated[
        Literal["off", "on"],
        option(
            "Time",
            {"off": "Off", "on": "Day and Night"},
            hint="Drawing a card brings Night, when the market charges more.",
            section=_ALONE,
        ),
    ] = "off"
    daybreak: Annotated[
        Literal["any_explore", "card_stays"],
        option(
            "What brings Day",
            {"any_explore": "Any Explore", "card_stays": "Only leaving a card in the market"},
            hint="This matters only with Time.",
            section=_ALONE,
        ),
    ] = "any_explore"
    full_market: Annotated[
        Literal["discard_first", "discard_after"],
        option(
            "Exploring with a full market",
            {
                "discard_first": "Discard before you look",
                "discard_after": "Discard only if the new card stays",
            },
            section=_ALONE,
        ),
    ] = "discard_first"

    target: (
        Annotated[
            int,
            option(
                "Hope to win",
                hint=f"Left empty, it is {TARGET_WITH_COMPANY} with company and {TARGET_ALONE} alone.",
                section=_NUMBERS,
                least=1,
                most=9_999,
            ),
        ]
        | None
    ) = None
    top_rank: Annotated[
        int, option("Hope for the top rank, alone", section=_NUMBERS, least=1, most=9_999)
    ] = 20
    building_limit: Annotated[int, option("A Building holds", section=_NUMBERS, least=1, most=20)] = 3
    hand_limit: Annotated[int, option("The solo hand holds", section=_NUMBERS, least=1, most=20)] = 3
    market_limit: Annotated[int, option("The solo market holds", section=_NUMBERS, least=1, most=20)] = 3

    @classmethod
    def parse(cls, rules: Mapping[str, object]) -> Self:
        # In JSON a seat may well come as a number.
        return super().parse({**rules, "first": str(rules.get("first", "random"))})

    def target_for(self, players: int) -> int:
        return self.target or (TARGET_ALONE if players == 1 else TARGET_WITH_COMPANY)
