"""Rules 1 to 4, which come before any card is played: goals, arbitration, and the call to combat."""

from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import GM, Chance, Clock, Field, Form, Names, Public, Role, Words
from facedown.core.story import Maker, StoryMove, Tell
from facedown.core.text import counted
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.combat import TURNS
from facedown.games.dramatic_action.commentary import quoting
from facedown.games.dramatic_action.options import LONGEST_CLOCK
from facedown.games.dramatic_action.position import STORY, Position, Seen
from facedown.games.dramatic_action.view import Proposal, Talk

TALKING: Final = ("goals", "arbitration")
SETTLED: Final = ("agreed", "over")
"""The stages of a conflict before it has an outcome or a fight, and once it has its outcome."""


class Call(StoryMove, frozen=True):
    """One tap from the Storyteller, on offer whenever `why_not_now` gives no reason."""

    maker = Maker.GAME_MASTER

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Call"]:
        yield cls()


# 1. Goals.


class OpenConflict(Call, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.combat.stage in ("story", *SETTLED) else "A conflict is already under way."

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        close_conflict(game)
        game.combat.move_to("goals")
        tell(ConflictOpened())

    def label(self, sight: Seen, role: Role) -> str:
        return "Open a conflict"


class ConflictOpened(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "A conflict is brewing. The Storyteller says what the NPCs want."


class StateGoal(StoryMove, frozen=True):
    """Stating the NPCs' goals opens a conflict, if none is open."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    goal: Words = ""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        early = role != GM and game.combat.stage == "story"
        return "The Storyteller states the NPCs’ goals first." if early else None

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        title = "State the NPCs’ goals" if role == GM else "State your goal"
        yield Form(title, cls(game.talk.goals.get(role, "")), (Field("goal", "Goal"),), STORY)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        if game.combat.stage == "story":
            OpenConflict().play(game, role, chance, tell)
        game.talk = replace(game.talk, goals=dict(sorted({**game.talk.goals, role: self.goal}.items())))
        tell(GoalStated(role, self.goal))


class GoalStated(Public, frozen=True):
    who: Role
    goal: str

    def line(self, names: Names) -> str:
        what = "the NPCs’ goals" if self.who == GM else "a goal"
        return quoting(f"{names[self.who]} states {what}", self.goal)


# 2. There may be no conflict after all.


class NoConflict(Call, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.combat.stage in TALKING else "No conflict is being talked over."

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        close_conflict(game)
        tell(ConflictDropped())

    def label(self, sight: Seen, role: Role) -> str:
        return "No conflict is needed"


class ConflictDropped(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The Storyteller rules that no conflict is needed."


def close_conflict(game: Position) -> None:
    game.talk = Talk(clock=game.talk.clock)
    game.combat.round = 0
    game.combat.winner = game.combat.champion = None
    game.combat.move_to("story")


# 3. Arbitration.


class Arbitrate(Call, frozen=True):
    """It follows the goals, and may open again between the rounds of a fight."""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if game.combat.stage in ("goals", "set"):
            return None
        if game.combat.stage in TURNS:
            return "Arbitration reopens between rounds."
        return NoConflict.why_not_now(game, role) or "The table is already trying to agree."

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        combat = game.combat
        if combat.stage == "set":
            combat.round -= 1
            for each in combat.characters:
                each.take_back()
        combat.move_to("arbitration")
        seconds = 0 if rules.is_decided(combat) else combat.options.arbitration_seconds
        game.talk = replace(game.talk, proposal=None).with_clock(seconds)
        tell(ArbitrationOpened(seconds))

    def label(self, sight: Seen, role: Role) -> str:
        return "Try to agree"


class ArbitrationOpened(Public, frozen=True):
    seconds: int

    def line(self, names: Names) -> str:
        limit = f", with {counted(self.seconds, 'second')} on the clock" if self.seconds else ""
        return f"The table tries to agree on an outcome{limit}."


class Propose(StoryMove, frozen=True):
    """Whoever proposes has voted yes. A new proposal clears the votes, and the clock runs on."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    outcome: Words = ""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return NoConflict.why_not_now(game, role)

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        field = Field("outcome", "Outcome", hint="Leave it empty if you have said it aloud.")
        warning = "This replaces the proposal on the table, and its votes." if game.talk.proposal else ""
        yield Form("Propose an outcome", cls(), (field,), STORY, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        if game.combat.stage != "arbitration":
            Arbitrate().play(game, role, chance, tell)
        game.talk = replace(game.talk, proposal=Proposal(role, self.outcome, agreed=(role,)))
        game.combat.ask()
        for each in game.player_characters():
            game.combat.ask(each)
        tell(Proposed(role, self.outcome))


class Proposed(Public, frozen=True):
    who: Role
    outcome: str

    def line(self, names: Names) -> str:
        return quoting(f"{names[self.who]} proposes an outcome", self.outcome)


class Vote(StoryMove, frozen=True):
    """People vote, out of character. One no sinks the proposal."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    agree: bool

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if role in game.voters() else "There is no proposal waiting for your vote."

    @classmethod
    def offers(cls, game: Position, role: Role) -> list["Vote"]:
        return [cls(True), cls(False)]

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        proposal = _proposal(game)
        backed = replace(proposal, agreed=tuple(sorted((*proposal.agreed, role))))
        game.talk = replace(game.talk, proposal=backed if self.agree else None)
        tell(Voted(role, self.agree))

    def label(self, sight: Seen, role: Role) -> str:
        return "I agree" if self.agree else "No"

    def risk(self, sight: Seen, role: Role) -> str:
        return "" if self.agree or role == GM else "Only this proposal falls."


class Voted(Public, frozen=True):
    who: Role
    agree: bool

    def line(self, names: Names) -> str:
        return f"{names[self.who]} {'agrees' if self.agree else 'says no, and the proposal falls'}."


def skip_vote(game: Position, who: Role) -> None:
    proposal = _proposal(game)
    game.talk = replace(game.talk, proposal=replace(proposal, skipped=(*proposal.skipped, who)))


def count_votes(game: Position, tell: Tell) -> None:
    """It is agreed once nobody is left to vote, which someone's leaving can bring about too."""
    if game.combat.stage == "arbitration" and game.talk.proposal and not game.voters():
        game.combat.move_to("agreed")
        tell(Agreed(game.talk.proposal.outcome))


def _proposal(game: Position) -> Proposal:
    assert game.talk.proposal is not None
    return game.talk.proposal


class Agreed(Public, frozen=True):
    outcome: str

    def line(self, names: Names) -> str:
        return quoting("It is agreed, and no cards are needed", self.outcome)


# 4. Without an agreement in time, it comes to combat.


def clock(game: Position) -> Clock | None:
    if game.combat.stage != "arbitration" or not game.talk.seconds or rules.is_decided(game.combat):
        return None
    return Clock(game.talk.clock, game.talk.seconds, GM, StartCombat())


class SetClock(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    seconds: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK)]

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if game.combat.stage != "arbitration":
            return "The clock runs only during arbitration."
        return StartCombat.why_not_now(game, role)

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        field = Field("seconds", "Seconds from now", hint="0 stops the clock.")
        yield Form("Change the clock", cls(0 if game.talk.seconds else 60), (field,), STORY)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.talk = game.talk.with_clock(self.seconds)
        tell(ClockSet(self.seconds))


class ClockSet(Public, frozen=True):
    seconds: int

    def line(self, names: Names) -> str:
        if self.seconds:
            return f"The Storyteller sets the clock to {counted(self.seconds, 'second')}."
        return "The Storyteller stops the clock."


class StartCombat(Call, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if game.combat.is_on():
            return "Combat has already begun."
        if rules.is_decided(game.combat):
            return "There is nobody left to fight. Bring in an NPC, or end the scene."
        return None

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        combat = game.combat
        tell(CombatBegan(after_arbitration=combat.stage == "arbitration"))
        game.talk = replace(game.talk, proposal=None)
        combat.brawl = len({each.side for each in combat.standing()}) == 1
        rules.begin_round(combat, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Start combat"


class CombatBegan(Public, frozen=True):
    after_arbitration: bool

    def line(self, names: Names) -> str:
        return "There is no agreement. Combat begins!" if self.after_arbitration else "Combat begins!"
