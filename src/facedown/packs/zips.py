"""Opens a stranger's zip, a pack or a workbook, within limits that a zip bomb cannot get round."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from typing import Final

from facedown.core import Refusal
from facedown.packs.limits import MOST_FILES

CHUNK: Final = 64 * 1024


class Damaged(Exception):
    """The file is not as its format says it must be."""


_FAULTS: Final = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, file in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            packed = name.endswith((".png", ".jpg"))
            archive.writestr(entry, file, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)
    return content.getvalue()


class Zip:
    """`too_much` is the refusal for one that unpacks to more than `most` bytes."""

    def __init__(self, content: bytes, most: int, too_much: str) -> None:
        # Each entry in the directory begins so, and costs far more memory than its bytes.
        if content.count(b"PK\x01\x02") > MOST_FILES:
            raise Refusal(f"This zip holds more than {MOST_FILES:,} files.")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _FAULTS:
            raise Damaged from None
        self.parts = {part.filename.replace("\\", "/"): part for part in self._zip.infolist()}
        self._left = most
        self._too_much = too_much

    def chunks(self, part: zipfile.ZipInfo) -> Iterator[bytes]:
        # The other methods of compression can only be unpacked all at once.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Damaged
        if part.file_size > self._left:  # zipfile gives no more than a part says that it holds.
            raise Refusal(self._too_much)
        try:
            with self._zip.open(part) as stream:
                while chunk := stream.read(CHUNK):
                    self._left -= len(chunk)
                    yield chunk
        except _FAULTS:
            raise Damaged from None
