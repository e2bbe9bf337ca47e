"""`facedown serve` from a source tree, and what it uses."""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
from release import ROOT, environment


class Server:
    def __init__(self, process):
        self.port = int(re.search(r"localhost:(\d+)", process.stdout.readline())[1])
        self._process = psutil.Process(process.pid)

    def seconds(self):
        """Processor time so far, its workers' included."""
        return sum(sum(each.cpu_times()[:2]) for each in (self._process, *self._process.children()))

    def megabytes(self):
        return self._process.memory_info().rss / 2**20


@contextmanager
def serving(tree=ROOT):
    # Beside the checkout, as a temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as data:
        command = [sys.executable, "-m", "facedown", "serve", "--port=0", "--data", data]
        with subprocess.Popen(command, env=environment(tree), stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Server(process)
            finally:
                process.terminate()
