from facedown.core import GM, Clock, Join, Leave, MovePast
from facedown.games.dramatic_action import moves as m
from tests.games.dramatic_action.helpers import ANA, BO, CY, ORC, Scene

YES, NO = m.Vote(True), m.Vote(False)


def conflict(**options):
    return Scene(options, ana="2S 9H", bo="3S 8H", orc="4S 7H").do(GM, m.OpenConflict())


def test_the_storyteller_states_the_npcs_goals_and_then_the_players_state_theirs():
    scene = Scene(ana="2S", orc="4S")
    assert "goals first" in scene.refusal(ANA, m.StateGoal("Cross"))
    scene.do(GM, m.StateGoal("Hold the bridge")).do(ANA, m.StateGoal("Cross"))
    assert scene.game.view(frozenset()).story.talk.goals == {GM: "Hold the bridge", ANA: "Cross"}


def test_the_storyteller_can_drop_a_conflict_before_it_starts():
    scene = conflict()
    assert "Only the Storyteller" in scene.refusal(ANA, m.NoConflict())
    assert not scene.game.is_idle()
    assert scene.do(GM, m.NoConflict()).game.is_idle()


def test_an_outcome_passes_only_when_the_whole_table_agrees():
    scene = conflict().do(ANA, m.Propose("We pay the toll")).do(BO, YES)
    assert (scene.stage, scene.waiting) == ("arbitration", [GM])
    assert scene.do(GM, YES).stage == "agreed"


def test_people_vote_whatever_has_become_of_their_characters():
    scene = conflict().do(GM, m.Correct(ANA, 0, 0, False)).do(BO, m.SitOut(BO)).do(GM, m.Propose())
    assert scene.waiting == [ANA, BO]
    assert not scene.game.moves(ORC)


def test_after_an_agreement_the_table_tells_how_it_happens_and_no_card_is_played():
    scene = conflict().do(GM, m.Propose()).do(ANA, YES).do(BO, YES)
    scene.do(ANA, m.Narrate("I hand over the purse")).do(GM, m.EndScene())
    assert (scene.stage, scene[ANA].hand) == ("story", ["2S", "9H"])
    assert scene.log()[-2:] == ["Ana describes what happens: “I hand over the purse”", "Scene 1 ends."]


def test_a_no_defeats_that_proposal_only():
    scene = conflict().do(GM, m.Propose("Surrender")).do(ANA, NO)
    assert "no proposal" in scene.refusal(BO, YES)
    assert scene.do(ANA, m.Propose("Parley")).do(BO, YES).do(GM, YES).stage == "agreed"


def test_a_changed_proposal_clears_the_votes_and_is_a_new_question():
    scene = conflict().do(GM, m.Propose("Surrender")).do(ANA, YES)
    asked = scene.game.asking(BO)
    scene.do(GM, m.Propose("Surrender, and pay"))
    assert scene.waiting == [ANA, BO]
    assert scene.game.asking(BO) != asked


def test_combat_starts_when_two_minutes_pass_because_silence_is_not_consent():
    scene = conflict().do(GM, m.Propose()).do(ANA, YES)
    clock = scene.game.clock()
    assert clock == Clock(clock.key, 120, GM, m.StartCombat())
    assert scene.do(clock.role, clock.move).stage == "set"
    assert scene.game.clock() is None


def test_the_clock_runs_on_through_proposals_and_can_be_changed_or_stopped():
    scene = conflict(arbitration_seconds=60).do(GM, m.Arbitrate())
    clock = scene.game.clock()
    assert scene.do(ANA, m.Propose()).do(BO, NO).game.clock() == clock
    assert scene.do(GM, m.SetClock(60)).game.clock() not in (clock, None)
    assert scene.do(GM, m.SetClock(0)).game.clock() is None


def test_the_storyteller_reopens_arbitration_between_rounds_only():
    scene = conflict().set(ana="2S").do(GM, m.Arbitrate())
    assert (scene.stage, scene[ANA].hand) == ("arbitration", ["2S", "9H"])
    scene.set(ana="2S", bo="3S", orc="4S")
    assert scene.game.combat.round == 1
    assert "between rounds" in scene.refusal(GM, m.Arbitrate())


def test_a_newcomer_votes_and_someone_who_left_or_is_moved_past_does_not():
    scene = conflict().do(GM, m.Propose()).attend(CY, Join()).do(ANA, YES)
    assert scene.waiting == [BO, CY]
    assert scene.do(GM, MovePast(BO)).attend(CY, Leave()).stage == "agreed"


def test_a_new_conflict_keeps_no_goal_or_proposal_of_the_last():
    scene = conflict().do(ANA, m.StateGoal("Escape"), m.Propose("We run")).do(GM, m.NoConflict())
    talk = scene.do(GM, m.OpenConflict()).game.story.talk
    assert (talk.goals, talk.proposal) == ({}, None)


def test_a_tap_to_skip_a_vote_is_stale_for_the_next_proposal():
    scene = conflict().do(ANA, m.Propose("We run"))
    asked = scene.game.asking(GM)
    assert scene.do(ANA, m.Propose("We hide")).game.asking(GM) != asked
