"""Joins two edits of one pack, as when it was changed in two tabs, so that neither undoes the other."""

from collections import Counter
from typing import Any

from facedown.core.text import quoted
from facedown.web.packs.outlines import Outline

Entries = dict[tuple[str, int], Any]
"""By their name, and their turn among the entries of that name."""


def merge(outline: Outline, before: Any, saved: Any, mine: Any) -> tuple[Any, list[str]]:
    """`saved` and `mine` are drafts that were each made from `before`.

    Where they disagree `mine` stands, since the other is safe in its version, and a note says so.
    """
    notes: list[str] = []
    return _merged(outline, before, saved, mine, "", notes), notes


def _merged(outline: Outline, old: Any, theirs: Any, ours: Any, owner: str, notes: list[str]) -> Any:
    """`owner` is the name of the entry that this is part of. `old` is `None` if both have added it."""
    if theirs in (old, ours):
        return ours
    if ours == old:
        return theirs
    if outline.item and None not in (theirs, ours):
        return _merged_list(outline.item, old or [], theirs, ours, notes)
    if outline.parts and None not in (theirs, ours):
        olds, others = (
            [value for _, value in outline.paired(each)] for each in (old or outline.blank, theirs)
        )
        parts = zip(outline.paired(ours), olds, others, strict=True)
        values = [_merged(part, was, other, own, owner, notes) for (part, own), was, other in parts]
        names = (part.name for part in outline.parts)
        return ours | dict(zip(names, values, strict=True)) if outline.kind == "group" else values
    what = f"The {outline.label} of {quoted(owner)}" if owner else outline.label
    if outline.parts or outline.item or outline.kind in ("picture", "icon", "flag"):
        notes.append(f"{what} was changed in both edits, and is yours here.")
    else:
        notes.append(f"{what} was saved as {_worded(outline, theirs)}, and is {_worded(outline, ours)} here.")
    return ours


def _merged_list(
    item: Outline, before: list[Any], saved: list[Any], mine: list[Any], notes: list[str]
) -> Any:
    old, theirs, ours = (_keyed(item, each) for each in (before, saved, mine))
    they_moved = [key for key in theirs if key in old] != [key for key in old if key in theirs]
    entries = []
    for key in theirs | ours if they_moved else ours | theirs:
        if key in theirs and key in ours:
            entries.append(_merged(item, old.get(key), theirs[key], ours[key], key[0], notes))
        elif (entry := ours.get(key, theirs.get(key))) != old.get(key):
            entries.append(entry)
            if key in old:
                notes.append(
                    f"{quoted(key[0])} was changed in one edit and removed in the other, so it stays."
                )
    return entries


def _keyed(item: Outline, entries: list[Any]) -> Entries:
    turns: Counter[str] = Counter()
    keyed = {}
    for entry in entries:
        turns[name := item.name_of(entry)] += 1
        keyed[name, turns[name]] = entry
    return keyed


def _worded(outline: Outline, value: object) -> str:
    label = next((choice.label for choice in outline.choices if choice.value == value), value)
    return "none" if value is None else quoted(label)
