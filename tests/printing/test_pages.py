import io

import pypdfium2
import pytest
from PIL import ImageOps
from pypdf import PdfReader

from facedown.lab.printing.pages import as_pdf
from tests.printing.samples import near
from tests.printing.swatches.printing import BACK, front, reverse, swatches

PAPERS = {"a4": (595, 842), "letter": (612, 792)}


def rendered(printed, scale=2):
    with pypdfium2.PdfDocument(printed.pdf) as document:
        return [page.render(scale=scale).to_pil().convert("RGB") for page in document]


def corners(page, place):
    """Pixels just inside the four corners of a card, clear of the cut marks."""
    left, top = page.width / 2 + 360 * (place % 3 - 1.5), page.height / 2 + 504 * (place // 3 - 1.5)
    return [page.getpixel((left + x, top + y)) for x in (3, 357) for y in (3, 501)]


@pytest.mark.parametrize(("paper", "size"), PAPERS.items())
def test_cut_marks_frame_poker_size_cards_and_lie_on_the_page(paper, size):
    [page] = PdfReader(io.BytesIO(as_pdf(swatches(1), paper, backs=False).pdf)).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    points = []

    def note(operator, numbers, matrix, _):
        if operator in (b"m", b"l"):
            points.append((numbers[0] + matrix[4], numbers[1] + matrix[5]))

    page.extract_text(visitor_operand_before=note)
    marks = list(zip(points[::2], points[1::2], strict=True))
    across = sorted({start[0] for start, end in marks if start[0] == end[0]})
    down = sorted({start[1] for start, end in marks if start[1] == end[1]})
    assert across == pytest.approx([size[0] / 2 + 180 * step for step in (-1.5, -0.5, 0.5, 1.5)], abs=0.2)
    assert down == pytest.approx([size[1] / 2 + 252 * step for step in (-1.5, -0.5, 0.5, 1.5)], abs=0.2)
    assert all(0 < x < size[0] and 0 < y < size[1] for x, y in points)


@pytest.mark.parametrize("paper", ["a4", pytest.param("letter", marks=pytest.mark.slow)])
def test_turned_over_on_its_long_edge_each_back_lies_behind_its_own_card(paper):
    printed = as_pdf(swatches(10), paper)
    pages = rendered(printed)
    assert (printed.cards, printed.pages, len(pages)) == (20, 8, 8)
    for first_page, back in ((0, lambda number: BACK), (4, reverse)):
        for number in range(10):
            page, place = first_page + 2 * (number // 9), number % 9
            assert all(near(pixel, front(number), 0) for pixel in corners(pages[page], place))
            assert all(
                near(pixel, back(number), 0) for pixel in corners(ImageOps.mirror(pages[page + 1]), place)
            )
    assert b"/DuplexFlipLongEdge" in printed.pdf


def test_a_back_runs_on_past_the_cut_in_case_the_second_side_strays():
    back = rendered(as_pdf(swatches(1), "letter"), 1)[1]
    assert ImageOps.invert(back).getbbox() == (396 - 9, 18 - 9, 576 + 9, 270 + 9)


def test_with_no_backs_a_two_sided_card_still_has_both_its_sides():
    [page] = rendered(as_pdf(swatches(2), backs=False))
    expected = [front(0), front(1), front(0), reverse(0), front(1), reverse(1), "#ffffff"]
    assert all(near(corners(page, place)[3], colour, 0) for place, colour in enumerate(expected))
