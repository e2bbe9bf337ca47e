"""The Guide's last word on any number or card, and keeping play going after it."""

from msgspec.structs import replace

from facedown.core import GM, Events, Move, Role
from facedown.core.story import tidied
from facedown.games.pocket_party import fear, outcomes, stack
from facedown.games.pocket_party.cards import Card
from facedown.games.pocket_party.events import Cancelled, Corrected, SceneCorrected, tell
from facedown.games.pocket_party.moves import (
    BackDown,
    Befriend,
    ChooseCards,
    Correct,
    CorrectScene,
    Pick,
    Ready,
)
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Gift


def harmless(story: Story, role: Role) -> Move:
    """The choice that is made for someone who is away."""
    draw = story.current
    if draw.step == "tension":
        return Pick(fear.safest(story, role))
    if draw.step == "friendship":
        counters = {fate.fear: fate.counter or 0 for fate in story.party[role].fates}
        return Befriend(max(outcomes.allies(draw), key=lambda ally: counters[story.party[ally].strongest]))
    return BackDown() if draw.step == "showdown" else Ready()


def cancel(story: Story, events: Events, by_guide: bool = True) -> None:
    fear.take_back(story)
    tell(events, Cancelled, story.current.dealer, by_guide)
    story.draw = None
    story.ask(GM)


def missing_heroes(story: Story) -> list[Card]:
    return [card for role in story.standing() for card in stack.unplayed(story, role)]


def put_in(story: Story, code: str, events: Events) -> None:
    stack.add(story, GM, [card for card in missing_heroes(story) if card.code == code], events)


def choose_cards(story: Story, move: ChooseCards, events: Events) -> None:
    fear.take_back(story)
    two = [card for card in stack.whole(story) if card.code in (move.first, move.second)]
    outcomes.show(story, two, events, chosen=True)


def correct(story: Story, move: Correct, events: Events) -> None:
    before = story.party[move.who]
    fates = tuple(
        replace(fate, counter=None if fate.fear in move.grim else getattr(move, fate.fear))
        for fate in before.fates
    )
    spark, new_spark = (before.spark or Gift(GM), before.new_spark) if move.spark else (None, None)
    story.party[move.who] = replace(before, fates=fates, spark=spark, new_spark=new_spark)
    tell(events, Corrected, move.who, fates, move.spark)


def correct_scene(story: Story, move: CorrectScene, events: Events) -> None:
    before, failed = story.scene.failed, tuple(filter(None, tidied(move.failed)))
    story.scene = replace(
        story.scene,
        escalation=move.escalation,
        threat=story.scene.threat if move.escalation else "",
        failed=failed,
    )
    if move.opportunity:
        story.opportunity = story.opportunity or Gift(GM)
    else:
        story.opportunity = story.new_opportunity = None
    ruled_out = tuple(action for action in failed if action not in before)
    allowed_again = tuple(action for action in before if action not in failed)
    tell(events, SceneCorrected, move.escalation, move.opportunity, ruled_out, allowed_again)


def mend(story: Story, events: Events) -> None:
    """Brings the draw in progress into line after a correction or a departure."""
    draw = story.draw
    if draw is None:
        return
    if draw.shown:
        for role in draw.picking:
            if story.party[role].defeated:
                fear.excuse(story, role)
        outcomes.carry_on(story, events)
    elif draw.dealer not in story.standing():
        cancel(story, events, by_guide=False)
    else:
        for card in draw.cards:
            if card not in stack.hand(story, card.owner):
                stack.remove(story, card.owner, card, events)
