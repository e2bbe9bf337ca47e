"""The cells of an XLSX workbook."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial

from facedown.lab.sheets.archive import Archive, Node, inside, skip
from facedown.lab.sheets.cells import DATE, UNCALCULATED, error_shown, number_shown
from facedown.lab.sheets.grid import Grid, Merge, clipped

_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}


def workbook_part(archive: Archive) -> str | None:
    """The name of the main part, if the archive is an XLSX workbook and not some other Office file."""
    named = _linked(_links(archive, ""), "", "officeDocument").values() if "_rels/.rels" in archive else ()
    for part in [*named, "xl/workbook.xml"]:
        if part in archive and part.lower().endswith(".xml") and next(archive.nodes(part)).name == "workbook":
            return part
    return None


def _links(archive: Archive, part: str) -> list[dict[str, str]]:
    folder, name = posixpath.split(part)
    return list(archive.tags(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"))


def _linked(links: list[dict[str, str]], part: str, kind: str) -> dict[str, str]:
    """The names of the parts of one kind that `part` links to, by the link's id."""
    folder = posixpath.dirname(f"/{part}")
    return {
        link["Id"]: posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
        for link in links
        if link["Type"].endswith(f"/{kind}")
    }


def worksheet_part(archive: Archive, workbook: str, name: str) -> str:
    link = next(sheet["id"] for sheet in archive.tags(workbook, "sheet") if sheet["name"] == name)
    return _linked(_links(archive, workbook), workbook, "worksheet")[link]


def read_xlsx(archive: Archive, workbook: str) -> list[Grid]:
    parts = partial(_linked, _links(archive, workbook), workbook)
    strings = [text for part in parts("sharedStrings").values() for text in _strings(archive.nodes(part))]
    dated = {style for part in parts("styles").values() for style in _date_styles(archive.nodes(part))}
    # Libraries that cannot calculate store 0 for every formula, and ask the next reader to work them out.
    stale = any(tag.get("fullCalcOnLoad") in ("1", "true") for tag in archive.tags(workbook, "calcPr"))
    worksheets = parts("worksheet")
    grids = []
    for sheet in list(archive.tags(workbook, "sheet")):
        if sheet["id"] in worksheets:
            grid = Grid(sheet["name"], hidden=sheet.get("state", "visible") != "visible")
            _fill(grid, archive.nodes(worksheets.pop(sheet["id"])), strings, dated, stale)
            grids.append(grid)
    return grids


def _fill(grid: Grid, nodes: Iterator[Node], strings: list[str], dated: set[int], stale: bool) -> None:
    row = column = 0
    for kind, tag, attributes in nodes:
        if kind != "open":
            continue
        if tag == "row":
            row, column = int(attributes.get("r") or row + 1), 0
            if attributes.get("hidden") in ("1", "true"):
                grid.hidden_rows.add(row)
        elif tag == "c":
            row, column = place_of(attributes["r"]) if attributes.get("r") else (row, column + 1)
            is_date = int(attributes.get("s") or 0) in dated
            value, formula = _content(nodes)
            grid.put(row, column, _cell(value, formula, attributes.get("t") or "n", strings, is_date, stale))
            if formula:
                grid.formulas.add((row, column))
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            grid.merges.append(Merge(*place_of(first), *place_of(last or first)))
        if grid.full:
            return


def _content(nodes: Iterator[Node]) -> tuple[str | None, bool]:
    """A cell's stored value, and whether a formula gave it."""
    value, formula = None, False
    within = inside(nodes)
    for node in within:
        if node[:2] == ("open", "f"):
            formula = True
        elif node[:2] == ("open", "v"):
            value = "".join(part.name for part in inside(within) if part.kind == "text")
        elif node[:2] == ("open", "is"):
            value = _text(within)
    return value, formula


def _cell(value: str | None, formula: bool, kind: str, strings: list[str], is_date: bool, stale: bool) -> str:
    if formula and (value is None or (value == "" and kind != "str") or (stale and value == "0")):
        return UNCALCULATED
    if not value:
        return ""
    match kind:
        case "s":
            return strings[int(value)]
        case "e":
            return error_shown(value)
        case "b":
            return "TRUE" if value == "1" else "FALSE"
        case "d":
            return DATE
        case "n":
            return DATE if is_date else number_shown(value)
    return value


def _strings(nodes: Iterator[Node]) -> list[str]:
    return [clipped(_text(nodes)) for node in nodes if node[:2] == ("open", "si")]


def _text(nodes: Iterator[Node]) -> str:
    pieces: list[str] = []
    within = inside(nodes)
    for node in within:
        if node[:2] == ("open", "rPh"):  # A reading aid above Japanese text.
            skip(within)
        elif node[:2] == ("open", "t"):
            pieces.extend(part.name for part in inside(within) if part.kind == "text")
    return re.sub(r"_x([0-9A-Fa-f]{4})_", lambda found: chr(int(found[1], 16)), "".join(pieces)[:32_767])


def _date_styles(nodes: Iterator[Node]) -> set[int]:
    formats = set(_DATE_FORMATS)
    styles: list[int] = []
    for node in nodes:
        if node[:2] == ("open", "numFmts"):
            for each in inside(nodes):
                if each[:2] == ("open", "numFmt"):
                    code = re.sub(r'"[^"]*"|\[[^]]*]|[\\_*].', "", each.attributes["formatCode"][:255])
                    change = formats.add if re.search("[dmyhs]", code, re.IGNORECASE) else formats.discard
                    change(int(each.attributes["numFmtId"]))
        elif node[:2] == ("open", "cellXfs"):
            styles = [
                int(x.attributes.get("numFmtId") or 0) for x in inside(nodes) if x[:2] == ("open", "xf")
            ]
    return {style for style, number in enumerate(styles) if number in formats}


def place_of(reference: str) -> tuple[int, int]:
    found = re.fullmatch(r"([A-Z]{1,3})([0-9]{1,8})", reference.upper().replace("$", ""))
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - 64
    return int(found[2]), column
