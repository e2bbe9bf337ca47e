"""Who is asked to describe what. None of it holds up play, and all of it may be said aloud instead."""

from typing import NamedTuple

from msgspec.structs import replace

from facedown.core import GM, Events, Role
from facedown.games.pocket_party import scenes, stack
from facedown.games.pocket_party.cards import Card
from facedown.games.pocket_party.events import Described, Narrated, Swapped, tell
from facedown.games.pocket_party.moves import Describe, Narrate, Subject, Topic
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Draw


class Cue(NamedTuple):
    topic: Topic
    tellers: tuple[Role, ...]
    card: Card | None = None
    """What inspires it."""


def turned(story: Story) -> Draw | None:
    """The draw whose two cards are on the table."""
    return story.draw if story.draw and story.draw.shown else story.last


def is_settled(story: Story) -> bool:
    """Whether the cards on the table have led to a success or a failure yet."""
    draw = turned(story)
    return draw is not None and (draw is story.last or draw.step == "verdict")


def cues(story: Story) -> list[Cue]:
    """All that the two cards on the table ask to have described."""
    draw = turned(story)
    if draw is None:
        return []
    dealer, guide = (draw.dealer,), (GM,)
    first, second = draw.shown
    if not is_settled(story):
        return [Cue("showdown", (draw.dealer, GM))] if draw.outcome == "showdown" else []
    if draw.outcome == "fiasco":
        return [Cue("failure", guide, first), Cue("escalation", guide, second)]
    if draw.outcome == "triumph":
        together = [] if draw.ally is None else [Cue("friendship", (draw.dealer, draw.ally))]
        return [Cue("success", dealer, first), Cue("opportunity", dealer, second), *together]
    if not draw.faced:
        return [Cue("failure", guide, second), Cue("opportunity", dealer, first)]
    asked = [Cue("success", dealer, first), Cue("escalation", guide, second), Cue("fate", dealer)]
    if draw.ally is not None:
        asked.append(Cue("spark", dealer, first))
    if story.party[draw.dealer].defeated:
        asked.append(Cue("defeat", guide))
    return asked


def untold(story: Story, role: Role) -> list[Cue]:
    draw = turned(story)
    # What two people describe together stays open, so that neither's words shut out the other's.
    told = draw.told if draw else ()
    return [c for c in cues(story) if role in c.tellers and (len(c.tellers) > 1 or c.topic not in told)]


def close(story: Story, topic: Topic) -> None:
    if draw := turned(story):
        _put_back(story, replace(draw, told=tuple(sorted({*draw.told, topic}))))


def narrate(story: Story, role: Role, move: Narrate, events: Events) -> None:
    draw, words = turned(story), move.words.strip()
    assert draw is not None
    close(story, move.topic)
    tell(events, Narrated, role, move.topic, words)
    if words and move.topic in ("opportunity", "spark"):
        _write(story, role, move.topic, words)
    elif words and move.topic == "escalation" and draw.scene == story.scene.number:
        _write(story, role, "threat", words)


def can_swap(story: Story, role: Role) -> bool:
    """The Dealer assigns the cards of a Triumph and the Guide those of a Fiasco, until one is told."""
    draw = story.last
    if draw is None or draw.told or story.draw:
        return False
    return (draw.outcome, role) in (("triumph", draw.dealer), ("fiasco", GM))


def swap(story: Story, role: Role, events: Events) -> None:
    draw = turned(story)
    assert draw is not None
    _put_back(story, replace(draw, shown=draw.shown[::-1]))
    tell(events, Swapped, role, story.written(draw.shown[1]))


def _put_back(story: Story, draw: Draw) -> None:
    if turned(story) is story.last:
        story.last = draw
    else:
        story.draw = draw


def subjects(story: Story, role: Role) -> dict[Subject, str]:
    """The words on the table that `role` may write or rewrite, as they stand."""
    found: dict[Subject, str] = {}
    if role == GM:
        found["goal"] = story.scene.goal
        if story.scene.escalation:
            found["threat"] = story.scene.threat
    elif spark := story.party[role].new_spark or story.party[role].spark:
        found["spark"] = spark.words
    if opportunity := story.new_opportunity or story.opportunity:
        found["opportunity"] = opportunity.words
    draw = story.draw or story.last
    if draw and role in (GM, draw.dealer):
        found["action"] = draw.action
    elif draw and stack.put_in_by(draw, role):
        found["reason"] = dict(draw.reasons).get(role, "")
    return found


def describe(story: Story, role: Role, move: Describe, events: Events) -> None:
    _write(story, role, move.subject, move.words.strip())
    tell(events, Described, role, move.subject, move.words.strip())


def _write(story: Story, role: Role, subject: Subject, words: str) -> None:
    if subject == "goal":
        story.scene = replace(story.scene, goal=words)
    elif subject == "threat":
        story.scene = replace(story.scene, threat=words)
    elif subject == "opportunity":
        if story.new_opportunity:
            story.new_opportunity = replace(story.new_opportunity, words=words)
        elif story.opportunity:
            story.opportunity = replace(story.opportunity, words=words)
    elif subject == "spark":
        adventurer = story.party[role]
        if adventurer.new_spark:
            story.party[role] = replace(adventurer, new_spark=replace(adventurer.new_spark, words=words))
        elif adventurer.spark:
            story.party[role] = replace(adventurer, spark=replace(adventurer.spark, words=words))
    elif story.draw:
        story.draw = _annotated(story.draw, role, subject, words)
    elif draw := story.last:
        story.last = _annotated(draw, role, subject, words)
        if subject == "action" and not draw.succeeded and draw.scene == story.scene.number:
            others = tuple(action for action in story.scene.failed if action != draw.action)
            story.scene = replace(story.scene, failed=others)
            scenes.rule_out(story, words)


def _annotated(draw: Draw, role: Role, subject: Subject, words: str) -> Draw:
    if subject == "action":
        return replace(draw, action=words)
    return replace(draw, reasons=tuple(sorted((dict(draw.reasons) | {role: words}).items())))
