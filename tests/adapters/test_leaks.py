"""PettingZoo's and OpenSpiel's own tests pass a game that shows every hand. These do not."""

from random import Random

import pytest

from facedown.adapters import openspiel, pettingzoo
from facedown.adapters.nodes import Node
from facedown.adapters.numbered import NumberedGame
from facedown.core import SeededChance


def through_pettingzoo(game, players):
    env = pettingzoo.env(game, players).unwrapped
    env.reset(seed=0)

    def told(position, agent):
        env.game = position
        env._take_stock()
        name = env.possible_agents[agent]
        seen = {key: array.tobytes() for key, array in env.observe(name).items()}
        return seen, env.agent_selection, env.rewards[name], env.infos[name], env.render()

    return env.numbered, told


def through_openspiel(game, players):
    loaded = openspiel.load(game, players)

    def told(position, agent):
        state = loaded.new_initial_state()
        state._enter(Node(loaded.numbered, position))
        seen = state.observation_tensor(agent), state.observation_string(agent)
        return seen, state.legal_actions(agent), state.current_player(), state.returns()

    return loaded.numbered, told


def disguises_tried(numbered, told):
    """Plays a game, and at each step deals again whatever one agent may not know."""
    chance, random, tried = SeededChance(1), Random(1), 0
    position = numbered.start(chance)
    for _ in range(60):
        if position.result():
            break
        agent = random.randrange(len(numbered.roles))
        twin = numbered.box.rules.from_view(position.view(frozenset({numbered.roles[agent]})), chance)
        assert told(position, agent) == told(twin, agent), "a secret shows"
        tried += twin.save() != position.save()
        mover = numbered.to_move(position)
        position.apply(
            numbered.roles[mover], numbered.move(random.choice(numbered.legal(position, mover))), chance
        )
    return tried


each_adapter = pytest.mark.parametrize("adapter", [through_pettingzoo, through_openspiel])


@each_adapter
def test_an_agent_is_told_the_same_whatever_the_others_hold(adapter):
    assert disguises_tried(*adapter("dramatic-action", 0)) > 30


@each_adapter
@pytest.mark.parametrize("players", [1, 3])
def test_the_market_hides_only_the_order_of_its_deck_and_that_never_shows(adapter, players):
    assert disguises_tried(*adapter("market", players)) == 0


@each_adapter
def test_a_planted_leak_is_caught(adapter, monkeypatch):
    monkeypatch.setattr(NumberedGame, "view", lambda self, game, agent: game.save())
    with pytest.raises(AssertionError, match="a secret shows"):
        disguises_tried(*adapter("dramatic-action", 0))
