"""Checks that a game keeps the promises that tables, bots and odds rely on. Every name here is public."""

from facedown.conformance.checks import check, check_thoroughly
from facedown.conformance.fault import Fault
from facedown.conformance.setups import Setup, setups

__all__ = ["Fault", "Setup", "check", "check_thoroughly", "setups"]
