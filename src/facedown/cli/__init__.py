"""The `facedown` command."""

from facedown.cli.app import main

__all__ = ["main"]
