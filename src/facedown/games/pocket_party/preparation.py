"""What the Guide prepares unseen: notes, and scenes to bring in later."""

from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Events
from facedown.core.story import NotesWritten
from facedown.games.pocket_party.cards import Card
from facedown.games.pocket_party.events import Described, Prepared, tell
from facedown.games.pocket_party.moves import Prepare, UsePlan
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Plan

MOST_PLANS: Final = 20


def write_notes(story: Story, notes: str, events: Events) -> None:
    story.secrets = replace(story.secrets, notes=notes)
    tell(events, NotesWritten, (GM,))


def prepare(story: Story, move: Prepare, events: Events) -> None:
    number = _unused_number(story) if move.plan is None else move.plan
    plan = Plan(number, move.goal.strip(), move.notes, tuple(sorted(map(Card, move.trouble))))
    _file(story, number, plan)
    tell(events, Prepared, (GM,), "save", plan.goal)


def use(story: Story, move: UsePlan, events: Events) -> None:
    plan = story.secrets.plan(move.plan)
    assert plan is not None
    if move.how == "play":
        story.scene = replace(story.scene, goal=plan.goal)
        story.secrets = replace(story.secrets, in_play=plan.number)
        tell(events, Described, GM, "goal", plan.goal)
        return
    if move.how == "copy":
        number = _unused_number(story)
        _file(story, number, replace(plan, number=number))
    else:
        _file(story, plan.number, None)
        if story.secrets.in_play == plan.number:
            story.secrets = replace(story.secrets, in_play=None)
    tell(events, Prepared, (GM,), move.how, plan.goal)


def planned_trouble(story: Story) -> list[Card]:
    """The cards prepared for this scene that are not in the Stack yet."""
    plan = story.secrets.plan(story.secrets.in_play)
    return [card for card in plan.trouble if card not in story.current.cards] if plan else []


def _unused_number(story: Story) -> int:
    return max((plan.number for plan in story.secrets.plans), default=0) + 1


def _file(story: Story, number: int, plan: Plan | None) -> None:
    plans = {each.number: each for each in story.secrets.plans} | {number: plan}
    story.secrets = replace(story.secrets, plans=tuple(each for each in plans.values() if each))
