"""Runs the whole `facedown` command, as a user would, and measures it."""

import json
import os
import subprocess
import sys
import time
from typing import Any, NamedTuple

FACEDOWN = [sys.executable, "-m", "facedown"]


class Ran(NamedTuple):
    reply: dict[str, Any]
    seconds: float
    memory: int
    """The peak of its largest process, in the system's own unit."""


def facedown(*arguments: object) -> Ran:
    began = time.perf_counter()
    command = [*FACEDOWN, *map(str, arguments), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        reply = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    return Ran(reply, time.perf_counter() - began, usage.ru_maxrss)


def build() -> str:
    return subprocess.check_output([*FACEDOWN, "--version"], text=True).strip()
