"""Which move a tap on a card makes, on the board of a game that draws none of its own."""

from collections import defaultdict
from typing import Any

from msgspec import structs

from facedown.core import Game, Panel
from facedown.web.offers import Offer, Offers


def card_taps(panels: list[Panel], offers: Offers, game: Game[Any, Any]) -> list[dict[str, Offer | str]]:
    """For each panel, the offer that each of its cards plays, or why it cannot be played like its neighbours.

    A card plays the one move that names it. Where that would be a guess, the moves stay buttons: if several
    name the card, if the move names other cards too, or if a card like it lies in another panel.
    """
    places: dict[str, set[int]] = defaultdict(set)
    for place, panel in enumerate(panels):
        for card in filter(None, panel.cards):
            places[card].add(place)
    naming: dict[str, list[Offer]] = defaultdict(list)
    for offer in offers.left():
        for card in _named(offer, places).values():
            naming[card].append(offer)

    taps: list[dict[str, Offer | str]] = [{} for _ in panels]
    for card, [offer, *others] in naming.items():
        if not others and len(named := _named(offer, places)) == 1 and len(places[card]) == 1:
            [field], [place] = named, places[card]
            offer.placed = True
            taps[place][card] = offer
            for other in filter(None, panels[place].cards):
                if other not in naming and other not in taps[place]:
                    like_it = structs.replace(offer.move, **{field: other})
                    taps[place][other] = game.refusal(offer.role, like_it) or ""
    return taps


def _named(offer: Offer, cards: dict[str, set[int]]) -> dict[str, str]:
    """The move's fields that hold one of `cards`."""
    fields = structs.asdict(offer.move).items()
    return {field: value for field, value in fields if isinstance(value, str) and value in cards}
