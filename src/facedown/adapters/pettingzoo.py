"""Any game with an encoding, as a PettingZoo environment in which agents take turns."""

import secrets
from collections.abc import Mapping
from copy import copy
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from facedown.adapters.numbered import LONGEST_GAME, NumberedGame
from facedown.core import Data, Refusal, Role, SeededChance
from facedown.core.text import quoted

__all__ = ["env"]


def env(
    game: str,
    players: int = 2,
    rules: Mapping[str, object] | None = None,
    scenario: Data | Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An illegal action raises `IllegalMove` and changes nothing."""
    return OrderEnforcingWrapper(_Environment(NumberedGame(game, players, rules, scenario), render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, numbered: NumberedGame, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise Refusal(f"The render mode can be ansi or human, not {quoted(render_mode)}.")
        self.numbered = numbered
        self.render_mode = render_mode
        self.metadata = {"name": f"facedown-{numbered.box.id}", "render_modes": ["ansi", "human"]}
        self.possible_agents = [f"player_{agent}" for agent in range(len(numbered.roles))]
        self.action_spaces = {agent: spaces.Discrete(len(numbered.moves)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (numbered.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(numbered.moves),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._chance = SeededChance(secrets.token_hex())

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = SeededChance(int(seed))
        self._start()
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._take_stock()

    def observe(self, agent: str) -> dict[str, Any]:
        index = self.possible_agents.index(agent)
        mask = np.zeros(len(self.numbered.moves), np.int8)
        if agent == self.agent_selection and self.game.result() is None:
            mask[self.numbered.legal(self.game, index)] = 1
        numbers = np.array(self.numbered.observe(self.game, index), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: int) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._play(self.numbered.roles[self.possible_agents.index(agent)], int(action))
        self._take_stock()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        words = self.numbered.in_words(self.game)
        if self.render_mode != "human":
            return words
        print(words)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is a `render`."""

    def __getstate__(self) -> dict[str, Any]:
        """A compiled game cannot be pickled, and its save forgets how the piles lie. So a copy replays it."""
        return {name: part for name, part in vars(self).items() if name != "game"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if "_played" in state:
            self._chance = self._opening_chance
            self._start()
            for role, action in state["_played"]:
                self._play(role, action)

    def _start(self) -> None:
        self._opening_chance = copy(self._chance)
        self._played: list[tuple[Role, int]] = []
        self.game = self.numbered.start(self._chance)

    def _play(self, role: Role, action: int) -> None:
        self.game.apply(role, self.numbered.move(action), self._chance)
        self._played.append((role, action))

    def _take_stock(self) -> None:
        result = self.game.result()
        cut_short = not result.finished if result else len(self._played) >= LONGEST_GAME
        self.terminations = dict.fromkeys(self.agents, result is not None and result.finished)
        self.truncations = dict.fromkeys(self.agents, cut_short)
        self.rewards = dict(zip(self.agents, self.numbered.payoffs(self.game), strict=True))
        self._accumulate_rewards()
        if result is None:
            self.agent_selection = self.agents[self.numbered.to_move(self.game)]
