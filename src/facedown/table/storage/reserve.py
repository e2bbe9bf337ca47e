"""A file that only holds space. SQLite must write in order to delete, so a full disk needs some to give."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

FILE = "facedown.reserve"
LEAST = 2**20
"""Enough for one piece of a delete."""
HEADROOM = 2**17
"""Enough to open the database. The reserve never takes the last of a disk."""


def held(folder: Path) -> int:
    try:
        return (folder / FILE).stat().st_size
    except OSError:
        return 0


def grow(folder: Path, size: int) -> None:
    """As far as there is room. It takes a little more than it is asked, so that it is seldom asked."""
    if (short := size - held(folder)) > 0:
        with suppress(OSError), (folder / FILE).open("ab", buffering=0) as file:
            more = min(short + HEADROOM, free_space(folder) - HEADROOM)
            file.write(os.urandom(max(0, more)))  # A disk that compresses would hold no space for zeros.


def cut(folder: Path, size: int) -> None:
    if held(folder) > size:
        with suppress(OSError):
            os.truncate(folder / FILE, max(0, size))


def free_space(folder: Path) -> int:
    return shutil.disk_usage(folder).free
