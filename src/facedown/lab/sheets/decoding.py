"""From the bytes of a text file to its text, in whatever encoding it was saved."""

import codecs
import re
import unicodedata

from facedown.core import Refusal
from facedown.core.text import quoted
from facedown.lab.extras import require

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WESTERN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS 850"}
_OTHERS = ["cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874", "koi8_r"]
_OTHERS += ["cp932", "gb18030", "cp950", "cp949"]
_SAMPLE = 100_000
_SAVE_AGAIN = "save the sheet again as CSV UTF-8, or as XLSX"
_NOT_A_SHEET = "This file is not a sheet. Save the deck as CSV, TSV, XLSX or ODS."


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    if encoding := declared(data):
        try:
            return _checked(data.decode(encoding)), []
        except UnicodeDecodeError:
            raise Refusal(f"This file is cut short or damaged: {_SAVE_AGAIN}.") from None
    try:
        return _checked(data.decode()), []
    except UnicodeDecodeError as error:
        _checked(data.decode("latin-1"))
        if _mostly_utf8(data):
            line = len((data[: error.start] + b".").splitlines())
            raise Refusal(
                f"This file mixes UTF-8 with something else in row {line}: {_SAVE_AGAIN}."
            ) from None
    text, name = _guess(data)
    example = next((word for word in re.findall(r"[^\s,;|\"]+", text) if not word.isascii()), "")
    return text, [
        f"The file is not UTF-8, so it was read as {name}. If {quoted(example)} is wrong, {_SAVE_AGAIN}."
    ]


def declared(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark gives itself away by the zero half of each separator and digit.
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > max(len(data[:2000]) // 8, 4 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _checked(text: str) -> str:
    text = text.rstrip("\0\x1a").lstrip("\ufeff")
    # A stray zero byte is reported with its cell. Many of them mean a picture or the like.
    if text.count("\0") > 2 or text.startswith(("%PDF", "{\\rtf")):
        raise Refusal(_NOT_A_SHEET)
    return text


def _mostly_utf8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken >= broken


def _guess(data: bytes) -> tuple[str, str]:
    # A detector has too little to go on in a sheet with one accent, so the usual encodings come first.
    for encoding, name in _WESTERN.items():
        text = data.decode(encoding, errors="replace")
        if _reads_as_western(text[:_SAMPLE]):
            return _checked(text), name
    detector = require("charset_normalizer", "Reading a sheet in this encoding")
    words = b" ".join(
        re.findall(rb"[^\s,;]*[\x80-\xff][^\s,;]*", data[:_SAMPLE].rpartition(b"\n")[0] or data)
    )
    for match in detector.from_bytes(words or data, cp_isolation=["cp1252", *_OTHERS]):
        text = data.decode(match.encoding, errors="replace")
        if "\ufffd" not in text:
            return _checked(text), match.encoding
    raise Refusal(f"The encoding of this file cannot be told: {_SAVE_AGAIN}.")


def _reads_as_western(text: str) -> bool:
    """Whether accents and signs fall where a Western language would put them."""
    if "\ufffd" in text or re.search(r"[^\x00-\x7f]{4}", text):
        return False
    for found in re.finditer(r"[^\x00-\x7f]", text):
        sign, before, after = (
            found[0],
            text[found.start() - 1 : found.start()],
            text[found.end() : found.end() + 1],
        )
        if unicodedata.category(sign) in ("Lu", "Ll"):
            if sign.isupper() and before.islower():
                return False
        elif before.isalpha() and (
            sign in "‚„ƒˆ‹³¹¿¡¤¥" or (after.isalpha() and sign not in "’´–—·\xa0\xad")
        ):
            return False
    return True
