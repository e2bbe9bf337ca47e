"""Try it: one scene, in which the learner deals every draw."""

from typing import Final, NamedTuple

from facedown.core import GM, Move, SeededChance
from facedown.core.story import LEARNER, Beat, Lesson, Memory
from facedown.core.text import listed
from facedown.games.pocket_party import narration, stack
from facedown.games.pocket_party.captions import Describe
from facedown.games.pocket_party.cards import DRAWN, TITLES, VIRTUES, Card, Kind
from facedown.games.pocket_party.escalation import LADDER, LAST_STEP
from facedown.games.pocket_party.policies import Greedy
from facedown.games.pocket_party.position import Seen
from facedown.games.pocket_party.rules import Turn
from facedown.games.pocket_party.scenes import EndScene, why_no_second_try
from facedown.games.pocket_party.view import Draw

NEEDED: Final = 3
GOAL: Final = f"Catch {NEEDED} runaway lanterns"


class Lantern(NamedTuple):
    action: str
    trouble: tuple[Kind, ...]


LANTERNS: Final = (
    Lantern("Climb the oak for the red lantern", ("skull", "puzzle")),
    Lantern("Coax the blue one from a magpie", ("puzzle", "heart")),
    Lantern("Snatch the gold one from the Gloom", ("skull", "heart", "shadow")),
    Lantern("Follow the green one into the maze", ("skull", "puzzle")),
    Lantern("Talk the last one down from the roof", ("puzzle", "heart")),
)
_THREATS: Final = {1: "A cold wind is rising", 2: "The storm breaks over the fair"}


def beat(sight: Seen, memory: Memory) -> Beat:
    view, game, caught = sight.view, sight.game, sum(memory.values())
    if view.draw:
        return _drawing(sight, view.draw, memory)
    if view.ended:
        late = ", but too late" * (caught >= NEEDED)
        lost = f"You catch {caught} of {NEEDED} lanterns{late}. The scene is lost."
        result = "The fair is lit again. You win the scene!" if view.ended == "won" else lost
        cause = f"{LAST_STEP} Escalations lose a scene. " if view.ended == "escalated" else ""
        words = (
            f"{cause}With friends, one of you is the Guide, and the others can each lend the Dealer a card. "
            "Face a fear on a friend’s card, and you earn a Spark: one more Hero card for the Episode."
        )
        return Beat(words, prompt=result, ends=True)
    untried = [each for each in LANTERNS[len(memory) :] if not why_no_second_try(game, each.action)]
    if view.last is None:
        return Beat(moves=(Describe("goal", GOAL), stack.Call(LEARNER, untried[0].action)))
    if view.last.escalation and "escalation" not in view.last.told:
        return Beat(moves=(narration.Narrate("escalation", _THREATS[view.last.escalation]),))
    words = _aftermath(view.last)
    news = f"{'Caught' if view.last.succeeded else 'It gets away'}! You have {caught} of {NEEDED}."
    if caught >= NEEDED or caught + len(untried) < NEEDED:
        return Beat(words, (EndScene(caught >= NEEDED),), "End the scene", news)
    return Beat(words, (stack.Call(LEARNER, untried[0].action),), "Go after the next lantern", news)


def _drawing(sight: Seen, draw: Draw, memory: Memory) -> Beat:
    game = sight.game
    match draw.step:
        case "heroes":
            adding = map(stack.Add, stack.unplayed(game, LEARNER))
            return Beat(_on_filling(sight, first=not memory), hint=next(adding, stack.Ready()))
        case "fear" if not draw.cards_of(GM):
            trouble = LANTERNS[min(len(memory), len(LANTERNS) - 1)].trouble
            return Beat(moves=tuple(stack.Add(Card(kind)) for kind in trouble))
        case "fear":
            added = listed(TITLES[card.kind] for card in draw.cards_of(GM))
            words = (
                f"The Stack is shuffled, and {DRAWN} cards drawn. "
                "Both Hero is a Triumph, both Trouble a Fiasco, and one of each a Showdown."
            )
            return Beat(words, (Turn(),), "Turn two cards", f"The Guide adds {added}.")
        case "verdict":
            return Beat(moves=(EndScene(sum(memory.values()) >= NEEDED),))
    hint: Move = Greedy().choose(game, LEARNER, SeededChance(0))
    if draw.step == "tension":
        return Beat("The Tension raises a fear of your choice. A big die has the most room.", hint=hint)
    if game.scene.escalation + 1 == LAST_STEP:
        return Beat("Careful: facing this fear brings the last Escalation, which loses the scene.", hint=hint)
    words = (
        "The Trouble card raised your fear. Face it, and you succeed, but things escalate and you roll: "
        "below your counter, that Fate card turns Grim."
    )
    return Beat(words, hint=hint)


def _on_filling(sight: Seen, first: bool) -> str:
    if first:
        return (
            "The fair’s lanterns have blown away! A Stack of cards settles each risky action. "
            "Tap your Hero cards that could help."
        )
    if sight.view.opportunity:
        return "Your Opportunity is one more Hero card, for one draw only. Add it now, or save it."
    if step := sight.view.scene.escalation:
        return f"The {LADDER[step]} goes into every Stack by itself, so each Hero card matters more."
    return "Each Hero card betters your odds. At a real table, you say aloud how it helps."


def _aftermath(draw: Draw) -> str:
    climbs = f"That is Escalation {draw.escalation}, and at {LAST_STEP} the scene is lost."
    if draw.outcome == "triumph":
        return "A Triumph: you succeed, and gain an Opportunity. Each card inspires part of the telling."
    if draw.outcome == "fiasco":
        return f"A Fiasco: you fail, and things get worse. {climbs}"
    if draw.faced:
        grim = listed(VIRTUES[roll.fear] for roll in draw.rolls if roll.flipped)
        roll = f"Your {grim} turns Grim, and is Trouble from here on." if grim else "Your roll holds."
        return f"You faced your fear, so you succeed. {roll} {climbs}"
    how = "You backed down" if draw.raised else "No fear of yours rose, so there was none to face"
    return f"{how}. The action fails, but nothing escalates, and you gain an Opportunity."


def note(sight: Seen) -> Memory:
    """Whether each draw succeeded."""
    draw = sight.view.draw if sight.game.step == "verdict" else sight.view.last
    return {draw.action: int(draw.succeeded)} if draw else {}


LESSON: Final = Lesson(beat, note)
