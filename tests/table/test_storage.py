"""Positions are stored as differences, with their game's save version, and come back as they were."""

import json
from dataclasses import replace
from random import Random

import msgspec
import pytest

from facedown import registry
from facedown.table import commands, limits
from facedown.table.errors import TooLarge, Unavailable
from facedown.table.position import Position
from facedown.table.state import Match, Score, Undone
from facedown.table.storage import packing
from facedown.table.storage.export import export_table
from facedown.table.storage.records import Records

ANY_GAME = Match(7, "any", "Any game", began=1, step=1)


def store(sitting, *statements):
    sitting.run(sitting.tables.database.write(list(statements)))


def round_trip(sitting):
    tables, table = sitting.tables, sitting.table.id
    export = list(export_table(tables.database, table))
    sitting.run(tables.delete(table))
    sitting.run(tables.restore(tables.database.pace.through(export)))
    sitting.restart()


@pytest.mark.parametrize("fields", [1000, 10_000])
def test_a_small_change_to_any_large_position_costs_little_and_reads_back_in_four_rows(sitting, fields):
    random, records, saves = Random(0), sitting.table.records, {}
    save = [random.randbytes(20).hex() for _ in range(fields)]
    for seq in sorted({*range(1, 5000, 250), *range(4080, 4120)}):
        save[random.randrange(fields)] = seq
        saves[seq] = Position("any", msgspec.json.encode(save), {"deck": seq}, 1)
        store(sitting, records.put_position(ANY_GAME.id, seq, saves[seq], None))
    sizes = dict(sitting.tables.database.read("SELECT seq, length(packed) FROM positions"))
    assert [seq for seq, size in sizes.items() if size > 1500] == [1, 4096]
    assert all(records.position(ANY_GAME, seq) == position for seq, position in saves.items())
    assert records.position(ANY_GAME, 300) == saves[251]


def test_no_position_has_more_than_three_bases():
    random, packer, depths = Random(0), packing.Packer(), {None: -1}
    for seq in sorted(random.sample(range(10_000), 3000)):
        depths[seq] = depths[packer.pack(1, seq, b"the same position")[0]] + 1
    assert max(depths.values()) == len(packing.RUNS)


def test_a_position_whose_step_failed_is_never_a_base(sitting):
    records = sitting.table.records
    first, lost, later = (Position("any", json.dumps([word] * 50).encode(), {}, 1) for word in "abc")
    store(sitting, records.put_position(ANY_GAME.id, 15, first, None))
    records.put_position(ANY_GAME.id, 16, lost, None)
    store(sitting, records.put_position(ANY_GAME.id, 17, later, None))
    assert records.position(ANY_GAME, 17) == later


def test_a_step_writes_the_notes_only_if_it_changes_them(sitting):
    sitting.do("Hana", commands.SetNotes("The ferryman owes us. " * 100))
    written, database = [], sitting.tables.database
    database._writing.set_trace_callback(written.append)
    sitting.do("Hana", commands.Chat("Hello"))
    assert "Hello" in str(written) and "ferryman" not in str(written)
    sitting.restart()
    assert "ferryman" in sitting.state()["notes"]


def test_play_stores_nothing_too_large_to_import(market, monkeypatch):
    monkeypatch.setattr(limits, "ROW_BYTES", 1000)
    before = market.state()
    with pytest.raises(TooLarge):
        market.play("Hana", "explore")
    assert market.state() == before


def test_each_finish_and_each_undone_stretch_is_kept_and_exported(market):
    scores = [
        Score(1, "market", "", points, False, False, False, seq=seq) for seq, points in ((4, 0), (3, 5))
    ]
    undone = [Undone(1, 1, 2), Undone(1, 3, 4)]
    records = market.table.records
    store(market, *map(records.put_score, scores), *map(records.put_undone, undone))
    round_trip(market)
    records = Records(market.tables.database, market.table.id)
    assert (records.scores(), records.undone(), records.undone(since=3)) == (scores, undone, undone[1:])


def test_a_game_that_has_dropped_a_field_opens_rewinds_and_imports_its_old_saves(sitting, monkeypatch):
    box, encode = registry.find("market"), Position.of

    def with_the_field(*arguments, **more):
        position = encode(*arguments, **more)
        position.save = b'{"weather":"fog",' + position.save[1:]
        return position

    with monkeypatch.context() as earlier:
        earlier.setattr(Position, "of", with_the_field)
        sitting.start("market")
        sitting.play("Hana", "draw")
    before = sitting.game()
    sitting.restart()
    with pytest.raises(Unavailable):
        _ = sitting.table.positions[1].game

    def drop_the_field(save):
        del save["weather"]
        return save

    planted = replace(box, upgrades=(*box.upgrades, drop_the_field))
    monkeypatch.setattr(registry, "find", lambda _: planted)
    round_trip(sitting)
    assert sitting.game() == before
    sitting.do("Hana", commands.Rewind(1, 2))
    sitting.play("Hana", "draw")
    round_trip(sitting)
    assert sitting.game()["view"] == before["view"]
    assert sitting.table.positions[1].version == box.save_version + 1
