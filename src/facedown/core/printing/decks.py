"""Prints a deck that comes from a sheet, with each player's dials."""

from functools import cache
from typing import Any

from facedown.core.box import Box
from facedown.core.chance import SeededChance
from facedown.core.decks import Face, deck_format
from facedown.core.printing.piles import Card, Pile, Printing, Side
from facedown.core.printing.resources import Token, back_side, dial_side, face_side


class DeckPrinting(Printing):
    """All comes from the game's `DeckFormat`. One whose cards have pictures overrides `front` and `back`."""

    colour = "#1f6b4a"
    """Of the backs."""

    def __init__(self, box: Box) -> None:
        self.box, self.form = box, deck_format(box)
        self.drawings = {resource.key: resource.icon for resource in self.form.resources}

    def piles(self, pack: Any, options: Any, players: int) -> list[Pile]:
        deck = self.form.deck_in(options)
        named = zip(self.form.resource_names(deck), self.form.marks(deck), strict=True)
        tokens = [Token(name, colour, icon) for name, (colour, icon) in named]
        card = cache(lambda face: Card(face.title, self.front(deck, face, tokens)))
        cards = [card(self.form.face(row)) for row in self.form.rows(deck)]
        # A larger game may shuffle several copies of the deck together. Only its rules know.
        in_play = sum(map(len, self.box.start(options, players, SeededChance(0)).census().values()))
        copies = max(1, in_play // len(cards))
        piles = [Pile("Deck", self.back(deck, tokens), [each for each in cards for _ in range(copies)])]
        if dials := self.form.dials(options):
            counters = [
                Card(tokens[dial.resource].name, dial_side(dial, tokens[dial.resource])) for dial in dials
            ]
            piles.append(Pile(dials[0].title, back_side("#3b2412", tokens), counters * players))
        return piles

    def front(self, deck: Any, face: Face, tokens: list[Token]) -> Side:
        return face_side(face, tokens)

    def back(self, deck: Any, tokens: list[Token]) -> Side:
        return back_side(self.colour, tokens)
