"""One search, without its confirmation, and a measure of its result on seeds that no search has seen."""

from dataclasses import replace

from facedown.lab.simulation import Figures, run
from facedown.lab.tuning.aims import experiment
from facedown.lab.tuning.crew import Crew
from facedown.lab.tuning.evidence import Evidence
from facedown.lab.tuning.search import Search
from facedown.lab.tuning.versions import Versions


def with_tuner(evidence, versions, seed):
    search = Search(evidence, versions, seed)
    search.run()
    return search.best


def searched(request, method=with_tuner, judge="search"):
    """Gives the best version, with what is needed to measure it. No bot slower than `judge` plays."""
    trials = [replace(trial, judges=_up_to(judge, trial.judges)) for trial in request.trials]
    versions, crew = Versions(request), Crew(lambda: None)
    evidence = Evidence(request, trials, versions, crew)
    best = method(evidence, versions, request.setup.seed)
    assert crew.games <= request.budget
    return best, versions, evidence


def measured(version, versions, evidence, judge, games):
    """Each aim's estimate, or `None` where no game gave one."""
    figures = []
    for trial in evidence.trials:
        played = experiment(versions.setup(version), trial, judge)
        *_, tally = run(played, games)
        figures.append(Figures(played.setups[0], tally.setups[0]))
    return [figures[aim.trial].one(aim.target.measure, aim.target.label) for aim in evidence.aims]


def _up_to(bot, judges):
    return judges[:1] if bot == judges[0].bot else judges
