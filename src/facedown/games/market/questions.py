"""The best chance of a solo game, and what an Explore may turn up."""

from collections.abc import Hashable, Iterator
from typing import Annotated, Final

from msgspec.structs import replace

from facedown.core import Chance, Move, Refusal, Role, SeededChance, Sight, option
from facedown.core.forms import Input
from facedown.core.questions import Best, Gauge, Inputs, Plays, Question, Topic
from facedown.core.text import counted, quoted
from facedown.games.market.cards import MOST_CARDS
from facedown.games.market.game import Market
from facedown.games.market.moves import Buy, Decline, Explore
from facedown.games.market.options import TARGET_ALONE, MarketOptions
from facedown.games.market.policies import POLICIES
from facedown.games.market.view import MarketView


class SoloInputs(Inputs, frozen=True):
    target: (
        Annotated[int, option("Hope to win", hint=f"Left empty, it is {TARGET_ALONE}.", least=1, most=9_999)]
        | None
    ) = None
    cards: (
        Annotated[
            int,
            option(
                "Cards to use",
                hint="The first so many, or all if left empty. Exact answers reach about seven.",
                least=1,
                most=MOST_CARDS,
            ),
        ]
        | None
    ) = None

    @classmethod
    def under(cls, options: MarketOptions, field: Input) -> Input:
        if field.name != "target":
            return field
        hint = f"Left empty, it is {options.target_for(1)}."
        return replace(field, label=options.say(field.label), hint=hint)


class SoloGame(Question[Market]):
    def __init__(self, inputs: SoloInputs, options: MarketOptions) -> None:
        cards = options.deck.cards
        if (inputs.cards or 0) > len(cards):
            raise Refusal(f"The deck has only {counted(len(cards), 'card')}, not {inputs.cards}.")
        # Under one name, cards that play alike are equal, and so one branch.
        alike = tuple(replace(card, name="Card") for card in cards[: inputs.cards])
        deck, target = replace(options.deck, cards=alike), inputs.target or options.target_for(1)
        self.options = replace(options, deck=deck, target=target)
        self.hopes = [card.hope for card in alike]
        self.outcomes = {"won": "Won", "lost": "Lost"}
        self.stand_in = "greedy", POLICIES["greedy"]
        used = "only the first cards" if len(alike) < len(cards) else "all the cards"
        aim = "the target" if inputs.target else f"{target} {deck.look.points}"
        self.assumes = f"It uses {used} in {quoted(deck.name)}, and plays for nothing but {aim}."

    def start(self, chance: Chance) -> Market:
        return Market.start(self.options, 1, chance)

    def outcome(self, game: Market) -> str | None:
        """A player who has reached the target can finish there and then."""
        if game.rank() != "fell_short":
            return "won"
        return "lost" if game.over or self._hopeless(game) else None

    def _hopeless(self, game: Market) -> bool:
        """Even every card still for sale would not be enough. This only saves playing on to the end."""
        hope = self.hopes.__getitem__
        for_sale = sum(map(hope, game.deck)) + sum(map(hope, game.market))
        return game.hope(0) + for_sale + (0 if game.shown is None else hope(game.shown)) < game.target

    def decide(self, game: Market) -> Best:
        return Best(0)

    def key(self, game: Market) -> Hashable:
        player = game.players[0]
        bought = tuple(sorted(player.owned)) if self.options.sacrifice == "owned" else player.permanents
        cards = *sorted(game.deck), None, *sorted(game.market), None, *sorted(game.hand)
        return cards, game.shown, player.stock, bought, player.hope, game.free_resources, game.night


class Exploring(Question[Market]):
    """Makes a move that turns a card up, and declines each card that the player cannot buy."""

    def __init__(self, game: Market, role: Role, move: Move) -> None:
        self.game, self.role, self.move = game, role, move
        self.outcomes = {"yes": "Something you can buy", "no": "Nothing you can buy"}
        self.kind = lambda card: any(game.missing(role, card, True))

    def start(self, chance: Chance) -> Market:
        game = self.game.copy()
        game.play(self.role, self.move, chance, None)
        return game

    def outcome(self, game: Market) -> str | None:
        return "no" if game.shown is None else "yes" if Buy() in game.moves(self.role) else None

    def decide(self, game: Market) -> Plays:
        return Plays(self.role, game.moves(self.role)[0])

    def key(self, game: Market) -> Hashable:
        """Every card that has been turned up so far was too dear."""
        return len(game.deck)


TOPICS: Final = (
    Topic(
        "market",
        "A solo game",
        "What is the best chance of reaching a target alone?",
        SoloInputs,
        SoloGame,
        example={"cards": "6", "target": "4"},
        rules=(
            "sacrifice",
            "time",
            "daybreak",
            "full_market",
            "building_limit",
            "hand_limit",
            "market_limit",
            "sacrifice_brings",
            "night_surcharge",
        ),
        grid=("target=1..8",),
    ),
)


def at_table(sight: Sight[Market, MarketView]) -> Iterator[Gauge]:
    game = sight.game
    for role in sight.owed:
        moves = game.moves(role)
        if explore := next((move for move in moves if isinstance(move, Explore)), None):
            yield Gauge(
                "explore", "If you Explore", Exploring(game, role, explore), ("Something you can buy",)
            )
        elif Decline() in moves and _turns_up_another(game, role):
            question = Exploring(game, role, Decline())
            yield Gauge("second", "The second card", question, ("Something you can buy",))


def _turns_up_another(game: Market, role: Role) -> bool:
    tried = game.copy()
    tried.play(role, Decline(), SeededChance(0), None)
    return tried.shown is not None
