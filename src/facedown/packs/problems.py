"""Says what is wrong with a pack, and where."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from facedown.core import Problem, Refusal
from facedown.core.packs import Place
from facedown.core.text import counted, quoted

MOST_SHOWN: Final = 50


class BadPack(Refusal):
    """`problems` places each mistake for a form, and `lines` for someone who has the file open."""

    def __init__(self, problems: Iterable[Problem], data: object = None) -> None:
        self.problems = list(problems)
        self.lines = [_line(problem, data) for problem in self.problems[:MOST_SHOWN]]
        if more := len(self.problems[MOST_SHOWN:]):
            self.lines.append(f"And {more:,} more.")
        self.summary = f"The pack has {counted(len(self.problems), 'mistake')}."
        super().__init__(" ".join([self.summary] * (len(self.problems) > 1) + self.lines))

    def __reduce__(self) -> tuple[Any, ...]:
        return BadPack, (self.problems,), {**vars(self), "args": self.args}


def _line(problem: Problem, data: object) -> str:
    """`In npcs 2 (“Crab”), powers 1, suit: …`"""
    steps = [
        f", {step}" if isinstance(step, str) else f" {step + 1}" + (f" ({quoted(name)})" if name else "")
        for step, name in names_along(problem.place, data)
    ]
    return f"In {''.join(steps).lstrip(', ')}: {problem.sentence}" if steps else problem.sentence


def names_along(place: Place, data: Any) -> Iterator[tuple[str | int, str]]:
    """Each step of the way, with the name of the entry that it leads to, if that has one."""
    for step in place:
        try:
            data = data[step]
        except (LookupError, TypeError):
            data = None
        name = data.get("name") if isinstance(step, int) and isinstance(data, dict) else ""
        yield step, name if isinstance(name, str) else ""
