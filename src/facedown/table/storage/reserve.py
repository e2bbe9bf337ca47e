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


def hold(folder: Path, size: int) -> None:
    """Holds as much of `size` as there is room for."""
    with suppress(OSError), (folder / FILE).open("ab", buffering=0) as file:
        if file.tell() > size:
            file.truncate(size)
        elif (more := min(size - file.tell(), free_space(folder) - HEADROOM)) > 0:
            file.write(os.urandom(more))  # A disk that compresses would find no use for space in zeros.


def release(folder: Path, most: int | None = None) -> None:
    with suppress(OSError):
        held = (folder / FILE).stat().st_size
        os.truncate(folder / FILE, 0 if most is None else max(0, held - most))


def free_space(folder: Path) -> int:
    return shutil.disk_usage(folder).free
