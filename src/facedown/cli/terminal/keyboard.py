"""Reading answers and wiping the screen, in a terminal or through pipes."""

import io
import shutil
import sys
from collections.abc import Sequence

from rich.text import Text

from facedown.cli.output import console
from facedown.cli.terminal import screen
from facedown.core.text import printable

BACK = "/back"


class Back(Exception):
    """The user has thought better of a question."""


class Keyboard:
    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        # Panels need a width even in a pipe.
        self.console = console(None if sys.stdout.isatty() else shutil.get_terminal_size().columns)

    @property
    def can_redraw(self) -> bool:
        return self.console.is_terminal and not self.console.is_dumb_terminal

    def say(self, text: str, style: str = "") -> None:
        self.console.print(Text(text, style))

    def ask(self, prompt: str = "") -> str:
        """Raises `EOFError` once there is no more input. It keeps no history for the next player to read."""
        self.console.print(Text.assemble((prompt, "bold"), (" > " if prompt else "> ", "bold cyan")), end="")
        line = sys.stdin.readline()
        answer = printable(line.removeprefix("\ufeff")).strip()  # PowerShell begins a pipe with one.
        if not line or not (sys.stdin.isatty() and sys.stdout.isatty()):
            self.say(answer)
        if not line:
            raise EOFError
        if answer == BACK:
            raise Back
        return answer

    def choose(self, question: str, choices: Sequence[str]) -> int:
        """The place of the one chosen. An empty answer goes back."""
        self.console.print(screen.numbered([screen.Entry(choice) for choice in choices]))
        while answer := self.ask(question):
            if (place := place_of(answer, len(choices))) is not None:
                return place
            if answer.lower() in ("q", "quit"):
                raise EOFError
            self.say(f"Type a number from 1 to {len(choices)}, or just Enter to go back.", "yellow")
        raise Back

    def confirm(self, warning: str) -> None:
        """Goes back unless the answer is yes."""
        self.say(warning, "yellow")
        if self.ask("Go ahead? (y or n)").lower() not in ("y", "yes"):
            raise Back

    def new_page(self) -> None:
        if self.can_redraw:
            self.console.clear()
        else:
            self.console.line()

    def wipe(self) -> None:
        """Clears the scrollback too, where an earlier screen would still show a hand."""
        self.new_page()
        if self.can_redraw:
            self.console.file.write("\x1b[3J")
            self.console.file.flush()


def place_of(answer: str, count: int) -> int | None:
    numbers = [str(number) for number in range(1, count + 1)]
    return numbers.index(answer) if answer in numbers else None
