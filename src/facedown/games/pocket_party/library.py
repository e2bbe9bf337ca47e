"""The scenes that the Guide prepares unseen, to bring in later."""

from collections.abc import Iterator
from typing import Final, Literal

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Notes, Refusal, Role, Words
from facedown.core.story import PREPARE, Maker, StoryMove, Tell, saved
from facedown.core.text import counted, listed
from facedown.games.pocket_party import samples, stack
from facedown.games.pocket_party.captions import Describe
from facedown.games.pocket_party.cards import GUIDES_CARDS, Card, Kind
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.view import LEFT_OPEN, MOST_PLANS, Plan, StatedDraws, StatedSuccesses

_GOAL: Final = Field("goal", "Goal", hint="The players see this when you bring the scene in.")
_GOAL_IN_PLAY: Final = Field("goal", "Goal", hint="The players see a change to this at once.")
_NOTES: Final = Field(
    "notes", "Notes", hint="The players never see these. They go with the scene into a pack."
)
_TARGET: Final = (
    Field("successes", "Successes needed", hint=LEFT_OPEN),
    Field("draws", "Draws allowed", hint=LEFT_OPEN),
)
_NO_SUCH_PLAN: Final = "There is no prepared scene with that number."


class Prepare(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    plan: int | None
    """The plan to rewrite, or `None` for a new one."""
    goal: Words
    notes: Notes = ""
    trouble: tuple[Kind, ...] = ()
    successes: StatedSuccesses = 0
    draws: StatedDraws = 0

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        cards = {card.kind: game.theme.title(card.kind) for card in GUIDES_CARDS}
        rest = _NOTES, Field("trouble", "Trouble to add in one tap", cards), *_TARGET
        if not _why_no_room(game):
            yield Form("Prepare a scene", cls(None, samples.GOAL), (_GOAL, *rest), PREPARE)
        for plan in game.prepared.library.plans:
            trouble = tuple(card.kind for card in plan.trouble)
            as_it_is = cls(plan.number, plan.goal, plan.notes, trouble, plan.successes, plan.draws)
            goal = _GOAL_IN_PLAY if plan.number == game.in_play else _GOAL
            yield Form(f"Edit {plan}", as_it_is, (goal, *rest), PREPARE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        number = _next_number(game) if self.plan is None else self.plan
        old = game.prepared.library.plan(number)
        plan = replace(
            old or Plan(number, ""),
            goal=self.goal.strip(),
            notes=self.notes,
            trouble=tuple(sorted(map(Card, self.trouble))),
            successes=self.successes,
            draws=self.draws,
        )
        _file(game, plan)
        tell(saved.Filed((GM,), "prepare", f"the scene “{plan.goal}”"))
        if old and number == game.in_play and plan.goal not in (old.goal, game.scene.goal):
            Describe("goal", plan.goal).play(game, role, chance, tell)

    def why_not(self, game: Position, role: Role) -> str | None:
        return _why_no_room(game) if self.plan is None else _NO_SUCH_PLAN

    def objection(self, game: Position, role: Role) -> str | None:
        return None if self.goal.strip() else "A prepared scene needs a goal."

    def group(self) -> int | None:
        return self.plan


class UsePlan(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    plan: int
    how: Literal["play", "copy", "delete"]

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        plans, goal = game.prepared.library.plans, game.scene.goal
        unsaved = goal and all(plan.goal != goal for plan in plans)
        replaces = f"The scene’s goal, “{goal}”, will be replaced." if unsaved else ""
        for plan in plans:
            if not game.draw:
                yield Form(f"Bring in {plan}", cls(plan.number, "play"), (), PREPARE, replaces)
            if not _why_no_room(game):
                yield Form(f"Copy {plan}", cls(plan.number, "copy"), (), PREPARE)
            warning = f"The prepared scene “{plan.goal}” will be deleted, with its notes."
            yield Form(f"Delete {plan}", cls(plan.number, "delete"), (), PREPARE, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        plan = game.prepared.library.plan(self.plan)
        assert plan is not None
        if self.how == "play":
            game.in_play = plan.number
            Describe("goal", plan.goal).play(game, role, chance, tell)
            return
        if self.how == "copy":
            _file(game, replace(plan, number=_next_number(game)))
        else:
            _delete(game, plan)
        tell(saved.Filed((GM,), self.how, f"the scene “{plan.goal}”"))

    def why_not(self, game: Position, role: Role) -> str | None:
        if not game.prepared.library.plan(self.plan):
            return _NO_SUCH_PLAN
        return game.why_not_between_draws() if self.how == "play" else _why_no_room(game)

    def group(self) -> int:
        return self.plan


def _why_no_room(game: Position) -> str | None:
    if len(game.prepared.library.plans) < MOST_PLANS:
        return None
    return f"There is room for {MOST_PLANS} prepared scenes. Delete one first."


def _next_number(game: Position) -> int:
    library = game.prepared.library
    return max([library.highest_deleted, *(plan.number for plan in library.plans)]) + 1


def _file(game: Position, plan: Plan) -> None:
    library = game.prepared.library
    saved.change(game, plans=saved.filed(library.plans, plan, in_place_of=library.plan(plan.number)))


def add_plans(game: Position, plans: list[Plan]) -> int:
    """Files each that the library lacks, under a new number, and says how many. It takes all or none."""
    kept = game.prepared.library.plans
    known = {replace(plan, number=0, adventure="") for plan in kept}
    new = [plan for plan in plans if replace(plan, number=0, adventure="") not in known]
    if (over := len(kept) + len(new) - MOST_PLANS) > 0:
        raise Refusal(
            f"That pack has {counted(len(new), 'new scene')}, and there is room for {MOST_PLANS} in all. "
            f"Delete {over} of yours first."
        )
    for plan in new:
        _file(game, replace(plan, number=_next_number(game)))
    return len(new)


def _delete(game: Position, plan: Plan) -> None:
    library = game.prepared.library
    highest = max(library.highest_deleted, plan.number)
    saved.change(game, plans=saved.without(library.plans, plan), highest_deleted=highest)
    drop_deleted_plans(game)


def drop_deleted_plans(game: Position) -> None:
    """A plan that is gone is neither in play nor played."""
    library = game.prepared.library
    game.in_play = game.in_play if library.plan(game.in_play) else None
    game.played = tuple(filter(library.plan, game.played))


class AddPlanned(StoryMove, frozen=True):
    """The Guide adds all the Trouble cards that were prepared for this scene."""

    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if reason := stack.Add.why_not_now(game, role):
            return reason
        return None if cls.cards(game) else "No Trouble that was prepared for this scene is left to add."

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["AddPlanned"]:
        yield cls()

    @staticmethod
    def cards(game: Position) -> list[Card]:
        plan = game.prepared.library.plan(game.in_play)
        return [card for card in plan.trouble if card not in game.current.cards] if plan else []

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        stack.add_cards(game, GM, self.cards(game), tell)

    def label(self, sight: Seen, role: Role) -> str:
        return f"Add {listed(map(sight.game.card_label, self.cards(sight.game)))}, as planned"
