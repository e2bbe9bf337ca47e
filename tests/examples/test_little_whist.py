"""The tutorial's second game: an option, events, a study, and hands that play gives away."""

import sys
from textwrap import dedent

import pytest
from playwright.sync_api import expect

from facedown.conformance import Fault, Setup, check, check_thoroughly
from facedown.core import Names, ScriptedChance, SeededChance
from facedown.core.dealing import fill_hands
from facedown.packs import load_pack
from tests.examples.installed import ROOT, facedown, tutorial_code
from tests.lab.simulation.playing import facedown as in_process
from tests.support.browser import check_page, move, photograph, tap
from tests.support.server import Person

EXAMPLE = ROOT / "examples" / "little-whist"
HANDS = ["AH 9H AC KC QC JC", "9S 10S AD KD QD JD", "KH QH 9C 10C 9D 10D"]


def after_a_heart_is_led_and_trumped(box, **rules):
    deal = ScriptedChance(*" ".join(HANDS).split())
    game, events = box.start(box.options.parse(rules), 3, deal), []
    for role, card in enumerate(["AH", "9S", "KH"]):
        game.apply(role, box.read_move({"type": "play", "card": card}), deal, events)
    return game, events


def test_the_tutorial_quotes_the_code_as_it_is():
    code = " ".join(" ".join(file.read_text() for file in EXAMPLE.glob("little_whist/*.py")).split())
    quotes = [" ".join(dedent(block).split()) for block in tutorial_code()[1]]
    assert quotes and [quote for quote in quotes if quote not in code] == []


def test_it_conforms(box):
    check(box, seeds=[0], scrutiny=0.2)


@pytest.mark.slow
def test_it_conforms_thoroughly(box):
    check_thoroughly(box, seeds=range(2))


@pytest.mark.parametrize(
    ("trumps", "leader", "line"),
    [
        ("spades", 1, "Player 2 takes the trick with the 9 of Spades."),
        ("none", 0, "Player 1 takes the trick with the Ace of Hearts."),
    ],
)
def test_a_trump_or_else_the_best_of_the_suit_takes_the_trick_and_leads(box, trumps, leader, line):
    game, events = after_a_heart_is_led_and_trumped(box, trumps=trumps)
    assert game.waiting_on() == [leader]
    assert box.wording.event(events[-1], Names()) == line


def test_a_rival_is_never_imagined_with_a_suit_that_they_have_shown_they_lack(box):
    view = after_a_heart_is_led_and_trumped(box)[0].view(frozenset({0}))
    guesses = [box.rules.from_view(view, SeededChance(seed)).hands for seed in range(50)]
    suits = [{card[-1] for hands in guesses for card in hands[rival]} for rival in (1, 2)]
    assert suits == [{"C", "D", "S"}, {"C", "D", "H", "S"}]


@pytest.mark.slow
def test_the_thorough_check_catches_a_version_that_forgets_it(box, monkeypatch):
    def heedless(hands, unseen, chance, may_hold):
        return fill_hands(hands, unseen, chance)

    monkeypatch.setattr(sys.modules[box.package], "fill_hands", heedless)
    with pytest.raises(Fault, match=r"what the last move has ruled out.*\n  'save.hands\[\d\] has "):
        check_thoroughly(box, Setup(4))


@pytest.mark.slow
def test_its_report_has_its_own_finding(box, tmp_path):
    flags = ["--bots", "random", "--games", 50, "--workers", 1, "--rule", "trumps=none"]
    facedown("simulate", "little-whist", *flags, "--report", tmp_path / "whist.html")
    assert "A trump beats the suit that was led in 0%" in (tmp_path / "whist.html").read_text("utf-8")


@pytest.mark.browser
@pytest.mark.slow
def test_on_a_phone_the_whole_table_is_in_view_and_a_card_is_played_by_tapping_it(box, start_server, device):
    server = start_server()
    ana = Person.host(server.http, "Ana")
    for name in ("Ben", "Cy", "Dee"):
        ana.invite(name)
    ana.start("little-whist")
    page = device.of(ana, server)
    expect(move(page, "play").locator(".card")).to_have_count(6)
    expect(page.locator(".dock [data-move]")).to_have_count(0)
    expect(page.get_by_role("img", name="6 face-down cards")).to_have_count(3)
    assert page.locator(".board").evaluate("board => board.scrollHeight <= board.clientHeight")
    check_page(page)
    photograph(page, "little-whist")
    label = move(page, "play").first.get_attribute("aria-label")
    tap(move(page, "play").first)
    assert ana.log()[-1] == f"Ana plays {label.removeprefix('Play ')}."


def test_it_gets_the_pack_commands_for_nothing(box, tmp_path):
    file = tmp_path / "mine.toml"
    in_process("pack", "new", box.id, "--out", file)
    assert '# What tricks are called.\ntricks = "Tricks"\n' in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace('"Tricks"', '"Hauls"'), "utf-8")
    assert "It changes tricks." in in_process("pack", "check", file).out
    assert box.options_for(load_pack(file).pack).tricks == "Hauls"

    assert [each["id"] for each in in_process("pack", "list", box.id, "--json").json["packs"]] == ["pirates"]
    simulate = ["simulate", box.id, "--games", 5, "--workers", 1, "--detail", "--json"]
    assert "in 0" in str(in_process(*simulate, "--pack", "pirates").json["findings"])
    assert "in 0" not in str(in_process(*simulate).json["findings"])
