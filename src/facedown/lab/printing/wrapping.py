"""Breaks words into lines that fit a box. Nothing is ever left out: the letters get smaller instead."""

from collections.abc import Callable, Sequence
from functools import cache
from math import ceil

LEADING = 1.17
_SMALLER = 0.94
_LONGEST_WORD = 20


def fitted(
    text: str, size: float, width: float, height: float, measure: Callable[[str], float]
) -> tuple[float, list[str]]:
    """The largest size, up to `size`, at which it fits, and its lines. `measure` is for a size of 1."""
    measure = cache(measure)
    if not height or measure(text) * size <= width:
        return min(size, width / max(measure(text), 0.01)), [text]
    words = [piece for word in text.split() for piece in _pieces(word + " ")]
    widths = [measure(word) for word in words]
    space = measure(" ")
    size = min(size, width / max(measure(word.strip()) for word in words))
    while len(starts := _starts(widths, room := width / size + space)) * size * LEADING > height:
        size *= _SMALLER
    # The narrowest lines that are no more in number look the most even.
    while (room := room * _SMALLER) >= max(widths) and len(evener := _starts(widths, room)) == len(starts):
        starts = evener
    ends = [*starts[1:], len(words)]
    return size, ["".join(words[start:end]).strip() for start, end in zip(starts, ends, strict=True)]


def _pieces(word: str) -> list[str]:
    """A very long word may be broken, into equal parts."""
    step = ceil(len(word) / ceil(len(word) / (_LONGEST_WORD + 1)))
    return [word[start : start + step] for start in range(0, len(word), step)]


def _starts(widths: Sequence[float], room: float) -> list[int]:
    """The word that each line begins with."""
    starts, used = [0], 0.0
    for place, width in enumerate(widths):
        if used and used + width > room:
            starts.append(place)
            used = 0
        used += width
    return starts
