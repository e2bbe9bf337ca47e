"""The Market's deck and Buildings in print, with the look that a pack gives them."""

from facedown.core.decks import Face
from facedown.core.printing import Side
from facedown.core.printing.decks import DeckPrinting
from facedown.core.printing.resources import Token, face_side
from facedown.games.market import box
from facedown.games.market.cards import Deck
from facedown.games.market.look import Art


class MarketPrinting(DeckPrinting):
    def front(self, deck: Deck, face: Face, tokens: list[Token]) -> Side:
        art = deck.look.art_of(face.title) or Art(face.title)
        return face_side(face, tokens, art.picture, art.flavour)

    def back(self, deck: Deck, tokens: list[Token]) -> Side:
        return Side.showing(deck.look.back) if deck.look.back else super().back(deck, tokens)


PRINTING = MarketPrinting(box)
