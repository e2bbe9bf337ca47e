"""A pack's pictures. Each is drawn again, so that nothing of its file but the pixels is kept."""

import re
import struct
from hashlib import sha256
from typing import Final

import msgspec

from facedown.core import Refusal
from facedown.core.icons import PICTURE_NAME
from facedown.packs.limits import LARGEST_PICTURE, MB, MOST_PIXELS

DAMAGED: Final = "This picture is damaged or cut short. Save it again as a PNG or a JPEG."
_PNG: Final = b"\x89PNG\r\n\x1a\n"
_WIDEST: Final = 20_000


def clean_picture(content: bytes) -> tuple[str, bytes]:
    """The name to store it under, and the bytes to store."""
    pixels_in(content)
    clean = redraw(content)
    return f"{sha256(clean).hexdigest()[:32]}.{'png' if clean.startswith(_PNG) else 'jpg'}", clean


def redraw(content: bytes) -> bytes:
    """Upright, within `LONGEST_SIDE`, as a bare PNG or JPEG. The edition with no server puts its own here."""
    from facedown.packs.redrawing import with_pillow

    try:
        return with_pillow(content, pixels_in(content))
    except Exception:  # Pillow's decoders raise errors of many kinds.
        raise Refusal(DAMAGED) from None


def pictures_in(data: object) -> set[str]:
    """The names of the stored pictures anywhere in a pack, in options, or in the JSON of either."""
    text = data if isinstance(data, bytes) else msgspec.json.encode(data)
    return set(re.findall(f'"({PICTURE_NAME})"', text.decode()))


def pixels_in(content: bytes) -> int:
    """From its first bytes, so that one past a limit is refused before any of it is decoded."""
    if len(content) > LARGEST_PICTURE:
        raise Refusal(f"A picture can be at most {LARGEST_PICTURE // MB} MB.")
    try:
        width, height = _size(content)
    except struct.error:
        raise Refusal(DAMAGED) from None
    if width * height > MOST_PIXELS or max(width, height) > _WIDEST:
        raise Refusal(
            f"A picture can have at most {MOST_PIXELS // MB} million pixels, and {_WIDEST:,} along a side. "
            f"This one is {width:,} by {height:,}."
        )
    return width * height


def _size(content: bytes) -> tuple[int, int]:
    if content.startswith(_PNG):
        return struct.unpack_from(">II", content, 16)
    if content.startswith((b"GIF87a", b"GIF89a")):
        return struct.unpack_from("<HH", content, 6)
    if content.startswith(b"\xff\xd8"):
        return _jpeg_size(content)
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return _webp_size(content)
    raise Refusal("A picture must be a PNG, JPEG, WebP or GIF file.")


def _jpeg_size(content: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(1_000):
        marker, length = struct.unpack_from(">xBH", content, at)
        if 0xC0 <= marker <= 0xC2:
            height, width = struct.unpack_from(">HH", content, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    raise Refusal(DAMAGED)


def _webp_size(content: bytes) -> tuple[int, int]:
    if content[12:16] == b"VP8X":
        width, height = (int.from_bytes(each, "little") for each in struct.unpack_from("3s3s", content, 24))
        return width + 1, height + 1
    if content[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", content, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", content, 26)
    return width & 0x3FFF, height & 0x3FFF
