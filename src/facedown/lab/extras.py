"""Loads the libraries of an extra only when they are needed, and names the extra if they are missing."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from facedown.core import Refusal


def require(module: str, purpose: str, extra: str = "lab") -> ModuleType:
    try:
        return import_module(module)
    except ImportError:
        raise Refusal(f'{purpose} needs the {extra} extra: pip install ".[{extra}]"') from None


def require_charts() -> None:
    """Refuses before any game is played, without the cost of importing the libraries."""
    for module in ("altair", "vl_convert"):
        if find_spec(module) is None:
            require(module, "A report")


def require_printing() -> None:
    for module in ("reportlab", "fontpkg_fira_sans", "fontTools", "pypdfium2"):
        require(module, "Printing")
