"""The games played so far, within the budget, and what they say that `search` would make of a version."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final, NamedTuple

from facedown.core.tuning import Trial
from facedown.lab.simulation.statistics import Sample
from facedown.lab.tuning.aims import UNKNOWN, Belief, aims_of, experiment, figures_of
from facedown.lab.tuning.crew import Crew, Job
from facedown.lab.tuning.request import Request
from facedown.lab.tuning.versions import ORIGINAL, Version, Versions

FIRST_GAME: Final = 10**12
"""Games are numbered from here. A confirmation numbers its own from 0, so the two share no seed."""
DRIFT: Final = 0.2
"""How far the gap between two bots moves with each small change, as a part of the doubt about it."""
STEADYING: Final = 10


class Seen(NamedTuple):
    """One figure of one version, from one bot."""

    amount: float = 0
    out_of: float = 0

    @property
    def value(self) -> float:
        return self.amount / self.out_of

    def plus(self, sample: Sample) -> "Seen":
        return Seen(self.amount + sample.amount, self.out_of + sample.out_of)


class Evidence:
    def __init__(self, request: Request, trials: Sequence[Trial], versions: Versions, crew: Crew) -> None:
        self._versions, self._crew = versions, crew
        self.trials = trials
        self.aims = aims_of(request.setup, self.trials)
        self._scale = request.budget / sum(judge.games for trial in self.trials for judge in trial.judges)
        self._seen: dict[tuple[int, int], dict[Version, Seen]] = defaultdict(dict)
        """By the aim and the judge."""
        self._pooled = [Seen()] * len(self.aims)
        self._owed: dict[tuple[int, int], float] = defaultdict(float)
        """The games that each trial's judges have been granted, and have not played."""
        self._next_game = FIRST_GAME

    def quick_games(self, share: float) -> int:
        """How many games this share of the budget gives the quick bot, in the trial that has the most."""
        return int(share * self._scale * max(trial.judges[0].games for trial in self.trials))

    def screen(self, versions: Sequence[Version], share: float, *, alike: bool = True) -> None:
        """The quick bot plays this share of its games. If `alike`, every version gets the same seeds."""
        self._play(versions, share, [(trial, 0) for trial in range(len(self.trials))], alike)

    def check(self, version: Version, share: float) -> None:
        """The slower bots play this share of theirs."""
        judges = [(n, judge) for n, trial in enumerate(self.trials) for judge in range(1, len(trial.judges))]
        self._play([version], share, judges, True)

    def _play(
        self, versions: Sequence[Version], share: float, judges: list[tuple[int, int]], alike: bool
    ) -> None:
        setups = [self._versions.setup(version) for version in versions]
        jobs: dict[tuple[Version, int, int], Job] = {}
        for number, rank in judges if versions else ():
            trial = self.trials[number]
            self._owed[number, rank] += share * self._scale * trial.judges[rank].games
            games = int(self._owed[number, rank] / len(versions))
            self._owed[number, rank] -= games * len(versions)
            for version, setup in zip(versions, setups, strict=True) if games else ():
                numbers = range(self._next_game, self._next_game + games)
                jobs[version, number, rank] = experiment(setup, trial, trial.judges[rank].bot), numbers
                self._next_game += 0 if alike else games
            self._next_game += games
        for key, readings in zip(jobs, self._crew.play(list(jobs.values())), strict=True):
            version, number, rank = key
            figures = figures_of(jobs[key][0], readings)
            for place, aim in enumerate(self.aims):
                if aim.trial == number and (sample := figures.sample(aim.target.measure, aim.target.label)):
                    seen = self._seen[place, rank]
                    seen[version] = seen.get(version, Seen()).plus(sample)
                    self._pooled[place] = self._pooled[place].plus(sample)

    def settle(self) -> None:
        """Fixes the bounds that follow from the original's figures, once it has been played."""
        for place, aim in enumerate(self.aims):
            if ORIGINAL in self.screened(place):
                self.aims[place] = aim.settled(aim.value(self.belief(place, ORIGINAL).level))

    def screened(self, aim: int) -> dict[Version, Seen]:
        return self._seen[aim, 0]

    def quick(self, aim: int, version: Version) -> Belief:
        """The figure's level with the quick bot."""
        if (seen := self.screened(aim).get(version)) is None:
            return UNKNOWN
        # The level of a few games is wild. So it is worked out along the tangent at a steadier value.
        pooled, scale = self._pooled[aim], self.aims[aim]
        steady = (seen.amount + STEADYING * pooled.value) / (seen.out_of + STEADYING)
        level = scale.level(steady) + (seen.value - steady) / scale.slope(steady)
        return Belief(level, scale.noise(steady, seen.out_of))

    def gap(self, aim: int, version: Version) -> Belief:
        """What to add to the quick bot's level, near this version, to have that of `search`."""
        judges = self.trials[self.aims[aim].trial].judges
        drift = DRIFT**2 * sum(judge.doubt**2 for judge in judges)
        gap = Belief(0, 0)
        for rank, judge in enumerate(judges[1:], 1):
            gap = prior = Belief(gap.level, gap.variance + judge.doubt**2)
            for _ in range(4):  # Newton's method, which is sound even for a version with a single game.
                guess, gap = gap.level, prior
                for other, seen in self._seen[aim, rank].items():
                    level, variance = self._gap_seen(aim, other, seen, guess)
                    gap = gap.joined(Belief(level, variance + drift * self._versions.apart(version, other)))
        return gap

    def _gap_seen(self, place: int, version: Version, seen: Seen, guess: float) -> Belief:
        aim, quick = self.aims[place], self.quick(place, version)
        expected = aim.value(quick.level + guess)
        surprise = max(-2, min(2, (seen.value - expected) / aim.slope(expected)))
        return Belief(guess + surprise, aim.noise(expected, seen.out_of) + quick.variance)

    def belief(self, aim: int, version: Version) -> Belief:
        quick, gap = self.quick(aim, version), self.gap(aim, version)
        return Belief(quick.level + gap.level, quick.variance + gap.variance)
