"""The Location Deck as a `Game`: how it starts, and how it is seen and saved."""

from collections.abc import Iterable
from typing import Self

from facedown.core import GM, Chance, Move, Role
from facedown.core.cards import Card, in_order
from facedown.core.story import Prepared, Tell
from facedown.games.location_deck.damage import full_deck
from facedown.games.location_deck.moves import MOVES
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.position import STREAM, Position
from facedown.games.location_deck.rules import Resolve
from facedown.games.location_deck.setting import Damage
from facedown.games.location_deck.view import Folder, Library, LocationView, Search


class LocationDeck(Position):
    kinds = MOVES

    @classmethod
    def start(cls, options: LocationOptions, players: int, chance: Chance) -> Self:
        game = cls.with_gone(options)
        game.characters = {role: game.sample(role) for role in range(players)}
        return game

    @classmethod
    def with_gone(cls, options: LocationOptions, gone: Iterable[Card] = ()) -> Self:
        """No area has been entered, and `gone` are the discards."""
        game = cls(options, full_deck(), gone)
        for card in game.discards:
            game.deck.remove(card)
        return game

    @classmethod
    def searching(cls, options: LocationOptions, damage: Damage, gone: Iterable[Card] = ()) -> Self:
        """A search with nothing on the table, so of all 54 cards. It now takes only `TurnCard`s."""
        game = cls.with_gone(options, gone)
        game.pending = Search(damage, 0, "")
        return game

    @classmethod
    def from_view(cls, view: LocationView, chance: Chance) -> Self:
        game, folder = cls(view.options, view.deck, view.discards), view.folder or Folder()
        game.showing, game.fixed, game.pending = list(view.showing), view.fixed, view.pending
        game.area, game.location, game.question = view.area, view.location, view.question
        game.characters = dict(view.characters)
        game.prepared = Prepared(Library(folder.abilities), {GM: folder.notes})
        return game

    def view(self, roles: frozenset[Role]) -> LocationView:
        return LocationView(
            self.options,
            in_order(self.deck),
            in_order(self.discards),
            tuple(self.showing),
            self.fixed,
            self.pending,
            self.area,
            self.location,
            dict(sorted(self.characters.items())),
            Folder(self.prepared.notes.get(GM, ""), self.abilities(GM)) if GM in roles else None,
            self.question,
        )

    def census(self) -> dict[str, list[str]]:
        return {STREAM: [*self.deck, *self.discards, *self.showing, *self.set_aside()]}

    def move_past(self, who: Role, chance: Chance, tell: Tell) -> None:
        """Any Joker goes unnamed."""
        Resolve().play(self, who, chance, tell)

    def carry_out(self, role: Role, move: Move, chance: Chance, tell: Tell) -> None:
        before = self._asked()
        super().carry_out(role, move, chance, tell)
        self.question += self._asked() != before

    def _asked(self) -> object:
        return self.showing[:], self.pending, self.fixed is None, self.waiting_on()
