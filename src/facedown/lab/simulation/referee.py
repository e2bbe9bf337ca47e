"""Plays games between bots, and holds the bots to the rules."""

from pathlib import Path
from traceback import walk_tb
from typing import Any, Final

from facedown.bots import LEVELS, Bot, Turn, bot_names, make_bot
from facedown.core import Event, Game, Refusal, Result, Role, SeededChance
from facedown.core.study import Observer, Reading, Study
from facedown.core.text import quoted
from facedown.lab.simulation.setup import Experiment, Setup
from facedown.lab.simulation.tally import (
    BOTS,
    DECISIONS,
    ENDINGS,
    PAYOFFS,
    SCORES,
    SEATS,
    UNFINISHED,
    Counts,
    Tally,
)

MOST_DECISIONS: Final = 20_000
"""A game that has no limit of its own is called unfinished after this many."""


class BotFault(Refusal):
    """A bot raised an error or broke the rules."""


def play_games(experiment: Experiment, numbers: range) -> Tally:
    """A worker's whole job. What it returns depends on its arguments alone."""
    referees = [Referee(setup, place < experiment.observed) for place, setup in enumerate(experiment.setups)]
    for number in numbers:
        first = referees[0].play(number)
        for referee in referees[1:]:
            referee.counts.pair_up(first, referee.play(number))
    return Tally(len(numbers), [referee.counts for referee in referees])


class Referee:
    def __init__(self, setup: Setup, observed: bool) -> None:
        self.setup = setup
        self.observed = observed
        self.box = setup.box
        self.seat_names = setup.seat_names()
        self.bot_names = setup.bot_names()
        # Somebody's own bot may remember things, so it is made afresh for each game.
        ours = {*bot_names(self.box), *LEVELS}
        self.built_in = {name: make_bot(name, self.box) for name in setup.bots if name.split(":")[0] in ours}
        # Without a study, nothing says that wins are what a game is played for: it may be chips.
        self.count_payoffs = type(setup.study) is Study
        self.counts = Counts()

    def play(self, number: int) -> list[Reading]:
        seed = self.setup.seed_of(number)
        chance = SeededChance(f"cards {seed}")
        game, seats = self.setup.start(chance)
        shift = seed if self.setup.rotate else 0
        sitting = [(seat + shift) % len(seats) for seat in range(len(seats))]
        observer = self.setup.study.observer(game) if self.observed else None

        try:
            decisions = self._play_out(game, self._seat(seats, sitting, seed), chance, observer, seed)
        except Exception as error:
            error.add_note(f"This was in the game with seed {seed}.")  # For whoever wrote faulty rules.
            raise
        result = game.result()
        readings: list[Reading] = [(UNFINISHED, "", 1, 1)]
        if result is not None and result.finished:
            readings = [(UNFINISHED, "", 0, 1), (DECISIONS, "", decisions, 1)]
            readings += self._outcome(result, seats, sitting)
            readings += observer.readings(game, result) if observer else ()
        self.counts.readings.update(readings)
        self.counts.decisions += decisions
        return readings

    def _seat(self, seats: list[list[Role]], sitting: list[int], seed: int) -> dict[Role, "_Player"]:
        players: dict[Role, _Player] = {}
        for seat, place in enumerate(sitting):
            name = self.setup.bots[place]
            player = (
                name,
                self.built_in.get(name) or make_bot(name, self.box),
                SeededChance(f"{seat} {seed}"),
            )
            for role in seats[seat]:
                players[role] = player
        return players

    def _play_out(
        self,
        game: Game[Any, Any],
        players: dict[Role, "_Player"],
        chance: SeededChance,
        observer: Observer[Any] | None,
        seed: int,
    ) -> int:
        """Returns how many decisions it took."""
        box = self.box
        for decisions in range(MOST_DECISIONS):
            waiting = game.waiting_on()
            if not waiting:
                return decisions
            role = waiting[0]
            name, bot, whims = players[role]
            moves = game.moves(role)
            if bot.blind:
                turn = Turn(box, None, role, moves, whims)
            else:
                turn = Turn(box, game.view(frozenset((role,))), role, moves.copy(), whims)
            try:
                move = bot.choose(turn)
            except (Exception, SystemExit) as error:
                raised = f"raised {type(error).__name__} ({str(error)[:200]}){_where(error)}"
                raise _fault(name, raised, seed) from error
            try:
                move = moves[moves.index(move)]  # The game's own copy, since 1.0 and True are equal to 1.
            except ValueError:
                raise _fault(name, f"played an illegal move, {quoted(repr(move))},", seed) from None
            if observer is None:
                game.play(role, move, chance, None)
            else:
                events: list[Event] = []
                game.play(role, move, chance, events)
                observer.see(game, role, move, events)
        return MOST_DECISIONS

    def _outcome(self, result: Result, seats: list[list[Role]], sitting: list[int]) -> list[Reading]:
        winners = set(result.winners)
        won = [not winners.isdisjoint(roles) for roles in seats]
        share = 1 / (sum(won) or 1)
        readings: list[Reading] = [(ENDINGS, result.ending, 1, 1)]
        for seat, place in enumerate(sitting):
            part = share if won[seat] else 0.0
            readings += (SEATS, self.seat_names[seat], part, 1), (BOTS, self.bot_names[place], part, 1)
            if self.count_payoffs:
                payoff = sum(result.payoffs.get(role, 0.0) for role in seats[seat]) / len(seats[seat])
                readings.append((PAYOFFS, self.bot_names[place], round(payoff, 3), 1))
        if len(result.scores) == 1:
            readings += [(SCORES, "", score, 1) for score in result.scores.values()]
        return readings


_Player = tuple[str, Bot, SeededChance]


def _where(error: BaseException) -> str:
    """The last line that ran in the bot's own file, which is the first file outside Facedown."""
    lines = [
        (frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith("facedown.")
    ]
    own = [(file, line) for file, line in lines if file == lines[0][0]]
    return f" at line {own[-1][1]} of {Path(own[-1][0]).name}," if own else ""


def _fault(bot: str, deed: str, seed: int) -> BotFault:
    return BotFault(
        f"The bot {bot} {deed} in the game with seed {seed}. Repeat it with --seed {seed} --games 1."
    )
