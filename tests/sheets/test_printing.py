import io
from pathlib import Path

import pytest
import reportlab
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader

from facedown.core import Refusal
from facedown.games.market import box
from facedown.games.market.cards import Card, Deck
from facedown.games.market.options import MarketOptions
from facedown.games.market.sheet import FORMAT
from facedown.lab.printing import print_and_play
from tests.sheets.samples import CARDS

DECK = Deck("Spring", CARDS, ("Tin", "Wool", "Salt"))


def printed(deck=DECK, **how):
    return print_and_play(box, FORMAT, MarketOptions(deck), **how)


def pages(result):
    return PdfReader(io.BytesIO(result.pdf)).pages


def words(result):
    return "\n".join(page.extract_text() for page in pages(result))


def named(name):
    return Deck("Spring", (Card(name, "compost", 1, (0, 0, 0)),))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_cut_marks_frame_poker_size_cards_and_lie_on_the_page(paper, size):
    [page] = pages(printed(paper=paper))
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    points = []

    def note(operator, numbers, matrix, _):
        if operator in (b"m", b"l"):
            points.append((numbers[0] + matrix[4], numbers[1] + matrix[5]))

    page.extract_text(visitor_operand_before=note)
    marks = list(zip(points[:64:2], points[1:64:2], strict=True))
    across = sorted({start[0] for start, end in marks if start[0] == end[0]})
    down = sorted({start[1] for start, end in marks if start[1] == end[1]})
    assert [(x - across[0]) / 72 for x in across] == pytest.approx([0, 2.5, 5, 7.5])
    assert [(y - down[0]) / 72 for y in down] == pytest.approx([0, 3.5, 7, 10.5])
    assert all(0 < x < size[0] and 0 < y < size[1] for x, y in points[:64])


@pytest.mark.parametrize(("players", "decks"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_there_are_enough_decks_and_buildings_for_the_players(players, decks):
    result = printed(players=players)
    assert words(result).count("Café Roof") == decks
    assert words(result).count("BUILDING") == 3 * players
    assert (result.cards, result.pages) == (3 * decks + 3 * players, len(pages(result)))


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
    assert name in words(printed(named(name)))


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
