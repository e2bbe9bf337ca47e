"""Opens a pack's file: TOML, JSON, or a zip of either with its pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from facedown import registry
from facedown.core import Box, Pack, Problem, Refusal
from facedown.core.text import listed, quoted
from facedown.packs.bundle import HOUSE, Bundle
from facedown.packs.checking import check_format, pack_from_data
from facedown.packs.folders import TOO_LARGE, DiskFolder, Folder, NoFolder, ZipFolder
from facedown.packs.limits import LARGEST_PACK, LARGEST_PICTURE, LARGEST_TEXT, MB, MOST_PIXELS_IN_ALL
from facedown.packs.parsing import parsed, read_up_to
from facedown.packs.pictures import clean_picture, pixels_in
from facedown.packs.problems import BadPack
from facedown.packs.scenarios import scenario_from_data
from facedown.packs.spelling import matching, shown, value_under
from facedown.packs.zips import is_zip


def read_pack(content: bytes, box: Box | None = None) -> Bundle:
    """A scenario file gives the house pack with that scenario. With a `box`, it must be of that game."""
    with _as_bad_pack():
        return _read(content, box, NoFolder())


def load_pack(path: Path | str, box: Box | None = None) -> Bundle:
    """As `read_pack`. A file that is not a zip may have its pictures beside it."""
    with _as_bad_pack():
        file = Path(path)
        content = read_up_to(file, LARGEST_PACK)
        try:
            return _read(content, box, DiskFolder(file.parent))
        except Refusal:
            if file.suffix.lower() in (".csv", ".tsv", ".xlsx", ".ods"):
                raise Refusal(
                    f"{quoted(file.name)} is no pack. If it is a sheet, give it as --deck."
                ) from None
            raise


@cache
def shipped(box: Box) -> dict[str, Bundle]:
    """The packs that come with a game, by id. The house's is not among them: it is `box.pack()`."""
    folders = getattr(import_module(box.package), "__path__", ())
    paths = sorted(path for folder in folders for path in Path(folder).glob("packs/*.toml"))
    return {path.stem: load_pack(path, box) for path in paths}


def built_in(box: Box) -> dict[str, Bundle]:
    """The house pack, and then those that are `shipped`."""
    return {HOUSE: Bundle(box, box.pack()), **shipped(box)}


def game_called(typed: object) -> Box:
    """By its id or its title, in any case."""
    if game := matching(typed, registry.ids()):
        return registry.find(game)
    titles = {box.title: box for box in registry.boxes()}
    if title := matching(typed, titles):
        return titles[title]
    raise Refusal(f"There is no game called {shown(typed)}. Choose {listed(registry.ids(), 'or')}.")


@contextmanager
def _as_bad_pack() -> Iterator[None]:
    try:
        yield
    except BadPack:
        raise
    except Refusal as refusal:
        raise BadPack([Problem((), str(refusal))]) from None


def _read(content: bytes, box: Box | None, folder: Folder) -> Bundle:
    if len(content) > LARGEST_PACK:
        raise Refusal(TOO_LARGE)
    if is_zip(content):
        folder = ZipFolder(content)
        content = folder.read(folder.main, LARGEST_TEXT)
    if len(content) > LARGEST_TEXT:
        raise Refusal(f"A pack is a zip, or a TOML or JSON file of at most {LARGEST_TEXT // MB} MB.")
    data = parsed(content, "pack")
    check_format(data)
    box = box or _game_of(data)
    if _is_scenario(box, data):
        return Bundle(box, _pack_around(box, scenario_from_data(box, data)))
    gallery = _Gallery(folder)
    return Bundle(box, pack_from_data(box, data, gallery.fetch), gallery.pictures)


def _game_of(data: dict[str, Any]) -> Box:
    """A scenario file names no game, but its keys are those of one."""
    if (game := value_under(data, "game")) is not None:
        return game_called(game)
    likely = [box for box in registry.boxes() if _is_scenario(box, data)]
    if len(likely) != 1:
        games = listed(registry.ids(), "or")
        raise Refusal(f'The pack does not say its game. Begin it with game = "…", naming {games}.')
    return likely[0]


def _is_scenario(box: Box, data: dict[str, Any]) -> bool:
    if box.scenarios is None or value_under(data, "game") is not None:
        return False
    as_scenario, as_pack = (
        sum(matching(key, kind.__struct_encode_fields__) is not None for key in data)
        for kind in (box.scenarios.kind, box.pack)
    )
    return as_scenario > as_pack


def _pack_around(box: Box, scenario: Any) -> Pack:
    """It is checked like any pack, since the lab takes larger scenarios than a table does."""
    name = str(getattr(scenario, "name", "")).strip()[:40] or "A scenario"
    return pack_from_data(box, msgspec.to_builtins(box.pack().with_scenario(scenario)) | {"name": name})


class _Gallery:
    """The pictures that a pack names. All are measured before any is decoded."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.pictures: dict[str, bytes] = {}

    def fetch(self, paths: list[str]) -> dict[str, str | Refusal]:
        found: dict[str, str | Refusal] = {}
        files, size, pixels = {}, 0, 0
        for path in paths:
            try:
                content = self._folder.read(path, LARGEST_PICTURE)
                size += len(content)
                pixels += pixels_in(content)
                files[path] = content
            except Refusal as refusal:
                found[path] = refusal
            if size > LARGEST_PACK or str(found.get(path)) == TOO_LARGE:
                raise Refusal(TOO_LARGE)
        if pixels > MOST_PIXELS_IN_ALL:
            raise Refusal(
                f"A pack's pictures can have {MOST_PIXELS_IN_ALL // MB} million pixels together, "
                f"and these have {pixels // MB:,} million. Scale them down."
            )
        for path, content in files.items():
            try:
                name, self.pictures[name] = clean_picture(content)
                found[path] = name
            except Refusal as refusal:
                found[path] = Refusal(f"{quoted(path)}: {refusal}")
            if sum(map(len, self.pictures.values())) > LARGEST_PACK - LARGEST_TEXT:
                raise Refusal(TOO_LARGE)
        return found
