"""What the Judge prepares unseen: characters and challenges. Saving under a new name makes a copy."""

from collections.abc import Hashable, Iterator
from typing import Any, ClassVar, Final

from facedown.core import GM, Chance, Field, Form, Name, Role
from facedown.core.story import PREPARE, Maker, StoryMove, Tell, saved, tidied
from facedown.games.bonus_draws.cast import TRAITS, Lines
from facedown.games.bonus_draws.position import Position
from facedown.games.bonus_draws.view import Challenge, Character

MOST_PREPARED: Final = 30


class _Filing(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    part: ClassVar[str]
    """Of the library."""
    name: str

    def others(self, game: Position) -> tuple[Any, ...]:
        """All in its part of the library but the one that it names."""
        pages = getattr(game.prepared.library, self.part)
        return saved.without(pages, next((each for each in pages if each.name == self.name.strip()), None))

    def file(self, game: Position, page: Character | Challenge, tell: Tell) -> None:
        saved.change(game, **{self.part: saved.filed(self.others(game), page)})
        tell(saved.Filed((GM,), "prepare", f"“{page.name}”"))

    def group(self) -> Hashable:
        return self.part, self.name


class SaveCharacter(_Filing, frozen=True):
    part = "characters"
    name: Name
    bonuses: Lines = ()
    penalties: Lines = ()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        pages, fields = game.prepared.library.characters, (Field("name", "Name"), *TRAITS)
        if len(pages) < MOST_PREPARED:
            yield Form("Prepare a character", cls(saved.free_name(pages, "Stranger")), fields, PREPARE)
        for each in pages:
            yield Form(
                f"Revise or copy {each.name}", cls(each.name, each.bonuses, each.penalties), fields, PREPARE
            )

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        self.file(game, Character(tidied(self.bonuses), tidied(self.penalties), self.name.strip()), tell)

    def objection(self, game: Position, role: Role) -> str | None:
        return saved.no_room(self.others(game), MOST_PREPARED, self.part)


class SaveChallenge(_Filing, frozen=True):
    part = "challenges"
    name: Name
    complications: Lines = ()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        pages = game.prepared.library.challenges
        hint = "One to a line. Each is one Penalty."
        fields = (Field("name", "Task"), Field("complications", "Complications", hint=hint))
        if len(pages) < MOST_PREPARED:
            yield Form("Prepare a challenge", cls(saved.free_name(pages, "A hard task")), fields, PREPARE)
        for each in pages:
            yield Form(f"Revise or copy “{each.name}”", cls(each.name, each.complications), fields, PREPARE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        self.file(game, Challenge(self.name.strip(), tidied(self.complications)), tell)

    def objection(self, game: Position, role: Role) -> str | None:
        return saved.no_room(self.others(game), MOST_PREPARED, self.part)


class _Forgetting(_Filing, frozen=True):
    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        saved.change(game, **{self.part: self.others(game)})
        tell(saved.Filed((GM,), "forget", f"“{self.name}”"))


class ForgetCharacter(_Forgetting, frozen=True):
    part = "characters"

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each in game.prepared.library.characters:
            yield Form(f"Forget {each.name}", cls(each.name), (), PREPARE)


class ForgetChallenge(_Forgetting, frozen=True):
    part = "challenges"

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each in game.prepared.library.challenges:
            yield Form(f"Forget “{each.name}”", cls(each.name), (), PREPARE)
