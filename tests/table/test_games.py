import asyncio
import time

import pytest

from facedown.core import GM, Refusal
from facedown.table import autoplay, commands, limits
from facedown.table.errors import Forbidden, TooMany


def seats_by_role(game):
    return {each["role"]: each["seat"] for each in game["roles"]}


def test_by_default_everyone_seated_plays_but_not_those_watching(sitting):
    sitting.join("Ben")
    sitting.join("Tv", spectator=True)
    sitting.start("market")
    assert seats_by_role(sitting.game()) == {0: 1, 1: 2}
    assert sitting.game("Tv")["moves"] == sitting.game("Tv")["forms"] == []


def test_by_default_the_host_is_the_game_master(sitting):
    sitting.join("Ben")
    sitting.start("bonus-draws")
    assert seats_by_role(sitting.game()) == {GM: 1, 0: 2}


def test_only_the_host_starts_a_game(sitting):
    sitting.join("Ben")
    with pytest.raises(Forbidden):
        sitting.do("Ben", commands.StartGame("market"))


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (commands.StartGame("chess"), "no game called “chess”"),
        (commands.StartGame("market", {"tme": "on"}), "no option called “tme”"),
        (commands.StartGame("market", {"time": "yes"}), "off or on"),
        (commands.StartGame("market", bots=("easy",) * 4), "1 to 4 players, not 5"),
        (commands.StartGame("market", players=(9,)), "not at this table"),
        (commands.StartGame("market", deck=3), "no such deck"),
        (commands.StartGame("bonus-draws", bots=("easy",)), "only NPCs"),
    ],
)
def test_a_game_that_cannot_start_says_why(sitting, start, words):
    with pytest.raises(Refusal, match=words):
        sitting.do("Hana", start)
    assert sitting.state()["games"] == []


def test_a_rematch_keeps_the_options_and_deals_anew(sitting):
    sitting.start("market", rules={"time": "on"})
    with pytest.raises(Refusal, match="not over"):
        sitting.do("Hana", commands.Rematch(1))
    sitting.play("Hana", "finish")
    assert sitting.do("Hana", commands.Rematch(1))["id"] == 2
    [game] = sitting.state()["games"]
    assert (game["over"], game["view"]["options"]["time"]) == (False, "on")


def test_solo_scores_are_kept_by_variant_and_marked_for_a_rewind_or_a_hint(sitting):
    sitting.start("market")
    sitting.play("Hana", "draw")
    sitting.do("Hana", commands.Rewind(1, 2))
    sitting.play("Hana", "finish")
    sitting.start("market", rules={"time": "on"})
    sitting.do("Hana", commands.AskHint(2))
    sitting.play("Hana", "finish", match=2)
    assert [(each.variant, each.rewound, each.hinted) for each in sitting.table.records.scores()] == [
        ("House deck · Time: Day and Night", False, True),
        ("House deck", True, False),
    ]


def test_a_full_table_puts_a_finished_game_away_or_refuses(sitting, monkeypatch):
    monkeypatch.setattr(limits, "GAMES", 1)
    sitting.start("market")
    with pytest.raises(TooMany, match="at most 1 games"):
        sitting.start("market")
    sitting.play("Hana", "finish")
    assert sitting.start("market") == 2


def test_someone_who_comes_late_joins_each_story_game_and_no_other(sitting):
    for game in ("pocket-party", "location-deck", "market"):
        sitting.start(game)
    sitting.join("Late")
    assert [2 in seats_by_role(game).values() for game in sitting.state()["games"]] == [True, True, False]


def test_a_character_is_named_once_for_every_story_game(sitting):
    sitting.join("Ben")
    for game in ("dramatic-action", "location-deck", "bonus-draws"):
        sitting.start(game)
    sitting.do("Ben", commands.ChangeSeat(character="Sir Bors"))
    for game in sitting.state()["games"]:
        assert {each["role"]: each["name"] for each in game["roles"]}[0] == "Sir Bors"


def test_the_game_master_hands_over_and_gets_a_character_of_their_own(sitting):
    sitting.join("Ben", "Cy")
    sitting.start("dramatic-action")
    with pytest.raises(Forbidden):
        sitting.do("Cy", commands.AssignRole(1, GM, seat=3))
    sitting.do("Hana", commands.AssignRole(1, GM, seat=2))
    match = sitting.table.state.match(1)
    held = {
        name: [role for role in (GM, 0, 1, 2) if match.is_held(role, sitting.seat(name))]
        for name in sitting.tokens
    }
    assert held == {"Hana": [2], "Ben": [GM], "Cy": [1]}
    assert "Hana makes Ben the Storyteller." in sitting.log("Cy")


def test_a_role_is_never_taken_from_someone_who_is_here_nor_given_to_the_game_master(sitting):
    sitting.join("Ben", "Cy")
    sitting.start("dramatic-action")
    with pytest.raises(Forbidden, match="already being played"):
        sitting.do("Hana", commands.AssignRole(1, 0, seat=3))
    sitting.do("Hana", commands.RemoveSeat(2))
    with pytest.raises(Forbidden, match="already has a place"):
        sitting.do("Hana", commands.AssignRole(1, 0, seat=1))
    sitting.do("Hana", commands.AssignRole(1, 0, seat=3))
    assert seats_by_role(sitting.game())[0] == 3


def test_a_bot_plays_on_for_a_removed_seat_even_after_a_restart(market, monkeypatch):
    monkeypatch.setattr(autoplay, "BOT_PAUSE", 0)
    market.do("Hana", commands.RemoveSeat(2))
    market.play("Hana", "gather")
    market.restart()
    assert market.game()["waiting_on"] == [1]
    market.until(lambda: market.game()["waiting_on"] == [0])
    assert market.log()[-1].startswith("Ben (bot) ")


def test_a_hint_is_a_move_on_offer_and_the_table_hears_that_it_was_taken(market):
    match = market.table.state.match(1)
    with pytest.raises(Refusal, match="no move of yours"):
        market.run(market.tables.bots.hint(market.table, match, market.seat("Ben")))
    hint = market.run(market.tables.bots.hint(market.table, match, market.seat("Hana")))
    assert market.log("Ben")[-1] == "Hana asks for a hint."
    market.send("Hana", hint["move"])


def test_a_table_gets_one_hint_at_a_time(market):
    async def two_at_once():
        asking = (market.table, market.table.state.match(1), market.seat("Hana"))
        return await asyncio.gather(
            *(market.tables.bots.hint(*asking) for _ in range(2)), return_exceptions=True
        )

    assert [type(answer) for answer in market.run(two_at_once())] == [dict, TooMany]


def test_the_host_can_turn_the_odds_off(market):
    def odds():
        return market.run(
            market.tables.odds.figures(market.table, market.table.state.match(1), market.seat("Hana"))
        )

    assert odds()
    market.do("Hana", commands.ChangeSettings(odds=False))
    with pytest.raises(Forbidden, match="odds off"):
        odds()


def test_a_clock_that_ran_out_while_the_server_was_down_makes_its_move(sitting, monkeypatch):
    sitting.join("Ben")
    sitting.start("dramatic-action")
    for kind in ("bring_in", "open_conflict", "arbitrate"):
        sitting.play("Hana", kind)
    deadline = sitting.game()["deadline"]
    sitting.play("Ben", "propose")
    assert sitting.game()["deadline"] == deadline
    monkeypatch.setattr(time, "time", lambda: deadline + 1)
    sitting.restart()
    sitting.until(lambda: sitting.game()["deadline"] is None)
    assert sitting.offer("Ben", "set_card")


def test_an_npc_that_is_handed_to_a_bot_sets_its_own_card(sitting, monkeypatch):
    monkeypatch.setattr(autoplay, "BOT_PAUSE", 0)
    sitting.join("Ben")
    sitting.start("dramatic-action")
    for kind in ("bring_in", "start_combat"):
        sitting.play("Hana", kind)
    with pytest.raises(Refusal, match="A bot cannot play Ben"):
        sitting.do("Hana", commands.AssignRole(1, 0, bot="easy"))
    assert GM - 1 in sitting.game()["waiting_on"]
    sitting.do("Hana", commands.AssignRole(1, GM - 1, bot="medium"))
    sitting.until(lambda: GM - 1 not in sitting.game()["waiting_on"])
