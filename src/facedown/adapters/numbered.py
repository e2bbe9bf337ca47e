"""What both adapters share: a game with its agents, moves and views in numbers."""

from collections.abc import Mapping
from typing import Any, Final

from facedown import registry
from facedown.core import Chance, Data, Game, IllegalMove, Move, Names, Refusal, Role, SeededChance
from facedown.core.encoding import Encoding
from facedown.core.validation import validated

LONGEST_GAME: Final = 5_000
"""Decisions. A game that reaches it is cut short, and pays nothing."""


class NumberedGame:
    """A story game is played from a scenario, by default its sample, and `players` is then unused."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        rules: Mapping[str, object] | None = None,
        scenario: Data | Mapping[str, object] | None = None,
    ) -> None:
        self.box = box = registry.find(game)
        encoding = box.part("encoding", "ENCODING")
        if encoding is None:
            raise Refusal(f"{box.title} has no encoding in numbers, so it has no adapter.")
        if scenario is not None and box.scenarios is None:
            raise Refusal(f"{box.title} has no scenarios.")
        self._rules = dict(rules or {})
        self.options = box.options.parse(self._rules)
        self.players = players
        self.scenario: Data | None = None
        self.roles: list[Role] = list(range(players))
        if box.scenarios:
            self.scenario = validated(scenario or box.scenarios.sample, box.scenarios.kind)
            self.roles = [role for side in box.scenarios.sides(self.scenario).values() for role in side]
        self.opening = self.start(SeededChance(0))
        self.encoding: Encoding[Any] = encoding(self.opening.save())
        self.moves: list[Move] = self.encoding.all_moves()
        self._numbers = {move: number for number, move in enumerate(self.moves)}
        self.observation_size = len(self.observe(self.opening, 0))

    def __reduce__(self) -> tuple[Any, ...]:
        return NumberedGame, (self.box.id, self.players, self._rules, self.scenario)

    def start(self, chance: Chance) -> Game[Any, Any]:
        if self.box.scenarios:
            return self.box.scenarios.start(self.scenario, self.options, chance)
        return self.box.start(self.options, self.players, chance)

    def to_move(self, game: Game[Any, Any]) -> int:
        """Agents who owe a move at the same time take turns, and learn no more than the rules tell them."""
        return self.roles.index(game.waiting_on()[0])

    def legal(self, game: Game[Any, Any], agent: int) -> list[int]:
        return sorted([self._numbers[move] for move in game.moves(self.roles[agent])])

    def number(self, move: Move) -> int:
        return self._numbers[move]

    def move(self, number: int) -> Move:
        if not 0 <= number < len(self.moves):
            raise IllegalMove(f"Actions are numbered from 0 to {len(self.moves) - 1}, not {number}.")
        return self.moves[number]

    def view(self, game: Game[Any, Any], agent: int) -> Any:
        return game.view(frozenset({self.roles[agent]}))

    def observe(self, game: Game[Any, Any], agent: int) -> list[float]:
        return self.encoding.observe(self.view(game, agent), self.roles[agent])

    def payoffs(self, game: Game[Any, Any]) -> list[float]:
        result = game.result()
        return [result.payoffs.get(role, 0.0) if result else 0.0 for role in self.roles]

    def in_words(self, game: Game[Any, Any]) -> str:
        """What a spectator sees."""
        sight = self.box.sight(game, frozenset(), Names(game.npcs()))
        lines = [self.box.wording.prompt(sight)]
        for panel in self.box.wording.panels(sight):
            lines += [panel.title, *(f"  {line}" for line in panel.lines)]
            lines += ["  " + " ".join(card or "??" for card in panel.cards)] if panel.cards else []
        return "\n".join(lines)
