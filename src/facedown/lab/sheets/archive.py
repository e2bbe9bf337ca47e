"""Streams the XML inside a workbook, within limits that a zip bomb cannot get round."""

from collections.abc import Iterator
from typing import Literal, NamedTuple
from xml.parsers import expat

from facedown.core import Refusal
from facedown.packs.zips import CHUNK, Damaged, Zip

MOST_UNPACKED = 40 * 1024 * 1024
MOST_TAGS = 600_000
_DEEPEST = 100
_LONGEST_TAG = 16 * CHUNK

_TOO_MUCH = "This workbook unpacks to more than a deck could need. Copy the cards into a new one."


class Node(NamedTuple):
    """The opening of a tag, its closing, or the text between tags. Names lose their prefixes."""

    kind: Literal["open", "close", "text"]
    name: str
    """Or the text itself."""
    attributes: dict[str, str]


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = Zip(data, MOST_UNPACKED, _TOO_MUCH)
        self._parts = {name.lower(): part for name, part in self._zip.parts.items()}
        self._tags = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def nodes(self, name: str) -> Iterator[Node]:
        found: list[Node] = []
        parser = self._parser(found)
        pending = 0
        for chunk in self._zip.chunks(self._parts[name.lower()]):
            parser.Parse(chunk)
            pending = 0 if found else pending + len(chunk)
            if self._tags > MOST_TAGS or pending > _LONGEST_TAG:
                raise Refusal(_TOO_MUCH)
            yield from found
            found.clear()
        parser.Parse(b"", True)
        yield from found

    def tags(self, name: str, tag: str) -> Iterator[dict[str, str]]:
        """The attributes of each such tag."""
        return (node.attributes for node in self.nodes(name) if node[:2] == ("open", tag))

    def _parser(self, found: list[Node]) -> expat.XMLParserType:
        depth = 0

        def opened(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._tags += 1 + len(attributes) // 8
            if depth > _DEEPEST:
                raise Damaged
            plain = {name.rpartition(":")[2]: value for name, value in attributes.items()}
            found.append(Node("open", tag.rpartition(":")[2], plain))

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            found.append(Node("close", tag.rpartition(":")[2], {}))

        def doctype(*_: object) -> None:
            # No spreadsheet writes one, and its entities can expand without bound.
            raise Damaged

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = opened
        parser.EndElementHandler = closed
        parser.CharacterDataHandler = lambda text: found.append(Node("text", text, {}))
        parser.StartDoctypeDeclHandler = doctype
        return parser


def inside(nodes: Iterator[Node]) -> Iterator[Node]:
    """All up to the close of the tag that `nodes` has just opened."""
    depth = 1
    for node in nodes:
        depth += (node.kind == "open") - (node.kind == "close")
        if depth == 0:
            return
        yield node


def skip(nodes: Iterator[Node]) -> None:
    for _ in inside(nodes):
        pass
