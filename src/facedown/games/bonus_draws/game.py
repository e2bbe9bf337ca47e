"""Bonus Draws as a `Game`: how it starts, and how it is seen and saved."""

from collections.abc import Iterable
from typing import Self

from facedown.core import GM, Chance, Role, ScriptedChance
from facedown.core.cards import Card, in_order, standard_deck
from facedown.core.story import Prepared, Tell, untold
from facedown.games.bonus_draws import samples
from facedown.games.bonus_draws.cast import bring_in
from facedown.games.bonus_draws.check import Call
from facedown.games.bonus_draws.moves import MOVES
from facedown.games.bonus_draws.options import DrawOptions
from facedown.games.bonus_draws.position import STREAM, Position
from facedown.games.bonus_draws.view import Character, Check, DrawsView, Folder, Library


class BonusDraws(Position):
    kinds = MOVES

    @classmethod
    def start(cls, options: DrawOptions, players: int, chance: Chance) -> Self:
        game = cls(options, standard_deck())
        game.characters = {role: game.sample(role) for role in range(players)}
        if not players:
            bring_in(game, game.stand_in, 1, untold)
        return game

    @classmethod
    def at_check(
        cls, options: DrawOptions, bonuses: int, penalties: int, deck: Iterable[Card] | None = None
    ) -> Self:
        """Player 0, who spends every Bonus, has been called to a check. It now takes only `Draw`s."""
        game = cls(options, standard_deck() if deck is None else list(deck))
        game.characters = {0: Character(always_spends=True)}
        bonus, penalty = samples.UNNAMED
        game.check = Check(0, "", (bonus.name,) * bonuses, (penalty.name,) * penalties)
        game.play(GM, Call(), ScriptedChance(), None)
        return game

    @classmethod
    def from_view(cls, view: DrawsView, chance: Chance) -> Self:
        game, folder = cls(view.options, list(view.deck)), view.folder or Folder()
        game.discards, game.check, game.question = list(view.discards), view.check, view.question
        game.characters = dict(view.characters)
        library = Library(folder.characters, folder.challenges)
        game.prepared = Prepared(library, {GM: folder.notes}, view.next_npc)
        return game

    def view(self, roles: frozenset[Role]) -> DrawsView:
        prepared, library = self.prepared, self.prepared.library
        folder = Folder(prepared.notes.get(GM, ""), library.characters, library.challenges)
        return DrawsView(
            self.options,
            in_order(self.deck),
            in_order(self.discards),
            dict(sorted(self.characters.items(), key=lambda each: (each[0] < 0, abs(each[0])))),
            self.check,
            folder if GM in roles else None,
            prepared.next_npc,
            self.question,
        )

    def census(self) -> dict[str, list[str]]:
        return {STREAM: self.deck + self.discards + (self.check.cards if self.check else [])}

    def move_past(self, who: Role, chance: Chance, tell: Tell) -> None:
        """A redraw can only help, so the first choice is also the harmless one."""
        self.carry_out(who, self.moves(who)[0], chance, tell)
