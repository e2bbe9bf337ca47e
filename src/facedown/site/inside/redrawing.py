"""Has the browser redraw pictures, in place of Pillow.

The browser answers only later, and the code that reads a pack cannot wait. So a job is run once to learn
which pictures it meets, and again when they have been redrawn.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from facedown.core import Refusal
from facedown.packs import pictures
from facedown.packs.limits import LONGEST_SIDE

T = TypeVar("T")


async def with_pictures(job: Callable[[], T], redraw: Any) -> T:
    drawn: dict[bytes, bytes | None] = {}
    wanted: set[bytes] = set()

    def look_up(content: bytes) -> bytes:
        if content not in drawn:
            wanted.add(content)
            return b""
        if (clean := drawn[content]) is None:
            raise Refusal(pictures.DAMAGED)
        return clean

    own, pictures.redraw = pictures.redraw, look_up
    try:
        while True:
            try:
                result = job()
                if not wanted:
                    return result
            except Refusal:
                if not wanted:
                    raise
            while wanted:
                content = wanted.pop()
                answer = await redraw(content, pictures.pixels_in(content), LONGEST_SIDE)
                drawn[content] = answer.to_bytes() if answer else None
    finally:
        pictures.redraw = own
