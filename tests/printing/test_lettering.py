import unicodedata
from pathlib import Path

import pytest
import reportlab
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given, settings
from hypothesis import strategies as st

from facedown.core import Refusal
from facedown.games.market import box
from facedown.games.market.cards import Card, Deck
from facedown.lab.printing.card_set import card_set
from facedown.lab.printing.pages import as_pdf
from facedown.lab.printing.wrapping import LEADING, fitted
from facedown.packs import Bundle
from tests.printing.samples import design, market, party, words
from tests.sheets.samples import CARDS

DECK = Deck("Spring", CARDS, ("Tin", "Wool", "Salt"))


def printed(deck=DECK, font=None):
    return as_pdf(card_set(Bundle(box, box.pack().with_deck(deck)), players=1, font=font), backs=False)


def named(name):
    return Deck("Spring", (Card(name, "compost", 1, (0, 0, 0)),))


def test_a_deck_prints_its_own_resource_names():
    assert "Wool" in words(printed())
    assert "Fiddleheads" not in words(printed())


def test_a_name_is_never_markup():
    assert "<b>(A)&amp;\\" in words(printed(named("<b>(A)&amp;\\")))


def test_a_character_that_the_font_lacks_is_reported():
    with pytest.raises(Refusal, match=r"“塔” \(U\+5854\) in “Sun 塔”.*--font"):
        printed(named("Sun 塔"))
    with pytest.raises(Refusal, match="U\\+5869"):
        printed(Deck("Spring", CARDS, ("Tin", "塩", "Salt")))


@pytest.mark.parametrize(
    "name", ["Żółta Łąka", "Tűzőr Věž", "Ηλιακός Πύργος", "Їжакова Башня", "Tháp Mặt Trời"]
)
def test_european_alphabets_print_with_no_font_given(name):
    flavoured = market(points=name, cards=[design(name, flavour=f"{name}!")])
    assert words(as_pdf(card_set(flavoured), backs=False)).count(name) == 3


def test_an_accent_that_was_typed_apart_from_its_letter_prints():
    assert "Věž" in words(printed(named(unicodedata.normalize("NFD", "Věž"))))


def test_every_text_of_a_pack_is_checked_for_missing_characters():
    with pytest.raises(Refusal, match=r"U\+70B9.*U\+1F525"):
        card_set(market(points="点", cards=[design("Kiln", flavour="Hot 🔥")]))
    with pytest.raises(Refusal, match="U\\+95C7"):
        card_set(party(shadow={"name": "闇"}))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.text("iW", min_size=1, max_size=45), min_size=1, max_size=20), st.integers(0, 60))
def test_any_words_fit_their_box_and_none_is_left_out(parts, height):
    def measure(text):
        return sum(1 if sign == "W" else 0.25 for sign in text)

    size, lines = fitted(" ".join(parts), 17, 150, height, measure)
    assert "".join(lines).replace(" ", "") == "".join(parts)
    assert max(map(measure, lines)) * size <= 150.001
    assert len(lines) == 1 or len(lines) * size * LEADING <= height


def font_of(characters, folder):
    """A font that has these, as triangles, and nothing else."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "triangle"], pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(dict.fromkeys(map(ord, characters), "triangle"))
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 0)))
    font.setupHorizontalHeader()
    font.setupNameTable({"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(folder / "triangles.ttf")
    return folder / "triangles.ttf"


def test_a_name_that_needs_two_fonts_prints(tmp_path):
    assert "塔 Żar 2" in words(printed(named("塔 Żar 2"), font=font_of("塔", tmp_path)))


@pytest.mark.parametrize("name", ["ផ្ទះ", "အိမ်", "བོད", "ᠮᠣᠩ", "น้ำ", "घर", "בית", "بيت", "Ẹ̀ko"])
def test_a_script_that_needs_shaping_is_refused_even_in_a_font_that_has_it(name, tmp_path):
    with pytest.raises(Refusal, match="would print wrongly"):
        printed(named(name), font=font_of(name, tmp_path))


def test_a_deck_name_that_the_font_lacks_is_left_off_and_mentioned():
    assert "“春”" in printed(Deck("春", CARDS)).notes[0]


def test_another_font_is_embedded_and_a_false_one_is_refused(tmp_path):
    assert b"Oblique" in printed(font=Path(reportlab.__file__).parent / "fonts" / "VeraIt.ttf").pdf
    (tmp_path / "false.ttf").write_text("not a font")
    with pytest.raises(Refusal, match="not a TrueType font"):
        printed(font=tmp_path / "false.ttf")
