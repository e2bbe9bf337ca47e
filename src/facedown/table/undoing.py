"""Which lines of the story tell of something that has since been taken back."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from facedown.table.state import Line, Match, Undone
from facedown.table.storage.records import Records


def marked(records: Records, lines: list[Line]) -> list[Line]:
    """A page of the log, oldest first, with `undone` set."""
    return list(map(Undoing(records.undone(since=lines[0].seq)).marked, lines)) if lines else []


def ways_back(lines: list[Line], matches: list[Match]) -> dict[int, int]:
    """By place in `lines`, the step to rewind to: after a step that stands, or before a rewind."""
    present = {match.id: match.step for match in matches}
    last = {(line.match, line.seq): place for place, line in enumerate(lines) if line.kind == "story"}
    ways = {}
    for place, line in enumerate(lines):
        if line.match not in present or line.undone:
            continue
        if line.tells == "rewind":
            ways[place] = line.seq - 1
        elif last.get((line.match, line.seq)) == place and line.seq < present[line.match]:
            ways[place] = line.seq
    return ways


class Undoing:
    def __init__(self, stretches: Iterable[Undone]) -> None:
        """`stretches` are in the order in which they were taken back."""
        self._play: dict[int, list[Undone]] = defaultdict(list)
        self._preparation: dict[int, list[Undone]] = defaultdict(list)
        for stretch in reversed(list(stretches)):
            later = self._play[stretch.match]
            # Going back to before an earlier going back cancels it, so what that one undid may stand again.
            if not later or stretch.until <= later[-1].after:
                later.append(stretch)
            if stretch.whole:
                self._preparation[stretch.match].append(stretch)

    def marked(self, line: Line) -> Line:
        undone = line.kind == "story" and self._is_undone(line)
        return line if undone == line.undone else replace(line, undone=undone)

    def _is_undone(self, line: Line) -> bool:
        newest_first = (self._preparation if line.tells == "preparation" else self._play)[line.match or 0]
        place = bisect_right(newest_first, -line.seq, key=lambda stretch: -stretch.after)
        return place < len(newest_first) and line.seq < newest_first[place].until
