import pytest

from facedown.core import GM
from facedown.games.pocket_party import narration
from facedown.games.pocket_party.cards import Card
from facedown.games.pocket_party.moves import (
    BackDown,
    Befriend,
    Call,
    CorrectScene,
    Describe,
    EditSheet,
    EndEpisode,
    EndScene,
    Face,
    Keep,
    Narrate,
    Pick,
    Swap,
    Turn,
    UseOpportunity,
)
from facedown.games.pocket_party.view import Inscription
from tests.games.pocket_party.helpers import (
    ANA,
    AVATAR,
    BACKPACK,
    BEN,
    BENS,
    CAM,
    CAMS,
    CRISIS,
    HEART,
    OPPORTUNITY,
    SKULL,
    TENSION,
    Evening,
)


def state(game):
    """Whether the last draw succeeded, the step of the ladder, and whether there is an Opportunity."""
    return game.story.last.succeeded, game.story.scene.escalation, game.story.opportunity is not None


def cues(game):
    return {cue.topic: (cue.tellers, cue.card) for cue in narration.cues(game.story)}


def test_two_trouble_cards_are_a_fiasco_with_failure_and_an_escalation():
    assert state(Evening().draw(SKULL, HEART)) == (False, 1, False)


def test_two_hero_cards_are_a_triumph_with_success_and_an_opportunity():
    assert state(Evening().draw(BACKPACK, AVATAR)) == (True, 0, True)


def test_facing_a_fear_brings_success_an_escalation_and_a_fate_roll():
    assert state(Evening().draw(BACKPACK, SKULL).do(ANA, Face(), 1)) == (True, 1, False)


def test_backing_down_brings_failure_and_an_opportunity_with_no_roll():
    assert state(Evening().draw(BACKPACK, SKULL).do(ANA, BackDown())) == (False, 0, True)


def test_a_showdown_that_raised_none_of_the_dealers_counters_forces_them_to_back_down():
    game = Evening().set(ANA, grim=("skull",)).draw(BACKPACK, SKULL, also=[BENS])
    assert game.counters(BEN) == (1, 0, 0)
    assert state(game) == (False, 0, True)


def test_only_the_dealer_answers_a_showdown():
    Evening().draw(BENS, SKULL, also=[BACKPACK]).refuses(BEN, Face(), "Dealer's choice")


def strong_in_heart(game, role):
    return game.do(role, EditSheet(role, *game.story.party[role].words, "4,6,8"))


def test_a_triumph_with_an_allys_card_eases_the_counter_where_the_ally_has_their_d8():
    game = strong_in_heart(Evening(), BEN).set(ANA, skull=2, heart=2).set(BEN, grim=("heart",))
    assert game.draw(BACKPACK, BENS).counters(ANA) == (2, 0, 1)


def test_a_friendship_moment_neither_goes_below_zero_nor_brings_back_a_grim_card():
    assert Evening().draw(BACKPACK, BENS).counters(ANA) == (0, 0, 0)
    assert Evening().set(ANA, grim=("skull",)).draw(BACKPACK, BENS).counters(ANA) == (None, 0, 0)


def test_a_triumph_of_two_helpers_has_one_friendship_moment_with_whom_the_dealer_likes():
    game = strong_in_heart(Evening(), CAM).set(ANA, skull=2, heart=2).draw(BENS, CAMS)
    assert game.game.moves(ANA) == [Befriend(BEN), Befriend(CAM)]
    assert game.do(ANA, Befriend(CAM)).counters(ANA) == (2, 0, 1)


def test_only_facing_a_fear_with_an_allys_card_earns_a_spark():
    def spark(hero, *answer):
        return Evening().draw(hero, SKULL, also=[AVATAR]).do(ANA, *answer).story.party[ANA].spark

    assert spark(BENS, Face(), 8) == Inscription(BEN)
    assert spark(BENS, BackDown()) is None
    assert spark(BACKPACK, Face(), 8) is None


def test_the_opportunity_is_never_an_allys_card():
    game = Evening().draw(BENS, Card("avatar", BEN), dealer=BEN).set(ANA, skull=2)
    assert game.draw(OPPORTUNITY, BACKPACK).counters(ANA) == (2, 0, 0)
    assert game.draw(OPPORTUNITY, SKULL).do(ANA, Face(), 8).story.party[ANA].spark is None


def test_a_failed_goal_cannot_be_tried_again_in_that_scene():
    game = Evening().draw(SKULL, HEART, action="Pick the lock")
    game.refuses(GM, Call(BEN, " pick the  LOCK!"), "already failed")
    game.draw(BACKPACK, AVATAR, action="Climb the wall").draw(BACKPACK, AVATAR, action="Climb the wall")
    assert game.do(GM, EndScene(True)).do(GM, Call(BEN, "Pick the lock")).story.draw.action == "Pick the lock"


def test_a_goal_named_after_it_failed_is_ruled_out_too():
    game = Evening().draw(SKULL, HEART).do(ANA, Describe("action", "Pick the lcok"))
    assert game.do(ANA, Describe("action", "Pick the lock")).story.scene.failed == ("Pick the lock",)


# The ladder, scenes and Episodes


def test_escalations_bring_the_tension_then_the_crisis_then_lose_the_scene():
    game = Evening().draw(SKULL, HEART).draw(SKULL, HEART)
    assert TENSION in game.story.last.cards
    game.draw(SKULL, HEART)
    assert CRISIS in game.story.last.cards and TENSION not in game.story.last.cards
    assert (game.story.ended, game.story.scene.number) == ("escalated", 2)
    assert game.build(BACKPACK).stack == {BACKPACK}


def test_a_fiasco_escalates_only_once_the_tension_is_answered():
    game = Evening(escalation=1).draw(SKULL, TENSION, also=[BACKPACK])
    assert game.story.scene.escalation == 1
    assert game.do(ANA, Pick("skull")).story.scene.escalation == 2


def test_the_third_escalation_loses_even_when_it_comes_with_a_success():
    assert Evening(escalation=2).draw(BACKPACK, SKULL).do(ANA, Face(), 8).story.ended == "escalated"


@pytest.mark.parametrize(("won", "ending"), [(True, "won"), (False, "escalated")])
def test_with_success_stands_the_guide_says_whether_that_success_won(won, ending):
    game = Evening(escalation=2, third_escalation="success_stands").draw(BACKPACK, SKULL).do(ANA, Face(), 8)
    assert game.game.moves(GM) == [EndScene(True), EndScene(False)]
    assert game.do(GM, EndScene(won)).story.ended == ending


def test_with_success_stands_a_fiasco_still_loses():
    assert (
        Evening(escalation=2, third_escalation="success_stands").draw(SKULL, HEART).story.ended == "escalated"
    )


@pytest.mark.parametrize(("won", "ending"), [(True, "won"), (False, "defeated")])
def test_with_nobody_left_standing_only_the_last_success_can_win_the_scene(won, ending):
    game = Evening(1).set(ANA, skull=5, grim=("puzzle", "heart")).draw(BACKPACK, SKULL).do(ANA, Face(), 1)
    assert game.do(GM, EndScene(won)).story.ended == ending


def test_a_new_scene_has_an_empty_ladder_and_all_else_carries_over():
    game = Evening(escalation=2, opportunity=True).set(ANA, skull=3, grim=("heart",), spark=True)
    game.do(GM, EndScene(True))
    assert (game.story.scene.escalation, game.counters(ANA)) == (0, (3, 0, None))
    assert game.story.opportunity and game.story.party[ANA].spark


@pytest.mark.parametrize(("reset", "counters"), [(True, (0, 0, 0)), (False, (3, 0, None))])
def test_the_end_of_an_episode_empties_every_spark_and_offers_a_reset(reset, counters):
    game = Evening().set(ANA, skull=3, grim=("heart",), spark=True)
    game.leave(ANA)
    game.do(GM, EndEpisode(reset))
    assert (game.story.episode, game.story.party[ANA].spark, game.counters(ANA)) == (2, None, counters)


def test_a_new_episode_opens_on_a_first_scene_with_an_empty_ladder():
    scene = Evening().do(GM, EndScene(True)).do(GM, CorrectScene(2, False)).do(GM, EndEpisode()).story.scene
    assert (scene.number, scene.escalation) == (1, 0)


# The Opportunity and Sparks


def test_there_must_be_an_opportunity_to_use():
    Evening().refuses(ANA, UseOpportunity(), "no Opportunity")


def test_anyone_uses_the_opportunity_up_with_no_draw():
    assert Evening().draw(BACKPACK, AVATAR).do(CAM, UseOpportunity()).story.opportunity is None


def test_the_opportunity_is_discarded_even_if_it_is_not_drawn():
    assert Evening(opportunity=True).draw(SKULL, HEART, also=[OPPORTUNITY]).story.opportunity is None


def test_using_the_opportunity_leaves_room_for_the_one_that_the_draw_creates():
    game = Evening(opportunity=True).draw(OPPORTUNITY, BACKPACK)
    assert (game.story.opportunity, game.story.new_opportunity) == (Inscription(ANA), None)


def test_the_guide_can_discard_the_opportunity():
    assert Evening(opportunity=True).do(GM, CorrectScene(0, False)).story.opportunity is None


def second_opportunity():
    game = Evening().draw(BACKPACK, AVATAR).do(ANA, Narrate("opportunity", "old"))
    return game.draw(BACKPACK, AVATAR).do(ANA, Narrate("opportunity", "new"))


@pytest.mark.parametrize("which", ["old", "new"])
def test_on_a_second_opportunity_any_player_keeps_the_old_or_takes_the_new(which):
    story = second_opportunity().do(BEN, Keep("opportunity", which)).story
    assert (story.opportunity.words, story.new_opportunity) == (which, None)


def test_two_opportunities_can_never_both_be_used():
    game = second_opportunity().do(BEN, UseOpportunity())
    assert game.game.moves(BEN) == []


def test_play_does_not_wait_for_that_choice_and_the_old_one_stays():
    story = second_opportunity().draw(SKULL, HEART).story
    assert (story.opportunity.words, story.new_opportunity) == ("old", None)


def test_a_choice_meant_for_one_new_opportunity_is_stale_for_the_next():
    game = second_opportunity().build(BACKPACK, AVATAR)
    asked = game.game.asking(BEN)
    game.do(GM, Turn(), BACKPACK, AVATAR)
    assert Keep("opportunity", "new") in game.game.moves(BEN) and game.game.asking(BEN) != asked


@pytest.mark.parametrize(("which", "ally"), [("old", BEN), ("new", CAM)])
def test_on_a_second_spark_its_owner_keeps_the_old_or_takes_the_new(which, ally):
    game = Evening()
    for card in (BENS, CAMS):
        game.draw(card, SKULL, also=[AVATAR]).do(ANA, Face(), 8)
    game.refuses(BEN, Keep("spark", which), "no second Spark")
    ana = game.do(ANA, Keep("spark", which)).story.party[ANA]
    assert (ana.spark, ana.new_spark) == (Inscription(ally), None)


def second_spark(**options):
    game = Evening(**options).draw(BENS, SKULL, also=[AVATAR]).do(ANA, Face(), 8)
    game.do(ANA, Narrate("spark", "old")).do(GM, CorrectScene(2, False))
    return game.draw(CAMS, SKULL, also=[AVATAR]).do(ANA, Face(), 8)


def test_a_second_spark_is_written_on_before_its_owner_chooses():
    game = second_spark().do(ANA, Narrate("spark", "new"))
    assert game.story.party[ANA].spark.words == "old"
    assert game.do(ANA, Keep("spark", "new")).story.party[ANA].spark == Inscription(CAM, "new")


@pytest.mark.parametrize("ruling", ["loses", "success_stands"])
def test_words_for_a_spark_that_was_turned_down_never_replace_the_old_ones(ruling):
    game = second_spark(third_escalation=ruling).do(ANA, Keep("spark", "old"))
    game.refuses(ANA, Narrate("spark", "new"), "do not ask you")


def test_a_second_spark_that_nobody_chose_lapses_with_the_next_two_cards():
    ana = second_spark().draw(SKULL, HEART).story.party[ANA]
    assert (ana.spark.words, ana.new_spark) == ("old", None)


# Narration


def test_the_goal_the_threat_the_opportunity_and_a_spark_can_be_put_in_words_afterwards():
    game = Evening(escalation=1, opportunity=True).set(ANA, spark=True)
    for role, subject in (GM, "goal"), (GM, "threat"), (BEN, "opportunity"), (ANA, "spark"):
        game.do(role, Describe(subject, subject))
    story = game.story
    assert (story.scene.goal, story.scene.threat) == ("goal", "threat")
    assert (story.opportunity.words, story.party[ANA].spark.words) == ("opportunity", "spark")


def test_only_its_teller_is_asked_for_a_description_and_only_once():
    game = Evening().draw(BACKPACK, AVATAR)
    game.refuses(BEN, Narrate("success"), "do not ask you")
    game.do(ANA, Narrate("success")).refuses(ANA, Narrate("success"), "do not ask you")


def test_both_friends_describe_their_friendship_moment():
    game = Evening().draw(BACKPACK, BENS).do(ANA, Narrate("friendship", "I jump"))
    assert "I catch" in game.do(BEN, Narrate("friendship", "I catch")).log()[-1]


def test_the_guide_describes_a_defeat():
    game = Evening().set(ANA, skull=5, grim=("puzzle", "heart")).draw(BACKPACK, SKULL).do(ANA, Face(), 1)
    assert cues(game)["defeat"] == ((GM,), None)


def test_the_dealer_assigns_the_cards_of_a_triumph():
    game = Evening().draw(AVATAR, BENS)
    game.refuses(GM, Swap(), "Only the Dealer")
    assert cues(game.do(ANA, Swap())) == {
        "success": ((ANA,), BENS),
        "opportunity": ((ANA,), AVATAR),
        "friendship": ((ANA, BEN), None),
    }


def test_the_guide_assigns_the_cards_of_a_fiasco():
    game = Evening().draw(HEART, SKULL).do(GM, Swap())
    assert cues(game) == {"failure": ((GM,), SKULL), "escalation": ((GM,), HEART)}


def test_the_cards_stay_assigned_once_one_is_told_or_the_next_draw_is_called():
    Evening().draw(HEART, SKULL).do(GM, Narrate("failure")).refuses(GM, Swap(), "too late")
    Evening().draw(HEART, SKULL).do(GM, Call(ANA)).refuses(GM, Swap(), "too late")


def test_in_a_showdown_the_hero_card_inspires_the_dealer_and_the_trouble_card_the_guide():
    game = Evening().draw(SKULL, BACKPACK)
    assert cues(game) == {"showdown": ((ANA, GM), None)}
    assert cues(game.do(ANA, BackDown())) == {"failure": ((GM,), SKULL), "opportunity": ((ANA,), BACKPACK)}
    game.draw(SKULL, BENS, also=[AVATAR]).do(ANA, Face(), 8)
    assert cues(game) == {
        "success": ((ANA,), BENS),
        "escalation": ((GM,), SKULL),
        "fate": ((ANA,), None),
        "spark": ((ANA,), BENS),
    }


def test_narration_may_be_empty_and_can_be_added_while_the_next_stack_is_built():
    game = Evening().draw(SKULL, HEART).do(GM, Narrate("failure")).do(GM, Call(BEN))
    assert game.do(GM, Narrate("escalation", "Wolves howl")).story.scene.threat == "Wolves howl"


def test_the_words_for_a_third_escalation_do_not_spill_into_the_next_scene():
    game = Evening(escalation=2).draw(SKULL, HEART).do(GM, Narrate("escalation", "The bridge falls"))
    assert game.story.scene.threat == ""
    assert game.log()[-1] == "The Escalation, as Gus tells it: “The bridge falls”"
