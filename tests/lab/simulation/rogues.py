"""Bots that misbehave in the duel."""

import os
import signal
import time
from pathlib import Path

from facedown.bots import Bot
from tests.lab.simulation.duel import Roll, Wait


def sees_a_six(turn):
    return turn.view.rolls == (6,)


def raiser(turn):
    return 1 / 0 if sees_a_six(turn) else Roll()


def cheat(turn):
    turn.moves.append("win")
    return "win"


def staller(turn):
    return Wait() if sees_a_six(turn) else Roll()


def killer(turn):
    if sees_a_six(turn):
        os._exit(1)
    if turn.view.rolls:
        time.sleep(0.03)  # So that an innocent game is still being played when its neighbour dies.
    return Roll()


def killer_once(turn):
    flag = Path(os.environ["KILL_ONCE"])
    if sees_a_six(turn) and not flag.exists():
        flag.touch()
        os._exit(1)
    return Roll()


class Grudge(Bot):
    """Waits once for every move that it remembers making."""

    made = 0

    def choose(self, turn):
        self.made += 1
        return Wait() if self.made < 3 else Roll()


class Impatient(Bot):
    """Talks, and presses Ctrl-C once twenty of it have been made."""

    games = 0

    def __init__(self):
        Impatient.games += 1

    def choose(self, turn):
        print("Hurry up!")
        if Impatient.games > 20:
            signal.raise_signal(signal.SIGINT)
        return turn.moves[0]
