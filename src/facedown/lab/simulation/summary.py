"""A run as `facedown simulate --json` gives it. It holds no timings, so one seed gives the same bytes."""

from facedown.core.study import Estimate
from facedown.lab.simulation.figures import Figures
from facedown.lab.simulation.setup import Setup
from facedown.lab.simulation.tally import BOTS, ENDINGS, PAYOFFS, SCORES, SEATS, UNFINISHED


def summarize(figures: Figures) -> dict[str, object]:
    """`games` counts the unfinished ones too. Every rate but theirs is of the finished games."""
    setup = figures.setup

    def wins(measure: str, name: str, label: str) -> dict[str, object]:
        total = round(figures.total(measure, label), 6)
        return {"name": name, "wins": total, **as_data(figures.one(measure, label))}

    summary: dict[str, object] = {
        "game": setup.box.id,
        "seed": setup.seed,
        "games": figures.finished + figures.unfinished,
        "decisions": figures.counts.decisions,
        "bots": [wins(BOTS, *names) for names in zip(setup.bots, setup.bot_names(), strict=True)],
        "seats": [wins(SEATS, name, name) for name in setup.seat_names()],
        "endings": {ending: int(figures.total(ENDINGS, ending)) for ending in figures.labels(ENDINGS)},
        "ending_rates": {ending: as_data(rate) for ending, rate in figures.of(ENDINGS).items()},
        "unfinished": figures.unfinished,
        "unfinished_rate": as_data(figures.one(UNFINISHED)),
    }
    if payoffs := figures.of(PAYOFFS):
        summary["payoffs"] = {bot: as_data(payoff) for bot, payoff in payoffs.items()}
    if scores := figures.histogram(SCORES):
        summary[setup.study.score.lower()] = {str(score): games for score, games in scores.items()}
    return summary


def summarize_all(setups: list[Setup], summaries: list[dict[str, object]]) -> dict[str, object]:
    """Of one game at several numbers of players. `games` is of each."""
    shared = {key: summaries[0][key] for key in ("game", "seed", "games")}
    return shared | {"players": {str(len(s.bots)): each for s, each in zip(setups, summaries, strict=True)}}


def as_data(estimate: Estimate | None) -> dict[str, object]:
    if estimate is None:
        return {"rate": None, "interval": None}
    value, *interval = (round(number, 6) for number in estimate[:3])
    return {"rate" if estimate.rate else "mean": value, "interval": interval}
