"""How every benchmark prints its findings."""

from typing import NamedTuple

from rich.console import Console
from rich.table import Table
from rich.text import Text


class Row(NamedTuple):
    what: str
    target: str
    measured: str
    met: bool


def at_least(what: str, target: float, measured: float, style: str = "{:.2f}x") -> Row:
    """`style` formats both figures: `{:.1%}` for a rate."""
    return Row(what, f"at least {style.format(target)}", style.format(measured), measured >= target)


def at_most(what: str, target: float, measured: float, style: str = "{:.2f}x") -> Row:
    return Row(what, f"at most {style.format(target)}", style.format(measured), measured <= target)


def report(title: str, rows: list[Row], *notes: str) -> None:
    """Prints the table, then the notes: the raw figures, and how they were measured."""
    table = Table("what", "target", "measured", "met", title=title)
    for row in rows:
        table.add_row(Text(row.what), Text(row.target), Text(row.measured), "yes" if row.met else "NO")
    console = Console(highlight=False, markup=False)
    console.print(table)
    for note in notes:
        console.print(note)
