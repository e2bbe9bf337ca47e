"""Checks that a game keeps the promises that tables, bots and odds rely on. Every name here is public."""

from facedown.conformance.fault import Fault
from facedown.conformance.setups import Setup, setups
from facedown.conformance.trial import check

__all__ = ["Fault", "Setup", "check", "setups"]
