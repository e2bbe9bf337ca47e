"""Joins two edits of one deck, card by card, as the grid holds them."""

from typing import Any

from facedown.lab.sheets.writing import headings_for
from facedown.web.decks.drafts import Draft, draft_of, format_of
from facedown.web.packs import merging
from facedown.web.packs.outlines import Outline, holding


def merge(game: str, before: Any, saved: Any, mine: Any) -> tuple[Draft, list[str]]:
    form, decks = format_of(game), (before, saved, mine)
    resources = [Outline("text", "A resource")] * len(form.resources)
    names = holding("row", "Names", [Outline("text", "The deck’s name"), *resources])
    (name, *called), notes = merging.merge(
        names, *([form.name(each), *form.resource_names(each)] for each in decks)
    )
    card = holding("row", "Card", [Outline("text", heading, "") for heading in headings_for(form, called)])
    # Under the same resource names, so that renaming one is no change to its cards.
    grids = (draft_of(game, form.deck(name, form.rows(each), called)).rows for each in decks)
    rows, more = merging.merge(Outline("list", "Cards", item=card), *grids)
    return Draft(name, called, rows), notes + more
