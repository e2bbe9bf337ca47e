"""Turns one setup's counts into figures."""

import re
from collections import Counter, defaultdict
from functools import cached_property

from facedown.core.intervals import RISK
from facedown.core.study import Estimate, Measure
from facedown.lab.simulation.setup import Setup
from facedown.lab.simulation.statistics import Difference, Sample, difference, share
from facedown.lab.simulation.tally import BOTS, DECISIONS, ENDINGS, PAYOFFS, SCORES, SEATS, UNFINISHED, Counts


class Figures:
    def __init__(self, setup: Setup, counts: Counts) -> None:
        self.setup = setup
        self.counts = counts
        self.measures = {measure.key: measure for measure in _measures(setup)}
        grouped: dict[str, dict[str, dict[tuple[float, int], int]]] = defaultdict(lambda: defaultdict(dict))
        for (measure, label, amount, out_of), games in counts.readings.items():
            if out_of:
                grouped[measure][label][amount, out_of] = games
        self._samples = {
            measure: {label: Sample(labels[label]) for label in sorted(labels, key=_naturally)}
            for measure, labels in grouped.items()
        }
        self.unfinished = counts.readings[UNFINISHED, "", 1, 1]
        self.finished = counts.readings[UNFINISHED, "", 0, 1]

    def labels(self, measure: str) -> list[str]:
        if measure in (SEATS, BOTS) and self.finished:
            return self.setup.seat_names() if measure == SEATS else self.setup.bot_names()
        return list(self._samples.get(measure, {}))

    def sample(self, measure: str, label: str) -> Sample | None:
        if measure == ENDINGS and self.finished:
            # A game reports only the ending that it had, and is a miss for every other.
            return share(self.counts.readings[ENDINGS, label, 1, 1], self.finished)
        return self._samples.get(measure, {}).get(label)

    def of(self, measure: str, *, together: bool = False) -> dict[str, Estimate]:
        labels = self.labels(measure)
        risk = RISK / len(labels) if together and labels else RISK
        return {label: found for label in labels if (found := self.one(measure, label, risk))}

    def one(self, measure: str, label: str = "", risk: float = RISK) -> Estimate | None:
        sample = self.sample(measure, label)
        return sample.estimate(self.measures[measure].shows == "rate", risk) if sample else None

    def total(self, measure: str, label: str) -> float:
        sample = self.sample(measure, label)
        return sample.amount if sample else 0.0

    def histogram(self, measure: str, label: str = "") -> dict[int, int]:
        """How many games gave each amount."""
        sample = self.sample(measure, label)
        return {int(amount): games for (amount, _), games in sorted(sample.counts.items())} if sample else {}

    def against(self, first: "Figures", measure: str, label: str, risk: float) -> Difference | None:
        """How one of these figures differs from that of the experiment's first setup, if both have it."""
        before, after = first.sample(measure, label), self.sample(measure, label)
        if before is None or after is None:
            return None
        pairs = self._pairs[measure, label].copy()
        if measure == ENDINGS:
            pairs[0, 1, 0, 1] = self._pairs[UNFINISHED, ""][0, 1, 0, 1] - pairs.total()
        return difference(before, after, pairs, risk)

    @cached_property
    def _pairs(self) -> dict[tuple[str, str], Counter[tuple[float, int, float, int]]]:
        pairs: dict[tuple[str, str], Counter[tuple[float, int, float, int]]] = defaultdict(Counter)
        for pair, games in self.counts.pairs.items():
            pairs[pair[:2]][pair[2:]] += games
        return pairs


def _measures(setup: Setup) -> list[Measure]:
    score = setup.options.say(setup.study.score)
    seats = "side" if setup.scenario is not None else "seat"
    shared = "A shared win counts in parts." if len(setup.bots) > 1 else ""
    return [
        Measure(SEATS, f"Wins by {seats}" if shared else "Wins", "the share of wins for {}", note=shared),
        Measure(BOTS, "Wins by bot", "the share of wins for {}"),
        Measure(ENDINGS, "Endings", "how often the ending is “{}”", ranked=True),
        Measure(PAYOFFS, "Payoff by bot", "the payoff for {}", "mean"),
        Measure(SCORES, f"Final {score}", f"the final {score}", "spread"),
        *setup.study.measures,
        Measure(DECISIONS, "Decisions in a game", "the number of decisions in a game", "mean"),
        Measure(UNFINISHED, "Unfinished games", "how often a game is left unfinished"),
    ]


def _naturally(label: str) -> list[str]:
    """`Round 2` before `Round 10`."""
    return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", label)]
