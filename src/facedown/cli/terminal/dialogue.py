"""Shows a seat its game, and does what is typed."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from facedown.cli.terminal import menus, real, screen
from facedown.cli.terminal.curtain import Curtain
from facedown.cli.terminal.forms import fill_in
from facedown.cli.terminal.keyboard import Back, Keyboard, place_of
from facedown.cli.terminal.sitting import Sitting
from facedown.core import Refusal
from facedown.core.text import quoted
from facedown.table.bots import hintable
from facedown.table.commands import Command, MakeMove, Rematch, Rewind, TakeBack
from facedown.table.state import Seat
from facedown.table.undoing import ways_back
from facedown.table.views import SeatView

_MOST_LINES = 15


class _Made(NamedTuple):
    """A move that was typed, for `undo`."""

    seat: int
    step_before: int


class Dialogue:
    def __init__(self, sitting: Sitting, keyboard: Keyboard) -> None:
        self.sitting, self.keyboard = sitting, keyboard
        self._seat = sitting.host.id
        self._curtain = Curtain(sitting, keyboard)
        self._read_up_to: dict[int, int] = {}
        self._made: list[_Made] = []

    @property
    def seat(self) -> Seat:
        return self.sitting.table.state.seat(self._seat)

    def run(self) -> None:
        try:
            with suppress(EOFError):
                self._move_on()
                while True:
                    self._show()
                    self._listen()
        finally:
            self._curtain.close()

    # Whose screen it is.

    def _move_on(self) -> None:
        """Lets the bots play, then gives the keyboard to the next seat that owes a move."""
        self._wait_for_bots()
        seats = self.sitting.seats
        here = seats.index(self.seat)
        owing = (seat for seat in seats[here:] + seats[:here] if self.sitting.owes_a_move(seat))
        self._seat = next(owing, self.seat).id

    def _wait_for_bots(self) -> None:
        if self.sitting.is_moving_by_itself():
            with self.keyboard.console.status("Thinking…"):
                self.sitting.let_it_move()

    def _onlooker(self) -> Seat | None:
        """Everyone gathers round at the end, so it shows what a spectator would see."""
        return None if self.sitting.match.over and len(self.sitting.seats) > 1 else self.seat

    # Showing.

    def _show(self) -> None:
        seat, keyboard = self._onlooker(), self.keyboard
        self._curtain.open_for(seat)
        seen = self.sitting.seen(seat)
        box, read = seen.box, self._read_up_to.get(self._seat, 0)
        log = self.sitting.log(seat)
        fresh = [line for line in log if line.seq > read]
        self._read_up_to[self._seat] = self.sitting.table.state.seq
        lines = log[-max(len(fresh), screen.RECENT_LINES) :][-_MOST_LINES:] if keyboard.can_redraw else fresh
        keyboard.new_page()
        keyboard.console.print(screen.title(box, seat.name if seat else ""))
        if not seen.is_dealing:
            keyboard.console.print(screen.position(box, seen.sight, keyboard.console.width))
        keyboard.console.print(screen.story(lines, fresh_after=read))
        clock = "" if seen.seconds_left is None else f" ({seen.seconds_left} seconds left)"
        for note in real.notes(seen):
            keyboard.say(note, "yellow")
        keyboard.say(f"\n{seen.prompt}{clock}", "bold")
        if asked := real.asked_of(seen):
            keyboard.console.print(*real.how_to_answer(asked), sep="\n")
        elif tip := not seen.waiting and box.wording.tip(seen.sight):
            keyboard.say(tip, "dim italic")
        keyboard.console.print(screen.numbered([offer.entry for offer in menus.offers(seen)]))
        keyboard.console.print(screen.keys(self._commands(seen)))

    def _commands(self, seen: SeatView) -> dict[str, Callable[[], bool]]:
        """Each has a first letter of its own, and says whether the screen needs drawing again."""
        over = seen.match.over
        commands = {
            "again": (over, self._again),
            "more": (not over and (seen.box.story or any(each.forms for each in seen.by_role)), self._more),
            "draw it for me": (real.asked_of(seen) is not None, self._draw_for_me),
            "hint": (hintable(seen) is not None, self._hint),
            "odds": (not over and seen.box.part("questions", "at_table"), self._odds),
            "undo": (True, self._undo),
            "rewind": (True, self._rewind),
            "switch": (not over and len(self.sitting.seats) > 1, self._switch),
            "log": (True, self._log),
            "quit": (True, self._quit),
        }
        return {name: command for name, (offered, command) in commands.items() if offered}

    # Listening.

    def _listen(self) -> None:
        """Returns once there is something new to show."""
        seen = self.sitting.seen(self._onlooker())
        offers, commands = menus.offers(seen), self._commands(seen)
        while True:
            try:
                answer = self.keyboard.ask().lower()
                if not answer:
                    return self._move_on()
                if (place := place_of(answer, len(offers))) is not None:
                    return self._do(offers[place].command)
                if (asked := real.asked_of(seen)) and (came_up := real.typed(asked, answer)):
                    return self._do(came_up)
                command = next((each for name, each in commands.items() if name.startswith(answer)), None)
                if command is None:
                    number = "a move’s number, or " if offers else "what came up, or " if asked else ""
                    raise Refusal(f"{quoted(answer)} is not on offer. Type {number}one of the letters.")
                if command():
                    return None
            except Back:
                return None
            except Refusal as refusal:
                self.keyboard.say(str(refusal), "yellow")
                if self.sitting.match.step != seen.match.step:
                    return self._move_on()

    def _do(self, command: Command) -> None:
        step, owed = self.sitting.match.step, self.sitting.owes_a_move(self.seat)
        self.sitting.do(command, self.seat)
        if isinstance(command, MakeMove):
            self._made.append(_Made(self._seat, step))
        if owed:
            self._move_on()
        else:  # Someone who stepped in out of turn may have more to do, and hands back with Enter.
            self._wait_for_bots()

    def _more(self) -> bool:
        sections = menus.blanks(self.sitting.seen(self.seat), self.seat)
        section = self.keyboard.choose("Which kind?", list(sections)) if len(sections) > 1 else 0
        blanks = list(sections.values())[section]
        blank = blanks[self.keyboard.choose("Which?", [blank.title for blank in blanks])]
        if blank.warning:
            self.keyboard.confirm(blank.warning)
        fill_in(self.keyboard, blank.inputs, lambda answers: self._do(blank.command(answers)))
        return True

    def _draw_for_me(self) -> bool:
        if asked := real.asked_of(self.sitting.seen(self.seat)):
            self._do(real.draw_for_me(asked))
        return True

    def _hint(self) -> bool:
        with self.keyboard.console.status("Thinking…"):
            hint = self.sitting.hint(self.seat)
        moves = [offer.command.move for offer in menus.offers(self.sitting.seen(self.seat))]
        if hint["move"] not in moves:
            return True
        self.keyboard.say(f"The hard bot would choose {moves.index(hint['move']) + 1}: {hint['hint']}.")
        return False

    def _odds(self) -> bool:
        figures = list(screen.odds(self.sitting.odds(self.seat)))
        self.keyboard.console.print(*figures or ["There are no odds to give just now."])
        return False

    def _undo(self) -> bool:
        """Goes back to before the last move that was typed, and past whatever the bots did since."""
        match = self.sitting.match
        if match.undo or self.sitting.seen(self.seat).can_undo:
            self._seat = match.undo.seat if match.undo else self._seat
            self.sitting.do(TakeBack(match.id), self.seat)
            del self._made[-1:]
        elif self._made:
            self.sitting.do(Rewind(match.id, self._made[-1].step_before), self.sitting.host)
            self._seat = self._made.pop().seat
        else:
            raise Refusal("There is no move to undo in this sitting. To go further back, type r.")
        return True

    def _rewind(self) -> bool:
        match = self.sitting.match
        log = self.sitting.log(None)
        steps = {
            step: f"Before: {log[place].text}" if log[place].tells == "rewind" else log[place].text
            for place, step in ways_back(log, [match]).items()
        }
        if not steps:
            raise Refusal("Nothing has happened yet.")
        recent = list(steps)[-_MOST_LINES:]
        step = recent[self.keyboard.choose("Go back to just after which?", [steps[each] for each in recent])]
        self.sitting.do(Rewind(match.id, step), self.sitting.host)
        self._made = [made for made in self._made if made.step_before < step]
        self._move_on()
        return True

    def _switch(self) -> bool:
        others = [seat for seat in self.sitting.seats if seat.id != self._seat]
        place = self.keyboard.choose("To whom?", [seat.name for seat in others]) if len(others) > 1 else 0
        self._seat = others[place].id
        return True

    def _again(self) -> bool:
        self.sitting.do(Rematch(self.sitting.match.id), self.sitting.host)
        self._made.clear()
        self._move_on()
        return True

    def _log(self) -> bool:
        self.keyboard.console.print(screen.story(self.sitting.log(self._onlooker())))
        return False

    def _quit(self) -> bool:
        raise EOFError
