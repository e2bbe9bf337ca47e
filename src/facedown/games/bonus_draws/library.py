"""What the Judge prepares unseen: characters and challenges."""

from collections.abc import Hashable, Iterator
from typing import Any, ClassVar, Final

from facedown.core import GM, Chance, Field, Form, Name, Role
from facedown.core.story import PREPARE, Maker, StoryMove, Tell, saved, tidied
from facedown.games.bonus_draws.cast import TRAITS
from facedown.games.bonus_draws.position import Position
from facedown.games.bonus_draws.setting import Lines
from facedown.games.bonus_draws.view import Challenge, Character

MOST_PREPARED: Final = 30


class _AboutAPage(StoryMove, frozen=True):
    """A page of the library is one character, or one challenge."""

    maker = Maker.GAME_MASTER
    what: ClassVar[str]
    name: str

    @classmethod
    def pages(cls, game: Position) -> tuple[Any, ...]:
        pages: tuple[Any, ...] = getattr(game.prepared.library, f"{cls.what}s")
        return pages

    @classmethod
    def section(cls, page: Character | Challenge) -> str:
        return f"Prepared {cls.what}: {page.name}"

    def keep(self, game: Position, pages: tuple[Any, ...], verb: str, tell: Tell) -> None:
        saved.change(game, **{f"{self.what}s": pages})
        tell(saved.Filed((GM,), verb, f"“{self.name.strip()}”"))

    def group(self) -> Hashable:
        return self.what, self.name


class _Save(_AboutAPage, frozen=True, kw_only=True):
    blank: ClassVar[str]
    fields: ClassVar[tuple[Field, ...]]
    """The name comes first."""
    overwrite: bool = True

    def page(self) -> Character | Challenge:
        raise NotImplementedError

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        pages = cls.pages(game)
        has_room = len(pages) < MOST_PREPARED
        if has_room:
            fields = (*cls.fields, Field("overwrite", f"Replace any {cls.what} of this name"))
            new = cls(saved.free_name(pages, cls.blank), overwrite=False)
            yield Form(f"Prepare a {cls.what}", new, fields, PREPARE)
        for page in pages:
            written = {field.name: getattr(page, field.name) for field in cls.fields}
            section = cls.section(page)
            yield Form(f"Revise “{page.name}”", cls(**written), cls.fields[1:], section)
            if has_room:
                written["name"] = saved.free_name(pages, page.name)
                yield Form(f"Copy “{page.name}”", cls(**written, overwrite=False), cls.fields, section)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old = saved.named(self.pages(game), self.name)
        self.keep(game, saved.filed(self.pages(game), self.page(), old), "revise" if old else "prepare", tell)

    def why_not(self, game: Position, role: Role) -> str | None:
        return saved.no_room(self.pages(game), MOST_PREPARED, f"{self.what}s")

    def objection(self, game: Position, role: Role) -> str | None:
        taken = () if self.overwrite else (page.name for page in self.pages(game))
        return saved.name_taken(self.name, taken, f"a prepared {self.what}")


class SaveCharacter(_Save, frozen=True):
    what, blank = "character", "Stranger"
    fields = (Field("name", "Name"), *TRAITS)
    name: Name
    bonuses: Lines = ()
    penalties: Lines = ()

    def page(self) -> Character:
        return Character(tidied(self.bonuses), tidied(self.penalties), self.name.strip())


class SaveChallenge(_Save, frozen=True):
    what, blank = "challenge", "A hard task"
    fields = (
        Field("name", "Task"),
        Field("complications", "Complications", hint="One to a line. Each is one Penalty."),
    )
    name: Name
    complications: Lines = ()

    def page(self) -> Challenge:
        return Challenge(self.name.strip(), tidied(self.complications))


class _Forget(_AboutAPage, frozen=True):
    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for page in cls.pages(game):
            warning = f"The prepared {cls.what} “{page.name}” will be deleted."
            yield Form(f"Forget “{page.name}”", cls(page.name), (), cls.section(page), warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        pages = self.pages(game)
        self.keep(game, saved.without(pages, saved.get(pages, self.name)), "forget", tell)


class ForgetCharacter(_Forget, frozen=True):
    what = "character"


class ForgetChallenge(_Forget, frozen=True):
    what = "challenge"
