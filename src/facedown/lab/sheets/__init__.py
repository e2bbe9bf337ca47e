"""Decks to and from spreadsheets, for any game that declares a `DeckFormat`."""

from facedown.lab.sheets.grid import MOST_BYTES, Problem, SheetRefusal
from facedown.lab.sheets.reading import Reading, WhichWorksheet, read_file, read_sheet

__all__ = ["MOST_BYTES", "Problem", "Reading", "SheetRefusal", "WhichWorksheet", "read_file", "read_sheet"]
