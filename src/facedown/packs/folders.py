"""Where a pack's pictures are looked for: in its zip, or beside its file, and nowhere else."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final, Protocol
from zipfile import ZipInfo

from facedown.core import Refusal
from facedown.core.text import listed, printable, quoted
from facedown.packs.limits import LARGEST_PACK, MB
from facedown.packs.parsing import read_up_to
from facedown.packs.zips import Damaged, Zip

TOO_LARGE: Final = f"A pack can be at most {LARGEST_PACK // MB} MB with its pictures."
_DAMAGED: Final = "This zip is damaged, or is compressed in an unusual way. Zip the pack's folder again."


class Folder(Protocol):
    def read(self, path: str, most: int) -> bytes:
        """Gives more than `most` bytes only to show that the file is too large."""


class NoFolder:
    def read(self, path: str, most: int) -> bytes:
        _steps(path)
        raise Refusal(f"The picture {quoted(path)} did not come with the pack. Put both in one zip.")


class DiskFolder:
    def __init__(self, root: Path) -> None:
        self._root = root

    def read(self, path: str, most: int) -> bytes:
        found = self._root
        for step in _steps(path):
            names = []
            with suppress(OSError):
                names = sorted(each.name for each in found.iterdir())
            if (name := _same(step, _by_key(names))) is None:
                raise Refusal(f"There is no picture {quoted(path)} beside the pack.")
            found /= name
            if found.is_symlink() or not found.resolve().is_relative_to(self._root.resolve()):
                raise Refusal(f"{quoted(path)} is a link. Put the picture itself beside the pack.")
        if not found.is_file():
            raise Refusal(f"{quoted(path)} is not a picture's file.")
        return read_up_to(found, most)


class ZipFolder:
    """`main` is the name of the pack's own file, which may be in a folder. Paths start from there."""

    def __init__(self, content: bytes) -> None:
        try:
            self._zip = Zip(content, LARGEST_PACK, TOO_LARGE)
        except Damaged:
            raise Refusal(_DAMAGED) from None
        parts = {_name(name, part): part for name, part in self._zip.parts.items()}
        parts = {name: part for name, part in parts.items() if not re.search(r"(^|/)(\.|__MACOSX/)|/$", name)}
        if any(part.flag_bits & 1 for part in parts.values()):
            raise Refusal("This zip has a password. Zip the pack's folder again without one.")
        folder, self.main = posixpath.split(_main_file(parts))
        start = f"{folder}/" if folder else ""
        self._parts = {name[len(start) :]: part for name, part in parts.items() if name.startswith(start)}
        self._names = _by_key(self._parts)

    def read(self, path: str, most: int) -> bytes:
        if (name := _same("/".join(_steps(path)), self._names)) is None:
            raise Refusal(f"There is no picture {quoted(path)} in the zip.")
        content = bytearray()
        try:
            for chunk in self._zip.chunks(self._parts[name]):
                content += chunk
                if len(content) > most:
                    break
        except Damaged:
            raise Refusal(_DAMAGED) from None
        return bytes(content)

    def files(self) -> dict[str, bytes]:
        return {name: self.read(name, LARGEST_PACK) for name in self._parts}


def _name(name: str, part: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    if not part.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.removeprefix("./")


def _main_file(names: Iterable[str]) -> str:
    for ending in (".toml", ".json", ".toml.txt"):  # Notepad adds the last.
        if found := [name for name in names if name.lower().endswith(ending)]:
            top = min(name.count("/") for name in found)
            found = [name for name in found if name.count("/") == top]
            if len(found) > 1:
                raise Refusal(f"This zip holds {listed(map(quoted, found[:5]))}. Keep one pack in it.")
            return found[0]
    raise Refusal("This zip holds no pack: there is no .toml file in it.")


def _steps(path: str) -> list[str]:
    if printable(path) != path:
        raise Refusal(f"In {quoted(path)}, a backslash has run into the letter after it. Write / in a path.")
    steps = path.strip().replace("\\", "/").split("/")
    if not steps[0] or steps[0] == "~" or ".." in steps or ":" in path:
        raise Refusal(
            f"{quoted(path)} is outside the pack. Put the picture beside the pack's file, and give its name."
        )
    return [step for step in steps if step not in ("", ".")]


def _key(name: str) -> str:
    """Letter case and the way an accent is stored differ from one computer to the next."""
    return unicodedata.normalize("NFC", name).casefold()


def _by_key(names: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in names:
        found.setdefault(_key(name), []).append(name)
    return found


def _same(typed: str, names: dict[str, list[str]]) -> str | None:
    return min(names.get(_key(typed), ()), key=lambda name: name != typed, default=None)
