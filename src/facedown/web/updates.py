"""What a page's socket sends: only the lines of HTML that the page does not have yet.

A page is made of parts: each game, the log, and the frame around them. An update holds a patch for each part
that differs. A patch is the new part, line by line: one as text, or `[first, count]` for old ones to keep.
`static/updates.js` is the other end.
"""

from array import array
from itertools import count
from typing import Any, NamedTuple

from facedown.web.game_part import GamePart
from facedown.web.table_page import TablePage

Patch = list[str | list[int]]


class _Sent(NamedTuple):
    source: GamePart | None
    lines: "array[int]"
    """Only their hashes, as the HTML of every open page would fill the server's memory."""


_NOTHING = _Sent(None, array("q"))


class Updates:
    """What one socket has been sent. The first update is the whole page."""

    def __init__(self) -> None:
        self._sent: dict[str, _Sent] = {}

    def bring_up_to(self, page: TablePage) -> dict[str, Any]:
        before, self._sent = self._sent, {}
        patches: dict[str, Patch] = {}

        def send(name: str, lines: list[str], source: GamePart | None = None) -> None:
            old, new = before.get(name, _NOTHING).lines.tolist(), list(map(hash, lines))
            self._sent[name] = _Sent(source, array("q", new))
            if new != old:  # Even to name a part would tell a seat that a secret in it had changed.
                patches[name] = _patch(old, new, lines)

        send("frame", page.frame_html().split("\n"))
        send("log", page.log_items(page.log))
        for name, part in page.game_parts().items():
            if before.get(name, _NOTHING).source == part:
                self._sent[name] = _Sent(part, before[name].lines)
            else:
                send(name, part.html().split("\n"), part)
        return {"seq": page.state.seq, "patches": patches}


def _patch(old: list[int], new: list[int], lines: list[str]) -> Patch:
    places = dict(zip(old, count()))
    patch: Patch = []
    kept, following, end = [0, 0], len(old), len(old)
    for line, text in zip(new, lines, strict=True):
        if following < end and old[following] == line:
            kept[1] += 1
            following += 1
        elif line in places:
            kept, following = [places[line], 1], places[line] + 1
            patch.append(kept)
        else:
            patch.append(text)
            following = end
    return patch
