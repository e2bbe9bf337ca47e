"""Writes nested CSS out flat, for browsers that cannot read it, such as a television's."""

from collections.abc import Iterator
from typing import Any

import tinycss2


def flattened(css: str) -> str:
    return "\n".join(_rules(css, parent=""))


def _rules(block: Any, parent: str) -> Iterator[str]:
    declarations = []
    nested: list[str] = []
    for node in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
        if node.type == "declaration":
            declarations.append(node.serialize())
        elif node.type == "qualified-rule":
            nested += _rules(node.content, _within(parent, node.prelude))
        elif node.type == "at-rule" and node.lower_at_keyword in ("media", "supports", "container"):
            condition = f"@{node.at_keyword}{tinycss2.serialize(node.prelude)}"
            nested += [condition + "{", *_rules(node.content, parent), "}"]
        elif node.type == "at-rule":
            nested.append(node.serialize())
    if declarations:
        yield f"{parent} {{ {'; '.join(declarations)} }}"
    yield from nested


def _within(parent: str, selectors: list[Any]) -> str:
    """`&` stands for the parent, and a selector without one lies inside the parent."""
    if not parent:
        return str(tinycss2.serialize(selectors)).strip()
    written = [""]
    for token in selectors:
        if token == ",":
            written.append("")
        else:
            written[-1] += token.serialize()
    whole = (each if "&" in each else f"& {each}" for each in map(str.strip, written))
    return ", ".join(whole).replace("&", f":is({parent})")
