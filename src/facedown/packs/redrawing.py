"""Decodes a picture and encodes it again, with Pillow."""

import io
import re
import warnings
from typing import Final

from PIL import Image, ImageOps

from facedown.packs.limits import LONGEST_SIDE

_QUALITY: Final = 88
_SMALL_PNG: Final = 250_000


def with_pillow(content: bytes, pixels: int) -> bytes:
    """`pixels` is what was counted against the limits. A picture that we drew comes back as it is."""
    image, was_jpeg = _decoded(content, pixels)
    if not was_jpeg:
        png = _encoded(image, "PNG")
        if image.mode == "RGBA" or len(png) <= _SMALL_PNG:
            return png
    jpeg = _encoded(image, "JPEG", quality=_QUALITY, subsampling=0)
    return content if _differs_only_in_pixels(content, jpeg) else jpeg


def _decoded(content: bytes, pixels: int) -> tuple[Image.Image, bool]:
    with warnings.catch_warnings(action="ignore"):
        image: Image.Image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF"))
        if image.width * image.height > pixels:
            raise ValueError
        was_jpeg = image.format in ("JPEG", "MPO")
        image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        if image.mode == "I;16":
            image = image.point(lambda level: level / 257)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
        ImageOps.exif_transpose(image, in_place=True)
    if mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    return Image.frombytes(image.mode, image.size, image.tobytes()), was_jpeg


def _encoded(image: Image.Image, kind: str, **settings: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def _differs_only_in_pixels(given: bytes, ours: bytes) -> bool:
    """A JPEG loses a little each time it is encoded, so one with our header and a single scan is kept."""
    start = ours.index(b"\xff\xda") + 14
    if given[:start] != ours[:start] or len(given) > len(ours) * 1.05:
        return False
    marker = re.compile(rb"\xff[^\0]").search(given, start)
    return marker is not None and given[marker.start() :] == b"\xff\xd9"
