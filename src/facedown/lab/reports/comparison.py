"""Two setups side by side: which differences are real, and which are noise."""

from collections.abc import Iterator
from math import isinf
from typing import NamedTuple

from facedown.core.study import Estimate, Finding, Measure
from facedown.core.text import counted
from facedown.lab.reports import about
from facedown.lab.reports.document import Report, Row, Section
from facedown.lab.reports.words import capital, label_of, signed, size, verdict, worth_showing
from facedown.lab.simulation import Experiment, Figures, Tally
from facedown.lab.simulation.statistics import FEWEST_GAMES, Difference, risk_at
from facedown.lab.simulation.summary import as_data
from facedown.lab.simulation.tally import SEATS

MOST_CHANGES_TOLD = 10
MOST_OTHERS_TOLD = 5


class Contrast(NamedTuple):
    """One figure, before and after."""

    measure: Measure
    label: str
    before: Estimate
    after: Estimate
    change: Difference

    @property
    def subject(self) -> str:
        return self.measure.subject.replace("{}", self.label)

    def sentence(self) -> str:
        before, after = self.before.show(self.before.value), self.after.show(self.after.value)
        rate = self.before.rate
        amount = signed(self.change, rate) + (" points" if rate else "")
        if self.change.real:
            way = "rose" if self.change.value > 0 else "fell"
            return f"{capital(self.subject)} {way} from {before} to {after} ({amount}): a real difference."
        if isinf(self.change.margin):
            return f"{capital(self.subject)} rests on too few games to judge."
        return (
            f"{capital(self.subject)} went from {before} to {after} ({amount}), which could be noise. "
            f"The smallest difference that this run could detect is {size(self.change.detectable, rate)}."
        )


class Comparison:
    """`look` is 1 for a new comparison, and one more each time that it keeps going."""

    def __init__(self, experiment: Experiment, tally: Tally, look: int = 1) -> None:
        self.games, self.look = tally.games, look
        self.before, self.after = map(Figures, experiment.setups, tally.setups)
        self.changes = list(about.changes(*experiment.setups))
        self._untouched = tally.setups[0].readings == tally.setups[1].readings
        figures = [
            (measure, label)
            for measure in worth_showing(self.before, self.after)
            for label in dict.fromkeys(self.before.labels(measure.key) + self.after.labels(measure.key))
        ]
        risk = risk_at(look) / len(figures)
        self.contrasts: list[Contrast] = []
        for measure, label in figures:
            before, after = self.before.one(measure.key, label), self.after.one(measure.key, label)
            change = self.after.against(self.before, measure.key, label, risk)
            if before and after and change:
                name = label_of(self.before, measure, label)
                self.contrasts.append(Contrast(measure, name, before, after, change))
        self.real = [contrast for contrast in self.contrasts if contrast.change.real]

    @property
    def verdict(self) -> str:
        judged = any(not isinf(contrast.change.margin) for contrast in self.contrasts)
        return "different" if self.real else "same" if judged else "undecided"

    def findings(self) -> Iterator[Finding]:
        told: list[Contrast] = []
        for change in self.changes[:MOST_CHANGES_TOLD]:
            own = [each for each in self.contrasts if each.label == change.card]
            shown = [each for each in own if each.change.real] or own[:1]
            told += shown
            sentences = [change.sentence, *([each.sentence() for each in shown] or self._of_new(change.card))]
            yield Finding(" ".join(sentences), any(each.change.real for each in shown))
        if untold := self.changes[MOST_CHANGES_TOLD:]:
            yield Finding(f"The full report lists {counted(len(untold), 'more change')}.")
        if not self.changes:
            yield Finding("The two are set up alike: no card and no option differs.")
        yield self._overall()
        for wins in [each for each in self.contrasts if each.measure.key == SEATS][:1]:
            told.append(wins)
            yield Finding(wins.sentence(), wins.change.real)
        others = [each for each in self.real if each not in told]
        others.sort(key=lambda each: -abs(each.change.value) / each.change.margin)
        yield from (Finding(each.sentence(), True) for each in others[:MOST_OTHERS_TOLD])

    def _of_new(self, card: str | None) -> list[str]:
        """A new card has nothing to be compared with, so it gets the first of its own figures."""
        for measure in self.after.setup.study.measures:
            if card and (figure := self.after.one(measure.key, card)):
                return [f"{capital(measure.subject.replace('{}', card))}: {figure}."]
        return []

    def _overall(self) -> Finding:
        figures = counted(len(self.contrasts), "figure")
        if self.verdict == "undecided":
            return Finding(f"It takes at least {FEWEST_GAMES} finished games of each to judge anything.")
        if self.changes and self._untouched:
            return Finding(
                "The change did not affect these games at all. It may apply only with another number "
                "of players or another option, or these bots may never make use of it.",
                True,
            )
        if self.verdict == "same":
            return Finding(
                f"As far as this run can tell they play the same: none of {figures} really differs."
            )
        count = f"{len(self.real)} of {figures} {'differs' if len(self.real) == 1 else 'differ'}"
        return Finding(f"They play differently: {count} by more than noise.", True)

    def report(self) -> Report:
        first, second = self.before.setup, self.after.setup
        summary = about.one_line(self.games, first, second)
        facts = [("Changes", [change.sentence for change in self.changes] or ["None"])]
        for (name, before), (_, after) in zip(about.describe(first), about.describe(second), strict=True):
            facts += (
                [(name, before)]
                if before == after
                else [(f"{name} before", before), (f"{name} after", after)]
            )
        method = (
            "Games on the same seed share their luck, which cancels out. The margins allow for all "
            f"{len(self.contrasts)} figures at once, and for looking again (this is look {self.look}). "
            "So, however long it keeps going, the chance that it ever calls noise real is about 5% at most. "
            "“Could detect” is the true difference that this run would find four times in five. "
            "Figures before and after have plain 95% intervals. All describe these bots."
        )
        legend = "A difference is real if it is larger than the margin (±) that follows it."
        title = f"{first.box.title}: before and after"
        guide = (
            "Each dot is a change from before to after, and its line is the margin. "
            "A line that stays clear of zero is a real difference."
        )
        findings, sections = list(self.findings()), list(self._sections())
        return Report(title, summary, findings, sections, facts, legend, method, guide)

    def _sections(self) -> Iterator[Section]:
        changed = {change.card for change in self.changes}
        measures = dict.fromkeys(each.measure for each in self.contrasts if each.label in changed)
        measures |= dict.fromkeys(each.measure for each in self.contrasts)
        for measure in measures:
            contrasts = [each for each in self.contrasts if each.measure == measure]
            contrasts.sort(key=lambda each: each.label not in changed)
            rate = measure.shows == "rate"
            headings = (
                "",
                "Before",
                "After",
                "Change in points" if rate else "Change",
                "Could detect",
                "Verdict",
            )
            rows = [_row(each, each.label in changed) for each in contrasts]
            yield Section(measure.title, measure.note, headings, rows, rate, "differences")

    def summarize(self) -> dict[str, object]:
        """As `facedown compare --json` gives it."""
        return {
            "game": self.before.setup.box.id,
            "games": self.games,
            "look": self.look,
            "seeds": [self.before.setup.seed, self.after.setup.seed],
            "bots": self.before.setup.bots,
            "verdict": self.verdict,
            "changes": [change._asdict() for change in self.changes],
            "findings": [finding.sentence for finding in self.findings()],
            "figures": [
                {
                    "measure": each.measure.key,
                    "label": each.label,
                    "before": as_data(each.before),
                    "after": as_data(each.after),
                    "difference": round(each.change.value, 6),
                    "margin": round(each.change.margin, 6),
                    "detectable": round(each.change.detectable, 6),
                    "real": each.change.real,
                }
                for each in self.contrasts
            ],
        }


def _row(contrast: Contrast, changed: bool) -> Row:
    change, rate = contrast.change, contrast.before.rate
    figures = (str(contrast.before), str(contrast.after), signed(change, rate), size(change.detectable, rate))
    label = f"{contrast.label} (changed)" if changed else capital(contrast.label)
    low, high = change.value - change.margin, change.value + change.margin
    return Row(label, (*figures, verdict(change)), change.value, low, high, change.real)
