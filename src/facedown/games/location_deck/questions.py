"""The odds of the next card, and of a search for a Damage Type."""

from collections.abc import Hashable, Iterator
from typing import Annotated, Final

from msgspec.structs import replace

from facedown.core import GM, Chance, Refusal, Sight, option
from facedown.core.cards import JOKER, Card, card_name, parse_card, standard_deck
from facedown.core.forms import Choice, Input
from facedown.core.questions import Gauge, Inputs, Plays, Question, Topic
from facedown.core.text import counted
from facedown.games.location_deck.damage import damage_types, full_deck
from facedown.games.location_deck.game import LocationDeck
from facedown.games.location_deck.moves import MoveOn, Resolve, TurnCard
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.setting import HOUSE, Damage
from facedown.games.location_deck.view import Arrival, LocationView, Use


class TypeInputs(Inputs, frozen=True):
    type: Annotated[Damage, option("Damage Type", HOUSE.names)] = HOUSE.usual
    gone: Annotated[
        tuple[str, ...], option("Cards already gone", hint="Discards, written like KH, 3D, JOKER.")
    ] = ()

    @classmethod
    def under(cls, options: LocationOptions, field: Input) -> Input:
        if field.name != "type":
            return field
        choices = tuple(Choice(*each) for each in options.setting.names.items())
        return replace(field, choices=choices, value=options.setting.usual)

    def gone_cards(self) -> list[Card]:
        deck, gone = full_deck(), [parse_card(text) for text in self.gone]
        for card in gone:
            if card not in deck:
                raise Refusal(
                    "The deck has only two Jokers, so a third cannot be gone."
                    if card == JOKER
                    else f"The {card_name(card)} ({card}) is gone twice, and the deck has only one."
                )
            deck.remove(card)
        return gone


class NextCard(Question[LocationDeck]):
    """Its outcome is what the card carries."""

    def __init__(self, game: LocationDeck) -> None:
        self.game = game
        self.kind = self.carried
        self.assumes = "" if game.deck else "The deck is empty, so the discards are shuffled back in."

    def carried(self, card: Card) -> Hashable:
        return ("joker",) if card == JOKER else damage_types(card, self.game.options)

    def start(self, chance: Chance) -> LocationDeck:
        game = self.game.copy()
        if isinstance(game.pending, Use):
            game.play(game.pending.who, Resolve(), chance, None)
        game.play(GM, MoveOn(""), chance, None)
        return game

    def outcome(self, game: LocationDeck) -> Hashable:
        assert isinstance(game.pending, Arrival)
        return self.carried(game.pending.drawn)


class NextTypes(NextCard):
    def totals(self, outcome: tuple[str, ...]) -> list[str]:
        return [self.game.options.setting.names.get(each, "Joker") for each in outcome]


class NextMatch(NextCard):
    def __init__(self, inputs: TypeInputs, options: LocationOptions) -> None:
        super().__init__(LocationDeck.with_gone(options, inputs.gone_cards()))
        self.wanted = inputs.type
        self.outcomes = {"match": "Match", "wild": "Wild: a Joker", "miss": "Miss"}

    def name(self, outcome: tuple[str, ...]) -> str:
        return "match" if self.wanted in outcome else "wild" if "joker" in outcome else "miss"


class SearchLength(Question[LocationDeck]):
    """Its outcome is the number of cards turned."""

    assumes = "No card is showing, and a Joker does not match."

    def __init__(self, inputs: TypeInputs, options: LocationOptions) -> None:
        self.game = LocationDeck.searching(options, inputs.type, inputs.gone_cards())
        matching = {card for card in standard_deck() if inputs.type in damage_types(card, options)}
        self.kind = matching.__contains__

    def start(self, chance: Chance) -> LocationDeck:
        return self.game.copy()

    def decide(self, game: LocationDeck) -> Plays:
        return Plays(GM, TurnCard())

    def key(self, game: LocationDeck) -> int:
        """Each card that is turned asks the game master anew, so this counts them."""
        return game.question - self.game.question

    def outcome(self, game: LocationDeck) -> int | None:
        return None if game.pending else game.question - self.game.question

    def name(self, outcome: int) -> str:
        return counted(outcome, "card")

    def amounts(self, outcome: int) -> dict[str, int]:
        return {"Cards turned": outcome}


TOPICS: Final = (
    Topic(
        "location-deck",
        "The next card",
        "Will the next card carry a Damage Type?",
        TypeInputs,
        NextMatch,
        example={"type": "fire", "gone": "KH,3D,JOKER"},
        rules=("faces",),
        grid=("type",),
    ),
    Topic(
        "location-deck-search",
        "A search",
        "How many cards does it take to find a Damage Type?",
        TypeInputs,
        SearchLength,
        example={"type": "planar"},
        rules=("faces",),
        grid=("type",),
    ),
)


def at_table(sight: Sight[LocationDeck, LocationView]) -> Iterator[Gauge]:
    shows = (*sight.view.options.setting.names.values(), "Joker")
    yield Gauge("next", "The next card", NextTypes(sight.game), shows)
