"""Types numbers into cells of a text file or a workbook."""

import codecs
import io
import re
import zipfile
from collections.abc import Iterator
from typing import cast
from xml.dom.minidom import Document, Element, Node, parseString

from facedown.lab.sheets.archive import Archive
from facedown.lab.sheets.decoding import declared
from facedown.lab.sheets.delimited import DECLARED
from facedown.lab.sheets.grid import Numbers, letters
from facedown.lab.sheets.xlsx import place_of, workbook_part, worksheet_part

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_DOWN, _ACROSS = "number-rows-repeated", "number-columns-repeated"
_OFFICE = "urn:oasis:names:tc:opendocument:xmlns:office:1.0"
_TEXT = "urn:oasis:names:tc:opendocument:xmlns:text:1.0"


def retype_text(data: bytes, separator: str, numbers: Numbers) -> bytes:
    # Digits and separators are ASCII in any other encoding, so its bytes can pass through as they are.
    encoding = next((_MARKS[mark] for mark in _MARKS if data.startswith(mark)), declared(data) or "latin-1")
    text = data.decode(encoding)
    start = len(text) - len(text.lstrip("\ufeff"))
    if declaration := DECLARED.match(text, start):
        start = declaration.end()
    cell = re.compile(rf' *(?:"(?:[^"]|"")*")?[^{re.escape(separator)}\r\n]*')
    pieces, row = [text[:start]], 1
    while start < len(text):
        cells: list[str] = []
        while found := cell.match(text, start + bool(cells)):
            cells.append(found[0])
            start = found.end()
            if not text.startswith(separator, start):
                break
        for column in (column for at, column in numbers if at == row):
            cells += [""] * (column - len(cells))
            cells[column - 1] = _retyped(cells[column - 1], numbers[row, column])
        ending = "\r\n" if text.startswith("\r\n", start) else text[start : start + 1]
        pieces += separator.join(cells), ending
        start, row = start + len(ending), row + 1
    return "".join(pieces).encode(encoding)


def _retyped(cell: str, number: int) -> str:
    """It keeps the cell's quotation marks and spaces."""
    found = re.fullmatch(r'( *"?)[^"]*?("? *)', cell)
    return f"{found[1]}{number}{found[2]}" if found else str(number)


def retype_workbook(data: bytes, worksheet: str, numbers: Numbers) -> bytes:
    archive, source = Archive(data), zipfile.ZipFile(io.BytesIO(data))
    book = None if "content.xml" in archive else workbook_part(archive)
    part = worksheet_part(archive, book, worksheet) if book else "content.xml"
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as target:
        for entry in source.infolist():
            content, name = source.read(entry), entry.filename.replace("\\", "/").lower()
            if name == part.lower():
                document = parseString(content)
                for (row, column), number in numbers.items():
                    if book:
                        _type_in_xlsx(document, row, column, number)
                    else:
                        _type_in_ods(document, worksheet, row, column, number)
                content = document.toxml("UTF-8")
            target.writestr(entry, content)
    return out.getvalue()


def _type_in_xlsx(document: Document, row: int, column: int, number: int) -> None:
    """A row or a cell that does not say where it is comes after the one before. A blank may be left out."""
    at = 0
    for line in _named(document, "row"):
        if (at := int(line.getAttribute("r") or at + 1)) == row:
            break
    prefix, at, cell = line.tagName.removesuffix("row"), 0, None
    for each in _named(line, "c"):
        at = place_of(each.getAttribute("r"))[1] if each.getAttribute("r") else at + 1
        if at >= column:
            cell = each
            break
    new = document.createElement(f"{prefix}c")
    new.setAttribute("r", f"{letters(column)}{row}")
    new.appendChild(document.createElement(f"{prefix}v")).appendChild(document.createTextNode(str(number)))
    line.insertBefore(new, cell)
    if cell and at == column:
        if cell.hasAttribute("s"):
            new.setAttribute("s", cell.getAttribute("s"))
        line.removeChild(cell)


def _type_in_ods(document: Document, worksheet: str, row: int, column: int, number: int) -> None:
    table = next(t for t in _named(document, "table") if _attribute(t, "name") == worksheet)
    line = _singled_out(list(_named(table, "table-row")), _DOWN, row)
    cells = list(_named(line, "table-cell", "covered-table-cell"))
    if (short := column - sum(_repeats(cell, _ACROSS) for cell in cells)) > 0:
        blanks = line.appendChild(document.createElementNS(line.namespaceURI, f"{line.prefix}:table-cell"))
        blanks.setAttribute(f"{line.prefix}:{_ACROSS}", str(short))
        cells.append(blanks)
    cell = _singled_out(cells, _ACROSS, column)
    for name, _ in cell.attributes.items():
        if name.endswith(("value", "value-type")):
            cell.removeAttribute(name)
    for paragraph in [each for each in cell.childNodes if each.localName == "p"]:
        cell.removeChild(paragraph)
    cell.setAttribute("xmlns:office", _OFFICE)
    cell.setAttribute("office:value-type", "float")
    cell.setAttribute("office:value", str(number))
    paragraph = cell.appendChild(document.createElementNS(_TEXT, "text:p"))
    paragraph.setAttribute("xmlns:text", _TEXT)
    paragraph.appendChild(document.createTextNode(str(number)))


def _singled_out(elements: list[Element], repeats: str, wanted: int) -> Element:
    """The row or cell in that place, cut out of the run of equal ones that it may be written in."""
    for element in elements:
        if wanted <= (count := _repeats(element, repeats)):
            break
        wanted -= count
    parent, copies = cast(Element, element.parentNode), []
    for part in filter(None, (wanted - 1, 1, count - wanted)):
        copies.append(cast(Element, element.cloneNode(True)))
        copies[-1].setAttribute(f"{element.prefix}:{repeats}", str(part))
        parent.insertBefore(copies[-1], element)
    parent.removeChild(element)
    return copies[wanted > 1]


def _repeats(element: Element, repeats: str) -> int:
    return int(_attribute(element, repeats) or 1)


def _attribute(element: Element, name: str) -> str:
    return element.getAttribute(f"{element.prefix}:{name}")


def _named(parent: Node, *names: str) -> Iterator[Element]:
    """The outermost elements with one of these names, whatever their prefix."""
    for child in parent.childNodes:
        if isinstance(child, Element):
            yield from [child] if child.localName in names else _named(child, *names)
