"""Where a game stands: the cards, the check and the characters, and what the Judge has prepared."""

from typing import Final, TypeAlias

from facedown.core import GM, Chance, Role, Sight
from facedown.core.cards import Card
from facedown.core.story import CastGame, Prepared, Tell
from facedown.games.bonus_draws import samples
from facedown.games.bonus_draws.options import DrawOptions
from facedown.games.bonus_draws.view import Character, Check, DrawsView, Library

STREAM: Final = "deck"


class Position(CastGame[DrawOptions, DrawsView, Library, Character]):
    """`DrawsView` says what each part means."""

    game_master = "the Judge"

    def __init__(self, options: DrawOptions, deck: list[Card]) -> None:
        self.options = options
        self.deck = deck
        self.discards: list[Card] = []
        self.check: Check | None = None
        self.question = 1
        self.characters = {}
        self.prepared = Prepared(samples.LIBRARY)

    # The check

    @property
    def current(self) -> Check:
        """The check, for moves that are on offer only while there is one."""
        assert self.check is not None
        return self.check

    def ask(self, check: Check | None) -> None:
        """The check goes on to a new question, so that an answer to the last is seen to be stale."""
        self.check = check
        self.question += 1

    def clear_table(self) -> None:
        """The check's cards are discarded, and whatever it had left unspent vanishes."""
        if self.check:
            self.discards += self.check.cards
        self.ask(None)

    def why_no_say(self, role: Role) -> str | None:
        """Only the Judge and whoever is being checked have a say in a check."""
        if self.check is None:
            return "The Judge has not called a check."
        return None if role in (GM, self.check.who) else "This is someone else’s check."

    def why_no_card(self, role: Role) -> str | None:
        if reason := self.why_no_say(role):
            return reason
        if self.current.stage == "preparing":
            return "The Judge is still preparing this check."
        return "This check has ended." if self.current.ended else None

    def waiting_on(self) -> list[Role]:
        """The Judge finishes the check of a player who has left."""
        check = self.check
        return [check.who if check and check.under_way and self.is_present(check.who) else GM]

    def is_idle(self) -> bool:
        return self.check is None or self.check.ended

    def asking(self, role: Role) -> int:
        return self.question if role == GM or (self.check and self.check.who == role) else 0

    # The characters

    def sample(self, player: Role) -> Character:
        ready = self.options.setting.characters
        return Character.of(ready[player % len(ready)])

    @property
    def stand_in(self) -> Character:
        return Character.named(self.options.setting.stand_in)

    def npcs(self) -> dict[Role, str]:
        return {role: each.name for role, each in self.characters.items() if role < GM}

    def join(self, player: Role, chance: Chance, tell: Tell) -> None:
        super().join(player, chance, tell)
        self._ask_again_if_checking(player)

    def leave(self, player: Role, tell: Tell) -> None:
        super().leave(player, tell)
        self._ask_again_if_checking(player)

    def forget(self, player: Role) -> None:
        if self.check and self.check.who == player:
            self.clear_table()
        super().forget(player)

    def _ask_again_if_checking(self, player: Role) -> None:
        if self.check and self.check.under_way and self.check.who == player:
            self.ask(self.check)


Seen: TypeAlias = Sight[Position, DrawsView]
