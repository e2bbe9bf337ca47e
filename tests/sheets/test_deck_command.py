import json
import subprocess
import sys

import pytest

from facedown import registry
from facedown.cli import main
from facedown.cli.options import read_options
from facedown.games.market.cards import HOUSE_DECK
from tests.sheets.samples import CARDS, HEAD, ROWS, cards, text, xlsx


@pytest.fixture
def deck(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "spring.csv").write_bytes(text().encode())

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["facedown", "deck", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run


def test_check_gives_the_cards_and_the_warnings_as_json(deck):
    status, out, _ = deck("check", "spring.csv", "--json", "--rule", "target=6")
    assert status == 0
    assert json.loads(out) == {
        "cards": [{"name": c.name, "kind": c.kind, "hope": c.hope, "cost": list(c.cost)} for c in CARDS],
        "warnings": [
            "The 20 Hope for the top rank alone cannot be reached: all the cards that can be bought give 6."
        ],
    }


def test_check_shows_names_as_plain_text(deck, tmp_path):
    (tmp_path / "odd.csv").write_text(f"{HEAD}\n[bold]A[/x] :sun:,Compost,1,0,0,0")
    _, out, _ = deck("check", "odd.csv")
    assert "[bold]A[/x] :sun:" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "bad.csv"],
        ["check", "missing.csv"],
        ["check", "."],
        ["print", "spring.csv", "--out", "no/such/folder.pdf"],
        ["print", "spring.csv", "--out", "spring.csv"],
        ["print", "--out", "spring.csv"],
        ["print", "--players", "9"],
        ["print", "--column", "hope=C"],
        ["check", "spring.csv", "--column", "hope"],
        ["check", "spring.csv", "--out", "spring.csv"],
        ["house", "--out", "spring.csv"],
        ["house", "--out", "deck.doc"],
    ],
)
def test_a_mistake_is_one_line_and_loses_nothing(deck, tmp_path, arguments):
    (tmp_path / "bad.csv").write_text(f"{HEAD}\nA,Moss,x,0,0,0")
    status, out, err = deck(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cards((tmp_path / "spring.csv").read_bytes()) == CARDS


def test_a_worksheet_is_named_after_the_file(deck, tmp_path):
    (tmp_path / "two.xlsx").write_bytes(xlsx(ROWS, lambda sheet: sheet.parent.copy_worksheet(sheet)))
    assert "two.xlsx#Cards" in deck("check", "two.xlsx")[2]
    assert deck("check", "two.xlsx#Cards Copy")[1].startswith("Cards Copy: 3 cards")


def test_the_house_deck_is_a_sheet_that_reads_back(deck, tmp_path):
    assert cards(deck("house")[1]) == HOUSE_DECK.cards
    deck("house", "--out", "house.xlsx")
    assert cards((tmp_path / "house.xlsx").read_bytes()) == HOUSE_DECK.cards


def test_columns_are_assigned_and_the_deck_is_written_as_it_was_understood(deck, tmp_path):
    (tmp_path / "own.csv").write_text(text([["Site", "kind", "Glory", *ROWS[0][3:]], *ROWS[1:]]), "utf-8")
    assert "--column PART=COLUMN" in deck("check", "own.csv")[2]
    columns = ["--column", "hope=Glory", "--column", "name=A"]
    assert deck("check", "own.csv", *columns, "--out", "plain.xlsx")[0] == 0
    assert cards((tmp_path / "plain.xlsx").read_bytes()) == CARDS
    assert deck("print", "own.csv", *columns)[0] == 0


def test_print_writes_a_pdf(deck, tmp_path):
    assert deck("print", "spring.csv", "--out", "cards.pdf", "--paper", "Letter")[0] == 0
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")
    assert deck("print", "--out", "cards.pdf")[0] == 0
    assert deck("print", "--out", "draft.2")[0] == 0


def test_with_no_command_it_lists_them_in_full(deck):
    status, out, _ = deck()
    assert status == 0 and "out of reach." in out


def test_without_the_extra_print_names_it(deck, monkeypatch):
    monkeypatch.setitem(sys.modules, "reportlab", None)
    assert 'pip install ".[lab]"' in deck("print")[2]


def test_a_clean_csv_loads_no_library_of_the_extra(deck):
    command = [sys.executable, "-X", "importtime", "-m", "facedown", "deck", "check", "spring.csv", "--json"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "facedown.lab.sheets" in loaded
    assert not any(name in loaded for name in ("reportlab", "charset_normalizer", "altair", "starlette"))


def test_other_commands_get_the_deck_in_their_options_and_its_notes_on_stderr(tmp_path, capsys):
    (tmp_path / "spring.csv").write_bytes(text([ROWS[0], ["Early"], *ROWS[1:]]).encode())
    options = read_options(registry.find("market"), ["time=on"], tmp_path / "spring.csv")
    assert (options.deck.name, options.deck.cards, options.time) == ("spring", CARDS, "on")
    assert "“Early”" in capsys.readouterr().err
