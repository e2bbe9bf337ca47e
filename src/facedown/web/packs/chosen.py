"""Which pack an address means. `shelf_of` gives only those that the asker may reach."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from starlette.requests import Request

from facedown import registry
from facedown.core import Box, Options, Pack
from facedown.core.decks import DeckFormat, deck_format, find_format
from facedown.packs.bundle import HOUSE
from facedown.table.errors import NotFound
from facedown.web.exchange import query_number, settings_of
from facedown.web.identity import require_owner
from facedown.web.shelves import shelf_of


@dataclass(frozen=True)
class Chosen:
    """One version of a saved pack, or a pack that comes with its game."""

    box: Box
    pack: Pack
    key: int | str = HOUSE
    version: int = 1
    latest: int = 1
    playable_by_all: bool = False

    @property
    def id(self) -> int | None:
        """Only a saved pack has one."""
        return self.key if isinstance(self.key, int) else None

    @cached_property
    def options(self) -> Options:
        return self.box.options_for(self.pack)

    @property
    def form(self) -> DeckFormat[Any, Any] | None:
        return find_format(self.box)

    @property
    def deck(self) -> Any:
        return deck_format(self.box).deck_in(self.options)

    @property
    def is_only_a_deck(self) -> bool:
        """So it is in a game that takes a deck from a sheet, and whose `Pack` has no place for one."""
        return self.form is not None and type(self.form.pack_with(self.pack, self.deck)) is not self.box.pack

    @property
    def file_name(self) -> str:
        return f"{self.pack.name} v{self.version}" if self.id else self.pack.name

    def url(self, tail: str = "", under: str = "packs") -> str:
        query = {"version": self.version} if self.id else {"game": self.box.id}
        return f"/{under}/{self.key}{tail}?{urlencode(query)}"

    @property
    def query(self) -> str:
        """For the odds page and the help."""
        return urlencode(
            {"pack": self.key} | ({"version": self.version} if self.version < self.latest else {})
        )


def chosen_by(request: Request) -> Chosen:
    """The pack in the path. One that is not saved needs `?game=`, unless its game takes a deck."""
    require_owner(request)
    game = request.query_params.get("game")
    box = registry.find(game) if game else None
    return _find(request, request.path_params.get("pack", HOUSE), box)


def asked_for(request: Request, box: Box) -> Chosen:
    """The one in `?pack=`, or the house's. Version 0.1.0 gave a deck's number in `?saved=`."""
    key = request.query_params.get("pack") or query_number(request, "saved")
    return _find(request, str(key or HOUSE), box)


def _find(request: Request, key: str, box: Box | None) -> Chosen:
    shelf = shelf_of(request)
    if not key.isdecimal():
        box = box or min(registry.boxes(), key=lambda each: find_format(each) is None)
        return Chosen(box, shelf.chosen(box, key).pack, key)
    if len(key) > 15:
        raise NotFound("There is no such pack.")
    shelved, version = shelf.find(int(key)), query_number(request, "version")
    box = box or registry.find(shelved.game)
    by_all = shelved.maker is None and settings_of(request).public_url is not None
    pack = shelf.pack(box, shelved.id, version)
    return Chosen(box, pack, shelved.id, version or shelved.version, shelved.version, by_all)
