"""A game as it comes off the shelf: its rules, and all that goes with them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from facedown.core.chance import Chance
from facedown.core.errors import Refusal
from facedown.core.game import Game
from facedown.core.messages import Data, Move, Names, Role
from facedown.core.options import Options
from facedown.core.packs import Pack
from facedown.core.streams import Stream
from facedown.core.text import quoted
from facedown.core.validation import validated
from facedown.core.wording import Sight, Wording


@dataclass(frozen=True)
class Scenarios:
    """How a story game is set up for a simulation, so that it has an end and needs no forms."""

    kind: type[Data]
    sample: Data
    start: Callable[[Any, Any, Chance], Game[Any, Any]]
    """From a scenario, the game's options and a `Chance`."""
    sides: Callable[[Any], Mapping[str, list[Role]]]
    """A scenario's roles by the name of their side. One bot plays each side."""
    prepared: Callable[[Sight[Any, Any]], Mapping[str, Data]] = lambda sight: {}
    """The scenarios, by name, that the game master has prepared at a table."""


@dataclass(frozen=True, eq=False)
class Box:
    """What a game's package declares, under the name `box`.

    The package may also hold these, which are found by name and loaded only when they are needed:

    - `table.html`, `style.css`, `cover.svg` and `help.html`: its look, and how to play;
    - `packs/*.toml`: packs that come with it, and `pack.html`: how one looks;
    - `icons.py`: its own drawings, which a pack may name;
    - `policies.py`: heuristic bots, and the rollouts of a search;
    - `lesson.py`: a story game's short lesson for one player;
    - `questions.py`: its odds;
    - `study.py`: what a balance report measures;
    - `tuning.py`: what the tuner may change, and its goals;
    - `sheet.py`: how a sheet's rows become its deck;
    - `printing.py`: the cards that a pack prints;
    - `encoding.py`: its moves and views in numbers, for the adapters;
    - `terminal.py`: its layout in a terminal.
    """

    id: str
    title: str
    package: str
    rules: type[Game[Any, Any]]
    view: type[Data]
    moves: tuple[type[Move], ...]
    """Every type of move that is listed or has a form."""
    players: tuple[int, int]
    """The fewest and the most, not counting a game master."""
    options: type[Options] = Options
    wording: Wording[Any, Any] = field(default_factory=Wording)
    blurb: str = ""
    credit: str = ""
    game_master: str = ""
    """What a story game calls its game master. Having one is what makes it a story game."""
    scenarios: Scenarios | None = None
    open_moves: bool = False
    """Set it if every move is made in full view: the log then tells each one, and needs no events."""
    upgrades: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()
    """Each turns a save, as JSON, from one version into the next. Add one when the view's shape changes."""
    streams: tuple[Stream, ...] = ()
    """The decks and dice that a table may play with for real."""
    pack: type[Pack] = Pack
    """What people may make their own. Its defaults are the house pack."""
    first_pack: str = ""
    """One of its `packs/`, without `.toml`, for the browser to offer before the house pack."""

    @property
    def save_version(self) -> int:
        return len(self.upgrades) + 1

    @property
    def story(self) -> bool:
        """A story game has no end, and people join and leave as it goes."""
        return bool(self.game_master)

    @cached_property
    def drawings(self) -> Mapping[str, str]:
        """Its own icons: an SVG path for each name."""
        return self.part("icons", "DRAWINGS") or {}

    def part(self, module: str, name: str) -> Any:
        """Something from one of the package's optional modules, or `None`."""
        path = f"{self.package}.{module}"
        found = hasattr(import_module(self.package), "__path__") and find_spec(path)
        return getattr(import_module(path), name, None) if found else None

    def options_for(self, pack: Pack, rules: Mapping[str, object] | None = None) -> Options:
        """A pack's options, with any `rules` over its own."""
        options: Options = pack.applied_to(self.options.parse({**pack.rules, **(rules or {})}))
        return options

    def pack_under(self, pack: Pack, options: Options) -> Pack:
        """That pack, with whatever rules it takes to give these options' numbers and rulings."""
        own, usual, rules = asdict(self.options_for(pack)), asdict(self.options()), dict(pack.rules)
        for name, value in asdict(options).items():
            if value == usual[name] != own[name]:
                rules.pop(name, None)
            elif value != own[name] and isinstance(value, str | int):
                rules[name] = value
        return replace(pack, rules=rules)

    def check_players(self, players: int) -> None:
        fewest, most = self.players
        if not fewest <= players <= most:
            allowed = fewest if fewest == most else f"{fewest} to {most}"
            raise Refusal(f"{self.title} takes {allowed} players, not {players}.")

    def start(
        self, options: Options, players: int, chance: Chance, pack: Pack | None = None
    ) -> Game[Any, Any]:
        """`options` bring a pack's words. The `pack` itself is needed only for a game master's library."""
        self.check_players(players)
        game = self.rules.start(options, players, chance)
        if pack is not None:
            pack.set_up(game)
        return game

    def sight(self, game: Game[Any, Any], roles: frozenset[Role], names: Names) -> Sight[Any, Any]:
        return Sight(self.rules, game.view(roles), roles, names)

    def read_move(self, data: Mapping[str, object]) -> Move:
        kind = data.get("type")
        if not isinstance(kind, str) or kind not in self._move_types:
            raise Refusal(f"{self.title} has no move of the type {quoted(kind)}.")
        return validated(data, self._move_types[kind])

    def read_view(self, json: bytes) -> Data:
        return msgspec.json.decode(json, type=self.view)

    def read_save(self, json: bytes, version: int) -> Data:
        """A save that was written when `save_version` was `version`."""
        if not 1 <= version <= self.save_version:
            raise Refusal(
                f"That game has save version {version}, and this {self.title} reads 1 to {self.save_version}."
            )
        for upgrade in self.upgrades[version - 1 :]:
            json = msgspec.json.encode(upgrade(msgspec.json.decode(json)))
        return self.read_view(json)

    @cached_property
    def _move_types(self) -> dict[object, type[Move]]:
        return {kind.__struct_config__.tag: kind for kind in self.moves}
