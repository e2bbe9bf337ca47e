"""The characters of a story: players join and leave, and NPCs are brought in and named."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Final, Generic, Protocol, Self, TypeVar

from msgspec import structs

from facedown.core.chance import Chance
from facedown.core.game import OptionsT, ViewT
from facedown.core.messages import GM, Role
from facedown.core.story.game import LibraryT, StoryGame
from facedown.core.story.move import Tell
from facedown.core.text import counted, name_key

_ROOM_FOR_A_NUMBER: Final = 37
"""How much of a `Name` is kept in front of a copy's number."""


class Character(Protocol):
    """A frozen Struct."""

    @property
    def present(self) -> bool: ...

    def with_sheet_of(self, other: Self) -> Self:
        """As it stands in play, but with all that is written on `other`."""


CharacterT = TypeVar("CharacterT", bound=Character)


class CastGame(StoryGame[OptionsT, ViewT, LibraryT], Generic[OptionsT, ViewT, LibraryT, CharacterT]):
    """A story game whose characters are frozen, and are replaced when they change."""

    characters: dict[Role, CharacterT]

    def sample(self, player: Role) -> CharacterT:
        """What a player starts with, so that nobody has to type before playing."""
        raise NotImplementedError

    def roles(self) -> list[Role]:
        return [GM, *sorted(self.characters)]

    def present(self) -> list[Role]:
        return sorted(role for role, character in self.characters.items() if character.present)

    def is_present(self, role: Role) -> bool:
        return role == GM or (role in self.characters and self.characters[role].present)

    def join(self, player: Role, chance: Chance, tell: Tell) -> None:
        self.characters[player] = _marked(self.characters.get(player) or self.sample(player), present=True)

    def leave(self, player: Role, tell: Tell) -> None:
        self.characters[player] = _marked(self.characters[player], present=False)

    def forget(self, player: Role) -> None:
        self.characters.pop(player, None)

    def keep_sheets(self, later: Self) -> None:
        for role, sheet in later.characters.items():
            if role > GM and role not in self.characters:
                self.characters[role] = _marked(self.sample(role), present=False)
            if role in self.characters:
                self.characters[role] = self.characters[role].with_sheet_of(sheet)
        for role in self.roles():
            if role > GM and role not in later.characters:
                self.forget(role)


def _marked(character: CharacterT, present: bool) -> CharacterT:
    struct: Any = character
    marked: CharacterT = structs.replace(struct, present=present)
    return marked


def new_npcs(game: StoryGame[Any, Any, Any], name: str, count: int) -> dict[Role, str]:
    """A role that was never used and a name that nobody has, for each copy of an NPC who arrives."""
    first = game.prepared.next_npc
    game.prepared = replace(game.prepared, next_npc=first - count)
    return {first - place: each for place, each in enumerate(numbered(name, count, game.npcs().values()))}


def no_room_for_npcs(game: StoryGame[Any, Any, Any], count: int, most: int) -> str | None:
    room = most - len(game.npcs())
    if count <= room:
        return None
    return f"There is room for {counted(room, 'more NPC')}: the limit is {most} at once."


def numbered(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Names for copies of a character, such as `Goblin 1` and `Goblin 2`, that nobody has yet."""
    used = set(map(name_key, taken))
    names = [f"{name[:_ROOM_FOR_A_NUMBER]} {number}" for number in range(1, len(used) + count + 1)]
    if count == 1 and used.isdisjoint({name_key(name), name_key(names[0])}):
        return [name]
    if name_key(name) in used:
        names = names[1:]
    return [each for each in names if name_key(each) not in used][:count]


def is_numbered(copy: str, name: str) -> bool:
    """Whether `numbered` could have given this name to a copy."""
    stem, _, number = copy.rpartition(" ")
    return copy == name or (stem == name[:_ROOM_FOR_A_NUMBER] and number.isdecimal())
