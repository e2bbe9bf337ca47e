"""What the story says of a fight. These would lie in `rules.py`, but a compiled file can define no event.

An `hp` of `None` belongs to an NPC whose HP is hidden.
"""

from collections.abc import Iterable

from facedown.core import Names, Public, Role
from facedown.core.cards import Card, card_name
from facedown.core.text import counted, listed
from facedown.games.dramatic_action.sheets import Power, amount_of


def all_of(roles: Iterable[Role], names: Names) -> str:
    return listed(names[role] for role in roles)


def quoting(lead: str, words: str) -> str:
    """Typing is optional, so there may be nothing to quote."""
    return f"{lead}: “{words.strip()}”" if words.strip() else f"{lead}."


def verdict(side: str | None, champion: Role | None, names: Names) -> str:
    winner = side if champion is None else names[champion]
    return f"Victory for {winner}." if winner else "Nobody is left standing: it is a draw."


# The round


class RoundBegan(Public, frozen=True):
    round: int

    def line(self, names: Names) -> str:
        return f"Round {self.round}. Set your cards."


class Revealed(Public, frozen=True):
    reveals = True
    cards: tuple[tuple[Role, Card | None], ...]
    """In initiative order."""

    def line(self, names: Names) -> str:
        shown = (f"{names[who]}, {card_name(card) if card else 'no card'}" for who, card in self.cards)
        return f"Reveal! {'; '.join(shown)}."


class Disclosed(Public, frozen=True):
    """Tied actions are made known, or something is learnt of hidden HP or Powers."""

    reveals = True
    who: tuple[Role, ...]

    def line(self, names: Names) -> str:
        return f"{all_of(self.who, names)} act at the same instant." if len(self.who) > 1 else ""


class FightEnded(Public, frozen=True):
    winner: str | None
    champion: Role | None

    def line(self, names: Names) -> str:
        return f"The fight is over. {verdict(self.winner, self.champion, names)}"


# Actions


class Attacked(Public, frozen=True):
    who: Role
    target: Role
    amount: int

    def line(self, names: Names) -> str:
        target = "themself" if self.who == self.target else names[self.target]
        return f"{names[self.who]} attacks {target} for {self.amount}."


class Flinched(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} Flinches!"


class Defended(Public, frozen=True):
    who: Role
    target: Role
    amount: int

    def line(self, names: Names) -> str:
        return f"{names[self.who]} defends {names[self.target]} with {self.amount} Block."


class UsedPower(Public, frozen=True):
    who: Role
    power: Power
    targets: tuple[Role, ...]
    amount: int
    off_suit: bool

    def line(self, names: Names) -> str:
        power = self.power
        on = f" on {all_of(self.targets, names)}" if self.targets not in ((), (self.who,)) else ""
        effect = "" if power.effect == "story" else f" for {amount_of(power.effect, self.amount)}"
        suit = ", off suit" if self.off_suit else ""
        return quoting(f"{names[self.who]} uses {power.name}{on}{effect}{suit}", power.text)


class Paid(Public, frozen=True):
    reveals = True
    who: Role
    card: Card

    def line(self, names: Names) -> str:
        return f"{names[self.who]} pays with the {card_name(self.card)}."


class Fizzled(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]}’s Power is not paid for, and does nothing."


class Healed(Public, frozen=True):
    who: Role
    hp: int | None

    def line(self, names: Names) -> str:
        return f"{names[self.who]} is healed{f', and has {self.hp} HP' if self.hp else ''}."


class Grasped(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} Grasps for new cards."


class LostCards(Public, frozen=True):
    reveals = True
    who: Role
    cards: tuple[Card, ...]

    def line(self, names: Names) -> str:
        cards = listed(f"the {card_name(card)}" for card in self.cards)
        return f"{names[self.who]} discards {cards or 'nothing'}."


class Drew(Public, frozen=True):
    reveals = True
    who: Role
    count: int

    def line(self, names: Names) -> str:
        return f"{names[self.who]} draws {counted(self.count, 'card') if self.count else 'nothing'}."


class Passed(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} passes."


# Damage


class Blocked(Public, frozen=True):
    who: Role
    amount: int

    def line(self, names: Names) -> str:
        return f"{names[self.who]}’s Block stops {self.amount}."


class Discarded(Public, frozen=True):
    reveals = True
    who: Role
    card: Card
    damage_left: int

    def line(self, names: Names) -> str:
        left = self.damage_left or "no"
        return f"{names[self.who]} discards the {card_name(self.card)}, which leaves {left} damage."


class Hurt(Public, frozen=True):
    who: Role
    amount: int
    hp: int | None

    def line(self, names: Names) -> str:
        return f"{names[self.who]} takes {self.amount} damage{f', down to {self.hp} HP' if self.hp else ''}."


class Defeated(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} is Defeated."
