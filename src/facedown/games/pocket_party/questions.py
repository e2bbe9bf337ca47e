"""The odds of a Stack, of a roll for Fate, and of a whole scene."""

from collections.abc import Hashable, Iterator
from typing import Annotated, Final

from msgspec.structs import asdict, replace

from facedown.core import GM, Chance, Refusal, ScriptedChance, Sight, option
from facedown.core.forms import Input
from facedown.core.questions import Best, Gauge, Inputs, Plays, Question, Topic
from facedown.core.text import counted
from facedown.core.validation import validated
from facedown.games.pocket_party import stack
from facedown.games.pocket_party.cards import FEARS, GRIM, Card
from facedown.games.pocket_party.fate import at_stake, flips
from facedown.games.pocket_party.game import PocketParty
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.policies import POLICIES
from facedown.games.pocket_party.rules import Face, Turn
from facedown.games.pocket_party.theme import HOUSE_DICE
from facedown.games.pocket_party.view import (
    MOST_TYPED,
    Draw,
    Draws,
    Fate,
    FearCards,
    HeroCards,
    PartyView,
    Scenario,
    Successes,
    WithShadow,
)

_IN_ORDER: Final = "For skull, puzzle and heart, in that order."


class StackInputs(Inputs, frozen=True):
    hero: Annotated[int, option("Hero cards", least=0, most=100)] = 3
    trouble: Annotated[int, option("Trouble cards", least=0, most=100)] = 2


class FateInputs(Inputs, frozen=True):
    counter: Annotated[int, option("The counter, once raised", least=0, most=MOST_TYPED)] = 2
    die: Annotated[int, option("Sides on its die", least=2, most=20)] = HOUSE_DICE[0]

    @classmethod
    def under(cls, options: PartyOptions, field: Input) -> Input:
        return replace(field, value=options.theme.dice[0]) if field.name == "die" else field


class SceneInputs(Inputs, frozen=True):
    hero: HeroCards = 3
    fear: FearCards = ()
    shadow: WithShadow = False
    successes: Successes = 2
    draws: Draws = 3
    counters: Annotated[tuple[int, ...], option("Counters", hint=_IN_ORDER)] = (0, 0, 0)
    dice: Annotated[tuple[int, ...], option("Dice", hint=_IN_ORDER)] = HOUSE_DICE

    @classmethod
    def under(cls, options: PartyOptions, field: Input) -> Input:
        return options.worded(replace(field, value=options.theme.dice) if field.name == "dice" else field)


class StackOdds(Question[PocketParty]):
    def __init__(self, game: PocketParty) -> None:
        self.game = game
        self.outcomes = {"triumph": "Triumph", "showdown": "Showdown", "fiasco": "Fiasco"}
        self.kind = lambda card: card.is_hero

    def start(self, chance: Chance) -> PocketParty:
        game = self.game.copy()
        game.play(GM, Turn(), chance, None)
        return game

    def outcome(self, game: PocketParty) -> str | None:
        draw = game.turned
        assert draw is not None
        return draw.outcome


class FateOdds(Question[PocketParty]):
    """What comes of facing the fear in a Showdown."""

    def __init__(self, game: PocketParty) -> None:
        self.game = game
        self.dealer = game.current.dealer
        self.outcomes = {"holds": "No card flips", "flips": "A card flips", "defeated": "Defeat"}
        self.roll_kind = _flips

    def start(self, chance: Chance) -> PocketParty:
        return self.game.copy()

    def decide(self, game: PocketParty) -> Plays:
        return Plays(self.dealer, Face())

    def key(self, game: PocketParty) -> str:
        return "the Showdown"

    def outcome(self, game: PocketParty) -> str | None:
        draw = game.turned
        if draw is None or not draw.faced:
            return None
        if game.adventurer(self.dealer).defeated:
            return "defeated"
        return "flips" if any(roll.flipped for roll in draw.rolls) else "holds"


class FateRisk(FateOdds):
    def totals(self, outcome: str) -> list[str]:
        """Defeat is a flip too."""
        return [] if outcome == "holds" else ["A flip"]


class SceneOdds(Question[PocketParty]):
    assumes = (
        "One Adventurer is alone, adds the Opportunity whenever there is one, "
        "and makes each choice so that winning is likeliest."
    )

    def __init__(self, inputs: SceneInputs, options: PartyOptions) -> None:
        for name, numbers in ("counters", inputs.counters), ("dice", inputs.dice):
            if len(numbers) != len(FEARS):
                raise Refusal(
                    options.say(f"Give three {name}, for skull, puzzle and heart, not {len(numbers)}.")
                )
        self.game = PocketParty.from_scenario(validated(asdict(inputs), Scenario), options, ScriptedChance())
        if not inputs.fear and not inputs.shadow:
            self.opening = "This assumes no Fear cards."
            self.assumes = f"No Fear cards were named, so the Stack has none. {self.assumes}"
        self.outcomes = {
            "won": "Won",
            "escalated": "Lost to the third Escalation",
            "defeated": "Defeated",
            "out_of_draws": "Out of draws",
        }
        self.stand_in = "greedy", POLICIES["greedy"]
        self.kind = lambda card: "hero" if card.is_hero else "grim" if card.kind in GRIM.values() else card
        self.roll_kind = _flips

    def start(self, chance: Chance) -> PocketParty:
        return self.game.copy()

    def decide(self, game: PocketParty) -> Best:
        return Best(0)

    def outcome(self, game: PocketParty) -> str | None:
        result = game.result()
        return None if result is None else result.ending

    def key(self, game: PocketParty) -> Hashable:
        draw = game.draw
        assert game.script is not None
        so_far = game.script.draws, game.script.successes, game.scene.escalation, game.opportunity is None
        counters = [fate.counter for fate in game.adventurer(0).fates]
        return *so_far, *counters, draw and (draw.step, draw.outcome, frozenset(draw.raised))


def _flips(game: PocketParty, sides: int, number: int) -> Hashable:
    fates = at_stake(game)
    return tuple([flips(number, fate.counter or 0) for fate in fates if fate.die == sides])


def _at(draw: Draw, options: PartyOptions) -> PocketParty:
    """A lone Dealer, in the middle of a draw."""
    game = PocketParty.start(options, 1, ScriptedChance())
    game.draw = draw
    return game


def ask_stack(inputs: StackInputs, options: PartyOptions) -> StackOdds:
    cards = (Card("backpack", 0),) * inputs.hero + (Card("grim_skull", 0),) * inputs.trouble
    game = _at(Draw(0, 1, step="fear", cards=cards), options)
    if stack.why_too_small(game):
        raise Refusal(f"A Stack needs two cards, and this one has {counted(len(cards), 'card')}.")
    return StackOdds(game)


def ask_fate(inputs: FateInputs, options: PartyOptions) -> FateOdds:
    shown = Card("backpack", 0), Card("skull")
    game = _at(Draw(0, 1, step="showdown", cards=shown, shown=shown, raised=((0, "skull"),)), options)
    game.change(0, fates=(Fate("skull", inputs.die, inputs.counter), *game.dealer.fates[1:]))
    question = FateOdds(game)
    question.outcomes = {"flips": "The card flips", "holds": "It holds"}
    return question


TOPICS: Final = (
    Topic(
        "pocket-party",
        "A Stack",
        "What will two cards from a Stack bring?",
        StackInputs,
        ask_stack,
        example={"hero": "3", "trouble": "2"},
        grid=("hero=1..7", "trouble=1..6"),
    ),
    Topic(
        "pocket-party-fate",
        "A roll for Fate",
        "How likely is a Fate card to flip?",
        FateInputs,
        ask_fate,
        example={"counter": "3", "die": "6"},
        grid=("counter=1..8", "die=4,6,8"),
    ),
    Topic(
        "pocket-party-scene",
        "A whole scene",
        "What is the best chance of winning a scene?",
        SceneInputs,
        SceneOdds,
        example={"hero": "3", "fear": "skull,puzzle", "successes": "2", "draws": "3"},
        rules=("grim_cards", "weakest", "third_escalation"),
        grid=("hero=1..5", "draws=2..4"),
    ),
)


def at_table(sight: Sight[PocketParty, PartyView]) -> Iterator[Gauge]:
    game, draw = sight.game, sight.view.draw
    if draw is None:
        return
    # Until some Trouble is in, a certain Triumph would only mislead.
    if not draw.shown and not stack.why_too_small(game) and not all(c.is_hero for c in stack.whole(game)):
        label = "This Stack" if draw.cards_of(GM) else "Before the Guide adds Fear"
        yield Gauge("stack", label, StackOdds(game))
    if draw.step == "showdown":
        yield Gauge("fate", "The risk in facing the fear", FateRisk(game), ("A flip", "Defeat"))
