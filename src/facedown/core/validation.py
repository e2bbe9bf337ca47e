"""Turns outside data into typed data, or into a sentence that says what is wrong with it."""

import re
from typing import Any, TypeVar

import msgspec

from facedown.core.errors import Refusal
from facedown.core.text import quoted, spoken

T = TypeVar("T")

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


def validated(data: object, kind: type[T] | Any, *, strict: bool = True) -> T:
    """With `strict` off, numbers may come as text, as they do from a command line or a query."""
    try:
        value: T = msgspec.convert(data, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise Refusal(_explain(str(error))) from None
    return value


def _explain(error: str) -> str:
    problem, _, path = error.partition(" - at `$")
    fields = re.findall(r"\.(\w+)", path)
    subject = spoken(fields[-1]) if fields else "That"
    if found := re.search(r"unknown field `(.*)`", problem, re.DOTALL):
        return f"There is nothing called {quoted(found[1])} to set here."
    if found := re.search(r"missing required field `(.*)`", problem):
        return f"{spoken(found[1])} is missing."
    if found := re.match(r"Invalid (?:enum )?value '?(.*?)'?$", problem, re.DOTALL):
        return f"{subject} cannot be {quoted(found[1])}."
    if found := re.match(r"Expected `(\w+)` of length <= (\d+)", problem):
        unit = "characters" if found[1] == "str" else "entries"
        return f"{subject} is too long: the limit is {int(found[2]):,} {unit}."
    if found := re.match(r"Expected `array` of length (\d+)", problem):
        return f"{subject} must have exactly {found[1]} entries."
    if problem.endswith("of length >= 1"):
        return f"{subject} cannot be empty."
    if found := re.match(r"Expected `\w+` ([<>])= (\S+)", problem):
        return f"{subject} must be at {'most' if found[1] == '<' else 'least'} {found[2]}."
    if "matching regex" in problem:
        return f"{subject} must be visible text, with no control characters."
    if found := re.match(r"Expected `(\w+)[^`]*`, got", problem):
        return f"{subject} must be {_KINDS.get(found[1], found[1])}."
    return f"{subject} is not valid: {problem.rstrip('.')}."
