import copy
import pickle
from collections import Counter
from random import Random

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test, seed_test

from facedown import registry
from facedown.adapters import openspiel, pettingzoo
from facedown.adapters.numbered import NumberedGame
from facedown.conformance import setups
from facedown.core import IllegalMove, Refusal, SeededChance

TWINS = {
    "name": "Twins",
    "cards": [
        {"name": name, "kind": "compost", "hope": 1, "cost": [1, 0, 0]} for name in ("Pond", "Pond", "Hedge")
    ],
}
DUEL = {
    "sides": [
        {"name": name, "characters": [{"name": name, "hp": 9, "hand_size": 3, "powers": ["Sweep", "Scheme"]}]}
        for name in ("Oak", "Yew")
    ],
    "round_limit": 4,
}
GAMES = [
    ("market", 1, {"sacrifice": "owned", "time": "on"}),
    ("market", 2, {"deck": TWINS}),
    ("market", 4, {}),
    ("dramatic-action", 0, {"ties": "no_effect"}, DUEL),
]
each_game = pytest.mark.parametrize("setup", GAMES, ids=lambda setup: f"{setup[0]}-{setup[1]}")


@each_game
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each)", "ignore:Action mask numpy")
def test_pettingzoo_accepts_it(setup):
    api_test(pettingzoo.env(*setup), num_cycles=50)
    seed_test(lambda: pettingzoo.env(*setup), num_cycles=30)


@each_game
def test_openspiel_accepts_it(setup):
    pyspiel.random_sim_test(openspiel.load(*setup), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("game", sorted({setup[0] for setup in GAMES}))
def test_under_every_option_each_listed_move_has_a_number_and_each_view_fits_its_bounds(game):
    box, random = registry.find(game), Random(0)
    for setup in setups(box):
        if box.story and setup.scenario is None:
            continue
        numbered = NumberedGame(game, setup.players, setup.rules)
        assert len(set(numbered.moves)) == len(numbered.moves)
        chance = SeededChance(0)
        position = numbered.start(chance)
        while position.result() is None:
            agent = numbered.to_move(position)
            numbers = numbered.observe(position, agent)
            assert len(numbers) == numbered.observation_size and 0 <= min(numbers) <= max(numbers) <= 1
            move = numbered.move(random.choice(numbered.legal(position, agent)))
            position.apply(numbered.roles[agent], move, chance)
        least, most = numbered.encoding.payoffs
        assert all(least <= payoff <= most for payoff in numbered.payoffs(position))


def test_equal_cards_are_one_chance_outcome_with_their_joint_weight():
    state = openspiel.load("market", 1, {"deck": TWINS}).new_initial_state()
    while not state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    assert [weight for _, weight in state.chance_outcomes()] == pytest.approx([2 / 3, 1 / 3])


def test_the_winner_gets_the_reward():
    env, rewards, random = pettingzoo.env("market"), Counter(), Random(1)
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, reward, over, cut_short, _ = env.last()
        rewards[agent] += reward
        env.step(None if over or cut_short else random.choice(np.flatnonzero(seen["action_mask"])))
    assert rewards == {f"player_{role}": pay for role, pay in env.unwrapped.game.result().payoffs.items()}
    assert rewards.total() == 1


def test_an_encounter_that_reaches_its_round_limit_is_truncated_not_terminated():
    env = pettingzoo.env("dramatic-action", scenario=DUEL | {"round_limit": 1})
    env.reset(seed=0)
    while env.unwrapped.game.result() is None:
        env.step(np.flatnonzero(env.observe(env.agent_selection)["action_mask"])[-1])
    assert env.unwrapped.game.result().ending == "round_limit"
    assert all(env.truncations.values()) and not any(env.terminations.values())


def test_a_game_that_goes_on_too_long_is_cut_short(monkeypatch):
    monkeypatch.setattr(pettingzoo, "LONGEST_GAME", 1)
    env = pettingzoo.env("market")
    env.reset(seed=1)
    env.step(env.observe(env.agent_selection)["action_mask"].argmax())
    assert all(env.truncations.values()) and not any(env.terminations.values())


def test_an_illegal_action_is_refused_and_changes_nothing():
    env = pettingzoo.env("market", 1)
    env.reset(seed=0)
    state = openspiel.load("market", 1).new_initial_state()
    before = env.unwrapped.game.save(), str(state)
    for action in (env.observe("player_0")["action_mask"].argmin(), -2, 9_999):
        for step in (env.step, state.apply_action):
            with pytest.raises(IllegalMove):
                step(action)
    assert (env.unwrapped.game.save(), str(state)) == before


def test_a_state_can_be_pickled_for_a_worker():
    state = openspiel.load("market", 3).new_initial_state()
    for _ in range(12):
        state.apply_action(state.legal_actions()[0])
        assert str(pickle.loads(pickle.dumps(state))) == str(state)


@pytest.mark.parametrize("adapter", [pettingzoo.env, openspiel.load])
@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (("chess",), "no game called"),
        (("bonus-draws",), "has no adapter"),
        (("market", 9), "takes 1 to 4 players"),
        (("market", 2, {"tme": "on"}), "no option called"),
        (("market", 2, {}, {"sides": []}), "has no scenarios"),
    ],
)
def test_a_mistaken_setup_is_refused_in_a_sentence(adapter, setup, reason):
    with pytest.raises(Refusal, match=reason):
        adapter(*setup)


COPIERS = [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


@pytest.mark.parametrize("game", ["market", "dramatic-action"])
@pytest.mark.parametrize("copier", COPIERS, ids=["deepcopy", "pickle"])
def test_a_copy_of_an_environment_plays_on_as_the_original_does(game, copier):
    def play(env, steps):
        whim = Random(1)
        for _ in range(steps):
            env.step(whim.choice(np.flatnonzero(env.observe(env.agent_selection)["action_mask"])))
        return env.unwrapped.game.save()

    env = copier(pettingzoo.env(game))
    env.reset(seed=3)
    play(env, 8)
    twin = copier(env)
    assert play(env, 12) == play(twin, 12)


@pytest.mark.parametrize("copier", COPIERS, ids=["deepcopy", "pickle"])
def test_an_openspiel_game_can_be_sent_to_a_worker(copier):
    game = openspiel.load("market", 3, {"target": 5})
    twin = copier(game)
    assert twin.num_players() == 3 and str(twin.new_initial_state()) == str(game.new_initial_state())
    assert twin.numbered.options.target == 5
