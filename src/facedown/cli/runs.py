"""A long run at the terminal: its progress, its interruption, its files and its results."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import closing, redirect_stdout
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

import typer

from facedown.cli import output
from facedown.cli.common import check_ending, check_replaceable, check_writable
from facedown.core import Refusal
from facedown.core.text import counted, printable
from facedown.lab.extras import require_charts
from facedown.lab.simulation import Experiment, Tally, all_cores, checkpoints, run
from facedown.lab.simulation.pace import Pace

if TYPE_CHECKING:
    from facedown.lab.reports import Report


class Run:
    def __init__(self, experiment: Experiment, keep: Path | None, report: Path | None) -> None:
        """Refuses now whatever would otherwise go wrong after the games were played."""
        for path in filter(None, (keep, report)):
            check_writable(path)
        if report:
            if keep and keep.resolve() == report.resolve():
                raise Refusal("Give --keep and --report a file each.")
            check_replaceable(report, b"<!doctype html>", "a report")
            check_ending(report, "a web page", ".html", ".htm", ".txt")
            require_charts()
        self._experiment = experiment
        self._keep, self._report = keep, report
        self._tally, self.looks = checkpoints.resume(keep, experiment)
        if keep and not keep.exists():
            check_ending(keep, "JSON", ".json", ".txt")
        self.stopped = False

    def play(self, games: int, workers: int | None, cluster: str | None) -> Tally:
        if cluster is not None and workers is not None:
            raise Refusal("A cluster has its own workers, so leave out --workers.")
        self._workers, self._cluster = workers or all_cores(), cluster
        first = self._tally.games
        try:
            self._play(self._experiment, games, self._tally, self._note)
        finally:
            self.looks += self._tally.games > first
            if self._keep and self._tally.games:
                checkpoints.keep(self._keep, self._experiment, checkpoints.Kept(self._tally, self.looks))
        if self.stopped:
            print(f"Stopped after {counted(self._tally.games, 'game')}.", file=sys.stderr)
        if not self._tally.games:
            raise typer.Exit(130)
        return self._tally

    def play_more(self, experiment: Experiment, games: int) -> Tally:
        """Another experiment after the run's own, on the same workers. It is not kept."""
        tallies = deque([Tally()], maxlen=1)
        if not self.stopped:
            self._play(experiment, games, Tally(), tallies.append, "Looking further: ")
        return tallies[0]

    def _note(self, tally: Tally) -> None:
        self._tally = tally

    def _play(
        self, experiment: Experiment, games: int, start: Tally, note: Callable[[Tally], None], doing: str = ""
    ) -> None:
        goal = start.games + games
        if self._cluster is None:
            steps = run(experiment, goal, self._workers, start)
        else:
            from facedown.lab.simulation.cluster import run_on_cluster

            steps = run_on_cluster(experiment, goal, self._cluster, start)
        pace = Pace(start.games, goal)
        try:
            # What somebody's bot prints must not end up in the JSON.
            with redirect_stdout(sys.stderr), output.progress() as tell, closing(steps):
                for tally in steps:
                    note(tally)
                    tell(doing + pace.words(tally.games), pace.share(tally.games))
        except KeyboardInterrupt:
            self.stopped = True

    def present(self, report: "Report", *, quiet: bool, tables: bool) -> None:
        if not quiet:
            _print(report, tables)
        if self._report:
            from facedown.lab.reports.page import render

            self._report.write_text(render(report), "utf-8")
            print(f"The report is in {printable(str(self._report))}.", file=sys.stderr)

    def end(self) -> None:
        if self.stopped:
            raise typer.Exit(130)


def _print(report: "Report", tables: bool) -> None:
    console = output.console()
    console.print(report.title, style="bold")
    console.print(printable(report.summary), style="dim", end="\n\n")
    _print_body(report, tables)
    for part in report.parts if tables else ():
        console.print(f"\n{part.title}", style="bold underline")
        _print_body(part, tables)
    console.print(f"\n{report.legend}", style="dim")


def _print_body(report: "Report", tables: bool) -> None:
    console = output.console()
    for finding in report.findings:
        line = f"{'!' if finding.alert else '-'} {printable(finding.sentence)}"
        line = fill(line, console.width, subsequent_indent="  ") if console.is_terminal else line
        console.print(line, style="yellow" if finding.alert else "", soft_wrap=True)
    for section in report.sections if tables else ():
        table = output.table(*section.headings)
        for row in section.rows:
            table.add_row(printable(row.label), *row.cells, style="bold" if row.marked else "")
        console.print(f"\n{section.title}", style="bold")
        console.print(table, *filter(None, [section.note]))
