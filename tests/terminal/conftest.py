import io
import sys
from typing import NamedTuple

import pytest

from facedown.cli import main


class Played(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs `facedown play` with these lines on its input. The cards are the same in every run."""
    monkeypatch.setattr("facedown.table.autoplay.BOT_PAUSE", 0)
    monkeypatch.setattr("secrets.token_hex", lambda size=32: "07" * size)
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def run(flags, *lines):
        flags = flags.split() if isinstance(flags, str) else flags
        monkeypatch.setattr(sys, "argv", ["facedown", "play", *flags, "--data", str(tmp_path / "saves")])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with pytest.raises(SystemExit) as exit:
            main()
        return Played(exit.value.code or 0, *capsys.readouterr())

    return run
