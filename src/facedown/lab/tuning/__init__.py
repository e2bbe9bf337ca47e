"""Finds a few small changes that bring a deck or a scenario to its designer's goals. It knows no game.

`ask` checks what is wanted and gives a `Request`, and `tune` turns that into an `Outcome`.
Both are plain data.
"""

from facedown.lab.tuning.outcome import Change, Figure, Outcome
from facedown.lab.tuning.request import Request, ask, lockable
from facedown.lab.tuning.tuner import tune

__all__ = ["Change", "Figure", "Outcome", "Request", "ask", "lockable", "tune"]
