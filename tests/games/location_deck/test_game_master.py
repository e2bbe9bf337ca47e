import pytest

from facedown.core import GM, Join, Leave, MovePast, Names, ScriptedChance
from facedown.core.cards import JOKER
from facedown.core.piles import MoveCard, Reshuffle
from facedown.core.story import WriteNotes
from facedown.games.location_deck import box
from facedown.games.location_deck.moves import (
    Cancel,
    CorrectCard,
    CorrectDraw,
    Describe,
    EditAbilities,
    ForgetNames,
    MoveOn,
    NameJoker,
    Resolve,
    StartSearch,
    TurnCard,
    UseCard,
)
from tests.games.helpers import refused
from tests.games.location_deck.helpers import ANA, BEN, HURL, LEFT, RIGHT, area, do, volcano


def test_the_game_master_can_move_cards_between_the_piles_and_reshuffle_at_will():
    game = area()
    for card in (JOKER, JOKER, "2S"):
        do(game, GM, MoveCard(card, "discards"))
    do(game, GM, MoveCard(JOKER, "deck"))
    assert game.discards == [JOKER, "2S"]
    assert do(game, GM, Reshuffle()) == ["The game master shuffles the discards back in."]
    assert len(game.deck) == 52


def test_a_corrected_card_changes_places_with_the_right_one():
    game = area()
    story = do(game, GM, CorrectCard(RIGHT, "2S"))
    assert story == ["The game master changes the 9 of Diamonds to the 2 of Spades."]
    assert game.showing == ["3C", "2S"] and "9D" in game.deck


def test_no_correction_makes_a_joker_fixed():
    assert refused(volcano(), GM, CorrectCard(LEFT, JOKER)) == "A Joker cannot be Fixed."


@pytest.mark.parametrize("place", [LEFT, RIGHT])
def test_the_new_card_of_a_use_can_be_corrected(place):
    game = volcano()
    do(game, ANA, UseCard(HURL, place), "2S")
    refused(game, GM, CorrectDraw(game.pending.used))
    do(game, GM, CorrectDraw("4S"))
    assert game.pending.drawn == "4S" and "2S" in game.deck


def test_the_game_master_can_have_a_joker_named_again():
    game = area(JOKER)
    do(game, ANA, UseCard(HURL, LEFT), "2S")
    do(game, ANA, NameJoker("KS"))
    do(game, GM, ForgetNames())
    do(game, ANA, NameJoker("KH"))
    assert game.pending.used_as == "KH"


@pytest.mark.parametrize(
    "steps",
    [
        [(ANA, UseCard(HURL, LEFT), "2S")],
        [(ANA, UseCard(HURL, RIGHT), "2S")],
        [(GM, MoveOn(), "2S")],
        [(GM, StartSearch("ice", LEFT)), (GM, TurnCard(), "2S")],
    ],
)
def test_cancelling_puts_every_card_back(steps):
    game = volcano()
    before = game.save()
    for step in steps:
        do(game, *step)
    refused(game, ANA, Cancel())
    assert do(game, GM, Cancel())[0].startswith("The game master cancels")
    after = game.save()
    assert (after.deck, after.showing, after.fixed) == (before.deck, before.showing, before.fixed)
    assert after.pending is None


def test_moving_play_past_someone_ends_their_use_in_one_move_even_with_a_joker_unnamed():
    game = area(JOKER)
    do(game, ANA, UseCard(HURL, LEFT), "2S")
    assert do(game, GM, MovePast(ANA))[0] == "The game master moves play past Ana."
    assert game.is_idle()


def test_the_game_master_finishes_the_use_of_someone_who_leaves_and_their_abilities_are_kept():
    game = area(JOKER)
    do(game, ANA, EditAbilities(ANA, ("Quake", " Quake")))
    do(game, ANA, UseCard("Quake", LEFT), "2S")
    game.attend(ANA, Leave(), ScriptedChance())
    do(game, GM, NameJoker("KS"))
    do(game, GM, Resolve())
    assert game.moves(ANA) == []
    game.attend(ANA, Join(), ScriptedChance())
    assert game.moves(ANA) == [UseCard("Quake", LEFT), UseCard("Quake", RIGHT)]


def test_a_player_edits_only_their_own_abilities_and_the_game_master_anyones():
    game = area()
    refused(game, ANA, EditAbilities(BEN, ("Trip",)))
    assert do(game, GM, EditAbilities(BEN, ("Trip",))) == ["The game master edits Ben’s Abilities: Trip."]


def test_words_can_be_added_afterwards_and_make_no_move_stale():
    game = volcano()
    asked = game.asking(ANA)
    story = do(game, GM, Describe("Mount Ash", "The rim", "Lava lake"))
    assert story == ["The party is at The rim, Mount Ash, with “Lava lake”."]
    assert game.asking(ANA) == asked


def test_a_tap_on_a_card_that_has_since_changed_is_stale():
    game = area()
    asked = game.asking(ANA)
    do(game, GM, CorrectCard(LEFT, "2S"))
    assert game.asking(ANA) != asked


@pytest.mark.parametrize("move", [WriteNotes("A trap"), EditAbilities(GM, ("Dragon breath",))])
def test_notes_and_the_abilities_of_npcs_are_unseen(move):
    game, events = area(), []
    players, own = game.view(frozenset({ANA, BEN})), game.view(frozenset({GM}))
    game.apply(GM, move, ScriptedChance(), events)
    assert game.view(frozenset({ANA, BEN})) == players and game.view(frozenset({GM})) != own
    assert [event.audience() for event in events] == [(GM,)]


def test_the_new_card_of_a_move_can_be_corrected():
    game = area()
    do(game, GM, MoveOn(), "2H")
    do(game, GM, CorrectDraw("KS"))
    assert game.pending.drawn == "KS" and "2H" in game.deck


def test_a_newcomer_gets_sample_abilities_and_can_use_a_card_at_once():
    game, cy = area(), 2
    game.attend(cy, Join(), ScriptedChance())
    do(game, cy, game.moves(cy)[0], "2H")
    assert game.waiting_on() == [cy]


def test_the_use_of_a_player_who_has_left_is_said_to_wait_for_the_game_master():
    game = area()
    do(game, ANA, UseCard(HURL, LEFT), "QH")
    game.attend(ANA, Leave(), ScriptedChance())
    prompt = box.wording.prompt(box.sight(game, frozenset({BEN}), Names({ANA: "Ana"})))
    assert prompt == f"Waiting for the game master to resolve {HURL}."


def test_a_rewind_restores_the_cards_and_keeps_notes_and_abilities():
    earlier = area()
    game = earlier.copy()
    do(game, ANA, UseCard(HURL, LEFT), "QH")
    do(game, GM, WriteNotes("A trap"))
    do(game, GM, EditAbilities(GM, ("Roar",)))
    do(game, BEN, EditAbilities(BEN, ("Dig",)))
    back = game.rewound_to(earlier)
    assert (back.showing, back.pending) == (earlier.showing, None)
    assert (back.prepared.notes[GM], back.abilities(GM), back.abilities(BEN)) == (
        "A trap",
        ("Roar",),
        ("Dig",),
    )
