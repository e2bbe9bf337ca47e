"""From what a user typed to a report: one answer, or a grid of them. The command and the page share it."""

from collections.abc import Callable
from itertools import product
from math import prod
from typing import Any, Final

from msgspec import Struct, structs

from facedown.core import Box, Options, Pack, Refusal
from facedown.core.decks import deck_format
from facedown.core.questions import Inputs, Question, Topic
from facedown.odds.answers import SAMPLES, Answer, estimated_answer, exact_answer
from facedown.odds.axes import Axis, Setting, grid_axes, rulings_axis
from facedown.odds.limits import SECONDS, Budget, TooLarge

MOST_CELLS: Final = 400
GRID_ALLOWANCE: Final = 4
"""A whole grid may take this many times as long as one answer."""


class Inquiry(Struct, frozen=True):
    inputs: dict[str, object] = {}
    rules: dict[str, object] = {}
    deck: Any = None
    grid: tuple[str, ...] = ()
    rulings: bool = False
    estimate: bool = False
    samples: int = SAMPLES
    seed: int = 0
    seconds: float = SECONDS
    pack: Pack | None = None
    """`rules` and `deck` go over its own."""


class Cell(Struct, frozen=True):
    at: tuple[Setting, ...]
    """One setting from each axis."""
    answer: Answer | None
    why_not: str = ""
    """Why this corner of a grid is an impossible question."""


class Report(Struct, frozen=True):
    topic: str
    title: str
    about: str
    inputs: dict[str, object]
    rules: dict[str, object]
    """`inputs` and `rules` leave out what the grid varies."""
    axes: tuple[Axis, ...]
    cells: tuple[Cell, ...]
    notes: tuple[str, ...]
    exact: bool
    renamed: dict[object, str] = {}
    """A pack's words for the values of `inputs`."""

    @property
    def opening(self) -> str:
        """What must be read before the figures, if it holds for all of them."""
        openings = {cell.answer.opening for cell in self.cells if cell.answer}
        return openings.pop() if len(openings) == 1 else ""


def inquire(
    box: Box, topic: Topic, inquiry: Inquiry, progress: Callable[[str], None] = lambda words: None
) -> Report:
    """Raises `Refusal` if nothing can be answered, and `TooLarge` if any part passes a limit."""
    inputs, options = _read(box, topic, inquiry, ())
    axes = grid_axes(topic, options, inquiry.grid)
    varied = [axis.name for axis in axes]
    notes = []
    if inquiry.rulings:
        rulings = rulings_axis(topic, options, but=varied)
        axes += [rulings] if rulings.settings else []
        notes += [] if rulings.settings else ["No reading of the rules changes this answer."]
    if (size := prod(len(axis.settings) for axis in axes)) > MOST_CELLS:
        raise Refusal(f"That grid has {size:,} cells, and the limit is {MOST_CELLS}.")

    asked = {at: _read(box, topic, inquiry, at) for at in product(*(axis.settings for axis in axes))}
    answers = _answers(topic, list(dict.fromkeys(asked.values())), inquiry, progress)
    cells = [
        Cell(at, None, answer) if isinstance(answer := answers[given], str) else Cell(at, answer)
        for at, given in asked.items()
    ]
    if not any(cell.answer for cell in cells):
        raise Refusal(cells[0].why_not)
    notes += [note for cell in cells if cell.answer for note in cell.answer.notes]
    return Report(
        topic.id,
        topic.title,
        topic.about,
        {name: value for name, value in structs.asdict(inputs).items() if name not in varied},
        {name: getattr(options, name) for name in topic.rules if name not in varied},
        tuple(axes),
        tuple(cells),
        tuple(dict.fromkeys(notes)),
        exact=not inquiry.estimate,
        renamed=topic.inputs.renamed(options),
    )


def _read(box: Box, topic: Topic, inquiry: Inquiry, at: tuple[Setting, ...]) -> tuple[Inputs, Options]:
    inputs, rules = dict(inquiry.inputs), dict(inquiry.rules)
    for setting in at:
        (inputs if setting.name in topic.inputs.__struct_fields__ else rules)[setting.name] = setting.value
    options = box.options_for(inquiry.pack or box.pack(), rules)
    if inquiry.deck is not None:
        options = deck_format(box).with_deck(options, inquiry.deck)
    return topic.inputs.parse(inputs, options), options


def _answers(
    topic: Topic, wanted: list[tuple[Inputs, Options]], inquiry: Inquiry, progress: Callable[[str], None]
) -> dict[tuple[Inputs, Options], Answer | str]:
    answers: dict[tuple[Inputs, Options], Answer | str] = {}
    overall = Budget(inquiry.seconds * GRID_ALLOWANCE)

    def tell(steps: int, seconds: float) -> None:
        which = f"Answer {len(answers) + 1} of {len(wanted)}: " if len(wanted) > 1 else ""
        progress(f"{which}{steps:,} steps in {seconds:.0f} of at most {inquiry.seconds:g} seconds")

    for given in wanted:
        try:
            question: Question[Any] = topic.ask(*given)
        except Refusal as refusal:
            answers[given] = str(refusal)
            continue
        if inquiry.estimate:
            seconds = min(inquiry.seconds, overall.seconds / len(wanted))
            answers[given] = estimated_answer(question, Budget(seconds, tell), inquiry.samples, inquiry.seed)
            continue
        if overall.spent() > overall.seconds:
            raise TooLarge(f"{overall.seconds:g} seconds of work for a whole grid")
        tell(0, 0)
        answers[given] = exact_answer(question, Budget(inquiry.seconds, tell))
    return answers
