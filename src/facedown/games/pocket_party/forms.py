"""The moves that carry words or overrule the rules."""

from collections.abc import Iterator
from typing import Final, get_args

from facedown.core import GM, Field, Form, Role
from facedown.core.story import OVERRULE, PREPARE, move_past_forms, notes_form
from facedown.games.pocket_party import cast, narration, overrides, preparation, stack
from facedown.games.pocket_party import moves as m
from facedown.games.pocket_party.cards import COLLECTION, FEARS, GUIDES_CARDS, Card
from facedown.games.pocket_party.names import LADDER, TITLES, TOPICS, VIRTUES, card_name
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Adventurer, Draw

STORY: Final = "Tell the story"
SHEETS: Final = "Adventurers"

_SUBJECTS: Final[dict[m.Subject, str]] = {
    "goal": "The scene’s goal",
    "threat": "What the threat is",
    "action": "What the Dealer is trying",
    "reason": "How you help",
    "opportunity": "What the Opportunity is",
    "spark": "What is on your Spark",
}
_DICE: Final = {
    dice: ", ".join(f"{virtue} d{die}" for virtue, die in zip(VIRTUES.values(), dice.split(","), strict=True))
    for dice in get_args(m.Dice)
}
_SHEET: Final = (
    *(Field(kind, kind.replace("_", " card ").capitalize()) for kind in COLLECTION),
    Field("dice", "Fate dice", _DICE, "A bigger die stands up to more fear."),
)
_CORRECTION: Final = (
    *(Field(fear, f"{fear.capitalize()} counter") for fear in FEARS),
    Field("grim", "Grim cards", VIRTUES, "With all three Grim, an Adventurer is defeated."),
    Field("spark", "Has a Spark"),
)
_SCENE: Final = (
    Field("escalation", "Escalation ladder", LADDER),
    Field("opportunity", "The Opportunity is in play"),
    Field("failed", "What cannot be tried again"),
)
_PLAN: Final = (
    Field("goal", "Goal", hint="The players see this when you bring the scene in."),
    Field("notes", "Notes", hint="Only you ever see these."),
    Field("trouble", "Trouble to add in one tap", {card.kind: TITLES[card.kind] for card in GUIDES_CARDS}),
)


def of(story: Story, role: Role) -> list[Form]:
    if role == GM:
        sheets = [_sheet(story.party[who]) for who in story.present()]
        return [*_words(story, GM), *_running(story), *sheets, *_overrides(story), *_preparation(story)]
    return [*_words(story, role), _sheet(story.party[role])] if role in story.present() else []


def _words(story: Story, role: Role) -> Iterator[Form]:
    for cue in narration.untold(story, role):
        hint = f"Inspired by {card_name(story.written(cue.card))}." if cue.card else ""
        yield Form(TOPICS[cue.topic], m.Narrate(cue.topic), (Field("words", "Words", hint=hint),), STORY)
    for subject, words in narration.subjects(story, role).items():
        yield Form(_SUBJECTS[subject], m.Describe(subject, words), (Field("words", "Words"),), STORY)


def _sheet(adventurer: Adventurer) -> Form:
    first, second, third, backpack, avatar = adventurer.words
    sheet = m.EditSheet(adventurer.role, first, second, third, backpack, avatar, cast.dice_of(adventurer))
    return Form("Edit the sheet", sheet, _SHEET, SHEETS)


def _running(story: Story) -> Iterator[Form]:
    if story.draw:
        return
    action = Field("action", "What they try")
    for who in story.standing():
        yield Form("Call a draw, in words", m.Call(who), (action,), SHEETS)
        yield Form("Grant success with no draw", m.Grant(who), (action,), SHEETS)
    reset = Field("reset", "Also clear counters, Grim cards and defeat", hint="Sparks are always emptied.")
    yield Form("End the Episode", m.EndEpisode(), (reset,), STORY)


def _overrides(story: Story) -> Iterator[Form]:
    yield from move_past_forms(story.waiting_on())
    for who in story.present():
        adventurer = story.party[who]
        skull, puzzle, heart = (min(fate.counter or 0, 999) for fate in adventurer.fates)
        grim = tuple(fate.fear for fate in adventurer.fates if fate.counter is None)
        correction = m.Correct(who, skull, puzzle, heart, grim, adventurer.spark is not None)
        yield Form("Correct fear and Fate", correction, _CORRECTION, SHEETS)
    if story.draw and story.draw.step == "verdict":
        return
    if story.draw:
        yield from _overrides_of_a_draw(story, story.draw)
    scene = m.CorrectScene(story.scene.escalation, story.opportunity is not None, story.scene.failed)
    yield Form("Correct the ladder or the Opportunity", scene, _SCENE, OVERRULE)
    yield Form("Clear all counters, Grim cards and defeat", m.ResetFear(), section=OVERRULE)


def _overrides_of_a_draw(story: Story, draw: Draw) -> Iterator[Form]:
    def choices(cards: list[Card]) -> dict[str, str]:
        return {card.code: card_name(story.written(card)) for card in cards}

    yield Form("Cancel the draw", m.Cancel(), section=OVERRULE)
    if not draw.shown and (heroes := choices(overrides.missing_heroes(story))):
        field = Field("card", "Card", heroes)
        yield Form("Put a card in for someone", m.PutIn(next(iter(heroes))), (field,), OVERRULE)
    if stack.can_turn(story):
        cards = choices(stack.whole(story))
        two = [card.code for card in draw.shown] or list(cards)[:2]
        fields = (Field("first", "One card", cards), Field("second", "The other", cards))
        yield Form("Choose the two cards", m.ChooseCards(*two), fields, OVERRULE)


def _preparation(story: Story) -> Iterator[Form]:
    secrets = story.secrets
    has_room = len(secrets.plans) < preparation.MOST_PLANS
    yield notes_form(secrets.notes)
    if has_room:
        yield Form("Prepare a scene", m.Prepare(None, "Get across the ravine"), _PLAN, PREPARE)
    for plan in secrets.plans:
        name, trouble = f"{plan.number}. {plan.goal}", tuple(card.kind for card in plan.trouble)
        if not story.draw:
            yield Form(f"Bring in {name}", m.UsePlan(plan.number, "play"), section=PREPARE)
        yield Form(f"Edit {name}", m.Prepare(plan.number, plan.goal, plan.notes, trouble), _PLAN, PREPARE)
        if has_room:
            yield Form(f"Copy {name}", m.UsePlan(plan.number, "copy"), section=PREPARE)
        yield Form(f"Delete {name}", m.UsePlan(plan.number, "delete"), section=PREPARE)
