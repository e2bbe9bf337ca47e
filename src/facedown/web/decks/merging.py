"""Joins two edits of one deck, as when it was changed in two tabs, so that neither undoes the other."""

from collections import Counter
from typing import Any

from facedown.core.text import quoted
from facedown.lab.sheets.writing import headings_for
from facedown.web.decks.drafts import Draft, draft_of, format_of

Rows = dict[tuple[str, int], list[str]]
"""By their name, and their turn among the rows of that name."""


def merge(game: str, before: Any, saved: Any, mine: Any) -> tuple[Draft, list[str]]:
    """`saved` and `mine` are decks that were each made from `before`.

    Where they disagree `mine` stands, since the other is safe in its version, and a note says so.
    """
    form, decks = format_of(game), (before, saved, mine)
    notes: list[str] = []

    def pick(what: str, old: str, theirs: str, ours: str) -> str:
        if old != theirs != ours != old:
            notes.append(f"{what} was saved as {quoted(theirs)}, and is {quoted(ours)} here.")
        return theirs if ours == old else ours

    name = pick("The deck’s name", *map(form.name, decks))
    resources = [pick("A resource", *names) for names in zip(*map(form.resource_names, decks), strict=True)]
    headings = headings_for(form, resources)
    # Under the same resource names, so that renaming one is no change to its cards.
    old, theirs, ours = (
        _keyed(draft_of(game, form.deck(name, form.rows(each), resources))) for each in decks
    )
    rows = []
    for card in ours | theirs:
        if card in theirs and card in ours:
            cells = zip(headings, old.get(card, [""] * len(headings)), theirs[card], ours[card], strict=True)
            rows.append([pick(f"The {heading} of {quoted(card[0])}", *three) for heading, *three in cells])
        elif (row := ours.get(card) or theirs[card]) != old.get(card):
            rows.append(row)
            if card in old:
                notes.append(
                    f"{quoted(card[0])} was changed in one edit and removed in the other, so it stays."
                )
    return Draft(name, resources, rows), notes


def _keyed(draft: Draft) -> Rows:
    turns: Counter[str] = Counter()
    rows = {}
    for row in draft.rows:
        turns[row[0]] += 1
        rows[row[0], turns[row[0]]] = row
    return rows
