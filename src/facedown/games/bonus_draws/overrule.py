"""The Judge overrules a check."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from facedown.core import Chance, Form, Names, Public, Role, piles
from facedown.core.cards import Card, in_order
from facedown.core.story import OVERRULE, Maker, StoryMove, Tell
from facedown.games.bonus_draws.position import Position
from facedown.games.bonus_draws.rules import cancel_pairs, end, read_card


class CallOff(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_no_say(role)

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form("Call off the check", cls(), (), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.clear_table()
        tell(CalledOff())


class CalledOff(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The Judge calls off the check."


class Overrule(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    outcome: Literal["success", "failure"]

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.check and game.check.stage != "preparing" else "Call a check first."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for move in (cls("success"), cls("failure")):
            if move.outcome != game.current.stage:
                yield Form(f"Rule it a {move.outcome}", move, (), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        end(game, game.current, self.outcome == "success", "overruled", tell)

    def why_not(self, game: Position, role: Role) -> str:
        return f"It is already a {self.outcome}."


class CorrectCard(StoryMove, frozen=True):
    """The check goes on as if another card had been turned, so what was spent on the old one comes back.

    A ruling of the Judge's stands, whatever the card.
    """

    maker = Maker.GAME_MASTER
    card: Card

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if not (game.check and game.check.cards):
            return "No card is showing."
        return None if game.deck or game.discards else "No other card is left."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        spare = in_order(game.deck + game.discards)
        yield Form("Correct the last card", cls(spare[0]), (piles.card_field(spare),), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        *before, old = game.current.turned
        tell(piles.trade(game.deck, game.discards, old.card, self.card))
        check = replace(game.current, turned=tuple(before)).showing(self.card)
        if old.modifier:
            check = check.plus(old.modifier)
        if check.overruled:
            game.check = check
        else:
            read_card(game, cancel_pairs(game, check, tell), tell)
