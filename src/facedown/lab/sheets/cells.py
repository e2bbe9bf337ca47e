"""What the text of one cell means. Anything doubtful raises `Unclear`; nothing is guessed."""

import re
import unicodedata

from facedown.core.text import printable, quoted
from facedown.lab.sheets.grid import Cells, Fault

LONGEST_NAME = 40

DATE = Fault("the spreadsheet has made a date or a time of it, so type it again in a plain cell")
UNCALCULATED = Fault("its formula has no saved result, so recalculate it in a spreadsheet and save again")

_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad"))
_DASHES = ("-", "–", "—")
# A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


class Unclear(Exception):
    """Says why, as the rest of a sentence."""


def error_shown(error: str) -> Fault:
    return Fault(f"it shows the error {quoted(error)}")


def number_shown(stored: str) -> str:
    """A workbook's number to the 15 digits that a spreadsheet shows, so that 2.9999999999999996 is 3."""
    shown = f"{float(stored):.15g}"
    return shown + "0" if re.search(r"\.\d{3}\Z", shown) else shown  # Never like a thousand.


def words(text: str) -> list[str]:
    """Without case, punctuation or plurals, so that `Synth-Lights` and `synthLight` are the same."""
    text = text.removeprefix("ï»¿")  # UTF-8's mark, after a spreadsheet has mistaken it for text.
    text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE).casefold()
    found = re.findall(r"[^\W_]+", text.replace("(s)", "")) or text.split()
    return [word.removesuffix("s") or word for word in found]


def key(text: str) -> str:
    return "".join(words(text))


def tidy(text: str) -> str:
    """On one line, as it looks."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_INVISIBLE)).split())


def is_number(text: str) -> bool:
    return re.fullmatch(r"[-+]?\d+([.,]\d+)?", text) is not None


def is_blank(text: str) -> bool:
    return tidy(text) in ("", *_DASHES)


def holds_numbers(column: int, body: list[Cells]) -> bool:
    """Mostly, so that a slip or two does not hide what a column is for."""
    filled = [cells[column] for cells in body if column in cells and not is_blank(cells[column][:20])]
    return 2 * sum(map(is_number, filled)) >= len(filled) > 0


def trusted(text: str) -> str:
    if isinstance(text, Fault):
        raise Unclear(text)
    if _ERROR.fullmatch(text):
        raise Unclear(error_shown(text))
    text = tidy(text)
    literal = re.fullmatch(r'="([^"]*)"', text)  # How exporters stop a spreadsheet from changing a value.
    return literal[1].strip() if literal else text


def read_name(text: str) -> str:
    name = unguarded(trusted(text))
    if len(name) > LONGEST_NAME:
        raise Unclear(f"{quoted(name)} is longer than {LONGEST_NAME} characters")
    if printable(name) != name or re.search("[\ufffd-\uffff]", name):
        raise Unclear(f"{quoted(name)} has a control character or a damaged one, so type it again")
    return name


def as_text(name: str) -> str:
    """A name as a text file must hold it so that no spreadsheet runs it. `unguarded` undoes this."""
    return f"'{name}" if _FORMULA.match(name) else name


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def read_number(text: str, most: int) -> int | None:
    """A whole number from 0 to `most`, or `None` for a blank."""
    shown = trusted(text)
    if not shown:
        return None
    if shown in _DASHES:
        return 0
    plain = shown.removeprefix("'").replace("−", "-")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", plain):
        raise Unclear(f"{quoted(shown)} could be thousands or a decimal, so write it with digits alone")
    if re.fullmatch(r"\d([.,]\d{1,15})?[Ee][-+]\d\d", plain):  # As a spreadsheet's scientific format has it.
        plain = number_shown(plain.replace(",", "."))
    found = re.fullmatch(r"([-+]?\d{1,30})(?:[.,]0*)?", plain)
    if not found:
        raise Unclear(f"{quoted(shown)} is not a whole number")
    if not 0 <= int(found[1]) <= most:
        raise Unclear(f"{quoted(shown)} is not from 0 to {most:,}")
    return int(found[1])
