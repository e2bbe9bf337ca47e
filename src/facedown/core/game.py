"""The interface that every game's rules implement."""

from typing import Generic, Self, TypeVar

from mypy_extensions import mypyc_attr

from facedown.core.chance import Chance, ScriptedChance
from facedown.core.errors import IllegalMove
from facedown.core.forms import Form
from facedown.core.messages import Clock, Events, Join, Leave, Move, Result, Role

OptionsT = TypeVar("OptionsT")
ViewT = TypeVar("ViewT")


@mypyc_attr(allow_interpreted_subclasses=True)
class Game(Generic[OptionsT, ViewT]):
    """A position that moves change in place. It never reads a clock, a file or a random number itself.

    A move is legal if `moves` lists it or one of `forms` covers it. Nothing else decides that, so what
    is offered and what is accepted cannot drift apart.

    Three methods say no. Callers ask `refusal`, which gives the whole verdict. It asks the game's `objection`
    about the answers in a form that is on offer, and `why_not` for words about a move that is not.
    """

    # Every game writes these.

    @classmethod
    def start(cls, options: OptionsT, players: int, chance: Chance) -> Self:
        raise NotImplementedError

    @classmethod
    def from_view(cls, view: ViewT, chance: Chance) -> Self:
        """A position that agrees with `view`, its holes filled at random. A save needs no chance."""
        raise NotImplementedError

    def view(self, roles: frozenset[Role]) -> ViewT:
        """The position, with holes where none of `roles` can see."""
        raise NotImplementedError

    def roles(self) -> list[Role]:
        """Every role in the position, present or not."""
        raise NotImplementedError

    def waiting_on(self) -> list[Role]:
        """The roles that play waits for: many in simultaneous play, none at the end.

        This is public. Callers must not change the list.
        """
        raise NotImplementedError

    def moves(self, role: Role) -> list[Move]:
        """All that `role` may choose now, even out of turn. Callers must not change the list."""
        raise NotImplementedError

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        """Carries out a move that is known to be legal. Callers use `apply` unless they just listed it."""
        raise NotImplementedError

    # These have defaults.

    def result(self) -> Result | None:
        """How it ended. A story game ends only when it was started from a scenario."""
        return None

    def forms(self, role: Role) -> list[Form]:
        """Moves that take typed answers, or overrule play. Bots never use them."""
        return []

    def objection(self, role: Role, move: Move) -> str | None:
        """What is wrong with a filled-in form, beyond its fields' own bounds and choices."""
        return None

    def why_not(self, role: Role, move: Move) -> str | None:
        """Explains, in the game's own terms, a move already found not to be on offer."""
        return None

    def asking(self, role: Role) -> int | None:
        """Changes only when `role` is asked something new. With `None`, every step asks something new."""
        return None

    def is_idle(self) -> bool:
        """Whether a story game only waits for someone to begin something, and so needs nobody's attention."""
        return False

    def clock(self) -> Clock | None:
        return None

    def npcs(self) -> dict[Role, str]:
        """The public names of the game master's characters. The table names the players."""
        return {}

    def census(self) -> dict[str, list[str]]:
        """The cards of each deck, wherever they lie now. The conformance suite checks that none is lost."""
        return {}

    def copy(self) -> Self:
        return self.load(self.save())

    def rewound_to(self, earlier: Self) -> Self:
        """The play of `earlier`, with whatever has been prepared or written since. Neither is changed."""
        return earlier

    def forget(self, player: Role) -> None:
        """A player who has left a story game will not be back, so their character need not be kept."""

    # Games leave these alone.

    def apply(self, role: Role, move: Move, chance: Chance, events: Events = None) -> None:
        """Plays a move, or raises `IllegalMove` and changes nothing."""
        reason = self.refusal(role, move)
        if reason is not None:
            raise IllegalMove(reason)
        self.play(role, move, chance, events)

    def refusal(self, role: Role, move: Move) -> str | None:
        """Why `role` cannot make `move` now, or `None` if they can."""
        if role not in self.roles():
            return "You are not playing in this game."
        if move in self.moves(role):
            return None
        for form in self.forms(role):
            if form.covers(move):
                return form.objection(move) or self.objection(role, move)
        if self.result() is not None:
            return "The game is over."
        usual = "You cannot do that now." if role in self.waiting_on() else "It is not your move."
        return self.why_not(role, move) or usual

    def attend(self, role: Role, move: Join | Leave, chance: Chance, events: Events = None) -> None:
        """Reports an arrival or a departure to a story game. Only the table does this, so it is unchecked."""
        self.play(role, move, chance, events)

    def save(self) -> ViewT:
        return self.view(frozenset(self.roles()))

    @classmethod
    def load(cls, save: ViewT) -> Self:
        return cls.from_view(save, ScriptedChance())
