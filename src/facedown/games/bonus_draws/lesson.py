"""Try it: a burglary in four checks. The first is bare, and the others bring in one rule each."""

from typing import Final, NamedTuple

from facedown.core import Move
from facedown.core.cards import is_red
from facedown.core.story import LEARNER, Beat, Lesson, Memory
from facedown.core.text import counted
from facedown.games.bonus_draws.check import Call, Describe, Prepare
from facedown.games.bonus_draws.circumstances import Add
from facedown.games.bonus_draws.position import Seen
from facedown.games.bonus_draws.rules import Spend
from facedown.games.bonus_draws.view import Check, modifiers


class Task(NamedTuple):
    name: str
    teaches: str
    success: str
    failure: str
    bonuses: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()

    def calling(self) -> tuple[Move, ...]:
        added = (Add(each.kind, each.name) for each in modifiers(self.bonuses, self.penalties))
        return Prepare(LEARNER), Describe(self.name), *added, Call()


TASKS: Final = (
    Task(
        "Climb the Baron’s garden wall",
        "The Baron has taken your village’s bell, and you want it back. "
        "When something could go either way, one card decides: red succeeds, and black fails.",
        "You drop softly among the roses.",
        "You get over, but land in the pond.",
    ),
    Task(
        "Pick the lock of the kitchen door",
        "Each trait or item that fits the task is one Bonus: a chance to redraw a black card.",
        "The lock clicks open.",
        "The lock holds, so you break a window.",
        bonuses=("Former burglar", "Lockpicks"),
    ),
    Task(
        "Creep past the sleeping hound",
        "Each complication is one Penalty. While you have one left, a red card must be redrawn.",
        "The hound snores on.",
        "The hound howls, and you run for the stairs.",
        penalties=("Creaky floor",),
    ),
    Task(
        "Get away over the roofs with the bell",
        "Here are both at once. They are spent one at a time, as the cards turn, until a card stands.",
        "By dawn the bell is home.",
        "You get away, but the bell rolls into the moat.",
        bonuses=("Nimble", "Former burglar"),
        penalties=("Heavy bell", "Wet slates"),
    ),
)


def beat(sight: Seen, memory: Memory) -> Beat:
    check = sight.view.check
    if check is None:
        return Beat(moves=TASKS[0].calling())
    number, task = next((number, task) for number, task in enumerate(TASKS, 1) if task.name == check.task)
    if check.stage == "choosing":
        left = counted(len(check.bonuses), "Bonus", "Bonuses")
        words = (
            f"Black would fail, but you have {left}. Each buys one new card, and lasts for this check only."
        )
        return Beat(words, hint=Spend(check.bonuses[0]))
    if not check.ended:
        return Beat(_redrawn(check) if check.turned else task.teaches)
    news = task.success if check.stage == "success" else task.failure
    if number < len(TASKS):
        onward = f"Next check ({number + 1} of {len(TASKS)})"
        return Beat(_why_it_ended(check), TASKS[number].calling(), onward, news)
    tally = f"You passed {sum(memory.values())} of {len(TASKS)} checks."
    words = "That is the whole game. With friends, one of you is the Judge, who says what helps and hinders."
    return Beat(words, prompt=f"{news} {tally}", ends=True)


def _redrawn(check: Check) -> str:
    spent = check.turned[-1].spent
    if is_red(check.turned[-1].card):
        return f"Red would succeed, but the Penalty “{spent}” takes that card away, and is used up."
    return f"The Bonus “{spent}” takes that black card away, and is used up."


def _why_it_ended(check: Check) -> str:
    if check.stage == "success":
        return f"Red{', with no Penalty left to undo it' if check.named else ''}: the check succeeds."
    if check.bonuses:
        return "Spending a Bonus is always your choice. You kept yours, so the black card stands."
    return "Black, with no Bonus to spend: the check fails. The story goes on, only not as you hoped."


def note(sight: Seen) -> Memory:
    """Whether each check succeeded."""
    check = sight.view.check
    return {check.task: int(check.stage == "success")} if check and check.ended else {}


LESSON: Final = Lesson(beat, note)
