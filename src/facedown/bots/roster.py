"""Bots by name."""

from facedown.bots.bot import Bot, PolicyBot, RandomBot
from facedown.core import Box, Refusal
from facedown.core.text import listed, quoted

LEVELS = ("easy", "medium", "hard")


def make_bot(name: str, box: Box) -> Bot:
    policies = box.part("policies", "POLICIES") or {}
    if name in policies:
        return PolicyBot(policies[name])
    if name == "random":
        return RandomBot()
    raise Refusal(f"There is no bot called {quoted(name)}. Choose {listed(['random', *policies], 'or')}.")
