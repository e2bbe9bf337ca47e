"""Keeps one player's secrets from the next, when they share a keyboard."""

from contextlib import suppress

from facedown.cli.terminal import screen
from facedown.cli.terminal.keyboard import Back, Keyboard
from facedown.cli.terminal.sitting import Sitting
from facedown.table.state import Seat


class Curtain:
    def __init__(self, sitting: Sitting, keyboard: Keyboard) -> None:
        self.sitting, self.keyboard = sitting, keyboard
        self._open_for: int | None = None
        """The seat whose secrets may be on the screen."""

    def open_for(self, seat: Seat | None) -> None:
        """Call it before each screen. Where there are no secrets, it keeps nobody waiting."""
        if len(self.sitting.seats) == 1 or (seat and seat.id == self._open_for):
            return
        self.close()
        if seat and self.sitting.has_secrets(seat):
            self.keyboard.new_page()
            self.keyboard.console.print(screen.title(self.sitting.match.box, ""))
            self.keyboard.console.print(screen.story(self.sitting.log(None)[-screen.RECENT_LINES :]))
            with suppress(Back):
                answer = self.keyboard.ask(f"\nPass the keyboard to {seat.name}, then press Enter.")
                if answer.lower() in ("q", "quit"):
                    raise EOFError
            self._open_for = seat.id

    def close(self) -> None:
        if self._open_for is not None:
            self.keyboard.wipe()
            self._open_for = None
