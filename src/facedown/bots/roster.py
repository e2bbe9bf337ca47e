"""Bots by name."""

import re

from facedown.bots.bot import Bot, CarelessBot, PolicyBot, RandomBot
from facedown.bots.custom import load_bot
from facedown.bots.search import MOST_ITERATIONS, MOST_SECONDS, SearchBot
from facedown.core import Box, Policy, Refusal
from facedown.core.text import listed, quoted

LEVELS = ("easy", "medium", "hard")


def bot_names(box: Box) -> list[str]:
    """The built-in bots for a game, from the weakest to the strongest."""
    return ["random", *(box.part("policies", "POLICIES") or {}), "search"]


def make_bot(name: str, box: Box, *, custom: bool = True) -> Bot:
    """A `module:name` runs code, so pass `custom=False` for a name that came over the network."""
    policies: dict[str, Policy] = box.part("policies", "POLICIES") or {}
    rollout: Policy = box.part("policies", "ROLLOUT") or Policy()
    name = name.strip()
    family, colon, detail = name.partition(":")
    if name in policies:
        return PolicyBot(policies[name])
    if name == "random":
        return RandomBot()
    if name in LEVELS:
        return _level(name, policies, rollout)
    if family == "search":
        return _search(detail, rollout) if colon else SearchBot(rollout)
    if colon and custom:
        return load_bot(family, detail)
    names = [*bot_names(box), *LEVELS] + (["your own as module:name"] if custom else [])
    raise Refusal(f"There is no bot called {quoted(name)}. Choose {listed(names, 'or')}.")


def _level(level: str, policies: dict[str, Policy], rollout: Policy) -> Bot:
    """Every level has a limit in seconds, so that nobody at a table is kept waiting."""
    if level == "hard":
        return SearchBot(rollout, 50_000, seconds=0.7)
    steady = PolicyBot(policies["greedy"]) if "greedy" in policies else SearchBot(rollout, 50, seconds=0.3)
    return steady if level == "medium" else CarelessBot(steady, lapse=3)


def _search(budget: str, rollout: Policy) -> Bot:
    if re.fullmatch(r"[0-9]{1,8}", budget) and 1 <= int(budget) <= MOST_ITERATIONS:
        return SearchBot(rollout, int(budget))
    if re.fullmatch(r"[0-9]{0,8}\.?[0-9]{1,8}s", budget) and 0 < float(budget[:-1]) <= MOST_SECONDS:
        return SearchBot(rollout, MOST_ITERATIONS, float(budget[:-1]))
    raise Refusal(
        f"A search takes 1 to {MOST_ITERATIONS:,} iterations (search:2000) or up to {MOST_SECONDS} seconds "
        f"(search:0.5s), not {quoted(budget)}."
    )
