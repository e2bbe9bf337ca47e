import io
from pathlib import Path

import pytest
import reportlab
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
    with pytest.raises(Refusal, match="U\\+0416"):
        printed(Deck("Spring", CARDS, ("Tin", "Ж", "Salt")))


def test_a_deck_name_that_the_font_lacks_is_left_off_and_mentioned():
    assert "“春”" in printed(Deck("春", CARDS)).notes[0]


def test_another_font_is_embedded_and_a_false_one_is_refused(tmp_path):
    assert b"Oblique" in printed(font=Path(reportlab.__file__).parent / "fonts" / "VeraIt.ttf").pdf
    (tmp_path / "false.ttf").write_text("not a font")
    with pytest.raises(Refusal, match="not a TrueType font"):
        printed(font=tmp_path / "false.ttf")
