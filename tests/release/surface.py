"""Facedown's public surface as lines of text. A release pins it: python -m tests.release.surface > FILE"""

import inspect
import re
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import typer
from msgspec import inspect as shapes
from starlette.routing import Mount

from facedown import registry
from facedown.cli.app import _COMMANDS
from facedown.core import Move
from facedown.web.app import create_app
from facedown.web.settings import Settings

GAMES = [entry.name for entry in distribution("facedown").entry_points.select(group="facedown.games")]
MODULES = [
    *("registry", "core", "core.cards", "core.story", "core.piles"),
    *("core.questions", "core.study", "core.decks", "core.encoding"),
    *("odds", "bots", "conformance", "adapters.pettingzoo", "adapters.openspiel"),
    *("lab.sheets", "lab.simulation"),
]


def surface():
    games = [line for game in GAMES for line in of_game(registry.find(game))]
    modules = [line for name in MODULES for line in of_module(import_module(f"facedown.{name}"))]
    return list(dict.fromkeys([*modules, *games, *commands(), *routes()]))


def of_module(module):
    for name in getattr(module, "__all__", None) or defined_in(module):
        path, thing = f"{module.__name__}.{name}", getattr(module, name)
        yield from signatures(path, thing)
        if inspect.isclass(thing):
            ours = [base for base in thing.__mro__ if base.__module__.startswith("facedown")]
            for member in sorted({each for base in ours for each in vars(base) if each[0] != "_"}):
                yield from signatures(f"{path}.{member}", getattr(thing, member))


def defined_in(module):
    source = Path(module.__file__).read_text("utf-8")
    return re.findall(r"^(?:def |class )?([A-Za-z]\w*)(?=\(|:| =)", source, re.MULTILINE)


def signatures(path, thing):
    """One line for each way that a caller relies on it, so that a new optional parameter takes none away."""
    yield path
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return
    named = [each for each in parameters if each.name != "self" and str(each)[0] != "*"]
    if named:
        yield f"{path} needs ({', '.join(each.name for each in named if each.default is each.empty)})"
    for place, each in enumerate(named, 1):
        yield f"{path} takes {each.name}" + ("" if each.kind is each.KEYWORD_ONLY else f" as number {place}")


def of_game(box):
    package, moves = import_module(box.package), import_module(f"{box.package}.moves")
    yield from (f"{box.package}.{name}" for name in package.__all__ if hasattr(package, name))
    for kind in sorted(box.moves, key=lambda kind: kind.__name__):
        assert issubclass(kind, Move)
        yield f"{box.id} has the move {kind.__struct_config__.tag}"
        if getattr(moves, kind.__name__, None) is kind:
            yield from signatures(f"{moves.__name__}.{kind.__name__}", kind)
    yield from fields(f"{box.id} view", shapes.type_info(box.view))
    for option in box.options().offered().values():
        yield f"{box.id} option {option.name} is usually {msgspec.json.encode(option.value).decode()}"
        yield from (f"{box.id} option {option.name} can be {choice.value}" for choice in option.choices)


def fields(path, shape):
    if isinstance(shape, shapes.StructType):
        for field in shape.fields:
            name = f"{path}{f'[{shape.tag}]' if shape.tag else ''}.{field.encode_name}"
            yield name
            yield from fields(name, field.type)
        return
    inside = [getattr(shape, name) for name in ("type", "item_type", "value_type") if hasattr(shape, name)]
    for each in (*inside, *getattr(shape, "types", ()), *getattr(shape, "item_types", ())):
        yield from fields(path, each)


def commands():
    for module in sorted(set(_COMMANDS.values())):
        yield from flags("facedown", typer.main.get_group(import_module(f"facedown.cli.{module}").app))


def flags(path, command):
    yield path
    for parameter in command.params:
        yield from (f"{path} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
    if hasattr(command, "list_commands"):
        for name in command.list_commands(None):
            yield from flags(f"{path} {name}", command.get_command(None, name))


def routes():
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return list(paths("", create_app(Settings(Path(folder))).routes))


def paths(root, routes):
    for route in routes:
        path = root + re.sub(r"\{.*?\}", "{}", route.path)
        if isinstance(route, Mount):
            yield from paths(path, route.routes)
        else:
            methods = getattr(route, "methods", ["WS"])
            yield from (f"{method} {path}" for method in sorted(methods) if method != "HEAD")


if __name__ == "__main__":
    print(*surface(), sep="\n")
