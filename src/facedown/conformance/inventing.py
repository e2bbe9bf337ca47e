"""Moves that nobody offered: forms filled in at random, and near misses."""

from random import Random

import msgspec

from facedown.conformance.fault import require
from facedown.core import Box, Form, Move, Refusal
from facedown.core.forms import Input

_TEXTS = ("", "Ash", "ash", " Wren ", "Zoë <b>&amp;</b> {0} [red]", "x" * 40, "7", "QH")


def filled_in(form: Form, random: Random) -> Move:
    """Some fields keep their defaults, so that the move is often legal."""
    changes = {each.name: _answer(each, random) for each in form.inputs() if random.random() < 0.6}
    return msgspec.structs.replace(form.default, **changes)


def near_miss(box: Box, move: Move, random: Random) -> Move:
    """A well-formed move that differs from `move` in one field, or `move` itself if there is none."""
    data = msgspec.to_builtins(move)
    if move.__struct_fields__:
        name = random.choice(move.__struct_encode_fields__)
        data[name] = random.choice(_TEXTS if isinstance(data.get(name), str) else (-99, -2, -1, 0, 1, 5, 99))
    try:
        return box.read_move(data)
    except Refusal:
        return move


def _answer(asked: Input, random: Random) -> object:
    values = [choice.value for choice in asked.choices]
    match asked.kind:
        case "choice":
            return random.choice(values or [asked.value])
        case "many":
            return tuple(random.sample(values, random.randint(0, min(len(values), 5))))
        case "flag":
            return random.random() < 0.5
        case "number":
            least, most = asked.least, asked.most
            require(least is not None and most is not None, "A form's number has no bounds.", asked)
            assert least is not None and most is not None
            return random.choice([least, most, random.randint(least, most), min(least + 2, most)])
        case "lines":
            return tuple(random.choices(_TEXTS[1:], k=random.randint(0, 3)))
        case _:
            return random.choice(_TEXTS)
