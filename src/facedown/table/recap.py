"""The story of an evening as it stands, in Markdown."""

import re
from collections.abc import AsyncIterator

from facedown.core.text import listed
from facedown.table.state import Line, Seat
from facedown.table.table import Table
from facedown.table.undoing import Undoing
from facedown.table.views import readable

NIGHT_BETWEEN = 6 * 3600
"""A break of this many seconds begins a new evening."""


async def recap(table: Table, seat: Seat | None = None, *, whole: bool = False) -> AsyncIterator[str]:
    """It is safe to send round, unless it is asked for with a seat, whose private lines it then holds."""
    state = table.state
    first = 1 if whole else await table.records.sitting_began(NIGHT_BETWEEN)
    undoing = Undoing(table.records.undone(since=first))
    people = (
        f"{each.name} ({each.character})" if each.character else each.name
        for each in state.seats
        if not each.screen
    )
    yield f"# {_plain(listed(dict.fromkeys(match.title for match in state.matches)) or 'At the table')}\n\n"
    yield f"With {_plain(listed(people))}.\n\n## The story\n\n"
    async for each in table.records.lines_between(first, state.seq):
        for line in readable(state, seat, [each]):
            if line.tells not in ("undo", "rewind") and not undoing.marked(line).undone:
                yield _item(line) + "\n"
    if state.notes:
        notes = "  \n".join(_plain(row.strip()) for row in state.notes.splitlines())
        yield f"\n## Shared notes\n\n{notes}\n"


def _item(line: Line) -> str:
    speaker = f"**{_plain(line.speaker)}:** " if line.speaker else ""
    return f"- {speaker}{_plain(line.text)}{'' if line.audience is None else ' *(only you saw this)*'}"


def _plain(text: str) -> str:
    """People's words stay words: nothing in them is read as Markdown or HTML."""
    text = re.sub(r"[\\`*_\[\]#|~]", r"\\\g<0>", " ".join(text.split()))
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)
