"""What a pack can set: characters, circumstances and challenges."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import UNSET, Meta
from msgspec.structs import asdict, replace

from facedown.core import Data, Name, Pack, Problem, option
from facedown.core.packs import named_twice
from facedown.core.story import saved, tidied
from facedown.games.bonus_draws import samples
from facedown.games.bonus_draws.library import MOST_PREPARED
from facedown.games.bonus_draws.options import DrawOptions
from facedown.games.bonus_draws.position import Position, Seen
from facedown.games.bonus_draws.setting import HOUSE, Circumstances, Lines, ReadyMade, Setting
from facedown.games.bonus_draws.view import Challenge, Character, Library


class Task(Data, frozen=True):
    name: Annotated[Name, option("Task")]
    complications: Annotated[Lines, option("Complications", hint="Each is one Penalty.")] = ()


def _npcs(library: Library) -> tuple[ReadyMade, ...]:
    return tuple(ReadyMade(each.name, each.bonuses, each.penalties) for each in library.characters)


def _tasks(library: Library) -> tuple[Task, ...]:
    return tuple(Task(each.name, each.complications) for each in library.challenges)


class DrawsPack(Pack, frozen=True, kw_only=True):
    characters: Annotated[
        tuple[Annotated[ReadyMade, option("Character")], ...],
        Meta(min_length=1, max_length=24),
        option("Ready-made characters", hint="Players start with these in turn, and can take another."),
    ] = HOUSE.characters
    circumstances: Annotated[
        Circumstances, option("Circumstances", hint="The Judge can add these to any check with one tap.")
    ] = HOUSE.circumstances
    challenges: Annotated[
        tuple[Annotated[Task, option("Challenge")], ...],
        Meta(max_length=MOST_PREPARED),
        option("Challenges", hint="Only the Judge sees these."),
    ] = _tasks(samples.LIBRARY)
    npcs: Annotated[
        tuple[Annotated[ReadyMade, option("Character")], ...],
        Meta(max_length=MOST_PREPARED),
        option("The Judge’s characters", hint="Players see one only when it is brought in."),
    ] = _npcs(samples.LIBRARY)
    stand_in: Annotated[ReadyMade, option("The stand-in", hint="Who is checked while no player is here.")] = (
        HOUSE.stand_in
    )

    @property
    def library(self) -> Library:
        challenges = (Challenge(each.name.strip(), tidied(each.complications)) for each in self.challenges)
        return Library(tuple(map(Character.named, self.npcs)), tuple(challenges))

    def applied_to(self, options: DrawOptions) -> DrawOptions:
        circumstances = Circumstances(
            tidied(self.circumstances.bonuses), tidied(self.circumstances.penalties)
        )
        setting = Setting(self.characters, circumstances, self.stand_in)
        return replace(options, own=UNSET if setting == HOUSE else setting)

    def problems(self) -> Iterator[Problem]:
        for table in ("characters", "challenges", "npcs"):
            yield from named_twice(table, (each.name for each in getattr(self, table)))

    def set_up(self, game: Position) -> None:
        saved.change(game, **asdict(self.library))

    def bring_into(self, game: Position) -> str:
        old, new = game.prepared.library, self.library
        characters, _ = saved.brought_in(old.characters, new.characters, MOST_PREPARED, "characters")
        challenges, _ = saved.brought_in(old.challenges, new.challenges, MOST_PREPARED, "challenges")
        gains = saved.gains(
            challenge=len(challenges) - len(old.challenges), character=len(characters) - len(old.characters)
        )
        saved.change(game, characters=characters, challenges=challenges)
        return gains

    @classmethod
    def prepared(cls, sight: Seen) -> Self:
        library = sight.game.prepared.library
        return cls(**asdict(sight.view.options.setting), challenges=_tasks(library), npcs=_npcs(library))
