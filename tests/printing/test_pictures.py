import io
import re
from zipfile import ZipFile

import pytest

from facedown.core import Refusal
from facedown.core.icons import icon_names, icon_shapes
from facedown.core.printing import Shape, Side
from facedown.lab.printing import download
from facedown.lab.printing.card_set import card_set
from facedown.lab.printing.images import as_pngs, rendered
from facedown.lab.printing.outlines import elements, outline
from facedown.lab.printing.tabletop import as_sheets
from tests.printing.samples import design, market, near, opened, party, picture
from tests.printing.swatches.printing import BACK, front, reverse, swatches


def dialogs(export):
    """What a person is told to type for each sheet."""
    pattern = r"Face: (\S+)\s+Unique Backs: (\w+)\s+Back: (\S+)\s+Width: (\d+), Height: (\d+), Number: (\d+)"
    return [(*found[:3], *map(int, found[3:])) for found in re.findall(pattern, export.instructions)]


def test_a_png_is_poker_size_at_300_dpi_with_an_eighth_of_an_inch_of_bleed():
    back = picture("#ff0000")
    image = opened(as_pngs(card_set(market([back], back=back[0]))).files["1-deck-back.png"]())
    assert (image.size, image.mode) == ((825, 1125), "RGB")
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    # The card's own plain edge is an eighth of an inch too.
    assert image.getchannel("G").point(lambda green: green < 128).getbbox() == pytest.approx(
        (75, 75, 750, 1050), abs=1
    )


def test_a_cards_colour_fills_its_bleed_and_a_two_sided_card_has_its_own_back():
    files = as_pngs(swatches(1)).pictures
    expected = {
        "1-plain-back.png": BACK,
        "1-plain-1-plain.png": front(0),
        "2-turned-1-turned.png": front(0),
        "2-turned-1-turned-back.png": reverse(0),
    }
    found = {name: opened(make()).getcolors() for name, make in files.items()}
    assert found == {
        name: [(825 * 1125, tuple(bytes.fromhex(colour[1:])))] for name, colour in expected.items()
    }


def test_a_card_shows_the_packs_picture_colour_and_icon():
    art, icon = picture("#00aaff"), picture("#ff00ff", (40, 10))
    oil = {"name": "Oil", "colour": "#123456", "icon": icon[0]}
    pack = market(
        [art, icon], resources={"compost": oil}, cards=[design("Lamp", picture=art[0]), design("Wick")]
    )
    files = as_pngs(card_set(pack)).files
    lamp, wick = (opened(files[name]()) for name in ("1-deck-1-lamp.png", "1-deck-2-wick.png"))
    assert near(lamp.getpixel((412, 442)), "#00aaff")
    assert near(wick.getpixel((412, 442)), "#ff00ff")
    assert near(wick.getpixel((412, 380)), "#123456"), "An icon is shown whole, not stretched or cropped."


@pytest.mark.slow
def test_pocket_party_shows_the_packs_back_and_icons():
    back, icon = picture("#00aaff"), picture("#ff00ff")
    files = as_pngs(card_set(party([back, icon], back=back[0], fears={"skull": {"icon": icon[0]}}))).files
    assert near(opened(files["1-stack-back.png"]()).getpixel((412, 560)), "#00aaff")
    assert near(opened(files["2-fate-01-courage-back.png"]()).getpixel((412, 487)), "#ff00ff")


def test_file_names_are_safe_and_distinct_whatever_the_cards_are_called():
    names = ["../../etc/passwd", "CON", "con", 'a\\b:c*?"<>|.', "...", "Башня", "Ж" * 40, "x-back"]
    files = list(as_pngs(card_set(market(cards=[design(name) for name in names]), players=1)).pictures)
    assert len({name.casefold() for name in files}) == len(names) + 3 + 2
    assert all(re.fullmatch(r"\d-[\w-]+\.png", name) and len(name.encode()) < 255 for name in files)
    assert "1-deck-6-башня.png" in files
    assert [name for name in files if name.endswith("-back.png")] == [
        "1-deck-back.png",
        "2-building-back.png",
    ]


@pytest.mark.parametrize("count", [1, 3, 4, 12, 69, 70, 138, 139, 255])
def test_sheets_keep_to_tabletop_simulators_grid_and_leave_the_last_place_free(count):
    sheets = [each for each in dialogs(as_sheets(swatches(count))) if each[1] == "no"]
    assert sum(number for *_, number in sheets) == count
    assert len(sheets) == -(-count // 69)
    for *_, width, height, number in sheets:
        assert 2 <= width <= 10 and 2 <= height <= 7
        assert min(count, 2) <= number < width * height


@pytest.mark.parametrize("count", [1, pytest.param(69, marks=pytest.mark.slow)])
def test_cut_as_its_instructions_say_a_sheet_gives_each_card_its_back_and_the_hidden_card(count):
    export = as_sheets(swatches(count))
    plain, (face, unique, back, width, height, number) = dialogs(export)
    assert (plain[1], unique, number) == ("no", "yes", count)
    assert opened(export.files[plain[2]]()).size == (750, 1050)
    for name, colour in ((face, front), (back, reverse)):
        sheet = opened(export.files[name]())
        across, down = sheet.width // width, sheet.height // height
        assert sheet.mode == "RGB" and max(sheet.size) <= 4096
        assert sheet.size == (across * width, down * height) and across * 7 == down * 5
        for place, wanted in [*enumerate(map(colour, range(count))), (width * height - 1, BACK)]:
            left, top = place % width * across, place // width * down
            [(_, found)] = sheet.crop((left, top, left + across, top + down)).getcolors()
            assert near(found, wanted, 0)


@pytest.mark.slow
def test_a_download_is_a_zip_with_its_instructions():
    got = download("market", market(cards=[design("Lamp")]).pack, {}, "png", 1)
    archive = ZipFile(io.BytesIO(got.content))
    assert (got.media_type, len(archive.namelist())) == ("application/zip", 7)
    assert b"300 dpi" in archive.read("README.txt")


@pytest.mark.parametrize("kind", ["png", "tts"])
def test_a_download_of_too_many_pictures_is_refused_with_the_way_round(kind):
    with pytest.raises(Refusal, match=r"at most 150 cards, and this needs 151.*deck export"):
        download("market", market(cards=[design("Lamp", copies=145)]).pack, {}, kind)


def test_a_picture_that_is_not_there_is_said():
    with pytest.raises(Refusal, match="is missing"):
        download("market", market(back=picture("#ff0000")[0]).pack, {}, "a4")


def test_a_line_of_no_length_is_a_dot():
    dot = Side("#ffffff", (Shape("M90 126L90 126", line="#000000", pen=20),))
    assert rendered(swatches(1), dot, 180).getpixel((90, 126)) == (0, 0, 0)


@pytest.mark.slow
def test_every_icon_can_be_drawn():
    for name in icon_names({}):
        shapes = icon_shapes(name, {})
        assert len(elements(shapes)) == shapes.count("/>"), name
        assert all(outline(path).getCode() for path, _ in elements(shapes)), name
