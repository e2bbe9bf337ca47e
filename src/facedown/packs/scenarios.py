"""Reads a scenario from a small TOML or JSON file."""

from pathlib import Path
from typing import Any, Final

from facedown.core import Box, Data, Options, Problem, Refusal
from facedown.core.text import quoted
from facedown.core.validation import validated
from facedown.packs.fitting import Fitting
from facedown.packs.parsing import parsed, read_up_to
from facedown.packs.problems import MOST_SHOWN, names_along
from facedown.packs.shapes import type_of
from facedown.packs.spelling import value_under

LARGEST_SCENARIO: Final = 200_000


def load_scenario(box: Box, path: Path, options: Options | None = None) -> Data:
    return read_scenario(box, read_up_to(path, LARGEST_SCENARIO), options)


def read_scenario(box: Box, content: bytes, options: Options | None = None) -> Data:
    _kind(box)
    if len(content) > LARGEST_SCENARIO:
        raise Refusal(f"A scenario can be at most {LARGEST_SCENARIO // 1000} KB.")
    return scenario_from_data(box, parsed(content, "scenario"), options)


def scenario_from_data(box: Box, data: dict[str, Any], options: Options | None = None) -> Data:
    """What it leaves out is as the pack of these `options` has it."""
    fitting = Fitting()
    table = fitting.fit(data, type_of(_kind(box)))
    if fitting.problems:
        raise Refusal(" ".join(_line(problem, table) for problem in fitting.problems[:MOST_SHOWN]))
    usual = options.scenario_defaults() if options else {}
    table |= {name: value for name, value in usual.items() if value_under(data, name) is None}
    scenario: Data = validated(table, _kind(box), strict=False)
    return scenario


def _kind(box: Box) -> type[Data]:
    if box.scenarios is None:
        raise Refusal(f"{box.title} is not played from a scenario.")
    return box.scenarios.kind


def _line(problem: Problem, table: dict[str, Any]) -> str:
    under = "".join(f", under {quoted(name)}" for _, name in names_along(problem.place, table) if name)
    return f"In the scenario{under}: {problem.sentence}"
