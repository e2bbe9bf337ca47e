"""Stores a position as its difference from an earlier one, its base. It knows nothing of any game.

A base is the game's first position in the same run of 16 steps. That one's base is the first in the run
of 256, and that one's the first in the run of 4,096, which stands alone. So reading any position takes at
most four rows, however long the game.
"""

import sys
from collections.abc import Sequence
from typing import NamedTuple

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

RUNS = (16, 256, 4096)

_SHORT = 600
"""Below this many bytes, a text that stands alone gains too little to be worth the time."""
_FAR = 2**16
"""Past this many bytes, Zstandard's quick search no longer finds all of a base."""


class Unpacked(NamedTuple):
    seq: int
    text: bytes


class Unreadable(ValueError):
    """Stored bytes that are damaged."""


def pack(text: bytes, base: bytes | None = None) -> bytes:
    option = zstd.CompressionParameter
    options: dict[int, int] = {option.compression_level: 1, option.checksum_flag: True}
    if len(text) > _FAR:
        options[option.enable_long_distance_matching] = True
    return zstd.compress(text, options=options, zstd_dict=_prefix(base))


def pack_if_long(text: bytes) -> bytes | str:
    return text.decode() if len(text) < _SHORT else pack(text)


def unpack(packed: bytes | str, base: bytes | None = None) -> bytes:
    """What is stored as text was never packed."""
    if isinstance(packed, str):
        return packed.encode()
    try:
        unpacker = zstd.ZstdDecompressor(_prefix(base))
        text = unpacker.decompress(packed, unpacked_size(packed) + 1)
    except (zstd.ZstdError, TypeError, ValueError, OverflowError):
        raise Unreadable from None
    if not unpacker.eof:
        raise Unreadable
    return text


def unpacked_size(packed: bytes) -> int:
    """As its header says, and it is never unpacked further. 0 if there is no such header."""
    try:
        return zstd.get_frame_info(packed).decompressed_size or 0
    except zstd.ZstdError:
        return 0


def is_near(base: Unpacked, seq: int) -> bool:
    """Whether it is in the same shortest run, and so is the base for all the rest of that run."""
    return base.seq // RUNS[0] == seq // RUNS[0]


def bases_for(seq: int, before: Sequence[Unpacked]) -> list[Unpacked]:
    """`before` is the game's last position after its own bases. Gives this one's bases, the nearest last."""
    for run in RUNS:
        for depth, base in enumerate(before[: len(RUNS)], 1):
            if base.seq < seq and base.seq // run == seq // run:
                return list(before[:depth])
    return []


def pack_against(bases: Sequence[Unpacked], text: bytes) -> tuple[int | None, bytes]:
    """The columns `base` and `packed`."""
    return (bases[-1].seq, pack(text, bases[-1].text)) if bases else (None, pack(text))


class Packer:
    """Packs a table's whole history, one game after another, without reading any of it back."""

    def __init__(self) -> None:
        self._match: int | None = None
        self._before: list[Unpacked] = []

    def pack(self, match: int, seq: int, text: bytes) -> tuple[int | None, bytes]:
        bases = bases_for(seq, self._before if match == self._match else [])
        self._match, self._before = match, [*bases, Unpacked(seq, text)]
        return pack_against(bases, text)


def _prefix(base: bytes | None) -> tuple[zstd.ZstdDict, int] | None:
    return None if base is None else zstd.ZstdDict(base, is_raw=True).as_prefix
