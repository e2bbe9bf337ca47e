"""A pack is one game made someone's own: its options, words, pictures and content, as plain data.

A game subclasses `Pack`, gives every field its house value as the default, and names the class in its `Box`.
The file format, the forms and the commands are all made from those fields' types.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, NamedTuple, Self, TypeAlias

from msgspec import Meta, field

from facedown.core.errors import Refusal
from facedown.core.messages import Data
from facedown.core.options import option
from facedown.core.text import Name, Words, name_key, quoted
from facedown.core.wording import Sight

Picture = Annotated[str, Meta(max_length=200, extra={"picture": True})]
"""Empty for none. A file gives a path inside its zip. Once read, it is the name of a stored picture."""

Icon = Annotated[str, Meta(max_length=200, extra={"picture": True, "icon": True})]
"""The name of an icon that comes with Facedown, or else a `Picture`."""

Colour = Annotated[str, Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z", extra={"colour": True})]

Place: TypeAlias = tuple[str | int, ...]
"""The way to a value in a pack, such as `("encounters", 0, "name")`."""


def one_of(table: str) -> Meta:
    """Marks text that must name an entry in another list: `Annotated[Name, one_of("npcs")]`."""
    return Meta(extra={"one_of": table})


class Problem(NamedTuple):
    place: Place
    sentence: str


class Pack(Data, frozen=True, kw_only=True):
    """Mark a field with `option` to give it a label and a hint. Every text and list needs a limit."""

    name: Annotated[Name, option("Name")] = "House rules"
    about: Annotated[Words, option("About")] = ""
    rules: dict[str, str | int | bool] = field(default_factory=dict)
    """Any of the game's options, as for `--rule`."""

    def applied_to(self, options: Any) -> Any:
        """These options with the pack's words and numbers. Everyone sees options, so they take no secret."""
        return options

    def problems(self) -> Iterable[Problem]:
        """Mistakes that the fields' own types cannot show."""
        return ()

    def warnings(self, options: Any) -> Iterable[str]:
        """What its maker should know, though it can be played."""
        return ()

    # A story game's pack also holds what the game master prepares.

    def set_up(self, game: Any) -> None:
        """Gives a game that has just started this library, in place of the house's."""

    def bring_into(self, game: Any) -> str:
        """Adds to the library of a running game, and says what: `2 encounters and 3 NPCs`."""
        raise Refusal("That pack has nothing to bring into a game that has begun.")

    @classmethod
    def prepared(cls, sight: Sight[Any, Any]) -> Self:
        """A game's own words and its game master's library, without anyone's notes or hands."""
        return cls()

    def scenarios(self) -> Mapping[str, Data]:
        """What the lab can simulate, by name."""
        return {}

    def with_scenario(self, scenario: Any) -> Self:
        """With a scenario from a file or from the lab, in place of any that has its name."""
        raise Refusal("A pack of this game holds no scenarios.")

    def narrowed_to(self, scenario: Any) -> Self:
        """Without what would only come into a game twice, when this scenario is brought back to it."""
        return self


def named_twice(table: str, names: Iterable[str], *within: str | int) -> Iterator[Problem]:
    """For a list whose entries are told apart by their names."""
    seen = set()
    for place, name in enumerate(names):
        if name_key(name) in seen:
            yield Problem((*within, table, place), f"{quoted(name)} is here twice. Give one another name.")
        seen.add(name_key(name))
