"""Rulings and house values that a table may change. They have the same names everywhere."""

from collections.abc import Container, Mapping
from typing import Any, Self

import msgspec
from msgspec import UNSET, Meta
from msgspec.structs import replace

from facedown.core.errors import Refusal
from facedown.core.forms import Choice, Input, annotation, describe, labelled
from facedown.core.messages import Data
from facedown.core.text import listed, quoted
from facedown.core.validation import validated


def option(
    label: str,
    choices: Mapping[Any, str] | None = None,
    *,
    hint: str = "",
    section: str = "",
    least: int | None = None,
    most: int | None = None,
    players: Container[int] | None = None,
) -> Meta:
    """Words and bounds for an option: `time: Annotated[Literal["off", "on"], option(...)] = "off"`.

    Give `players` if it matters only with some numbers of them.
    """
    extra = {"label": label, "choices": choices, "hint": hint, "section": section, "players": players}
    return Meta(ge=least, le=most, extra=extra)


class Options(Data, frozen=True):
    """The base of a game's options. Every field has a default, and those marked `option` are offered.

    A field whose default is `UNSET` is for a pack to fill: it is no rule, and a house game's JSON lacks it.
    """

    @classmethod
    def parse(cls, rules: Mapping[str, object]) -> Self:
        """Reads options as people give them, in JSON or as `--rule name=value`."""
        usual = cls()
        offered = usual.offered()
        for name, value in rules.items():
            if name not in cls.__struct_fields__ or getattr(usual, name) is UNSET:
                known = f"Choose from {listed(offered)}." if offered else "This game has none."
                raise Refusal(f"There is no option called {quoted(name)}. {known}")
            allowed = [str(choice.value) for choice in offered[name].choices] if name in offered else []
            if allowed and str(value) not in allowed:
                raise Refusal(f"The option {name} can be {listed(allowed, 'or')}, not {quoted(value)}.")
        return validated(msgspec.to_builtins(dict(rules)), cls, strict=False)

    def say(self, text: str) -> str:
        """A label that was written in the house's words, in those of the pack that gave these options."""
        return text

    def worded(self, field: Input) -> Input:
        choices = tuple(Choice(each.value, self.say(each.label)) for each in field.choices)
        return replace(field, label=self.say(field.label), hint=self.say(field.hint), choices=choices)

    def for_players(self, count: int) -> Self:
        """These options, with the default for each one that does not matter to so many players."""
        usual = type(self)()
        idle = {
            name: getattr(usual, name)
            for name in self.__struct_fields__
            if count not in (annotation(type(self), name)[1].get("players") or [count])
        }
        return replace(self, **idle)

    def scenario_defaults(self) -> dict[str, Any]:
        """What a pack changes in the sample scenario, and in a file that does not say."""
        return {}

    def bare(self) -> Self:
        """Without any of a pack's pictures and words that no figure depends on."""
        return self

    def variant(self) -> str:
        """How these differ from the usual, as a heading for scores: `My deck · Time: On`."""
        usual = type(self)()
        changes = [
            f"{each.label}: {next((c.label for c in each.choices if c.value == each.value), each.value)}"
            for each in self.offered().values()
            if each.value != getattr(usual, each.name)
        ]
        deck = getattr(self, "deck", None)
        return " · ".join([deck.name, *changes] if deck else changes) or "Standard rules"

    def offered(self) -> dict[str, Input]:
        """The same as `inputs`, by name."""
        return {each.name: each for section in self.inputs().values() for each in section}

    def inputs(self) -> dict[str, list[Input]]:
        """The offered options with their present values, by section."""
        sections: dict[str, list[Input]] = {}
        for field, section in labelled(type(self)):
            sections.setdefault(section, []).append(self.worded(describe(self, field)))
        return sections
