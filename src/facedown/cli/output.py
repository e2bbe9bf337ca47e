"""How the designer's commands print. Rich is imported late, so that a command with --json starts fast."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final, Protocol

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

ENDLESS: Final = 10_000
"""A width at which nothing is folded."""
SHOW_AFTER: Final = 0.5
LOG_EVERY: Final = 10.0


class Tell(Protocol):
    def __call__(self, words: str, share: float | None = None, /) -> None: ...


def console(width: int | None = None) -> "Console":
    """Text stays text. A pipe gets no colour, and no line is folded for it."""
    from rich.console import Console

    width = width or (None if sys.stdout.isatty() else ENDLESS)
    return Console(markup=False, highlight=False, emoji=False, width=width)


def table(*headings: str, title: str = "") -> "Table":
    from rich import box
    from rich.table import Table

    return Table(
        *headings, title=title, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False
    )


@contextmanager
def progress(clock: Callable[[], float] = time.monotonic) -> Iterator[Tell]:
    """Long work shows on stderr: on a terminal as a bar that is wiped afterwards, in a log now and then."""
    began = clock()
    if not sys.stderr.isatty():
        due = began + LOG_EVERY

        def log(words: str, share: float | None = None, /) -> None:
            nonlocal due
            if clock() >= due:
                due = clock() + LOG_EVERY
                print(words, file=sys.stderr)

        yield log
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress

    # Refreshing by itself would take a thread, and then workers could not be forked.
    bar = Progress(
        BarColumn(),
        "{task.description}",
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=None)

    def draw(words: str, share: float | None = None, /) -> None:
        if clock() - began >= SHOW_AFTER:
            bar.update(task, description=words, total=None if share is None else 1, completed=share)
            bar.start()
            bar.refresh()

    try:
        yield draw
    finally:
        if bar.live.is_started:
            bar.stop()
