import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def facedown(*arguments, typed=""):
    command = [sys.executable, "-m", "facedown", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True).stdout


def tutorial_code():
    """Its blocks from Kuhn poker, and those from Little Whist."""
    parts = (ROOT / "docs" / "sixth-game.md").read_text("utf-8").split("## A game with more to it")
    return [re.findall(r"```py\n(.*?)```", part, re.DOTALL) for part in parts]
