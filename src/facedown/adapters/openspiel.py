"""Any game with an encoding, as an OpenSpiel game with explicit chance nodes."""

from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import quote, unquote

import msgspec
import numpy as np
import pyspiel

from facedown.adapters.nodes import Node
from facedown.adapters.numbered import LONGEST_GAME, NumberedGame
from facedown.core import Data, IllegalMove, Refusal

__all__ = ["load"]

_LARGEST_DIE = 100


def load(
    game: str,
    players: int = 2,
    rules: Mapping[str, object] | None = None,
    scenario: Data | Mapping[str, object] | None = None,
) -> Any:
    """Also registers the game, so that OpenSpiel can read its states back from text."""
    # OpenSpiel's parameters are flat, and may hold no commas or brackets.
    return _load(quote(msgspec.json.encode([game, players, rules, scenario])))


def _load(setup: str) -> Any:
    loaded = _Game({"setup": setup})
    if loaded.get_type().short_name not in pyspiel.registered_names():
        pyspiel.register_game(loaded.get_type(), _Game)
    return loaded


@cache
def _numbered(setup: str) -> NumberedGame:
    return NumberedGame(*msgspec.json.decode(unquote(setup)))


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, str]) -> None:
        numbered = _numbered(params["setup"])
        kinds, agents = pyspiel.GameType, len(numbered.roles)
        knowledge = "IMPERFECT_INFORMATION" if numbered.encoding.has_secrets else "PERFECT_INFORMATION"
        kind = kinds(
            short_name=f"facedown_{numbered.box.id.replace('-', '_')}",
            long_name=numbered.box.title,
            dynamics=kinds.Dynamics.SEQUENTIAL,
            chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
            information=getattr(kinds.Information, knowledge),
            utility=kinds.Utility.GENERAL_SUM,
            reward_model=kinds.RewardModel.TERMINAL,
            max_num_players=max(agents, numbered.box.players[1]),
            min_num_players=1,
            provides_information_state_string=False,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=True,
            parameter_specification=params,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(numbered.moves),
            max_chance_outcomes=max([_LARGEST_DIE, *map(len, numbered.opening.census().values())]),
            num_players=agents,
            min_utility=numbered.encoding.payoffs[0],
            max_utility=numbered.encoding.payoffs[1],
            max_game_length=LONGEST_GAME,
        )
        super().__init__(kind, info, params)
        self.numbered = numbered
        self._setup = params["setup"]
        self._root = Node(numbered)

    def __reduce_ex__(self, _: object) -> tuple[Any, ...]:
        return _load, (self._setup,)

    def new_initial_state(self) -> "_State":
        return _State(self, self._root)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        asked = iig_obs_type
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (asked and (asked.perfect_recall or not asked.public_info or asked.private_info != own)):
            raise Refusal("The only observation on offer is one player's present view.")
        return _Observer(self.numbered)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, node: Node) -> None:
        super().__init__(game)
        self.decisions = 0
        self._enter(node)

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return bool(self._player == pyspiel.PlayerId.TERMINAL)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        total = self.node.branches.total()
        return [(outcome, weight / total) for outcome, weight in enumerate(self.node.branches.values())]

    def returns(self) -> list[float]:
        numbered, game = self.node.numbered, self.node.game
        return numbered.payoffs(game) if game else [0.0] * len(numbered.roles)

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.numbered.legal(self.node.game, player) if self.node.game else []

    def _apply_action(self, action: int) -> None:
        node = self.node
        if node.branches:
            if not 0 <= action < len(node.branches):
                raise IllegalMove(f"Chance has no outcome {action} here.")
            node = node.after_outcome(action)
        elif self.is_terminal():
            raise IllegalMove("The game is over.")
        else:
            node = node.after_move(node.numbered.roles[self._player], node.numbered.move(action))
            self.decisions += 1
        self._enter(node)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return repr(self.node.numbered.move(action))
        return f"Chance gives {dict(enumerate(self.node.branches)).get(action, f'outcome {action}')}"

    def _enter(self, node: Node) -> None:
        self.node = node
        if node.branches or node.game is None:
            self._player = int(pyspiel.PlayerId.CHANCE)
        elif not node.game.waiting_on() or self.decisions >= LONGEST_GAME:
            self._player = int(pyspiel.PlayerId.TERMINAL)
        else:
            self._player = node.numbered.to_move(node.game)

    def __str__(self) -> str:
        """The whole truth, as in every OpenSpiel game: never give this to an agent."""
        node = self.node
        return msgspec.json.encode([node.game and node.game.save(), node.pending, node.outcomes]).decode()


class _Observer:
    def __init__(self, numbered: NumberedGame) -> None:
        self.numbered = numbered
        self.tensor = np.zeros(numbered.observation_size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        game = state.node.game
        self.tensor[:] = self.numbered.observe(game, player) if game else 0

    def string_from(self, state: _State, player: int) -> str:
        game = state.node.game
        return msgspec.json.encode(game and self.numbered.view(game, player)).decode()
