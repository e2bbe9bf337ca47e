"""The Guide's last word on any number or card, and how play keeps going after it."""

import collections
from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role, Words
from facedown.core.story import OVERRULE, Maker, StoryMove, Tell, tidied
from facedown.core.text import listed
from facedown.games.pocket_party import stack
from facedown.games.pocket_party.cards import DRAWN, FEARS, VIRTUES, Card, Fear
from facedown.games.pocket_party.cast import ADVENTURERS, AboutAnAdventurer
from facedown.games.pocket_party.escalation import LADDER, LAST_STEP
from facedown.games.pocket_party.fate import at_stake, clear_fear
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.replacing import lapse_warnings
from facedown.games.pocket_party.rules import back_down, stop_waiting_for, turn_up
from facedown.games.pocket_party.scenes import FAILURES_KEPT
from facedown.games.pocket_party.theme import Theme
from facedown.games.pocket_party.view import Counter, Fate, Inscription


class _Overruling(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return "Say first whether the scene is won." if game.step == "verdict" else None


# The draw

_TWO_CARDS_LOST: Final = (
    "The two cards that are showing will not count, and the fear that they raised goes back."
)


class Cancel(_Overruling, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return super().why_not_now(game, role) if game.draw else "There is no draw under way."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        draw = game.current
        warning = "The Stack will be cleared." if draw.cards or draw.action else ""
        yield Form("Cancel the draw", cls(), (), OVERRULE, _TWO_CARDS_LOST if draw.shown else warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        call_off(game, tell, by_guide=True)


def call_off(game: Position, tell: Tell, by_guide: bool = False) -> None:
    tell(CalledOff(game.current.dealer, by_guide))
    _take_back_fear(game, tell)
    game.draw = None
    game.ask(GM)


def _take_back_fear(game: Position, tell: Tell) -> None:
    """A counter that the Guide has corrected stays where they put it."""
    draw, before = game.current, dict(game.characters)
    for role, fear in (collections.Counter(draw.raised) - collections.Counter(draw.overruled)).elements():
        game.shift_counter(role, fear, -1)
    game.draw = replace(draw, raised=(), overruled=(), picking=())
    for role, old in sorted(before.items()):
        if lowered := tuple(fate for fate in game.adventurer(role).fates if fate not in old.fates):
            tell(FearTakenBack(role, lowered, game.theme))


class FearTakenBack(Public, frozen=True):
    who: Role
    fates: tuple[Fate, ...]
    theme: Theme

    def line(self, names: Names) -> str:
        return f"{names[self.who]}’s fear goes back to {self.theme.say(listed(self.fates))}."


class CalledOff(Public, frozen=True):
    dealer: Role
    by_guide: bool

    def line(self, names: Names) -> str:
        draw = f"{names[self.dealer]}’s draw"
        return f"The Guide cancels {draw}." if self.by_guide else f"{draw} is called off."


class _ChoosingCards(_Overruling, frozen=True):
    """Its fields hold cards by their codes."""

    @classmethod
    def cards(cls, game: Position) -> list[Card]:
        raise NotImplementedError

    @classmethod
    def choices(cls, game: Position, names: Names | None = None) -> dict[str, str]:
        return {card.code: game.card_label(card, names) for card in cls.cards(game)}

    def form_shown(self, sight: Seen, form: Form) -> Form:
        choices = self.choices(sight.game, sight.names)
        return replace(form, fields=tuple(replace(field, choices=choices) for field in form.fields))


class PutIn(_ChoosingCards, frozen=True):
    """Adds a Hero card on its owner's behalf."""

    card: str

    @classmethod
    def cards(cls, game: Position) -> list[Card]:
        return [card for role in game.standing() for card in stack.unplayed(game, role)]

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_no_stack() or (None if cls.cards(game) else "Nobody has a card left to give.")

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        field = Field("card", "Card", cls.choices(game))
        yield Form("Put a card in for someone", cls(cls.cards(game)[0].code), (field,), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        stack.add_cards(game, GM, [card for card in self.cards(game) if card.code == self.card], tell)


class ChooseCards(_ChoosingCards, frozen=True):
    """The draw goes on as if these two had been turned."""

    first: str
    second: str

    @classmethod
    def cards(cls, game: Position) -> list[Card]:
        return stack.whole(game)

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return Cancel.why_not_now(game, role) or stack.why_too_small(game)

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        choices, two = cls.choices(game), game.current.shown or cls.cards(game)[:DRAWN]
        fields = (Field("first", "One card", choices), Field("second", "The other", choices))
        warning = _TWO_CARDS_LOST if game.current.shown else " ".join(lapse_warnings(game))
        yield Form("Choose the two cards", cls(*(card.code for card in two)), fields, OVERRULE, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        _take_back_fear(game, tell)
        two = [card for card in self.cards(game) if card.code in (self.first, self.second)]
        turn_up(game, two, tell, chosen=True)

    def objection(self, game: Position, role: Role) -> str | None:
        return "Choose two different cards." if self.first == self.second else None


# The scene


class CorrectScene(_Overruling, frozen=True):
    escalation: Annotated[int, Meta(ge=0, le=LAST_STEP - 1)]
    opportunity: bool
    failed: Annotated[tuple[Words, ...], Meta(max_length=FAILURES_KEPT)] = ()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        fields = (
            Field("escalation", "Escalation ladder", game.theme.say_each(LADDER)),
            Field(
                "opportunity",
                "The Opportunity is in play",
                hint=_lost(game.opportunity, game.new_opportunity),
            ),
            Field("failed", "What cannot be tried again"),
        )
        as_it_is = cls(game.scene.escalation, game.opportunity is not None, game.scene.failed)
        yield Form("Correct the ladder or the Opportunity", as_it_is, fields, OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old, failed = game.scene, tuple(filter(None, tidied(self.failed)))
        threat = old.threat if self.escalation else ""
        game.scene = replace(old, escalation=self.escalation, threat=threat, failed=failed)
        if self.opportunity:
            game.opportunity = game.opportunity or Inscription(GM)
        else:
            game.opportunity = game.new_opportunity = None
        ruled_out = tuple(action for action in failed if action not in old.failed)
        allowed_again = tuple(action for action in old.failed if action not in failed)
        tell(SceneCorrected(self.escalation, self.opportunity, ruled_out, allowed_again, game.theme))


def _lost(*inscriptions: Inscription | None) -> str:
    words = listed(f"“{each.words}”" for each in inscriptions if each and each.words)
    return words and f"Turning this off discards {words}."


class SceneCorrected(Public, frozen=True):
    escalation: int
    opportunity: bool
    ruled_out: tuple[str, ...]
    allowed_again: tuple[str, ...]
    theme: Theme

    def line(self, names: Names) -> str:
        state = f"{LADDER[self.escalation]}, {'an' if self.opportunity else 'no'} Opportunity"
        changes = (
            f" {heading}: {listed(f'“{action}”' for action in actions)}."
            for heading, actions in (("Ruled out", self.ruled_out), ("Allowed again", self.allowed_again))
            if actions
        )
        return f"The Guide corrects the scene: {self.theme.say(state)}.{''.join(changes)}"


# The Adventurers


class Correct(AboutAnAdventurer, frozen=True):
    maker = Maker.GAME_MASTER
    who: Role
    skull: Counter = 0
    puzzle: Counter = 0
    heart: Counter = 0
    grim: tuple[Fear, ...] = ()
    spark: bool = False

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        counters = [Field(fear, f"{game.theme.title(fear)} counter") for fear in FEARS]
        hint = "With all three Grim, an Adventurer is defeated."
        grim = Field("grim", "Grim cards", game.theme.say_each(VIRTUES), hint)
        for adventurer in map(game.adventurer, game.present()):
            as_it_is = cls(
                adventurer.role, *adventurer.typed_counters, adventurer.grim, adventurer.spark is not None
            )
            spark = Field("spark", "Has a Spark", hint=_lost(adventurer.spark, adventurer.new_spark))
            yield Form("Correct fear and Fate", as_it_is, (*counters, grim, spark), ADVENTURERS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        for fear in FEARS:
            _correct_counter(game, self.who, fear, None if fear in self.grim else getattr(self, fear))
        if self.spark:
            game.change(self.who, spark=game.adventurer(self.who).spark or Inscription(GM))
        else:
            game.change(self.who, spark=None, new_spark=None)
        tell(Corrected(self.who, game.adventurer(self.who).fates, self.spark, game.theme))

    def why_not(self, game: Position, role: Role) -> str:
        return "That Adventurer is not here."

    def group(self) -> Role:
        return self.who


def _correct_counter(game: Position, role: Role, fear: Fear, counter: int | None) -> None:
    if (draw := game.draw) and counter != game.adventurer(role).fate(fear).counter:
        overruled = tuple(rise for rise in draw.raised if rise == (role, fear))
        others = tuple(rise for rise in draw.overruled if rise != (role, fear))
        game.draw = replace(draw, overruled=others + overruled)
    game.set_counter(role, fear, counter)


class Corrected(Public, frozen=True):
    who: Role
    fates: tuple[Fate, ...]
    spark: bool
    theme: Theme

    def line(self, names: Names) -> str:
        state = f"{', '.join(map(str, self.fates))}, {'a' if self.spark else 'no'} Spark"
        return f"The Guide corrects {names[self.who]}: {self.theme.say(state)}."


class ResetFear(_Overruling, frozen=True):
    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        afraid = any(fate.counter != 0 for each in game.characters.values() for fate in each.fates)
        warning = "Everyone’s counters will go to 0, and every Grim card will turn bright." if afraid else ""
        yield Form("Clear all counters, Grim cards and defeat", cls(), (), OVERRULE, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        clear_fear(game, tell)


# Keeping play going


def mend_the_draw(game: Position, tell: Tell) -> None:
    """After a correction or a departure, it holds no card that is gone, and asks nothing impossible."""
    draw = game.draw
    if draw is None:
        return
    if draw.shown:
        for role in draw.picking:
            if game.adventurer(role).defeated:
                stop_waiting_for(game, role, tell)
        if game.step == "showdown" and not at_stake(game):
            back_down(game, tell, forced=True)
    elif not game.dealer.standing:
        call_off(game, tell)
    else:
        for card in draw.cards:
            if card not in stack.hand(game, card.owner):
                stack.remove_card(game, card.owner, card, tell)
