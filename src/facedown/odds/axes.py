"""What a grid varies: inputs over a range or a list, and the readings of the rules."""

import re
from collections.abc import Iterable, Iterator
from typing import Final

from msgspec import Struct

from facedown.core import Options, Refusal
from facedown.core.forms import Input
from facedown.core.questions import Topic
from facedown.core.text import listed, quoted

MOST_VALUES: Final = 60
RULING: Final = "ruling"
_USUAL_SPAN: Final = 6


class Setting(Struct, frozen=True):
    """One input or option, at one value."""

    name: str
    value: str
    label: str
    rule: str = ""
    """The question that it answers, if it is a reading of a rule."""
    in_force: bool = False
    """Whether this is the reading of a rule that the question was asked under."""


class Axis(Struct, frozen=True):
    name: str
    label: str
    settings: tuple[Setting, ...]


def rule_fields(topic: Topic, options: Options) -> dict[str, Input]:
    """The options that bear on a topic, with their present values."""
    offered = options.offered()
    return {name: offered[name] for name in topic.rules}


def variable_fields(topic: Topic, options: Options) -> dict[str, Input]:
    fields = topic.inputs.fields(options)
    fields |= {name: field for name, field in rule_fields(topic, options).items() if name not in fields}
    return {name: field for name, field in fields.items() if field.kind in ("number", "flag", "choice")}


def usual_grid(topic: Topic) -> dict[str, str]:
    return dict(each for spec in topic.grid for each in _split(spec))


def grid_axes(topic: Topic, options: Options, specs: Iterable[str]) -> list[Axis]:
    """Each spec is `name`, `name=0..4` or `name=a,b,c`. An empty one stands for the topic's own grid."""
    fields = variable_fields(topic, options)
    usual = usual_grid(topic)
    wanted = [each for spec in specs for each in (list(_split(spec)) or usual.items() or [("", "")])]
    axes = []
    for name, values in wanted:
        if name not in fields:
            problem = f"A grid cannot vary {quoted(name)}" if name else "Say what the grid should vary"
            raise Refusal(f"{problem}. This one can vary {listed(fields, 'or') or 'nothing'}.")
        field = fields[name]
        labels = {str(choice.value): choice.label for choice in field.choices}
        each_once = dict.fromkeys(_values(field, values or usual.get(name, "")))
        axes.append(Axis(name, field.label, tuple(Setting(name, v, labels.get(v, v)) for v in each_once)))
    if len(axes) > 2:
        raise Refusal(f"A grid varies one or two things, not {len(axes)}.")
    if len({axis.name for axis in axes}) < len(axes):
        raise Refusal(f"A grid cannot vary {axes[0].name} twice.")
    return axes


def rulings_axis(topic: Topic, options: Options, but: Iterable[str] = ()) -> Axis:
    """Each reading of each rule, with the other rules left as they are."""
    settings = [
        Setting(name, str(choice.value), choice.label, field.label, choice.value == field.value)
        for name, field in rule_fields(topic, options).items()
        for choice in field.choices
        if name not in but
    ]
    return Axis(RULING, "Rulings", tuple(settings))


def _split(spec: str) -> Iterator[tuple[str, str]]:
    """`a,b` and `a=1,2,b=0..3` each name two things."""
    for part in filter(str.strip, re.split(r",(?=[^,=]*=)", spec)):
        names, equals, values = part.partition("=")
        for name in [names] if equals else names.split(","):
            yield name.strip().lower().replace("-", "_"), values.strip()


def _values(field: Input, text: str) -> list[str]:
    if not text and field.kind == "number":
        least = field.least or 0
        text = f"{least}..{min(least + _USUAL_SPAN, field.most or least + _USUAL_SPAN)}"
    if not text:
        return [str(choice.value) for choice in field.choices] or ["false", "true"]
    values: list[str] = []
    for part in text.lower().split(","):
        if span := re.fullmatch(r"\s*(-?\d{1,9})\s*(?:\.{2,3}|[-–—:…]|to)\s*(-?\d{1,9})\s*", part):
            first, last = int(span[1]), int(span[2])
            if first > last:
                raise Refusal(f"The range {first}..{last} runs backwards.")
            values += map(str, range(first, min(last, first + MOST_VALUES) + 1))
        elif field.kind == "number" and not re.fullmatch(r"\s*[-+]?\d+(\.0*)?\s*", part):
            raise Refusal(
                f"A grid cannot vary {field.name} over {quoted(text)}. Give a range or a list: 0..4 or 2,4,6."
            )
        else:
            values.append(part.strip())
        if len(values) > MOST_VALUES:
            raise Refusal(f"A grid takes at most {MOST_VALUES} values of {field.name}.")
    return values
