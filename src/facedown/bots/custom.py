"""Loads somebody's own bot, named as `module:name`."""

import sys
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from pathlib import Path

from facedown.bots.bot import Bot, PolicyBot, Turn
from facedown.core import Move, Policy, Refusal
from facedown.core.text import printable, quoted


class _FunctionBot(Bot):
    def __init__(self, function: Callable[[Turn], Move]) -> None:
        self.function = function

    def choose(self, turn: Turn) -> Move:
        return self.function(turn)


def load_bot(module: str, name: str) -> Bot:
    """`name` is a `Bot` or a `Policy`, as a class or an instance, or a function of a `Turn`."""
    module = module.removesuffix(".py")
    label = quoted(f"{module}:{name}")
    if not all(part.isidentifier() for part in [*module.split("."), name]):
        raise Refusal(f"Name your own bot as module:name, such as my_bots:Careful, not {label}.")
    # An installed command does not look in the current directory by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    invalidate_caches()
    try:
        found = getattr(import_module(module), name, None)
        bot = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise Refusal(
                f"There is no module called {quoted(module)}, installed or in this folder."
            ) from None
        cause = printable(f"{type(error).__name__}: {error}").rstrip(".")
        raise Refusal(f"The bot {label} could not be loaded: {cause}.") from error
    if bot is None:
        raise Refusal(f"The module {quoted(module)} has nothing called {quoted(name)}.")
    if isinstance(bot, Bot):
        return bot
    if isinstance(bot, Policy):
        return PolicyBot(bot)
    if callable(choose := getattr(bot, "choose", bot)):
        return _FunctionBot(choose)
    raise Refusal(f"{label} is not a bot: it needs a method choose(self, turn).")
