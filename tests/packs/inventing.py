"""Seeded packs for any game, made from nothing but the type that it declares."""

from contextlib import suppress
from functools import cache
from random import Random

import msgspec
from msgspec import NODEFAULT, inspect

from facedown.packs import BadPack, Bundle, clean_picture, pack_from_data, pictures_in
from facedown.packs.shapes import default_of, shape_of, type_of
from tests.packs.harbour import picture

PICTURES = dict(clean_picture(picture(colour)) for colour in ("red", "navy"))
WORDS = ("Ash", "Zoë", "<b>&amp;", "{0} %s", "[red]", '"x" \\', "Ωμέγα", "Жар", "=1+1", "🌱", "7", "w" * 36)


@cache
def invented(box, seed):
    """Each field in turn gets the first random value that the game accepts."""
    random, data = Random(f"{box.id} {seed}"), {}
    pack = box.pack()
    options = [field for field in type_of(box.options).fields if field.name in box.options().offered()]
    fields = [field for field in type_of(box.pack).fields if field.name != "rules"]
    for field in [*fields, *random.sample(options, len(options) // 2)]:
        for _ in range(30):
            change = {field.name: _value(field.type, random, msgspec.to_builtins(pack))}
            tried = data | (change if field in fields else {"rules": data.get("rules", {}) | change})
            with suppress(BadPack):
                pack, data = pack_from_data(box, tried), tried
                break
    return Bundle(box, pack, {name: PICTURES[name] for name in pictures_in(pack)})


def _value(kind, random, so_far):
    (member, *_), extra, optional = shape_of(kind)
    if optional and random.random() < 0.3:
        return None
    match member:
        case inspect.StructType(fields=fields):
            given = [each for each in fields if default_of(each) is NODEFAULT or random.random() < 0.7]
            return {each.encode_name: _value(each.type, random, so_far) for each in given}
        case inspect.TupleType(item_types=items):
            return [_value(each, random, so_far) for each in items]
        case inspect.CollectionType():
            length = random.randint(member.min_length or 0, min(member.max_length, 5))
            return [_value(member.item_type, random, so_far) for _ in range(length)]
        case inspect.LiteralType(values=values):
            return random.choice(values)
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.IntType(ge=least, le=most):
            return most if random.random() < 0.05 else random.randint(least, min(most, least + 5))
    assert isinstance(member, inspect.StrType), f"A pack cannot hold {member}."
    if "one_of" in extra:
        return random.choice([each["name"] for each in so_far[extra["one_of"]]] or [""])
    if extra.get("colour"):
        return f"#{random.getrandbits(24):06x}"
    if extra.get("picture"):
        return random.choice([*PICTURES, "anchor" if extra.get("icon") else ""])
    text = f"{random.choice(WORDS)} {random.randrange(100)}"[-member.max_length :]
    return f"{text}\n\t{text}\n" if extra.get("long") else text
