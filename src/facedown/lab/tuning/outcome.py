"""What the tuner gives back, in figures and in sentences. Every figure is from the confirmation."""

from math import inf, isfinite
from typing import Literal, TypeAlias

from msgspec import Struct

from facedown.core import Data, Options
from facedown.core.study import Estimate, Finding
from facedown.core.text import counted, listed
from facedown.lab.simulation.summary import as_data
from facedown.lab.tuning.aims import Aim

Verdict: TypeAlias = Literal["met", "unsure", "missed"]
"""A figure is `unsure` if it lies outside its goal and its interval does not, or if that is far too wide."""


class Change(Struct, frozen=True):
    what: str
    before: int
    after: int
    sentence: str


class Figure(Struct, frozen=True):
    """An estimate is missing if no game gave one, as when none was finished."""

    what: str
    goal: str
    before: Estimate | None
    after: Estimate | None
    was: Verdict
    verdict: Verdict


class Outcome(Struct, frozen=True):
    options: Options
    scenario: Data | None
    """With the changes made."""
    changes: list[Change]
    figures: list[Figure]
    """There are none if it was stopped before the confirmation."""
    met: bool
    needs: list[str]
    """What is locked, and would bring it nearer to the goals."""
    findings: list[Finding]
    games: int
    """Played to find the changes."""
    confirmed_on: int
    """Games for each figure, on seeds that those did not use."""
    stopped: bool

    @property
    def legend(self) -> str:
        tuned = f"The tuning took {counted(self.games, 'game')}."
        if not self.figures:
            return tuned
        fresh = f"Each figure is from {counted(self.confirmed_on, 'other game')} between search bots"
        return f"{tuned} {fresh}, with its 95% interval in brackets."

    def as_data(self) -> dict[str, object]:
        return {
            "met": self.met,
            "games": self.games,
            "changes": self.changes,
            "before": {figure.what: as_data(figure.before) for figure in self.figures},
            "after": {figure.what: as_data(figure.after) for figure in self.figures},
            "goals": [{"what": f.what, "goal": f.goal, "verdict": f.verdict} for f in self.figures],
            "needs": self.needs,
            "findings": [finding.sentence for finding in self.findings],
            "confirmed_on": self.confirmed_on,
            "stopped": self.stopped,
        }


def judged(aim: Aim, title: str, before: Estimate | None, after: Estimate | None) -> Figure:
    what = f"{title}, {aim.target.what}" if title else aim.target.what[0].upper() + aim.target.what[1:]
    return Figure(what, _goal(aim), before, after, _verdict(aim, before), _verdict(aim, after))


def _verdict(aim: Aim, estimate: Estimate | None) -> Verdict:
    if estimate is None:
        return "missed"
    if aim.miss(estimate.value) < 1e-9:
        return (
            "met" if max(map(aim.miss, (estimate.low, estimate.high))) <= 2 * aim.target.leeway else "unsure"
        )
    return "missed" if estimate.high < aim.target.low or estimate.low > aim.target.high else "unsure"


def _goal(aim: Aim) -> str:
    low, high = (
        f"{round(100 * bound, 1):g}%" if aim.rate else f"{bound:g}"
        for bound in (aim.target.low, aim.target.high)
    )
    if aim.target.low == -inf:
        return f"at most {high}"
    return f"{low.rstrip('%')} to {high}" if isfinite(aim.target.high) else f"at least {low}"


def shortfalls(figures: list[Figure]) -> list[Finding]:
    missed = [
        Finding(f"{each.what}: {each.after or 'no game gave a figure'}, for a goal of {each.goal}.", True)
        for each in figures
        if each.verdict == "missed"
    ]
    if unsure := [f"“{each.what}”" for each in figures if each.verdict == "unsure"]:
        missed.append(Finding(f"It would take more games to be sure of {listed(unsure)}."))
    return missed
