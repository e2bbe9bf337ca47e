"""Loads a library of the `lab` extra only when it is needed."""

from importlib import import_module
from types import ModuleType

from facedown.core import Refusal


def require(module: str, purpose: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError:
        raise Refusal(f'{purpose} needs the lab extra: pip install ".[lab]"') from None
