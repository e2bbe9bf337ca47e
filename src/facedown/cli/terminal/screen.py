"""What a seat sees, as things for Rich to draw. Anyone's words go in as `Text`, never as markup."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from rich import box as borders
from rich import panel
from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from facedown.core import Box, Panel, Sight
from facedown.core.cards import JOKER, is_red, standard_deck
from facedown.core.numbers import percent
from facedown.odds.live import Figure
from facedown.table.state import Line

_PIPS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_FACES = {card: card[:-1] + _PIPS[card[-1]] for card in standard_deck()} | {JOKER: "Joker"}
_SHORT_MENU = 5
RECENT_LINES = 4


class Entry(NamedTuple):
    label: str
    note: str = ""
    heading: str = ""


def title(box: Box, onlooker: str) -> Rule:
    return Rule(Text.assemble((box.title, "bold"), f" · {onlooker}" if onlooker else ""), style="dim")


def position(box: Box, sight: Sight[Any, Any], width: int) -> RenderableType:
    """A game's `terminal` module may have a `layout` of its own."""
    if layout := box.part("terminal", "layout"):
        own: RenderableType = layout(sight)
        return own
    return Group(*map(_side_by_side, _rows(box.wording.panels(sight), width)))


def story(lines: Iterable[Line], fresh_after: int = 0) -> Group:
    return Group(*(_line(line, "" if line.seq > fresh_after else "dim") for line in lines))


def numbered(entries: Sequence[Entry]) -> Group:
    """Numbers run on from one heading to the next."""
    parts: list[RenderableType] = []
    for heading, section in groupby(enumerate(entries, 1), key=lambda each: each[1].heading):
        parts += [Text(heading, "underline")] if heading else []
        for noted, run in groupby(section, key=lambda each: bool(each[1].note)):
            rows = [(Text(f"{number:>3}", "bold cyan"), entry) for number, entry in run]
            parts.append(_list(rows) if noted or len(rows) <= _SHORT_MENU else _columns(rows))
    return Group(*parts)


def keys(names: Iterable[str]) -> Text:
    """`hint` as its first letter, and the rest of the word."""
    return Text("  ").join(Text.assemble((name[0], "bold cyan"), " ", (name, "dim")) for name in names)


def odds(figures: Iterable[Figure]) -> Iterator[RenderableType]:
    for figure in figures:
        grid = Table.grid(padding=(0, 2))
        for words, chance in figure.chances:
            bar = Text("━" * round(chance * 20), "cyan")
            exact = str(chance) if chance.denominator < 10**9 else ""
            grid.add_row(Text(f"  {words}"), Text(f"{percent(chance):>6}"), bar, Text(exact, "dim"))
        yield Group(Text(figure.label, "bold"), grid)


def _list(rows: list[tuple[Text, Entry]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    for number, entry in rows:
        grid.add_row(number, Text(entry.label), *([Text(f"· {entry.note}", "dim")] if entry.note else []))
    return grid


def _columns(rows: list[tuple[Text, Entry]]) -> Columns:
    return Columns([Text.assemble(number, " ", entry.label) for number, entry in rows], column_first=True)


def _rows(parts: list[Panel], width: int) -> Iterator[list[Panel]]:
    """Panels share a row for as long as none of them would have to wrap."""
    row: list[Panel] = []
    for part in parts:
        if row and sum(map(_width, [*row, part])) > width:
            yield row
            row = []
        row.append(part)
    if row:
        yield row


def _width(part: Panel) -> int:
    return max(cell_len(part.title) + 2, *(line.cell_len for line in _body(part))) + 4


def _side_by_side(row: list[Panel]) -> Table:
    grid = Table.grid(expand=True)
    for part in row:
        grid.add_column(ratio=_width(part))
    grid.add_row(*map(_panel, row))
    return grid


def _body(part: Panel) -> list[Text]:
    cards = [Text(" ").join(map(_card, part.cards))] if part.cards else []
    return [*cards, *map(Text, part.lines)] or [Text()]


def _panel(part: Panel) -> panel.Panel:
    body = Text("\n").join(_body(part))
    heading = Text(part.title, "bold not dim")
    return panel.Panel(body, borders.ROUNDED, title=heading, title_align="left", border_style="dim")


def _card(card: str | None) -> Text:
    if card is None:
        return Text("[░░]", "blue")
    ink = "red3" if card in _FACES and is_red(card) else "grey0"
    return Text(f"[{_FACES.get(card, card)}]", f"{ink} on bright_white")


def _line(line: Line, style: str) -> Padding:
    speaker = f"{line.speaker}: " if line.speaker else ""
    private = " (only you see this)" if line.audience is not None else ""
    said = (line.text, "strike" if line.undone else "")
    words = Text.assemble(speaker, said, (private + " (undone)" * line.undone, "italic"), style=style)
    return Padding(words, (0, 2), expand=False)
