"""A position as plain data. Only the Judge's folder is secret."""

from typing import Final, Literal, Self, TypeAlias

from msgspec.structs import replace

from facedown.core import Data, Role
from facedown.core.cards import Card, is_red
from facedown.core.text import name_key, tidied
from facedown.games.bonus_draws.options import DrawOptions
from facedown.games.bonus_draws.setting import ReadyMade

Kind: TypeAlias = Literal["bonus", "penalty"]
Stage: TypeAlias = Literal["preparing", "drawing", "choosing", "success", "failure"]

MOST_MODIFIERS: Final = 60
"""To one check. It takes 52 to run through the deck."""


class Modifier(Data, frozen=True):
    """A trait, an item or a circumstance, worth one redraw."""

    kind: Kind
    name: str

    def __str__(self) -> str:
        return f"{self.name} as a {self.kind.capitalize()}"


class Character(Data, frozen=True):
    bonuses: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()
    name: str = ""
    """Only the Judge's characters have one here: the table names the players."""
    always_spends: bool = False
    present: bool = True

    @classmethod
    def of(cls, ready: ReadyMade) -> Self:
        return cls(tidied(ready.bonuses), tidied(ready.penalties))

    @classmethod
    def named(cls, ready: ReadyMade) -> Self:
        """As one of the Judge's."""
        return replace(cls.of(ready), name=ready.name.strip())

    @property
    def traits(self) -> list[Modifier]:
        return modifiers(self.bonuses, self.penalties)

    def with_sheet_of(self, other: Self) -> Self:
        return replace(other, present=self.present)

    def __str__(self) -> str:
        standing = "; spends Bonuses without asking" if self.always_spends else ""
        return signed(self.bonuses, self.penalties) + standing


class Turned(Data, frozen=True):
    card: Card
    spent: str | None = None
    """What was spent to discard it: a Penalty on red, a Bonus on black."""

    @property
    def modifier(self) -> Modifier | None:
        kind: Kind = "penalty" if is_red(self.card) else "bonus"
        return None if self.spent is None else Modifier(kind, self.spent)


class Check(Data, frozen=True):
    who: Role
    task: str = ""
    bonuses: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()
    """`bonuses` and `penalties` hold only those not yet spent or cancelled."""
    stage: Stage = "preparing"
    turned: tuple[Turned, ...] = ()
    cancelled: tuple[tuple[str, str], ...] = ()
    """Each Bonus with the Penalty that it cancelled."""
    reshuffled: int = 0
    """How many of the turned cards have gone back into the deck, for want of any other."""
    overruled: bool = False
    posed: tuple[str, ...] = ()
    """The Penalties that came with a prepared challenge, and go if another takes its place."""

    @property
    def under_way(self) -> bool:
        return self.stage in ("drawing", "choosing")

    @property
    def ended(self) -> bool:
        return self.stage in ("success", "failure")

    @property
    def cards(self) -> list[Card]:
        """The cards that lie on the table."""
        return [each.card for each in self.turned[self.reshuffled :]]

    @property
    def unspent(self) -> list[Modifier]:
        return modifiers(self.bonuses, self.penalties)

    @property
    def named(self) -> list[Modifier]:
        """Every Bonus and Penalty that has come up, whatever became of it."""
        spent = [modifier for each in self.turned if (modifier := each.modifier)]
        cancelled = [each for bonus, penalty in self.cancelled for each in modifiers((bonus,), (penalty,))]
        return cancelled + spent + self.unspent

    def counts(self, modifier: Modifier) -> bool:
        key = name_key(modifier.name)
        return any(each.kind == modifier.kind and name_key(each.name) == key for each in self.named)

    def plus(self, modifier: Modifier) -> Self:
        if modifier.kind == "bonus":
            return replace(self, bonuses=(*self.bonuses, modifier.name))
        return replace(self, penalties=(*self.penalties, modifier.name))

    def minus(self, modifier: Modifier) -> Self:
        if modifier.kind == "bonus":
            return replace(self, bonuses=without(self.bonuses, modifier.name))
        return replace(self, penalties=without(self.penalties, modifier.name))

    def showing(self, card: Card) -> Self:
        return replace(self, turned=(*self.turned, Turned(card)))

    def redrawing_for(self, spent: Modifier) -> Self:
        """The card that is showing no longer counts, and another is to be turned."""
        turned = (*self.turned[:-1], Turned(self.turned[-1].card, spent.name))
        return replace(self.minus(spent), turned=turned, stage="drawing")


class Challenge(Data, frozen=True):
    """A task and its complications, ready for whoever attempts it."""

    name: str
    complications: tuple[str, ...] = ()


class Library(Data, frozen=True):
    characters: tuple[Character, ...] = ()
    challenges: tuple[Challenge, ...] = ()


class Folder(Data, frozen=True):
    """The Judge's notes and library, as the Judge sees them."""

    notes: str = ""
    characters: tuple[Character, ...] = ()
    challenges: tuple[Challenge, ...] = ()


class DrawsView(Data, frozen=True):
    options: DrawOptions
    deck: tuple[Card, ...]
    """No secret: a card is chosen as it is drawn, and anyone can count what has gone."""
    discards: tuple[Card, ...]
    characters: dict[Role, Character]
    check: Check | None
    folder: Folder | None
    next_npc: Role
    question: int
    """Goes up whenever the check asks something new."""

    @property
    def reds(self) -> int:
        return sum(map(is_red, self.deck))

    @property
    def blacks(self) -> int:
        return len(self.deck) - self.reds


def modifiers(bonuses: tuple[str, ...], penalties: tuple[str, ...]) -> list[Modifier]:
    return [Modifier("bonus", name) for name in bonuses] + [Modifier("penalty", name) for name in penalties]


def signed(bonuses: tuple[str, ...], penalties: tuple[str, ...]) -> str:
    return ", ".join([*(f"+{name}" for name in bonuses), *(f"−{name}" for name in penalties)]) or "nothing"


def without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """One `name` fewer."""
    index = names.index(name)
    return names[:index] + names[index + 1 :]
