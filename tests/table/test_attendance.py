"""People come and go, and play carries on truthfully."""

import json

import msgspec
import pytest

from facedown import registry
from facedown.core import GM, Refusal
from facedown.table import access, commands, limits
from facedown.table.errors import Forbidden, NotFound, Unknown

STORIES = [box.id for box in registry.boxes() if box.story]
SECRET = "The butler did it."


def bots(sitting, match=1):
    return {each["name"]: each["bot"] for each in sitting.game(match=match)["roles"] if each["bot"]}


def knows_the_secret(sitting, name):
    return SECRET in json.dumps(sitting.state(name))


@pytest.fixture
def finished(sitting):
    sitting.join("Ben")
    sitting.start("market", rules={"target": 1})
    sitting.play_to_the_end()
    return sitting


# Sitting out


def test_a_marked_bot_stands_in_for_a_watcher_until_they_join_in(market):
    market.sit_out("Ben")
    assert bots(market) == {"Ben (bot)": "medium"}
    market.sit_out("Ben", watching=False)
    assert bots(market) == {}
    assert [each["name"] for each in market.game()["roles"]] == ["Hana", "Ben"]


def test_a_watcher_who_takes_their_place_back_from_the_bot_has_joined_in(market):
    market.sit_out("Ben")
    market.do("Ben", commands.AssignRole(1, 1))
    assert (bots(market), market.seat("Ben").spectator) == ({}, False)


def test_no_bot_spoils_the_solo_game_of_someone_who_sits_out(sitting):
    sitting.start("market")
    sitting.sit_out("Hana")
    assert bots(sitting) == {}


def test_the_last_standing_player_does_not_lose_a_fight_by_sitting_out(sitting):
    sitting.join("Ben")
    sitting.start("dramatic-action")
    sitting.play("Hana", "start_combat")
    sitting.sit_out("Ben")
    assert sitting.game()["waiting_on"] != [0]
    sitting.sit_out("Ben", watching=False)
    assert not any("Victory" in line for line in sitting.log())
    assert sitting.offer("Ben", "set_card")


def test_a_solo_game_that_a_bot_played_for_a_while_counts_as_helped(sitting, slow_bots):
    sitting.join("Ben")
    sitting.start("market", players=(2,))
    sitting.leave("Ben")
    sitting.come_back("Ben")
    sitting.play("Ben", "finish")
    assert [score.hinted for score in sitting.table.records.scores()] == [True]


def test_a_watcher_is_not_dealt_into_the_rematch(finished):
    finished.sit_out("Ben")
    finished.do("Hana", commands.Rematch(1))
    assert [each["name"] for each in finished.game(match=2)["roles"]] == ["Hana", "Medium bot"]


def test_a_watcher_who_is_named_as_a_player_plays(sitting):
    sitting.join("Ben", spectator=True)
    sitting.start("market", players=(1, 2))
    assert (bots(sitting), sitting.roles("Ben")) == ({}, [1])


def test_a_finished_game_that_is_rewound_gets_a_bot_for_whoever_has_left_since(finished):
    finished.leave("Ben")
    assert bots(finished) == {}
    finished.do("Hana", commands.Rewind(1, 3))
    assert bots(finished) == {"Ben (bot)": "medium"}


# Coming back


@pytest.fixture
def gone(sitting):
    """Ben had a character in two stories and a place at The Market, and has left."""
    sitting.join("Ben", "Cy")
    for game in ("dramatic-action", "pocket-party"):
        sitting.start(game)
    sitting.start("market", rules={"first": "1"})
    sitting.do("Ben", commands.ChangeSeat(character="Sir Bors"))
    sitting.play("Ben", "write_notes", notes=SECRET)
    sitting.leave("Ben")
    return sitting


def all_roles(sitting, name):
    return [sitting.roles(name, match) for match in (1, 2, 3)]


def test_someone_who_comes_back_on_their_own_device_gets_everything_back(gone):
    gone.restart()
    gone.come_back("Ben")
    assert all_roles(gone, "Ben") == [[0], [0], [1]]
    assert (gone.seat("Ben").character, bots(gone, 3)) == ("Sir Bors", {})
    assert knows_the_secret(gone, "Ben")


def test_a_name_alone_gets_nothing_back_until_the_host_says_so_once_for_every_game(gone):
    gone.join("ben", wait=True)
    assert all_roles(gone, "ben") == [[], [], []]
    assert gone.state()["seats"][-1]["may_be_back"]
    with pytest.raises(Forbidden):
        gone.do("ben", commands.AnswerReturn(4, approve=True))
    assert not knows_the_secret(gone, "ben")
    gone.do("Hana", commands.AnswerReturn(4, approve=True))
    assert all_roles(gone, "ben") == [[0], [0], [1]]
    with pytest.raises(NotFound):
        gone.do("Hana", commands.AnswerReturn(4, approve=True))


def test_a_namesake_can_start_afresh_and_the_old_character_still_waits(gone):
    old_token = gone.tokens["Ben"]
    gone.join("Ben", wait=True)
    with pytest.raises(Forbidden):
        gone.do("Cy", commands.AnswerReturn(4, approve=False))
    gone.do("Ben", commands.AnswerReturn(4, approve=False))
    assert all_roles(gone, "Ben") == [[2], [2], []]
    gone.leave("Ben")
    gone.join("Ben", former_token=old_token)
    assert all_roles(gone, "Ben") == [[0], [0], [1]]


def test_a_program_that_does_not_wait_gets_a_character_at_once_and_can_still_be_given_the_old_one(gone):
    gone.join("Ben")
    assert gone.roles("Ben") == [2]
    gone.do("Hana", commands.AnswerReturn(4, approve=True))
    assert gone.roles("Ben") == [0]


def test_someone_whose_name_was_taken_meanwhile_still_gets_their_own_back(gone):
    old_token = gone.tokens["Ben"]
    gone.join("Ben", wait=True)
    gone.join("Ben", former_token=old_token)
    assert (gone.roles("Ben"), gone.roles("Ben 2")) == ([], [0])


def test_a_game_that_is_no_longer_installed_keeps_nobody_from_coming_or_going(sitting):
    sitting.join("Ben")
    sitting.start("bonus-draws", game_master=2)
    sitting.table.state.match(1).game = "uninstalled"
    sitting.leave("Ben")
    sitting.join("Cy")
    sitting.come_back("Ben")
    assert sitting.log()[-1] == "Ben is the game master of Bonus Draws again."


def test_another_name_on_the_same_device_is_another_person(gone):
    gone.join("Dee", former_token=gone.tokens["Ben"])
    assert all_roles(gone, "Dee") == [[2], [2], []]


def test_someone_whom_the_host_removed_gets_nothing_back_unasked(market):
    market.do("Hana", commands.RemoveSeat(2))
    market.come_back("Ben")
    assert market.roles("Ben") == []


def test_those_who_shared_a_device_are_named_as_they_go_and_can_all_come_back(sitting):
    sitting.join("Ben")
    sitting.do("Ben", commands.AddLocalSeat("Bea"))
    sitting.start("bonus-draws")
    sitting.leave("Ben")
    assert "Bea goes too, having shared Ben's device." in sitting.log()
    sitting.come_back("Ben")
    sitting.do("Ben", commands.AddLocalSeat("Bea"))
    assert (sitting.roles("Ben"), sitting.roles("Bea")) == ([0], [1])


def test_taking_over_a_character_says_that_it_sets_ones_own_aside_which_can_be_handed_back(gone):
    gone.do("Hana", commands.AssignRole(1, 0, seat=3))
    assert "Cy takes over Sir Bors, and sets their own character aside." in gone.log()
    gone.do("Hana", commands.AssignRole(1, 1, seat=3))
    assert gone.roles("Cy") == [1]


# A game master who leaves


@pytest.fixture(params=STORIES)
def masterless(sitting, request):
    sitting.join("Ben", "Cy")
    sitting.start(request.param, game_master=2)
    sitting.play("Ben", "write_notes", notes=SECRET)
    sitting.leave("Ben")
    return sitting


def test_a_departed_game_masters_secrets_reach_nobody_and_wait_for_their_return(masterless):
    assert (masterless.roles("Hana"), masterless.roles("Cy")) == ([0], [1])
    assert not any(line["private"] for line in masterless.state()["log"])
    masterless.join("Ben")
    assert not any(knows_the_secret(masterless, name) for name in ("Hana", "Ben", "Cy"))
    masterless.do("Hana", commands.AnswerReturn(4, approve=True))
    assert knows_the_secret(masterless, "Ben")


def test_only_the_host_hands_over_a_game_that_has_no_master_and_everyone_is_told_what_goes_with_it(
    masterless,
):
    with pytest.raises(Forbidden):
        masterless.do("Cy", commands.AssignRole(1, GM, seat=3))
    masterless.do("Hana", commands.AssignRole(1, GM, seat=3))
    assert "Cy can now read the private notes and preparations that Ben had." in masterless.log()
    masterless.come_back("Ben")
    assert [knows_the_secret(masterless, name) for name in ("Hana", "Ben", "Cy")] == [False, False, True]


# Room


def test_a_seventh_player_is_told_why_they_wait_and_is_not_pushed_out_once_in(sitting):
    sitting.join(*"ABCDEF")
    sitting.start("dramatic-action")
    sitting.join("Gus")
    assert sitting.log()[-1] == "Dramatic Action has room for 6 players, so Gus waits for a place."
    sitting.sit_out("A")
    sitting.sit_out("A", watching=False)
    assert sitting.log()[-1] == "Dramatic Action has room for 6 players, so A waits for a place."
    assert 6 in sitting.table.state.match(1).playing


@pytest.mark.parametrize("game", STORIES)
def test_passers_by_swell_nothing_and_push_out_no_character_that_was_played(sitting, game, monkeypatch):
    monkeypatch.setattr(limits, "ABSENT_CHARACTERS", 2)
    monkeypatch.setattr(limits, "ENDED_TOKENS", 2)
    sitting.join("Ben")
    sitting.start(game)
    owned = sitting.game("Ben")["forms"]
    sitting.send("Ben", next(form for form in owned if form["default"]["type"].startswith("edit"))["default"])
    sitting.leave("Ben")
    sizes = []
    for number in range(10, 22):
        sitting.join(f"Guest {number}")
        sitting.leave(f"Guest {number}")
        sizes.append(len(msgspec.json.encode(sitting.table.state)))
    assert sizes[-1] < sizes[3] + 20
    assert [role for role in sitting.table.positions[1].game.roles() if role > GM] == [0, 12]
    assert any("lets go of Guest 20, who was never played" in line for line in sitting.log())
    sitting.come_back("Ben")
    assert sitting.roles("Ben") == [0]


def test_a_rewind_does_not_bring_back_a_character_that_was_let_go_nor_reuse_its_role(sitting, monkeypatch):
    monkeypatch.setattr(limits, "ABSENT_CHARACTERS", 0)
    sitting.join("Ben")
    sitting.start("bonus-draws")
    sitting.leave("Ben")
    sitting.do("Hana", commands.Rewind(1, 3))
    sitting.join("Cy")
    assert [role for role in sitting.table.positions[1].game.roles() if role > GM] == [1]


# Devices and names


def test_the_host_is_the_host_while_their_device_shows_a_guest(sitting):
    sitting.join("Ben")
    sitting.do("Hana", commands.AddLocalSeat("Hugo"))
    sitting.do("Ben", commands.AddLocalSeat("Bea"))
    code = sitting.do(None, commands.ClaimSeat(2, access.invite(sitting.table.state)))["code"]
    assert (len(sitting.state("Hugo")["claims"]), sitting.state("Bea")["claims"]) == (1, [])
    with pytest.raises(Forbidden):
        sitting.do("Bea", commands.AnswerClaim(code, approve=False))
    sitting.do("Hugo", commands.AnswerClaim(code, approve=False))
    assert sitting.log()[-1] == "Hana turns down the request for Ben's seat."


def test_a_device_that_has_no_seat_is_told_why(sitting):
    sitting.join("Ben", "Cy", "Dee")
    invite = access.invite(sitting.table.state)
    refused, approved, late = (sitting.do(None, commands.ClaimSeat(2, invite)) for _ in range(3))
    sitting.do("Hana", commands.AnswerClaim(refused["code"], approve=False))
    sitting.do("Hana", commands.AnswerClaim(approved["code"], approve=True))
    sitting.do("Hana", commands.RemoveSeat(3))
    sitting.leave("Dee")
    reasons = {
        refused["token"]: "turned down",
        late["token"]: "lapsed",
        sitting.tokens["Ben"]: "moved to another device",
        sitting.tokens["Cy"]: "removed your seat",
        sitting.tokens["Dee"]: "You have left",
        "a stranger": "You have no seat",
    }
    for token, words in reasons.items():
        with pytest.raises(Unknown, match=words):
            sitting.table.seat_for(token)


@pytest.mark.parametrize("alike", ["Jo  Ann", "Jo\u200b Ann", "JO\xa0ANN"])
def test_a_name_that_looks_like_another_is_numbered(sitting, alike):
    sitting.join("Jo Ann", alike)
    assert sitting.table.seat_for(sitting.tokens[alike]).name == f"{alike} 2"
    sitting.do("Hana", commands.ChangeSeat(character=alike))
    assert sitting.log()[-1] == f"Hana plays as {alike} 3."


def test_a_name_that_cannot_be_seen_is_refused(sitting):
    with pytest.raises(Refusal, match="can be seen"):
        sitting.join("\u200b")
