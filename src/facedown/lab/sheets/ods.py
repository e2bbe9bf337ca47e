"""The cells of an ODS workbook."""

from collections.abc import Iterator

from facedown.lab.sheets.archive import Archive, Node, inside, skip
from facedown.lab.sheets.cells import DATE, UNCALCULATED, error_shown, number_shown
from facedown.lab.sheets.grid import MOST_CELLS, Grid, Merge, clipped
from facedown.packs.zips import Damaged


def read_ods(archive: Archive) -> list[Grid]:
    grids: list[Grid] = []
    hidden_styles = set()
    style = ""
    nodes = archive.nodes("content.xml")
    for kind, tag, attributes in nodes:
        if kind != "open":
            continue
        if tag == "style":
            style = attributes.get("name", "")
        elif tag == "table-properties" and attributes.get("display") == "false":
            hidden_styles.add(style)
        elif tag == "table":
            # A few bytes can repeat a cell without end, on each of any number of worksheets.
            if sum(grid.size for grid in grids) > 3 * MOST_CELLS or len(grids) > 1_000:
                raise Damaged
            grid = Grid(attributes.get("name", ""), hidden=attributes.get("style-name") in hidden_styles)
            _fill(grid, inside(nodes))
            grids.append(grid)
    return grids


def _fill(grid: Grid, nodes: Iterator[Node]) -> None:
    row = 1
    for kind, tag, attributes in nodes:
        if (kind, tag) != ("open", "table-row") or grid.full:
            continue
        repeats = _count(attributes, "number-rows-repeated")
        cells = list(_cells(grid, row, inside(nodes)))
        for each in range(row, row + repeats if cells else row):
            if attributes.get("visibility", "visible") != "visible":
                grid.hidden_rows.add(each)
            for column, text in _spread(cells):
                grid.put(each, column, text)
                if grid.full:
                    break
            if grid.full:
                break
        row += repeats


def _spread(cells: list[tuple[range, str]]) -> Iterator[tuple[int, str]]:
    return ((column, text) for columns, text in cells for column in columns)


def _cells(grid: Grid, row: int, nodes: Iterator[Node]) -> Iterator[tuple[range, str]]:
    column = 1
    for kind, tag, attributes in nodes:
        if kind != "open" or tag not in ("table-cell", "covered-table-cell"):
            continue
        repeats = _count(attributes, "number-columns-repeated")
        down, across = _count(attributes, "number-rows-spanned"), _count(attributes, "number-columns-spanned")
        if down > 1 or across > 1:
            grid.merges.append(Merge(row, column, row + down - 1, column + across - 1))
        if "formula" in attributes:
            grid.formulas.add((row, column))
        text = _cell(attributes, _shown(inside(nodes)))
        if text.strip() and tag == "table-cell":
            yield range(column, column + repeats), text
        column += repeats


def _cell(attributes: dict[str, str], shown: str | None) -> str:
    match attributes.get("value-type"):
        case "error":
            return error_shown(shown or "an error")
        case "date" | "time":
            return DATE
        case "float" | "currency" | "percentage" if "value" in attributes:
            return number_shown(attributes["value"])
        case "boolean":
            return attributes.get("boolean-value", "").upper()
    if "formula" in attributes and shown is None and "string-value" not in attributes:
        return UNCALCULATED
    return shown or clipped(attributes.get("string-value", ""))


def _shown(nodes: Iterator[Node]) -> str | None:
    """The text of a cell's paragraphs, if it has any, without its comments and drawings."""
    lines = []
    for kind, tag, _ in nodes:
        if (kind, tag) == ("open", "p"):
            lines.append("".join(map(_piece, inside(nodes))))
        elif kind == "open":
            skip(nodes)
    return clipped("\n".join(lines)) if lines else None


def _piece(node: Node) -> str:
    if node.kind == "text":
        return node.name
    return " " if node.kind == "open" and node.name in ("s", "tab", "line-break") else ""


def _count(attributes: dict[str, str], name: str) -> int:
    count = int(attributes.get(name, 1))
    if not 1 <= count <= 2**31:
        raise Damaged
    return count
