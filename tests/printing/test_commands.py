import json
import sys

import pytest

from facedown.cli import main
from facedown.packs import write_pack
from tests.printing.samples import design, market, near, opened, picture
from tests.sheets.samples import text


@pytest.fixture
def facedown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    art = picture("#00aaff")
    (tmp_path / "lamp.zip").write_bytes(write_pack(market([art], cards=[design("Lamp", picture=art[0])]))[0])
    (tmp_path / "spring.csv").write_bytes(text().encode())
    (tmp_path / "deep.toml").write_text('game = "location-deck"')

    def run(command):
        monkeypatch.setattr(sys, "argv", ["facedown", *command.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run


def test_a_pack_prints_with_its_backs_and_says_how(facedown):
    assert facedown("pack print lamp.zip") == (
        0,
        "Wrote 7 cards on 4 pages to cards.pdf. "
        "Print at actual size, on both sides, flipping on the long edge.\n",
        "",
    )


@pytest.mark.parametrize(
    ("command", "cards", "pages"),
    [
        ("deck print spring.csv", 9, 1),
        ("deck print spring.csv --backs", 9, 4),
        ("pack print lamp.zip --no-backs --players 4", 14, 2),
        pytest.param("pack print --game pocket-party --players 1", 59, 16, marks=pytest.mark.slow),
    ],
)
def test_the_flags_choose_what_is_printed(facedown, command, cards, pages):
    _, out, _ = facedown(f"{command} --out a.pdf --json")
    assert json.loads(out) == {"file": "a.pdf", "cards": cards, "pages": pages}


@pytest.mark.slow
def test_export_takes_a_pack_and_lists_what_it_wrote(facedown, tmp_path):
    reply = json.loads(facedown("deck export lamp.zip --as png --out new/cards --players 1 --json")[1])
    assert {*reply["files"], "README.txt"} == {path.name for path in (tmp_path / "new/cards").iterdir()}
    lamp = opened((tmp_path / "new/cards/1-deck-1-lamp.png").read_bytes())
    assert near(lamp.getpixel((412, 400)), "#00aaff")


@pytest.mark.slow
def test_export_takes_a_sheet_and_says_what_to_type(facedown, tmp_path):
    status, out, _ = facedown("deck export spring.csv --as TTS --out . --players 1")
    assert status == 0 and "Back: 1-deck-back.png\n  Width: 2, Height: 2, Number: 3" in out
    assert opened((tmp_path / "1-deck-sheet-1.png").read_bytes()).size == (1500, 2100)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("pack print lamp.zip --out old/cards.pdf", "is there already"),
        ("deck export lamp.zip --as png --out old", "already holds “readme.txt”"),
        ("deck export lamp.zip --as png --out lamp.zip", "Cannot make the folder"),
        ("pack print lamp.zip --out lamp.zip", "This writes a PDF"),
        ("deck export last-harbour --game market --as png --out new --players 5", "1 to 4 players"),
        ("deck export last-harbour --as png --out new --players 5", "1 to 4 players"),
        ("pack print deep-water", "has no cards of its own"),
        ("pack print", "Name a pack's file"),
        ("pack print deep.toml", "has no cards of its own"),
        ("deck export deep.toml --as tts --out new", "has no cards of its own"),
        ("deck export lamp.zip --as png --out new --column name=A", "not for a pack"),
        ("deck export lamp.zip --as gif --out new", "'png', 'tts'"),
    ],
)
def test_a_mistake_is_one_line_and_changes_no_file(facedown, tmp_path, command, reason):
    (tmp_path / "old").mkdir()
    for name in ("cards.pdf", "readme.txt"):
        (tmp_path / "old" / name).write_bytes(b"%PDF mine")
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    status, out, error = facedown(command)
    assert (status, out, error.count("\n")) == (2, "", 1) and reason in error
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before
