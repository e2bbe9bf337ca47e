"""A long run at the terminal: its progress, its interruption, its files and its results."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

import typer

from facedown.core import Refusal
from facedown.core.text import counted, printable, quoted
from facedown.lab.simulation import Experiment, Tally, all_cores, keeping, run
from facedown.lab.simulation.pace import Pace

if TYPE_CHECKING:
    from facedown.lab.reports import Report

LOG_EVERY = 10
"""Seconds between lines of progress, where stderr is no terminal."""


class Run:
    def __init__(self, experiment: Experiment, keep: Path | None, report: Path | None) -> None:
        """Refuses now whatever would otherwise go wrong after the games were played."""
        for path in filter(None, (keep, report)):
            if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK | os.R_OK):
                raise Refusal(
                    f"{quoted(path.name)} cannot be written there. Name a file in a folder that exists."
                )
        if report:
            from facedown.lab.reports.page import check_extra

            check_extra()
        self._experiment = experiment
        self._keep, self._report = keep, report
        self._tally, self.looks = keeping.resume(keep, experiment)
        self.stopped = False

    def play(self, games: int, workers: int | None, cluster: str | None) -> Tally:
        first, goal = self._tally.games, self._tally.games + games
        if cluster is None:
            steps = run(self._experiment, goal, workers or all_cores(), self._tally)
        elif workers is None:
            from facedown.lab.simulation.cluster import run_on_cluster

            steps = run_on_cluster(self._experiment, goal, cluster, self._tally)
        else:
            raise Refusal("A cluster has its own workers, so leave out --workers.")
        try:
            # What somebody's bot prints must not end up in the JSON.
            with redirect_stdout(sys.stderr), _progress(first, goal) as show, closing(steps):
                for tally in steps:
                    self._tally = tally
                    show(tally.games)
        except KeyboardInterrupt:
            self.stopped = True
            print(f"Stopped after {counted(self._tally.games, 'game')}.", file=sys.stderr)
        finally:
            self.looks += self._tally.games > first
            if self._keep and self._tally.games:
                keeping.keep(self._keep, self._experiment, keeping.Kept(self._tally, self.looks))
        if not self._tally.games:
            raise typer.Exit(130)
        return self._tally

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


@contextmanager
def _progress(first: int, goal: int) -> Iterator[Callable[[int], None]]:
    pace = Pace(first, goal)
    if not sys.stderr.isatty():
        due = LOG_EVERY

        def log(games: int) -> None:
            nonlocal due
            if pace.seconds >= due:
                due += LOG_EVERY
                print(pace.words(games), file=sys.stderr)

        yield log
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress

    # Refreshing by itself would take a thread, and then workers could not be forked.
    with Progress(
        BarColumn(),
        "{task.description}",
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task(pace.words(first), total=goal, completed=first)
        yield lambda games: bar.update(task, completed=games, description=pace.words(games), refresh=True)


def _print(report: "Report", tables: bool) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    console = Console(highlight=False, markup=False, emoji=False, width=None if sys.stdout.isatty() else 200)
    console.print(report.title, style="bold")
    console.print(printable(report.summary), style="dim", end="\n\n")
    for finding in report.findings:
        line = f"{'!' if finding.alert else '-'} {printable(finding.sentence)}"
        line = fill(line, console.width, subsequent_indent="  ") if console.is_terminal else line
        console.print(line, style="yellow" if finding.alert else "", soft_wrap=True)
    for section in report.sections if tables else ():
        table = Table(*section.headings, box=box.SIMPLE_HEAD, show_edge=False)
        for row in section.rows:
            table.add_row(printable(row.label), *row.cells, style="bold" if row.marked else "")
        console.print(f"\n{section.title}", style="bold")
        console.print(table, *filter(None, [section.note]))
    console.print(f"\n{report.legend}", style="dim")
