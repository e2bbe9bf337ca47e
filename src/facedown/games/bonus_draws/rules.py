"""Bonus Draws, rule by rule.

1. A check is settled by a card: red succeeds, and black fails.         Draw, read_card
2. Bonus Draws: on black, you may spend one to draw again.              Spend, Decline
3. Penalty Draws: on red, you must draw again while you have any.       spend_penalty
4. They are used one at a time, and may come up as the cards turn.      read_card, reconsider
5. The Judge adds one Penalty for each complication.                    circumstances.py
6. Bonuses cancel Penalties, at a table that reads the rules so.        cancel_pairs

The Judge sets up a check in `check.py`, and traits and items are written down in `cast.py`.
"""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from facedown.core import GM, Chance, Names, Public, Role
from facedown.core.cards import Card, card_name, is_red
from facedown.core.piles import Reshuffled, reshuffle
from facedown.core.story import Maker, StoryMove, Tell, untold
from facedown.core.text import counted, quoted, sentence
from facedown.games.bonus_draws.position import STREAM, Position, Seen
from facedown.games.bonus_draws.view import Check, Modifier

# 1. A check is settled by a card.


def read_card(game: Position, check: Check, tell: Tell) -> None:
    """Red succeeds unless a Penalty is left. Black fails unless a Bonus is spent. So for every redraw."""
    red = is_red(check.turned[-1].card)
    if red and check.penalties:
        game.ask(spend_penalty(check, tell))
    elif red or not check.bonuses:
        end(game, check, red, "cards", tell)
    elif game.characters[check.who].always_spends:
        game.ask(spend_bonus(check, check.bonuses[0], tell))
    elif check.stage == "choosing":
        game.check = check  # The same black card asks the same question.
    else:
        game.ask(replace(check, stage="choosing"))


class Draw(StoryMove, frozen=True):
    """The Judge may turn a player's card for them."""

    maker = Maker.ANYONE

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if reason := game.why_no_card(role):
            return reason
        if game.current.stage == "choosing":
            return "The card is black: spend a Bonus, or accept the failure."
        return "Turn this card as the character who draws it." if role == GM > game.current.who else None

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Draw"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        draw(game, game.current, chance, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Turn a card"


def draw(game: Position, check: Check, chance: Chance, tell: Tell) -> None:
    if not game.deck:
        tell(Reshuffled("empty") if game.discards else OwnCardsReshuffled())
        if not game.discards:
            game.discards = check.cards
            check = replace(check, reshuffled=len(check.turned))
        reshuffle(game.deck, game.discards)
    card = chance.draw(game.deck, STREAM)
    tell(Drew(check.who, card))
    read_card(game, check.showing(card), tell)


def end(game: Position, check: Check, success: bool, how: "How", tell: Tell) -> None:
    game.ask(replace(check, stage="success" if success else "failure", overruled=how == "overruled"))
    tell(Ended(check.who, check.task, success, how))


# 2. Bonus Draws.


class Spend(StoryMove, frozen=True):
    """Which Bonus to spend, if any, is the player's own choice."""

    maker = Maker.ANYONE
    bonus: str

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if reason := game.why_no_card(role):
            return reason
        if game.current.stage != "choosing":
            return "A Bonus can be spent only on a black card."
        return None if role in game.waiting_on() else "Spending a Bonus is the player’s choice."

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterable["Spend"]:
        return map(cls, dict.fromkeys(game.current.bonuses))

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        draw(game, spend_bonus(game.current, self.bonus, tell), chance, tell)

    def why_not(self, game: Position, role: Role) -> str:
        return f"There is no Bonus called {quoted(self.bonus)} left to spend."

    def label(self, sight: Seen, role: Role) -> str:
        return f"Spend {self.bonus}"


def spend_bonus(check: Check, bonus: str, tell: Tell) -> Check:
    tell(BonusSpent(check.who, bonus))
    return check.redrawing_for(Modifier("bonus", bonus))


class Decline(StoryMove, frozen=True):
    maker = Maker.ANYONE

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return Spend.why_not_now(game, role)

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Decline"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        end(game, game.current, False, "declined", tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Accept the failure"

    def risk(self, sight: Seen, role: Role) -> str:
        return f"The check fails with {counted(len(sight.game.current.bonuses), 'Bonus', 'Bonuses')} unspent."


# 3. Penalty Draws. Nobody has a choice, so this is no move.


def spend_penalty(check: Check, tell: Tell) -> Check:
    tell(PenaltySpent(check.penalties[0]))
    return check.redrawing_for(Modifier("penalty", check.penalties[0]))


# 4. They may come up as the cards turn, even after one that had ended the check.


def reconsider(game: Position, check: Check, tell: Tell) -> None:
    """`check` has gained or lost a Bonus or a Penalty, so a card that is showing is read again."""
    if check.stage == "preparing":
        game.check = check
    elif check.stage == "drawing" or stays_ended(game, check):
        game.check = cancel_pairs(game, check, tell)
    else:
        read_card(game, cancel_pairs(game, check, tell), tell)


def stays_ended(game: Position, check: Check) -> bool:
    """Whether it had ended, and reading its card again would only end it again."""
    trial = game.copy()
    read_card(trial, cancel_pairs(game, check, untold), untold)
    return check.ended and trial.current.ended


# 6. Bonuses cancel Penalties.


def cancel_pairs(game: Position, check: Check, tell: Tell) -> Check:
    if game.options.modifiers == "sequential":
        return check
    pairs = tuple(zip(check.bonuses, check.penalties, strict=False))
    for bonus, penalty in pairs:
        tell(Cancelled(bonus, penalty))
    bonuses, penalties = check.bonuses[len(pairs) :], check.penalties[len(pairs) :]
    return replace(check, bonuses=bonuses, penalties=penalties, cancelled=check.cancelled + pairs)


# What the story says of all this.

How = Literal["cards", "declined", "overruled"]


class Drew(Public, frozen=True):
    reveals = True
    who: Role
    card: Card

    def line(self, names: Names) -> str:
        colour = "red" if is_red(self.card) else "black"
        return f"{names[self.who]} turns the {card_name(self.card)}: {colour}."


class OwnCardsReshuffled(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "No other card is left, so this check’s own become the deck."


class Ended(Public, frozen=True):
    who: Role
    task: str
    success: bool
    how: How

    def line(self, names: Names) -> str:
        verb = "accepts the failure" if self.how == "declined" else "succeeds" if self.success else "fails"
        ruling = "The Judge rules that " if self.how == "overruled" else ""
        return sentence(f"{ruling}{names[self.who]} {verb}{f': {self.task}' if self.task else ''}")


class BonusSpent(Public, frozen=True):
    who: Role
    bonus: str

    def line(self, names: Names) -> str:
        return f"{names[self.who]} spends {self.bonus} to draw again."


class PenaltySpent(Public, frozen=True):
    penalty: str

    def line(self, names: Names) -> str:
        return f"{self.penalty} forces another draw."


class Cancelled(Public, frozen=True):
    bonus: str
    penalty: str

    def line(self, names: Names) -> str:
        return f"{self.bonus} cancels {self.penalty}."
