"""Televisions from 2024 run Chromium 108, which drops a rule or a value that it cannot read."""

import re
from pathlib import Path

import tinycss2

import facedown.web
from facedown.web.nesting import flattened

TOO_NEW = re.compile(
    r"&|@scope|@starting-style|\b(color-mix|light-dark|oklch|oklab|lch|lab|round|pow)\(|\(from |\dr?lh\b"
)


def too_new(block, in_a_rule=False):
    for node in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
        if node.type == "error" or (in_a_rule and node.type != "declaration"):
            yield node
        elif node.type == "declaration":
            yield from TOO_NEW.findall(node.serialize())
        elif (heading := node.serialize().partition("{")[0]).startswith("@supports"):
            continue
        else:
            yield from TOO_NEW.findall(heading)
            yield from too_new(node.content or [], node.type == "qualified-rule")


def test_no_stylesheet_needs_more_than_a_television_has(site):
    sheets = {
        path.name: path.read_text() for path in Path(facedown.web.__file__).parent.glob("*/static/*.css")
    }
    sheets["styles.css"] = site.get("/styles.css").text
    assert {name: found for name, css in sheets.items() if (found := list(too_new(css)))} == {}
    assert ".game-market" in sheets["styles.css"]


def test_nested_rules_are_written_flat_with_the_same_meaning():
    nested = """
    .game, .other { color: red;
      .a, &.b > :is(.c, .d) { top: 0; .screen & { top: 1px } }
      @media (min-width: 40rem) { left: 0; a:hover { left: 1px } }
    }
    @keyframes rise { from { top: 0 } }"""
    assert list(too_new(nested))
    assert " ".join(flattened(nested).split()) == (
        ".game, .other { color: red } "
        ":is(.game, .other) .a, :is(.game, .other).b > :is(.c, .d) { top: 0 } "
        ".screen :is(:is(.game, .other) .a, :is(.game, .other).b > :is(.c, .d)) { top: 1px } "
        "@media (min-width: 40rem) { .game, .other { left: 0 } :is(.game, .other) a:hover { left: 1px } } "
        "@keyframes rise { from { top: 0 } }"
    )
