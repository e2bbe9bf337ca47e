"""Games conform and keep their secrets under packs that nobody thought of, and no mistake crashes them."""

import json
from random import Random

import msgspec
import pytest

from facedown import registry
from facedown.conformance import Setup, check
from facedown.core import SeededChance
from facedown.packs import BadPack, read_pack, write_pack
from tests import test_secrecy
from tests.packs.harbour import zip_of
from tests.packs.inventing import invented

http = test_secrecy.http

every_game = pytest.mark.parametrize("box", registry.boxes(), ids=lambda box: box.id)


@pytest.mark.slow
@every_game
def test_invented_packs_change_every_field(box):
    packs, house = [invented(box, seed).pack for seed in range(4)], box.pack()
    fields = set(house.__struct_fields__) - {"rules"}
    assert {
        name for name in fields for pack in packs if getattr(pack, name) != getattr(house, name)
    } == fields


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("seed", range(4))
def test_a_game_conforms_under_an_invented_pack(box, seed):
    pack = invented(box, seed).pack
    assert all(isinstance(warning, str) for warning in pack.warnings(box.options_for(pack)))
    fewest, most = box.players
    tables = [Setup(players, pack=pack) for players in (fewest, min(most, 4))]
    scenarios = [Setup(scenario=each, pack=pack) for each in list(pack.scenarios().values())[:2]]
    check(box, *tables, *scenarios, seeds=[seed], moves=80, scrutiny=0.15)


@pytest.mark.slow
@every_game
def test_no_seat_is_sent_a_secret_under_an_invented_pack(http, box):
    bundle = invented(box, 0)
    http.portal.call(http.app.state.tables.shelf.pictures.add, bundle.pictures)
    evening = test_secrecy.Evening(http, box.id, msgspec.to_builtins(bundle.pack))
    if not box.story:
        evening.play("draw")
    compared = 0
    for _ in range(3):
        compared += evening.check_what_is_sent()
        evening.check_what_is_told()
        for _ in range(4):
            evening.play()
    assert compared


ROUNDS = 300
SLIPS = (
    None,
    "",
    " ",
    "\u200b",
    "Ash",
    "a.png",
    -1,
    0,
    10**30,
    1.5,
    True,
    [],
    [[]],
    ["x"],
    [{}],
    {},
    {"x": 1},
)


def holders(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from holders(data[key])


def spoiled(bundle, random):
    """Its zip with a byte changed, or its JSON with some values wrong, left out or given twice."""
    if random.random() < 0.2:
        content = bytearray(write_pack(bundle)[0])
        content[random.randrange(len(content))] = random.randrange(256)
        return bytes(content)
    data = json.loads(msgspec.json.encode(bundle.pack))
    for _ in range(random.randint(1, 3)):
        holder, key = random.choice(list(holders(data)))
        if random.random() < 0.6:
            holder[key] = json.loads(json.dumps(random.choice(SLIPS)))
        elif isinstance(holder, list) and random.random() < 0.5:
            holder.append(holder[key])
        else:
            del holder[key]
    return zip_of({"p.json": json.dumps(data), **bundle.pictures})


@pytest.mark.slow
@every_game
def test_a_spoiled_pack_is_refused_in_words_or_else_can_be_played_and_written(box):
    random, opened = Random(box.id), 0
    for number in range(ROUNDS):
        try:
            bundle = read_pack(spoiled(invented(box, number % 4), random), box)
        except BadPack as bad:
            assert bad.problems and all(line.isprintable() for line in str(bad).split("\u200b"))
            continue
        options, opened = box.options_for(bundle.pack), opened + 1
        box.start(options, box.players[0], SeededChance(0), bundle.pack)
        for scenario in bundle.pack.scenarios().values():
            box.scenarios.start(scenario, options, SeededChance(0))
        assert read_pack(write_pack(bundle)[0]) == bundle
    assert 0 < opened < ROUNDS
