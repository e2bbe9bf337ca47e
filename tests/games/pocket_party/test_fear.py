import pytest

from facedown.core import GM
from facedown.games.pocket_party.moves import Add, BackDown, Call, Face, Pick, UseOpportunity
from tests.games.pocket_party.helpers import (
    ANA,
    AVATAR,
    BACKPACK,
    BEN,
    BENS,
    CAM,
    CRISIS,
    GRIM_SKULL,
    HEART,
    OPPORTUNITY,
    PUZZLE,
    SHADOW,
    SKULL,
    TENSION,
    Evening,
)


def test_each_adventurer_begins_with_no_fear_and_the_house_dice():
    fates = Evening().story.party[BEN].fates
    assert [(f.fear, f.die, f.counter) for f in fates] == [("skull", 8, 0), ("puzzle", 6, 0), ("heart", 4, 0)]


def test_counters_rise_before_any_choice():
    game = Evening().draw(BACKPACK, PUZZLE)
    assert game.counters(ANA) == (0, 1, 0)
    assert game.game.moves(ANA) == [Face(), BackDown()]


def test_each_icon_frightens_everyone_who_put_a_card_in_drawn_or_not():
    game = Evening().draw(SKULL, HEART, also=[BACKPACK, BENS, PUZZLE])
    assert [game.counters(role) for role in (ANA, BEN, CAM)] == [(1, 0, 1), (1, 0, 1), (0, 0, 0)]


def test_each_contributor_picks_their_own_counter_for_the_tension_before_the_showdown():
    game = Evening(escalation=1).draw(BACKPACK, TENSION, also=[BENS])
    assert game.game.waiting_on() == [ANA, BEN]
    game.do(ANA, Pick("heart")).refuses(ANA, Face(), "answers the Tension first")
    game.do(BEN, Pick("puzzle"))
    assert (game.counters(ANA), game.counters(BEN)) == ((0, 0, 1), (0, 1, 0))
    assert game.game.moves(ANA) == [Face(), BackDown()]


def test_the_tension_can_raise_only_a_bright_counter():
    game = Evening(escalation=1).set(ANA, grim=("skull",)).draw(BACKPACK, TENSION)
    game.refuses(ANA, Pick("skull"), "Grim")


def test_with_one_bright_counter_there_is_nothing_to_pick():
    game = Evening(escalation=1).set(ANA, grim=("skull", "heart")).draw(BACKPACK, TENSION)
    assert game.counters(ANA) == (None, 1, None)
    assert game.story.draw.step == "showdown"


def test_the_crisis_raises_the_bright_counter_with_the_smallest_die():
    game = Evening(escalation=2).set(ANA, heart=3).set(BEN, grim=("heart",))
    game.draw(BACKPACK, CRISIS, also=[BENS])
    assert (game.counters(ANA), game.counters(BEN)) == ((0, 0, 4), (0, 1, None))


def test_with_weakest_lowest_value_the_smaller_die_breaks_a_tie():
    game = Evening(escalation=2, weakest="lowest_value").set(ANA, skull=1, puzzle=1, heart=3)
    assert game.draw(BACKPACK, CRISIS).counters(ANA) == (1, 2, 3)


def test_with_weakest_lowest_value_counters_are_compared_as_they_stood_before_the_draw():
    game = Evening(escalation=2, weakest="lowest_value").set(ANA, puzzle=1, heart=1)
    assert game.draw(SKULL, CRISIS, also=[BACKPACK]).counters(ANA) == (2, 1, 1)


def test_the_shadow_raises_every_counter_and_two_cards_on_one_counter_add_two():
    game = Evening().draw(SKULL, SHADOW, also=[BACKPACK, BENS])
    assert game.counters(ANA) == game.counters(BEN) == (2, 1, 1)


@pytest.mark.parametrize(("step", "card"), [(0, SHADOW), (1, TENSION), (2, CRISIS)])
def test_with_special_fear_dealer_helpers_feel_only_the_icons(step, card):
    game = Evening(escalation=step, special_fear="dealer").draw(SKULL, card, also=[BACKPACK, BENS])
    if card == TENSION:
        assert game.game.waiting_on() == [ANA]
        game.do(ANA, Pick("heart"))
    assert (game.counters(ANA)[2], game.counters(BEN)) == (1, (1, 0, 0))


@pytest.mark.parametrize("ruling", ["contributors", "dealer"])
def test_fear_passes_over_a_dealer_with_no_card_in_the_stack(ruling):
    assert Evening(special_fear=ruling).draw(BENS, SHADOW).counters(ANA) == (0, 0, 0)


def test_the_opportunity_or_a_grim_card_makes_the_dealer_a_contributor():
    assert Evening(opportunity=True).draw(BENS, HEART, also=[OPPORTUNITY]).counters(ANA) == (0, 0, 1)
    assert Evening().set(ANA, grim=("skull",)).draw(BENS, HEART, also=[SKULL]).counters(ANA) == (None, 0, 1)


def test_a_grim_card_raises_nothing():
    game = Evening().set(ANA, grim=("skull",)).draw(BACKPACK, GRIM_SKULL, also=[SKULL, BENS])
    assert (game.counters(ANA), game.counters(BEN)) == ((None, 0, 0), (0, 0, 0))


def test_nothing_raises_the_counter_of_a_flipped_card():
    game = Evening().set(ANA, grim=("skull",)).draw(SKULL, SHADOW, also=[BACKPACK])
    assert game.counters(ANA) == (None, 1, 1)


def test_fear_rises_in_a_fiasco_and_nobody_rolls():
    game = Evening().set(ANA, heart=9).draw(SKULL, HEART, also=[BACKPACK])
    assert (game.counters(ANA), game.story.last.rolls) == ((1, 0, 10), ())


def test_only_the_dealer_rolls_once_for_each_raised_counter_on_its_own_die():
    game = Evening().set(BEN, heart=9).draw(BACKPACK, SHADOW, also=[BENS]).do(ANA, Face(), 8, 6, 4)
    assert [(roll.fear, roll.die) for roll in game.story.last.rolls] == [
        ("skull", 8),
        ("puzzle", 6),
        ("heart", 4),
    ]
    assert game.counters(BEN) == (1, 1, 10)


@pytest.mark.parametrize(("roll", "counter"), [(4, 3), (3, 3), (2, None)])
def test_only_a_roll_below_the_new_value_flips_the_card_and_removes_its_counter(roll, counter):
    game = Evening().set(ANA, skull=2, heart=9).draw(BACKPACK, SKULL).do(ANA, Face(), roll)
    assert game.counters(ANA) == (counter, 0, 9)


def defeat_ana(game):
    return game.set(ANA, skull=5, grim=("puzzle", "heart")).draw(BENS, SKULL, [AVATAR]).do(ANA, Face(), 1)


def test_flipping_the_last_bright_card_defeats_but_undoes_neither_the_success_nor_the_spark():
    game = defeat_ana(Evening())
    ana = game.story.party[ANA]
    assert ana.defeated and ana.spark and game.story.last.succeeded
    assert "Ana is defeated, and is sent back to the real world." in game.log()


def test_a_defeated_adventurer_takes_no_part_in_draws():
    game = defeat_ana(Evening(opportunity=True))
    game.refuses(GM, Call(ANA), "not defeated")
    game.refuses(ANA, UseOpportunity(), "You are defeated")
    game.do(GM, Call(BEN)).refuses(ANA, Add(BACKPACK), "You are defeated")
