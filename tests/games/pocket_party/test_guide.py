import pytest

from facedown.core import GM, MovePast
from facedown.core.story import WriteNotes
from facedown.games.pocket_party import box
from facedown.games.pocket_party.library import MOST_PLANS
from facedown.games.pocket_party.moves import (
    AddPlanned,
    Call,
    Cancel,
    ChooseCards,
    Correct,
    CorrectScene,
    Describe,
    EditSheet,
    EndEpisode,
    EndScene,
    Pick,
    Prepare,
    PutIn,
    ResetFear,
    UsePlan,
)
from tests.games.pocket_party.helpers import (
    ANA,
    BACKPACK,
    BEN,
    BENS,
    CAM,
    CAMS,
    CRISIS,
    HEART,
    OPPORTUNITY,
    SHADOW,
    SKULL,
    SPARK,
    TENSION,
    Evening,
)


def test_the_guide_corrects_any_counter_or_card_and_the_log_shows_it():
    game = Evening().set(BEN, skull=4, grim=("heart",), spark=True).do(GM, CorrectScene(2, True))
    assert game.log() == [
        "The Guide corrects Ben: skull 4, puzzle 0, heart Grim, a Spark.",
        "The Guide corrects the scene: Crisis, an Opportunity.",
    ]
    assert game.do(GM, ResetFear()).counters(BEN) == (0, 0, 0)


@pytest.mark.parametrize("move", [Correct(ANA), Cancel(), MovePast(BEN), WriteNotes("x"), EndScene(True)])
def test_players_cannot_overrule(move):
    Evening().build().refuses(ANA, move, "Only the Guide")


def test_cancelling_a_draw_puts_back_its_fear_and_the_opportunity():
    game = Evening(opportunity=True).set(ANA, heart=2).draw(OPPORTUNITY, SHADOW, also=[BENS]).do(GM, Cancel())
    assert (game.counters(ANA), game.counters(BEN)) == ((0, 0, 2), (0, 0, 0))
    assert game.story.opportunity and game.game.is_idle()


def test_cancelling_leaves_a_corrected_counter_alone_and_says_what_it_takes_back():
    game = Evening(escalation=2).set(ANA, heart=2).draw(BACKPACK, CRISIS, also=[BENS])
    assert game.set(ANA, heart=2).do(GM, Cancel()).counters(ANA) == (0, 0, 2)
    assert game.log()[-2:] == ["The Guide cancels Ana’s draw.", "Ben’s fear goes back to heart 0."]


def test_choosing_other_cards_leaves_a_corrected_counter_alone():
    game = Evening().draw(BACKPACK, SKULL, also=[HEART]).set(ANA, skull=4)
    assert game.do(GM, ChooseCards(BACKPACK.code, HEART.code)).counters(ANA) == (4, 0, 1)


def test_a_rise_that_follows_a_correction_is_still_taken_back():
    game = Evening(escalation=1).draw(SKULL, TENSION, also=[BACKPACK, BENS]).set(ANA, skull=5)
    assert game.do(ANA, Pick("skull")).do(GM, Cancel()).counters(ANA) == (5, 0, 0)


def test_the_guide_puts_a_card_in_for_someone_with_no_phone():
    game = Evening().build().do(GM, PutIn(BENS.code))
    assert game.stack == {BENS}
    game.refuses(GM, PutIn("avatar:1"), "not one of the choices")


def test_the_guide_can_replace_the_two_cards_and_the_fear_follows():
    game = Evening().draw(BACKPACK, SKULL, also=[HEART]).do(GM, ChooseCards(BACKPACK.code, HEART.code))
    assert game.counters(ANA) == (0, 0, 1)
    assert "the Guide chooses" in game.log()[-2]
    game.refuses(GM, ChooseCards(HEART.code, HEART.code), "two different")


def test_moving_past_a_dealer_passes_the_stack_as_it_is():
    game = Evening().do(GM, Call(ANA)).do(GM, MovePast(ANA))
    assert game.game.waiting_on() == [GM]
    assert game.log()[-1] == "The Guide moves play past Ana."


def test_moving_past_picks_the_safest_counter_and_then_backs_down():
    game = Evening(escalation=1).set(ANA, skull=5).draw(BACKPACK, TENSION)
    game.do(GM, MovePast(ANA)).do(GM, MovePast(ANA))
    assert (game.counters(ANA), game.story.last.succeeded) == ((5, 1, 0), False)


def test_a_tap_to_move_past_a_pick_is_stale_once_the_dealer_has_picked_and_faces_a_showdown():
    game = Evening(escalation=1).draw(BACKPACK, TENSION)
    asked = game.game.asking(GM)
    game.do(ANA, Pick("skull"))
    assert game.game.waiting_on() == [ANA] and game.game.asking(GM) != asked


def test_one_pick_makes_neither_another_pick_nor_a_move_past_it_stale():
    game = Evening(escalation=1).draw(BACKPACK, TENSION, also=[BENS])
    asked = game.game.asking(GM), game.game.asking(BEN)
    game.do(ANA, Pick("skull"))
    assert (game.game.asking(GM), game.game.asking(BEN)) == asked


def test_the_log_says_what_the_guide_rules_out_or_allows_again():
    game = Evening().do(GM, CorrectScene(0, False, ("Swim across",))).do(GM, CorrectScene(0, False))
    assert game.log() == [
        "The Guide corrects the scene: Calm, no Opportunity. Ruled out: “Swim across”.",
        "The Guide corrects the scene: Calm, no Opportunity. Allowed again: “Swim across”.",
    ]


def test_moving_past_a_choice_of_friends_takes_the_one_who_helps():
    game = Evening().set(ANA, heart=2)
    game.do(GM, EditSheet(CAM, "", "", "", "", "", "4,6,8")).draw(BENS, CAMS).do(GM, MovePast(ANA))
    assert game.counters(ANA) == (0, 0, 1)


def test_a_correction_never_leaves_a_draw_stuck_or_holding_a_card_that_is_gone():
    everything = ("skull", "puzzle", "heart")
    game = Evening(opportunity=True).set(ANA, spark=True).build(SPARK, OPPORTUNITY, BENS, BACKPACK)
    assert game.set(ANA).set(BEN, grim=everything).do(GM, CorrectScene(0, False)).stack == {BACKPACK}
    assert game.set(ANA, grim=everything).game.is_idle()
    assert Evening(escalation=1).draw(BACKPACK, TENSION).set(ANA, grim=everything).game.is_idle()


# Coming and going


def test_a_newcomer_gets_a_sample_sheet_and_can_help_at_once():
    game = Evening(1).build(BACKPACK)
    game.join(5)
    assert all(game.story.party[5].words) and len(game.game.moves(5)) == 5


def test_a_sheet_is_kept_for_whoever_comes_back():
    game = Evening().set(BEN, skull=2).do(BEN, EditSheet(BEN, "Bold", "Kind", "Loud", "Rope", "Yak", "6,8,4"))
    before = game.story.party[BEN]
    game.leave(BEN)
    game.refuses(GM, Call(BEN), "who is here")
    game.join(BEN)
    game.join(BEN)
    assert game.story.party[BEN] == before
    assert game.log().count("Ben joins the adventure.") == 1


def test_a_helper_who_leaves_takes_their_card_and_a_dealer_calls_the_draw_off():
    game = Evening().build(BACKPACK, BENS)
    game.leave(BEN)
    assert game.stack == {BACKPACK}
    game.leave(ANA)
    assert game.game.is_idle()


def test_a_dealer_who_left_after_the_turn_backs_down_once_the_others_have_picked():
    game = Evening(escalation=1).draw(BACKPACK, TENSION, also=[BENS])
    game.leave(ANA)
    assert game.game.waiting_on() == [BEN]
    assert game.do(BEN, Pick("heart")).story.last.succeeded is False


def test_a_player_edits_only_their_own_sheet_and_not_their_dice_before_a_roll():
    game = Evening().draw(BACKPACK, HEART)
    game.refuses(BEN, EditSheet(ANA, "", "", "", "", "", "8,6,4"), "only your own sheet")
    game.refuses(ANA, EditSheet(ANA, "", "", "", "", "", "4,6,8"), "dice cannot change")


def test_cards_with_the_same_words_have_different_labels():
    game = Evening().do(ANA, EditSheet(ANA, "", "", "", "", "", "8,6,4")).do(GM, Call(ANA))
    labels = [box.wording.label(game.sight(ANA), ANA, move) for move in game.game.moves(ANA)]
    assert len(set(labels)) == 6


@pytest.mark.parametrize(
    ("move", "because"),
    [
        (Correct(ANA, skull=-1), "at least 0"),
        (Correct(ANA, heart=10**30), "at most 999"),
        (Correct(ANA, grim=("skull", "skull")), "only once"),
        (CorrectScene(3, False), "at most 2"),
        (Describe("goal", "x" * 501), "too long"),
        (Describe("goal", "\x1b[2J"), "control characters"),
        (EditSheet(ANA, "", "", "", "", "", "8,8,8"), "Fate dice: that is not one of the choices"),
        (Prepare(None, "  "), "needs a goal"),
        (Prepare(None, "Raid", trouble=("crisis",)), "not one of the choices"),
        (UsePlan(7, "play"), "no prepared scene"),
        (Call(99), "must be an Adventurer"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(move, because):
    Evening().refuses(GM, move, because)


# Preparing unseen


def prepare(game, secret):
    game.do(GM, WriteNotes(secret)).do(GM, Prepare(None, "Cross the marsh", secret, ("skull", "shadow")))
    return game.do(GM, UsePlan(1, "copy")).do(GM, Prepare(2, secret, secret))


def test_a_prepared_scene_brings_in_its_goal_and_its_trouble_in_one_tap_each():
    game = (
        prepare(Evening(), "The heron lies").do(GM, UsePlan(1, "play")).build(BACKPACK).do(GM, AddPlanned())
    )
    assert (game.story.scene.goal, game.stack) == ("Cross the marsh", {BACKPACK, SKULL, SHADOW})


@pytest.mark.parametrize("roles", [(ANA,), ()])
def test_nothing_that_others_get_depends_on_what_the_guide_has_prepared(roles):
    def seen(game):
        sight = game.build(BACKPACK).sight(*roles)
        offered = [(game.game.moves(r), game.game.forms(r), game.game.asking(r)) for r in roles]
        refusals = [game.game.refusal(ANA, move) for move in (AddPlanned(), UsePlan(2, "delete"))]
        return sight.view, box.wording.panels(sight), offered, refusals, game.log()

    prepared = prepare(Evening(), "The heron lies").do(GM, UsePlan(1, "play"))
    assert seen(prepared) == seen(Evening().do(GM, Describe("goal", "Cross the marsh")))
    assert "The heron lies" in str(box.wording.panels(prepared.sight(GM)))


def test_prepared_scenes_have_a_limit_and_can_be_deleted():
    game = Evening()
    for _ in range(MOST_PLANS):
        game.do(GM, Prepare(None, "Again"))
    game.refuses(GM, Prepare(None, "One more"), f"{MOST_PLANS} prepared scenes")
    assert game.do(GM, UsePlan(3, "delete")).story.prepared.library.plan(3) is None


def test_the_guides_notes_are_kept():
    assert Evening().do(GM, WriteNotes("The heron lies")).sight(GM).view.secrets.notes == "The heron lies"


def test_prepared_trouble_waits_for_the_players_cards_and_ends_with_its_scene():
    game = prepare(Evening(), "Fog").do(GM, UsePlan(1, "play")).do(GM, Call(ANA))
    assert AddPlanned() not in game.game.moves(GM)
    game.do(GM, Cancel()).do(GM, EndScene(True)).build(BACKPACK)
    assert AddPlanned() not in game.game.moves(GM)


def test_a_second_tap_never_ends_the_next_scene():
    game = Evening()
    asked = game.game.asking(GM)
    assert game.do(GM, EndScene(True)).game.asking(GM) != asked


def test_a_dealer_whose_raised_counter_is_corrected_to_grim_has_no_fear_left_to_face():
    game = Evening().draw(BACKPACK, SKULL).set(ANA, grim=("skull",))
    assert "must back down" in game.log()[-2]


def test_a_new_goal_for_the_scene_in_play_goes_on_the_table():
    game = prepare(Evening(), "Fog").do(GM, UsePlan(1, "play")).do(GM, Prepare(2, "Another scene"))
    assert game.story.scene.goal == "Cross the marsh"
    assert game.do(GM, Prepare(1, "Drain the marsh")).story.scene.goal == "Drain the marsh"
    assert game.log()[-1] == "The scene’s goal: “Drain the marsh”"


def test_new_notes_for_the_scene_in_play_leave_a_reworded_goal_alone():
    game = prepare(Evening(), "Fog").do(GM, UsePlan(1, "play")).do(GM, Describe("goal", "Get out"))
    assert game.do(GM, Prepare(1, "Cross the marsh", "More fog")).story.scene.goal == "Get out"


def test_a_prepared_scene_is_marked_once_it_has_been_played():
    game = prepare(Evening(), "Fog").do(GM, UsePlan(1, "play")).do(GM, EndScene(True))
    lines = box.wording.panels(game.do(GM, UsePlan(2, "play")).sight(GM))[-1].lines
    assert lines[1:] == ("1. Cross the marsh (played) Fog", "2. Fog (in play) Fog")


# Nothing is destroyed unannounced


def form_for(game, move):
    return next(form for form in game.game.forms(GM) if form.covers(move))


@pytest.mark.parametrize(
    ("game", "move", "warning"),
    [
        (Evening().build(BACKPACK), Cancel(), "Stack will be cleared"),
        (Evening().draw(BACKPACK, SKULL), Cancel(), "will not count"),
        (Evening().draw(BACKPACK, SKULL), ChooseCards("", ""), "will not count"),
        (Evening().set(BEN, grim=("heart",)), ResetFear(), "every Grim card"),
        (Evening(), EndEpisode(), "every Spark"),
        (prepare(Evening(), "Fog"), UsePlan(1, "delete"), "“Cross the marsh” will be deleted"),
        (prepare(Evening(), "Fog").do(GM, Describe("goal", "Hide")), UsePlan(1, "play"), "“Hide”"),
    ],
)
def test_a_form_that_destroys_something_says_what(game, move, warning):
    assert warning in form_for(game, move).warning


def test_a_form_that_would_destroy_nothing_gives_no_warning():
    game = prepare(Evening(), "Fog").do(GM, UsePlan(2, "play"))
    assert form_for(game, ResetFear()).warning == form_for(game, UsePlan(1, "play")).warning == ""
    assert form_for(game.do(GM, Call(ANA)), Cancel()).warning == ""


def test_a_correction_says_which_words_it_could_discard():
    game = Evening(opportunity=True).set(ANA, spark=True)
    game.do(ANA, Describe("spark", "Grit")).do(ANA, Describe("opportunity", "A ladder"))
    assert "discards “Grit”" in str(form_for(game, Correct(ANA)).fields)
    assert "discards “A ladder”" in str(form_for(game, CorrectScene(0, False)).fields)
