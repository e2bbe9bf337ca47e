"""A question as the page's address holds it. Inputs go by their names, and options as `rule.NAME`."""

from contextlib import suppress
from difflib import get_close_matches
from typing import Final

from msgspec import Struct
from starlette.datastructures import QueryParams

from facedown.core import Options, Pack, Refusal
from facedown.core.questions import Topic
from facedown.core.text import quoted

LONGEST_VALUE: Final = 2_000
"""A link must stay short enough for every browser and proxy."""
AXES: Final = ("vary", "vary2")

_RULE: Final = "rule."
_PACK: Final = {"pack", "version", "saved"}
_OWN: Final = {"rulings", "estimate", "deck", *AXES, *(f"{axis}.values" for axis in AXES)}


class Query(Struct, frozen=True):
    """All of it is text as it was typed, so that the form can show it again even when it is wrong."""

    topic: str
    inputs: tuple[tuple[str, str], ...]
    rules: tuple[tuple[str, str], ...]
    axes: tuple[tuple[str, str], ...]
    """For each of `AXES`, what it varies and over which values. Either may be empty."""
    deck: str
    rulings: bool
    estimate: bool
    pack: Pack
    """Pasted rows come before its deck."""


def read_query(topic: Topic, params: QueryParams, pack: Pack, options: Options) -> Query:
    """An address with no question in it asks the topic's example, as far as the pack allows."""
    fields = topic.inputs.fields(options)
    ours = [(name, value) for name, value in params.multi_items() if _is_ours(name, list(fields))]
    params = QueryParams(ours or _example(topic, options))
    inputs: dict[str, str] = {}
    rules: dict[str, str] = {}
    for name in params:
        several = name in fields and fields[name].kind == "many"
        value = ",".join(filter(None, params.getlist(name))) if several else params[name]
        if len(value) > LONGEST_VALUE:
            raise Refusal(
                f"{quoted(name)} is too long for a link: the limit is {LONGEST_VALUE:,} characters."
            )
        if name.startswith(_RULE):
            rules |= {name.removeprefix(_RULE): value} if value.strip() else {}
        elif name not in _OWN and (several or value.strip()):
            inputs[name] = value
    return Query(
        topic.id,
        tuple(inputs.items()),
        tuple(rules.items()),
        tuple((params.get(axis, ""), params.get(f"{axis}.values", "")) for axis in AXES),
        params.get("deck", "").strip(),
        bool(params.get("rulings")),
        bool(params.get("estimate")),
        pack,
    )


def _example(topic: Topic, options: Options) -> dict[str, str]:
    example = {}
    for name, value in topic.example.items():
        with suppress(Refusal):
            topic.inputs.parse({name: value}, options)
            example[name] = value
    return example


def _is_ours(name: str, fields: list[str]) -> bool:
    """Sites add `fbclid` and the like to a shared link. A misspelt input is kept, so that it is refused."""
    if name in _PACK and name not in fields:
        return False
    return name in _OWN or name.startswith(_RULE) or bool(get_close_matches(name.lower(), fields, cutoff=0.7))
