import re
import tomllib
from pathlib import Path

import pytest

from facedown.bots import Turn, make_bot
from facedown.core import GM, Leave, Refusal, SeededChance
from facedown.core.validation import validated
from facedown.games.dramatic_action import box
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.policies import POLICIES, ROLLOUT
from facedown.games.dramatic_action.scenario import SAMPLE, Encounter, Fighter, Side, prepared, sides, start
from facedown.games.dramatic_action.sheets import Power
from tests.games.dramatic_action.helpers import ANA, BO, IMP, ORC, Scene


def duel(limit=50, **fighter):
    return Encounter(tuple(Side(name, (Fighter(name, **fighter),)) for name in "AB"), round_limit=limit)


def played(encounter, bots, seed, **options):
    chance = SeededChance(seed)
    game = start(encounter, box.options(**options), chance)
    bot_of = {
        role: make_bot(bot, box)
        for bot, team in zip(bots, sides(encounter).values(), strict=True)
        for role in team
    }
    while game.result() is None:
        role = game.waiting_on()[0]
        turn = Turn(box, game.view(frozenset({role})), role, game.moves(role), chance)
        game.apply(role, bot_of[role].choose(turn), chance)
    return game


def test_the_encounter_file_in_the_manual_is_read_as_written():
    (text,) = re.findall(
        r"```toml\n(.*?)```", Path("docs/games/dramatic-action.md").read_text("utf-8"), re.DOTALL
    )
    encounter = validated(tomllib.loads(text), Encounter)
    assert sides(encounter) == {"Party": [0, 1], "Goblins": [2, 3, 4, 5]}
    assert [power.name for power in encounter.sheets()[1].powers] == ["Mend", "Firebolt"]


@pytest.mark.parametrize(
    ("names", "character", "cause"),
    [
        ("A", {}, "two sides or more"),
        ("AA", {}, "two sides are called"),
        ("AB", {"hp": 0}, "at least 1"),
        ("AB", {"powers": ["Fly"]}, "Fly"),
        ("AB", {"powers": ["Mend", "Mend"]}, "two Powers"),
        ("AB", {"speed": 3}, "speed"),
        ("ABC", {"count": 20}, "limit is 40"),
    ],
)
def test_a_bad_encounter_is_refused_with_its_cause(names, character, cause):
    with pytest.raises(Refusal, match=cause):
        validated(
            {"sides": [{"name": name, "characters": [{"name": "X", **character}]} for name in names]},
            Encounter,
        )


def test_the_whole_winning_side_is_paid_and_nothing_waits_on_a_storyteller():
    result = played(SAMPLE, ["greedy", "random"], 0, reveal="called").result()
    assert (result.ending, result.winners, result.payoffs) == ("victory", (0, 1), {0: 1, 1: 1, 2: 0, 3: 0})


def test_a_fight_stops_at_the_round_limit_and_is_counted_apart():
    game = played(duel(3, hp=999, powers=(Power("Fog", "spades", "story"),)), ["random", "random"], 0)
    assert (game.combat.round, game.result().finished, game.result().payoffs) == (3, False, {0: 0.5, 1: 0.5})


def test_saved_encounters_are_lined_up_against_the_present_players():
    scene = Scene(ana="2S", bo="3S").write(ANA, max_hp=33).attend(BO, Leave())
    bridge = prepared(box.sight(scene.game, frozenset({GM}), scene.names))["Toll bridge"]
    assert bridge.sheets()[0].name == "Ana"
    assert [(sheet.side, sheet.max_hp) for sheet in bridge.sheets()] == [
        ("Party", 33),
        ("Foes", 35),
        ("Foes", 8),
        ("Foes", 8),
    ]
    assert prepared(box.sight(scene.game, frozenset({ANA}), scene.names)) == {}


@pytest.mark.parametrize(("bot", "card"), [("lowest", "2S"), ("highest", "KS"), ("greedy", "10S")])
def test_each_heuristic_sets_the_card_that_it_is_named_for(bot, card):
    scene = Scene(ana="2S 10S KS", orc="4S 5S").set()
    assert POLICIES[bot].choose(scene.game, ANA, scene.chance) == m.SetCard(card)


@pytest.mark.parametrize("bot", ["greedy", "search:200"])
def test_a_bot_finishes_a_dangerous_foe_and_discards_to_survive(bot):
    def choice(scene, role):
        turn = Turn(box, scene.game.view(frozenset({role})), role, scene.game.moves(role), scene.chance)
        return make_bot(bot, box).choose(turn)

    scene = Scene(ana="6S 2S", orc="KH", imp="2H").write(ORC, max_hp=6).write(ANA, max_hp=14)
    scene.set(ana="6S", orc="KH", imp="2H").do(IMP, m.Pass())
    assert choice(scene, ANA) == m.Attack(ORC)
    scene.do(GM, m.Deal((ANA,), "damage", 14))
    assert choice(scene, ANA) == m.Discard("2S")


@pytest.mark.parametrize("rival", ["random", "lowest"])
def test_greedy_beats_the_careless_and_the_timid(rival):
    assert sum(0 in played(duel(), ["greedy", rival], seed).result().winners for seed in range(20)) >= 16


def test_heuristics_and_the_searchs_key_read_no_secret():
    chance = SeededChance(3)
    game = start(SAMPLE, box.options(), chance)
    while game.result() is None:
        role = game.waiting_on()[0]
        guess = box.rules.from_view(game.view(frozenset({role})), chance)
        move = POLICIES["greedy"].choose(game, role, chance)
        assert POLICIES["greedy"].choose(guess, role, chance) == move
        assert ROLLOUT.key(guess, role) == ROLLOUT.key(game, role)
        game.apply(role, move, chance)
    assert {role: ROLLOUT.evaluate(game, role) for role in game.roles()} == game.result().payoffs


def test_an_encounter_prepared_before_any_player_has_joined_meets_sample_players_and_says_so():
    scene = Scene(orc="2S")
    offered = prepared(box.sight(scene.game, frozenset({GM}), scene.names))
    bridge = offered["Toll bridge (against 3 sample players)"]
    assert (bridge.name, bridge.sheets()[0].name) == ("Toll bridge", "Sample player 1")
    assert sides(bridge) == {"Party": [0, 1, 2], "Foes": [3, 4, 5]}
