"""From a request to its outcome: the search, and then the confirmation on fresh seeds."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from facedown.core.study import Estimate, Finding, Reading
from facedown.core.text import counted, listed
from facedown.lab.simulation.pace import Pace
from facedown.lab.tuning.aims import Aim, experiment, figures_of
from facedown.lab.tuning.crew import Crew, assemble
from facedown.lab.tuning.evidence import Evidence
from facedown.lab.tuning.outcome import Change, Figure, Outcome, judged, shortfalls
from facedown.lab.tuning.request import Request
from facedown.lab.tuning.search import Search
from facedown.lab.tuning.versions import ORIGINAL, Version, Versions

CONFIRMING_BOT: Final = "search"
STINTS: Final = 10
"""A confirmation that is stopped keeps the stints that it has finished."""


def tune(
    request: Request,
    *,
    workers: int = 1,
    cluster: str | None = None,
    tell: Callable[[str, float], None] = lambda words, share: None,
    stop: Callable[[], bool] = lambda: False,
) -> Outcome:
    """It calls `tell` with its progress, and ends with the best so far on Ctrl-C or once `stop` says so.

    With two workers or more, both are called at least twice a second while games are played.
    """

    def beat() -> None:
        if stop():
            raise KeyboardInterrupt
        tell(*run.progress())

    with assemble(beat, workers, cluster) as crew:
        run = _Run(request, crew)
        try:
            run.go()
        except KeyboardInterrupt:
            run.stopped = True
    return run.outcome()


class _Run:
    def __init__(self, request: Request, crew: Crew) -> None:
        self._request, self._crew = request, crew
        self._versions = Versions(request)
        self._trials = request.trials
        self._evidence = Evidence(request, self._trials, self._versions, crew)
        self._search = Search(self._evidence, self._versions, request.setup.seed)
        self._wanted = [request.confirming or trial.confirming for trial in self._trials]
        self._readings: dict[tuple[Version, int], Counter[Reading]] = {}
        """The confirmation's, by the version and the trial."""
        self._confirming = range(0)
        """The part of the crew's games that confirms."""
        self._confirmed_on = 0
        self._needs: list[int] = []
        self.stopped = False

    def go(self) -> None:
        self._search.run()
        self._confirm()
        if all(figure.was == "met" for figure in self._figures()):
            self._search.best = ORIGINAL
        elif any(figure.verdict == "missed" for figure in self._figures()):
            self._needs = self._search.wanted_locks()

    def progress(self) -> tuple[str, float]:
        games, confirming = self._crew.games, self._confirming
        if not confirming:
            so_far = counted(len(self._search.best), "change")
            words = f"Tuning: {games:,} of up to {self._request.budget:,} games, {so_far} so far"
            return words, games / self._request.budget / 2
        if games > confirming.stop:
            return "Trying what is locked", 1
        done = games - confirming.start
        return f"Confirming: {self._pace.words(done)}", (1 + self._pace.share(done)) / 2

    def _confirm(self) -> None:
        setups = {version: self._versions.setup(version) for version in (ORIGINAL, self._search.best)}
        keys = [(version, trial) for version in setups for trial in range(len(self._trials))]
        self._confirming = range(self._crew.games, self._crew.games + len(setups) * sum(self._wanted))
        self._pace = Pace(0, len(self._confirming))
        for stint in range(STINTS):
            numbers = [range(n * stint // STINTS, n * (stint + 1) // STINTS) for n in self._wanted]
            jobs = [(experiment(setups[v], self._trials[t], CONFIRMING_BOT), numbers[t]) for v, t in keys]
            played = zip(keys, self._crew.play(jobs), strict=True)
            self._readings = {key: self._readings.get(key, Counter()) + more for key, more in played}
            self._confirmed_on = min(each.stop for each in numbers)

    def _figures(self) -> list[Figure]:
        if not self._confirmed_on:
            return []
        figures = {
            (version, trial): figures_of(
                experiment(self._request.setup, self._trials[trial], CONFIRMING_BOT), seen
            )
            for (version, trial), seen in self._readings.items()
        }

        def estimate(aim: Aim, version: Version) -> Estimate | None:
            return figures[version, aim.trial].one(aim.target.measure, aim.target.label)

        shown = []
        for aim in self._evidence.aims:
            before, after = estimate(aim, ORIGINAL), estimate(aim, self._search.best)
            figure = judged(aim, self._trials[aim.trial].title, before, after)
            if not aim.target.quiet or any(aim.miss(each.value) for each in (before, after) if each):
                shown.append(figure)
        return shown

    def outcome(self) -> Outcome:
        best, figures = self._search.best, self._figures()
        setup = self._versions.setup(best)
        met = bool(figures) and all(figure.verdict == "met" for figure in figures)
        needs = [self._versions.knobs[knob].name for knob in self._needs]
        confirmed = range(self._confirming.start, min(self._confirming.stop, self._crew.games))
        return Outcome(
            options=setup.options,
            scenario=setup.scenario,
            changes=[self._change(knob, step) for knob, step in best],
            figures=figures,
            met=met,
            needs=needs,
            findings=[self._headline(figures, met), *shortfalls(figures), *self._advice(figures, needs)],
            games=self._crew.games - len(confirmed),
            confirmed_on=self._confirmed_on,
            stopped=self.stopped,
        )

    def _change(self, number: int, step: int) -> Change:
        knob, value = self._versions.knobs[number], self._versions.value(number, step)
        usual = f"{knob.name}{'' if knob.owner else ':'} {knob.value} to {value}"
        told = self._request.setup.options.say(knob.told(value)) if knob.told else usual
        return Change(knob.name, knob.value, value, told)

    def _headline(self, figures: list[Figure], met: bool) -> Finding:
        noun, best = self._request.tuning.noun, self._search.best
        changes = counted(len(best), "change")
        if not figures:
            if not best:
                return Finding("It was stopped before it had found a change.", True)
            return Finding(f"It was stopped with {changes}, which no fresh games have confirmed.", True)
        if met and not best:
            return Finding(f"The {noun} meets every goal as it is, so nothing was changed.")
        if met:
            return Finding(f"With {changes}, the {noun} meets every goal.")
        count = (
            f"meets {sum(figure.verdict == 'met' for figure in figures)} of {counted(len(figures), 'goal')}"
        )
        alert = any(figure.verdict == "missed" for figure in figures)
        if best:
            was = sum(figure.was == "met" for figure in figures)
            return Finding(f"With {changes}, the {noun} {count}, where it met {was or 'none'}.", alert)
        return Finding(f"No change was found that would surely help. As it is, the {noun} {count}.", alert)

    def _advice(self, figures: list[Figure], needs: list[str]) -> list[Finding]:
        if needs:
            return [Finding(f"To come nearer, it would need to be allowed to change {listed(needs)}.")]
        if self.stopped or not any(figure.verdict == "missed" for figure in figures):
            return []
        beyond = self._request.tuning.beyond
        return [Finding(f"Tuning the result again may come nearer. If not, change {beyond}.")]
