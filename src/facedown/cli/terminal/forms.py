"""Asks for a form's fields one at a time."""

from collections.abc import Callable, Sequence
from typing import Any

from facedown.cli.terminal import screen
from facedown.cli.terminal.keyboard import BACK, Keyboard, place_of
from facedown.core import Refusal
from facedown.core.forms import Input

_NOTHING = "-"


def fill_in(keyboard: Keyboard, inputs: Sequence[Input], send: Callable[[dict[str, Any]], object]) -> None:
    """If the answers are refused, they are kept as the defaults of another try."""
    values = {asked.name: asked.value for asked in inputs}
    if inputs:
        keyboard.say(f"Enter keeps what is in brackets, {_NOTHING} empties it, and {BACK} goes back.", "dim")
    while True:
        for asked in inputs:
            values[asked.name] = _ask(keyboard, asked, values[asked.name])
        try:
            send(values)
            return
        except Refusal as refusal:
            if not inputs:
                raise
            keyboard.say(str(refusal), "yellow")


def _ask(keyboard: Keyboard, asked: Input, value: Any) -> Any:
    if asked.hint:
        keyboard.say(asked.hint, "dim")
    if asked.choices:
        keyboard.console.print(screen.numbered([screen.Entry(choice.label) for choice in asked.choices]))
    while answer := keyboard.ask(f"{asked.label}{_how(asked)} [{_shown(asked, value)}]"):
        try:
            return _read(keyboard, asked, answer)
        except Refusal as refusal:
            keyboard.say(str(refusal), "yellow")
    return value


def _how(asked: Input) -> str:
    return {
        "number": f" ({asked.least} to {asked.most})",
        "flag": " (y or n)",
        "many": " (any numbers)",
        "lines": " (end with an empty line)",
        "notes": " (end with an empty line)",
    }.get(asked.kind, "")


def _shown(asked: Input, value: Any) -> str:
    if asked.kind == "flag":
        return "y" if value else "n"
    labels = {choice.value: choice.label for choice in asked.choices}
    parts = value if asked.kind in ("many", "lines") else [value]
    return "; ".join(labels.get(part, "" if part is None else str(part)) for part in parts or ())


def _read(keyboard: Keyboard, asked: Input, answer: str) -> Any:
    given = "" if answer == _NOTHING else answer
    match asked.kind:
        case "choice":
            return _pick(asked, answer)
        case "many":
            return [_pick(asked, word) for word in given.replace(",", " ").split()]
        case "flag":
            if answer.lower() not in ("y", "yes", "n", "no"):
                raise Refusal("Type y or n.")
            return answer.lower().startswith("y")
        case "number":
            return _number(asked, answer)
        case "lines" | "notes":
            lines = [given, *iter(keyboard.ask, "")] if given else []
            return lines if asked.kind == "lines" else "\n".join(lines)
        case _:
            return given


def _pick(asked: Input, answer: str) -> Any:
    place = place_of(answer, len(asked.choices))
    if place is None:
        raise Refusal(f"Type a number from 1 to {len(asked.choices)}.")
    return asked.choices[place].value


def _number(asked: Input, answer: str) -> int:
    try:
        number = int(answer)
    except ValueError:
        number = None
    if number is None or not (asked.least or 0) <= number <= (number if asked.most is None else asked.most):
        raise Refusal(f"Type a whole number from {asked.least} to {asked.most}.")
    return number
