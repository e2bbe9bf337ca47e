from itertools import product
from xml.etree import ElementTree

import pytest

from facedown.core.colours import colour_classes, colour_styles, ink_on, luminance, mid_tone, tint_of
from facedown.core.icons import find_icon, icon_names, icon_shapes, no_such_icon, search_icons
from facedown.web.rendering import jinja

OWN = {"blot": "M1 1 L2 2", "skull": "M3 3 L4 4"}
PICTURE = "0123456789abcdef0123456789abcdef.png"
COLOURS = [f"#{r:02x}{g:02x}{b:02x}" for r, g, b in product(range(0, 256, 51), repeat=3)]


def drawn(icon):
    return str(jinja.globals["ui"].pack_icon(icon, OWN))


def contrast(one, other):
    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


def test_one_macro_draws_a_games_own_icon_one_of_lucides_and_a_picture():
    assert '<path d="M3 3 L4 4"/>' in drawn("skull")
    assert "<circle" in drawn("anchor")
    assert f'<img class="icon" src="/pictures/{PICTURE}"' in drawn(PICTURE)


@pytest.mark.parametrize("icon", ['"><b>', "../secret.png", "https://example.org/a.png", ""])
def test_any_other_text_is_drawn_as_a_plain_ring(icon):
    assert drawn(icon) == drawn("no-such-icon")
    assert "<circle" in drawn(icon)


def test_every_icon_is_nothing_but_plain_shapes():
    everything = "".join(icon_shapes(name, OWN) for name in icon_names(OWN))
    kinds = {shape.tag for shape in ElementTree.fromstring(f"<g>{everything}</g>").iter()}
    assert kinds == {"g", "path", "circle", "ellipse", "rect", "line", "polyline", "polygon"}


def test_an_icon_is_found_however_its_name_is_typed():
    assert [find_icon(typed, OWN) for typed in (" Tree Pine", "tree_pine", "BLOT", "blots")] == [
        "tree-pine",
        "tree-pine",
        "blot",
        None,
    ]


def test_a_search_gives_whole_words_first_and_a_misspelling_gets_its_near_misses():
    assert search_icons("ship", OWN)[:2] == ["ship", "ship-wheel"]
    assert no_such_icon("ancor", OWN).startswith("There is no icon called “ancor”. Did you mean anchor")


def test_text_can_be_read_on_any_colour_and_on_its_tint():
    assert min(contrast(colour, ink_on(colour)) for colour in COLOURS) > 4.5
    assert min(contrast(tint_of(colour), "#221d2b") for colour in COLOURS) > 7


@pytest.mark.parametrize("colour", ["#000000", "#ffffff", "#ffff00", "#0000ff", "#2b3a55"])
def test_a_terminal_gets_a_shade_that_reads_on_black_and_on_white(colour):
    assert min(contrast(mid_tone(colour), ground) for ground in ("#000000", "#ffffff")) > 4


def test_the_stylesheet_has_a_rule_for_each_class_of_any_colour():
    styles = colour_styles()
    assert colour_classes("#ffff00") == "coloured h60 s100 l50 pale"
    assert all(f".{name}{{" in styles for colour in COLOURS for name in colour_classes(colour).split()[1:4])
