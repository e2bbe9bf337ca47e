"""The Escalation ladder, and the ends of scenes and Episodes."""

from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Events
from facedown.games.pocket_party.events import EpisodeEnded, Escalated, SceneEnded, tell
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Ending, Scene

LAST_STEP: Final = 3
_FAILURES_KEPT: Final = 12


def escalate(story: Story, events: Events) -> None:
    step = story.scene.escalation + 1
    story.scene = replace(story.scene, escalation=step)
    story.draw = replace(story.current, escalation=step)
    tell(events, Escalated, step)


def has_failed(story: Story, action: str) -> bool:
    return any(_plain(action) == _plain(failed) for failed in story.scene.failed)


def rule_out(story: Story, action: str) -> None:
    if action and not has_failed(story, action):
        story.scene = replace(story.scene, failed=(*story.scene.failed, action)[-_FAILURES_KEPT:])


def _plain(action: str) -> list[str]:
    return action.casefold().rstrip(" .!").split()


def forced_ending(story: Story) -> Ending | None:
    """Why the scene cannot go on, if it cannot."""
    if story.scene.escalation == LAST_STEP:
        return "escalated"
    present = [adventurer for adventurer in story.party.values() if adventurer.present]
    return "defeated" if present and all(adventurer.defeated for adventurer in present) else None


def end(story: Story, won: bool, events: Events) -> None:
    story.ended = "won" if won else forced_ending(story) or "given_up"
    tell(events, SceneEnded, story.scene.number, story.scene.goal, story.ended)
    story.draw, story.last = None, story.draw or story.last
    _begin(story, story.scene.number + 1)


def end_episode(story: Story, events: Events) -> None:
    tell(events, EpisodeEnded, story.episode)
    for role, adventurer in story.party.items():
        story.party[role] = replace(adventurer, spark=None, new_spark=None)
    story.episode += 1
    story.ended = story.last = None
    _begin(story, 1)


def _begin(story: Story, number: int) -> None:
    story.scene = Scene(number)
    story.secrets = replace(story.secrets, in_play=None)
    story.ask(GM)
