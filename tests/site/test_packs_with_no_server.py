import io
import mimetypes
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from facedown.packs.limits import LONGEST_SIDE
from tests.site.visitor import STARTING, Visitor
from tests.support.browser import photograph
from tests.support.packs import market_pack, picture, zipped

pytestmark = [pytest.mark.browser, pytest.mark.slow]

UPRIGHT = [LONGEST_SIDE // 3, LONGEST_SIDE]


def photo():
    """Too large, lying on its side, and with words in its file."""
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "Taken at home"})
    return picture("orange", (1800, 600), "JPEG", exif=exif)


def as_file(name, content):
    return {"name": name, "mimeType": mimetypes.guess_type(name)[0], "buffer": content}


def shows(images, size):
    expect(images.first).to_have_js_property("naturalWidth", size[0], timeout=STARTING)
    expect(images.first).to_have_js_property("naturalHeight", size[1])


def test_a_pack_with_pictures_is_opened_changed_saved_as_a_file_and_played(device, files):
    ana = Visitor(device(), f"{files.url}#/packs").ready()
    pack = market_pack("quay.jpg") | {"rules": {}}
    opener = ana.page.locator("#open-pack")
    opener.set_input_files(as_file("cut.zip", zipped(pack, **{"quay.jpg": picture()[:40]})))
    expect(ana.page.locator("#opening")).to_contain_text("damaged", timeout=STARTING)
    opener.set_input_files(as_file("harbour.zip", zipped(pack, **{"quay.jpg": photo()})))
    shows(ana.page.locator("main img"), UPRIGHT)

    ana.press("Edit", "link")
    back = ana.page.locator("""[data-place='["back"]']""")
    ana.page.locator("""[data-fold*='["back"]'] > summary""").click()
    back.locator("input[type=file]").set_input_files(as_file("back.png", picture()))
    shows(back.locator("img"), [12, 8])
    ana.press("Save")
    with ZipFile(ana.save("Download the pack")) as saved:
        pictures = [saved.read(name) for name in saved.namelist() if name.endswith((".png", ".jpg"))]
    assert sorted(list(Image.open(io.BytesIO(each)).size) for each in pictures) == [[12, 8], UPRIGHT]
    assert not any(b"Taken at home" in each for each in pictures)

    ana.start_solo().move("draw")
    quay = ana.page.locator(".game.front img[data-picture$='.jpg']")
    shows(quay, UPRIGHT)
    ana.move("explore")
    shows(quay, UPRIGHT)
    ana.reload()
    shows(quay, UPRIGHT)
    photograph(ana.tab, "site-pack")
