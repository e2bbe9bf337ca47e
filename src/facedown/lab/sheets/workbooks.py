"""Opens XLSX and ODS files.

They are streamed here rather than loaded by a spreadsheet library, because a deck needs what those hide
or cannot afford. An error, or a formula that was never worked out, must not pass for a blank and so for a
cost of 0; and one far-off cell must not cost the memory of the whole rectangle.
"""

from xml.parsers.expat import ExpatError

from facedown.core import Refusal
from facedown.lab.sheets.archive import Archive
from facedown.lab.sheets.grid import Grid
from facedown.lab.sheets.ods import read_ods
from facedown.lab.sheets.xlsx import read_xlsx, workbook_part
from facedown.packs.zips import Damaged

# From the zip's directory down to a cell's number, each layer has its own way to say that it is broken.
_DAMAGE = (Damaged, ExpatError, LookupError, ValueError, OverflowError)


def read_workbook(data: bytes) -> list[Grid]:
    try:
        archive = Archive(data)
        if "content.xml" in archive:
            return read_ods(archive)
        if part := workbook_part(archive):
            return read_xlsx(archive, part)
    except _DAMAGE:
        raise Refusal("This workbook is damaged, or locked with a password. Save it again.") from None
    raise Refusal("This file is an archive, but no XLSX or ODS workbook. Export the deck as one, or as CSV.")
