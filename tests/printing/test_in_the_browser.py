from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from facedown.packs import write_pack
from tests.printing.samples import design, market, near, opened, picture


@pytest.mark.slow
@pytest.mark.browser
def test_a_packs_page_gives_all_three_with_its_own_alphabets_and_pictures(start_server, device):
    server, art, name = start_server(), picture("#00aaff"), "Żółta Башня Πύργος"
    pack = market([art], name="Přístav", cards=[design(name, picture=art[0])])
    number = server.http.post("/packs/open", content=write_pack(pack)[0]).json()["id"]
    page = device()
    page.goto(f"{server.url}/packs/{number}")

    def downloaded(button):
        with page.expect_download(timeout=60_000) as download:
            page.get_by_role("button", name=button).click()
        assert download.value.suggested_filename.startswith("Přístav")
        return download.value.path()

    assert name in " ".join(PdfReader(downloaded("A4 PDF")).pages[0].extract_text().split())
    card = ZipFile(downloaded("PNGs with bleed")).read("1-deck-1-żółta-башня-πύργος.png")
    assert near(opened(card).getpixel((412, 400)), "#00aaff")
    sheet = ZipFile(downloaded("Tabletop Simulator")).read("1-deck-sheet-1.png")
    assert near(opened(sheet).getpixel((375, 360)), "#00aaff")
