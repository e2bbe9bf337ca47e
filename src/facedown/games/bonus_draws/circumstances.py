"""What counts in a check. A trait, an item or a circumstance is worth one Bonus or one Penalty, once.

The task itself is worth none: the Judge adds one Penalty for each complication on top of it.
"""

from collections.abc import Iterator

from facedown.core import GM, Chance, Field, Form, Name, Names, Public, Role
from facedown.core.story import Maker, StoryMove, Tell
from facedown.core.text import quoted
from facedown.games.bonus_draws import samples
from facedown.games.bonus_draws.check import THIS_CHECK
from facedown.games.bonus_draws.position import Position, Seen
from facedown.games.bonus_draws.rules import reconsider, stays_ended
from facedown.games.bonus_draws.view import MOST_MODIFIERS, Kind, Modifier, modifiers


class Add(StoryMove, frozen=True):
    """The Judge names a Bonus or a Penalty, or a player offers one of their traits."""

    maker = Maker.ANYONE
    kind: Kind
    name: Name

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if reason := game.why_no_say(role):
            return reason
        if game.current.overruled:
            return "The Judge has ruled on this check."
        if len(game.current.named) >= MOST_MODIFIERS:
            return f"A check can have at most {MOST_MODIFIERS} Bonuses and Penalties."
        return None

    @classmethod
    def offers(cls, game: Position, role: Role) -> list["Add"]:
        usual = suggested(game) if role == GM else game.characters[game.current.who].traits
        fresh = [each for each in usual if not game.current.counts(each)]
        again = samples.UNNAMED if role == GM else ()
        return [cls(each.kind, each.name) for each in dict.fromkeys([*fresh, *again])]

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        if role == GM:
            kind = Field("kind", "Worth one", {"penalty": "Penalty", "bonus": "Bonus"})
            fields = (Field("name", "Name"), kind)
            yield Form("Name a circumstance", cls("penalty", "Complication"), fields, THIS_CHECK)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        if game.current.stage != "preparing":
            tell(Added(role, self.modifier, self.reopens(game)))
        reconsider(game, game.current.plus(self.modifier), tell)

    def why_not(self, game: Position, role: Role) -> str:
        return self.objection(game, role) or "You can offer only your own traits and items."

    def objection(self, game: Position, role: Role) -> str | None:
        if game.current.counts(self.modifier) and self.modifier not in samples.UNNAMED:
            return f"{quoted(self.name.strip())} already counts in this check."
        return None

    def reopens(self, game: Position) -> bool:
        return game.current.ended and not stays_ended(game, game.current.plus(self.modifier))

    def label(self, sight: Seen, role: Role) -> str:
        return f"{'Add' if role == GM else 'Offer'} {self.modifier}"

    def risk(self, sight: Seen, role: Role) -> str:
        return "Reopens the check." if self.reopens(sight.game) else ""

    @property
    def modifier(self) -> Modifier:
        return Modifier(self.kind, self.name.strip())


def suggested(game: Position) -> list[Modifier]:
    """What the Judge can add without typing."""
    usual = game.options.setting.circumstances
    return [*game.characters[game.current.who].traits, *modifiers(usual.bonuses, usual.penalties)]


class Added(Public, frozen=True):
    by: Role
    modifier: Modifier
    reopens: bool

    def line(self, names: Names) -> str:
        who = "The Judge adds" if self.by == GM else f"{names[self.by]} offers"
        return f"{who} {self.modifier}{', which reopens the check' if self.reopens else ''}."


class Strike(StoryMove, frozen=True):
    """The Judge takes a Bonus or a Penalty off the check."""

    maker = Maker.GAME_MASTER
    kind: Kind
    name: str

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_no_say(role) or ("This check has ended." if game.current.ended else None)

    @classmethod
    def offers(cls, game: Position, role: Role) -> list["Strike"]:
        return [cls(each.kind, each.name) for each in dict.fromkeys(game.current.unspent)]

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        modifier = Modifier(self.kind, self.name)
        if game.current.stage != "preparing":
            tell(Struck(modifier))
        reconsider(game, game.current.minus(modifier), tell)

    def why_not(self, game: Position, role: Role) -> str:
        return f"This check has no unspent {self.kind.capitalize()} called {quoted(self.name)}."

    def label(self, sight: Seen, role: Role) -> str:
        return f"Remove {Modifier(self.kind, self.name)}"


class Struck(Public, frozen=True):
    modifier: Modifier

    def line(self, names: Names) -> str:
        return f"The Judge removes {self.modifier}."
