"""`facedown play --pack`."""

import pytest

from tests.packs.harbour import picture

SALT = """
game = "market"
points = "Coin"
back = "back.png"
cards = [{ name = "Salt pan", kind = "Salt", hope = 2, cost = [1, 0, 0], copies = 12 }]
resources.compost.name = "Salt"
rules.first = 1
"""
EXPLORE = 7


@pytest.mark.slow
def test_a_game_has_its_packs_words_and_keeps_them_when_the_file_is_gone(play, tmp_path):
    (tmp_path / "back.png").write_bytes(picture())
    (file := tmp_path / "salt.toml").write_text(SALT)
    begun = play(["market", "--bots", "easy", "--pack", str(file)], EXPLORE)
    file.unlink()
    for played in (begun, play("market --resume")):
        assert "Salt pan" in played.out and "Coin" in played.out and "Hope" not in played.out


@pytest.mark.slow
def test_a_sheet_gives_the_cards_and_the_pack_the_rest(play, tmp_path):
    (file := tmp_path / "salt.toml").write_text(SALT.replace('back = "back.png"', ""))
    rows = "Name,Type,Hope,Compost,Fiddleheads,Synth Light\n" + "Rope walk,Compost,2,1,0,0\n" * 12
    (sheet := tmp_path / "cards.csv").write_text(rows)
    out = play(["market", "--bots", "easy", "--pack", str(file), "--deck", str(sheet)], EXPLORE).out
    assert "Rope walk" in out and "Coin" in out and "Salt pan" not in out


def test_a_story_game_starts_with_a_pack_that_comes_with_it(play):
    flags = "location-deck --players Ana --game-master Gil"
    assert "Cloud of ink" in play(f"{flags} --pack deep-water", "").out
