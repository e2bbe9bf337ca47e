"""The Judge sets up a check: who attempts what. Then the Judge calls it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from facedown.core import Chance, Field, Form, Names, Public, Role, Words
from facedown.core.piles import reshuffle
from facedown.core.story import Maker, StoryMove, Tell, saved
from facedown.core.text import counted, listed, name_key, sentence
from facedown.games.bonus_draws.cast import bring_in
from facedown.games.bonus_draws.position import Position, Seen
from facedown.games.bonus_draws.rules import cancel_pairs
from facedown.games.bonus_draws.view import MOST_MODIFIERS, Challenge, Check

THIS_CHECK = "This check"


class Call(StoryMove, frozen=True):
    """The check is ready for its first card."""

    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.check and game.check.stage == "preparing" else "No check is being prepared."

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Call"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(Called(game.current))
        game.ask(replace(cancel_pairs(game, game.current, tell), stage="drawing"))

    def label(self, sight: Seen, role: Role) -> str:
        return "Call the check"


class Called(Public, frozen=True):
    check: Check

    def line(self, names: Names) -> str:
        task = f": {sentence(self.check.task)}" if self.check.task else "."
        return f"The Judge calls a check on {names[self.check.who]}{task} {tally(self.check)}".strip()


class Repeat(StoryMove, frozen=True):
    """The last check is called again, on the same character or another."""

    maker = Maker.GAME_MASTER
    who: Role

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if game.check and game.check.ended:
            return None
        return Prepare.why_not_now(game, role) or "There is no finished check to repeat."

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterable["Repeat"]:
        return map(cls, game.present())

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        _begin(game, _carried_over(game, self.who))
        Call().play(game, role, chance, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return f"Same check for {sight.names[self.who]}"


class Prepare(StoryMove, frozen=True):
    """The Judge starts on a check for a character, or turns the one in preparation to them."""

    maker = Maker.GAME_MASTER
    who: Role

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return "Finish this check first, or call it off." if game.check and game.check.under_way else None

    @classmethod
    def offers(cls, game: Position, role: Role) -> list["Prepare"]:
        if game.check and game.check.stage == "preparing":
            return [cls(who) for who in game.present() if who != game.check.who]
        # With nobody at the table, the Judge can still start: one of their characters comes in.
        return [cls(who) for who in game.present() or [game.prepared.next_npc]]

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        if self.who not in game.characters:
            bring_in(game, game.stand_in, 1, tell)
        preparing = game.check and game.check.stage == "preparing"
        _begin(game, _carried_over(game, self.who) if preparing else Check(self.who))

    def label(self, sight: Seen, role: Role) -> str:
        known = self.who in sight.view.characters
        return f"New check for {sight.names[self.who] if known else 'a character of your own'}"


def _begin(game: Position, check: Check) -> None:
    game.clear_table()
    if game.options.reshuffle == "each_check":
        reshuffle(game.deck, game.discards)
    game.check = check


def _carried_over(game: Position, who: Role) -> Check:
    """The same task and circumstances, afresh. Traits stay with their own character."""
    check = game.current
    left_behind = [] if who == check.who else game.characters[check.who].traits
    again = Check(who, check.task, posed=check.posed)
    for modifier in check.named:
        if modifier not in left_behind:
            again = again.plus(modifier)
    return again


class Pose(StoryMove, frozen=True):
    """The check takes its task and complications from a prepared challenge, in place of any other's."""

    maker = Maker.GAME_MASTER
    name: str

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return Call.why_not_now(game, role)

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Pose"]:
        for each in game.prepared.library.challenges:
            if each.name != game.current.task and len(cls(each.name).posed(game).named) <= MOST_MODIFIERS:
                yield cls(each.name)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.check = self.posed(game)

    def posed(self, game: Position) -> Check:
        check, new = game.current, self.challenge(game).complications
        dropped = set(map(name_key, check.posed + new))
        kept = [penalty for penalty in check.penalties if name_key(penalty) not in dropped]
        return replace(check, task=self.name, penalties=(*kept, *new), posed=new)

    def challenge(self, game: Position) -> Challenge:
        return saved.get(game.prepared.library.challenges, self.name)

    def label(self, sight: Seen, role: Role) -> str:
        return f"Challenge: {self.name}"

    def risk(self, sight: Seen, role: Role) -> str:
        return f"Shows everyone: {listed(self.challenge(sight.game).complications) or 'no complications'}."


class Describe(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    task: Words

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_no_say(role)

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form("Say what is attempted", cls(game.current.task), (Field("task", "The task"),), THIS_CHECK)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.check = replace(game.current, task=self.task.strip())
        if game.check.stage != "preparing":
            tell(Described(game.check.task))


class Described(Public, frozen=True):
    task: str

    def line(self, names: Names) -> str:
        return f"The task: {sentence(self.task)}" if self.task else ""


def tally(check: Check) -> str:
    """`1 Bonus: Nimble. 2 Penalties: Darkness and Injured.`"""
    kinds = (("Bonus", "Bonuses", check.bonuses), ("Penalty", "Penalties", check.penalties))
    return " ".join(
        f"{counted(len(names), one, many)}: {listed(names)}." for one, many, names in kinds if names
    )
