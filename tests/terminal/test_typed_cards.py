"""`facedown play --real`."""

from tests.terminal.test_play import Label, pick


def test_cards_are_typed_by_their_codes_and_a_wrong_one_is_explained_or_undone(play):
    out = play("location-deck --players Ana --real all", "", "1", "7h", "7H", "seven", "u", "8h, joker").out
    assert "You have entered the 7 of Hearts already." in out
    assert "Type what came up, or one of the letters." in out
    assert "The party enters a new area: the 8 of Hearts" in out


def test_a_games_own_cards_are_picked_from_a_list_even_after_a_break(play):
    first = play("market --real deck", "1").out
    assert "Draw a card from the deck. Which is it?" in first
    out = play("market --resume", "3", "1", "d").out
    assert "Facedown draws" in out and "take it out of the deck." in out


def test_each_player_enters_a_hand_behind_the_curtain(play):
    out = play("dramatic-action --players Ana --real players", "", "as 2s 3s 4s 5s", "", "s", "").out
    asked = out.index("Draw 5 cards from your deck.")
    assert "Pass the keyboard to Ana" in out[:asked] and "♠" not in out[:asked]
    assert "[A♠] [2♠] [3♠] [4♠] [5♠]" in out


def test_an_unknown_deck_is_refused_before_anything_is_saved(play, tmp_path):
    played = play("market --real dice")
    assert played.status == 2 and "“deck” can be real, but not “dice”" in played.err
    assert not (tmp_path / "saves").exists()


def test_the_game_master_chooses_real_cards_in_mid_game(play):
    out = pick(play, "location-deck", "", "m", Label("The table"), Label("Choose real cards"), "1").out
    assert "Played for real, and entered by hand" in out
