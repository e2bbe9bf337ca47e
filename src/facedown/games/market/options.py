"""The rulebook's numbers, and what a table may change before a game of The Market."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Literal, Self

from msgspec import Meta, structs

from facedown.core import Options, Words, option
from facedown.games.market.cards import HOUSE_DECK, Deck
from facedown.games.market.head_starts import NAMED, RULEBOOK, tidy_head_starts
from facedown.games.market.look import HOUSE_LOOK, POINTS

# The rulebook's numbers.
TARGET_WITH_COMPANY: Final = 10
TARGET_ALONE: Final = 15
TOP_RANK: Final = 20
BUILDING_LIMIT: Final = 3
HAND_LIMIT: Final = 3
MARKET_LIMIT: Final = 3
GATHER_BRINGS: Final = 2
SACRIFICE_BRINGS: Final = 3
NIGHT_SURCHARGE: Final = 1

LETTERED: Final = ("Resource A", "Resource B", "Resource C")
"""Labels that stand for whatever a deck calls its resources."""

_COMPANY = "Playing with company"
_ALONE = "Playing alone"
_NUMBERS = "House numbers"


def _limit(label: str, players: list[int] | None = None) -> Meta:
    return option(label, section=_NUMBERS, least=1, most=20, players=players)


class MarketOptions(Options, frozen=True, cache_hash=True):
    deck: Deck = HOUSE_DECK

    first: Annotated[
        Literal["random", "1", "2", "3", "4"],
        option(
            "Who goes first",
            {"random": "Anyone, at random"} | {seat: f"Seat {seat}" for seat in "1234"},
            section=_COMPANY,
            players=[2, 3, 4],
        ),
    ] = "random"

    sacrifice: Annotated[
        Literal["off", "hand", "owned"],
        option(
            "Sacrifice",
            {"off": "Off", "hand": "Give up a card from your hand", "owned": "Give up a card you bought"},
            hint="Spend a turn and a card to take resources of your choice.",
            section=_ALONE,
            players=[1],
        ),
    ] = "off"
    time: Annotated[
        Literal["off", "on"],
        option(
            "Time",
            {"off": "Off", "on": "Day and Night"},
            hint="Drawing a card brings Night, when the market charges more.",
            section=_ALONE,
            players=[1],
        ),
    ] = "off"
    daybreak: Annotated[
        Literal["any_explore", "card_stays"],
        option(
            "What brings Day",
            {"any_explore": "Any Explore", "card_stays": "Only leaving a card in the market"},
            hint="This matters only with Time.",
            section=_ALONE,
            players=[1],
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
            players=[1],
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
        int, option("Hope for the top rank, alone", section=_NUMBERS, least=1, most=9_999, players=[1])
    ] = TOP_RANK
    building_limit: Annotated[int, _limit("A Building holds")] = BUILDING_LIMIT
    hand_limit: Annotated[int, _limit("The solo hand holds", players=[1])] = HAND_LIMIT
    market_limit: Annotated[int, _limit("The solo market holds", players=[1])] = MARKET_LIMIT
    sacrifice_brings: Annotated[int, _limit("A Sacrifice brings", players=[1])] = SACRIFICE_BRINGS
    night_surcharge: Annotated[int, _limit("Night adds to each cost", players=[1])] = NIGHT_SURCHARGE
    head_starts: Annotated[
        Words,
        option(
            "Head starts",
            hint=f"Type {', '.join(NAMED)}, or what each player begins with, in the order of turns. "
            f"The rulebook’s for two, three and four players are “{NAMED[RULEBOOK]}”. A, B and C are the "
            "three resources, and ? is the last player’s pick.",
            section=_COMPANY,
            players=[2, 3, 4],
        ),
    ] = RULEBOOK

    later_fields: ClassVar = ("sacrifice_brings", "night_surcharge", "head_starts")

    # No table changes this. It is here so that rules and pages find every number in one place.
    gather_brings: ClassVar[int] = GATHER_BRINGS

    @classmethod
    def parse(cls, rules: Mapping[str, object]) -> Self:
        # In JSON a seat may well come as a number.
        options = super().parse({**rules, "first": str(rules.get("first", "random"))})
        return structs.replace(options, head_starts=tidy_head_starts(options.head_starts))

    def say(self, text: str) -> str:
        named = dict(zip(LETTERED, self.deck.resources, strict=True))
        return named.get(text) or text.replace(POINTS, self.deck.look.points)

    def bare(self) -> Self:
        return structs.replace(self, deck=self.deck.with_look(HOUSE_LOOK))

    def target_for(self, players: int) -> int:
        return self.target or (TARGET_ALONE if players == 1 else TARGET_WITH_COMPANY)
