"""Under a pack that renames everything, none of the house's names shows anywhere."""

import html
import io
import re

import pytest
from msgspec.structs import replace
from starlette.testclient import TestClient

from facedown.core import GM
from facedown.games.pocket_party import Scenario, box
from facedown.games.pocket_party.moves import Cancel, CorrectScene, EditSheet, Face, Pick, Turn, UsePlan
from facedown.games.pocket_party.theme import NAMED_AT
from facedown.lab.reports import balance_experiment, balance_report
from facedown.lab.simulation import arrange
from facedown.web.app import create_app
from facedown.web.rendering import jinja
from facedown.web.settings import Settings
from tests.games.pocket_party.helpers import (
    ANA,
    BACKPACK,
    BEN,
    BENS,
    NAMES,
    NIGHT_TIDE,
    SHADOW,
    SKULL,
    TENSION,
    Evening,
)
from tests.lab.simulation.playing import facedown, tally_of
from tests.support.server import Person

OPTIONS = box.options_for(NIGHT_TIDE)
# “Fate” and “Grim” are the rulebook's, and stay.
HOUSE_WORD = re.compile(rf".{{0,40}}\b(?:{'|'.join(NAMED_AT)}|d4)\b.{{0,40}}", re.IGNORECASE)


def check(text, *wanted):
    assert not HOUSE_WORD.findall(text)
    assert [word for word in wanted if word not in text] == []


def readable(page):
    """Its text, and the attributes that are shown or spoken. A scenario's own text has ids."""
    text = re.sub(r"<textarea[^>]*scenario.*?</textarea>", "", page.raise_for_status().text, flags=re.DOTALL)
    spoken = re.findall(r'(?:aria-label|aria-description|title|data-why|data-confirm)="([^"]*)"', text)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", text), *spoken]))


def words_at(game, role):
    wording, sight = box.wording, box.sight(game, frozenset({role}), NAMES)
    yield from (wording.prompt(sight), wording.tip(sight))
    for panel in wording.panels(sight):
        yield from (panel.title, *panel.lines)
    for move in game.moves(role):
        yield from (wording.label(sight, role, move), wording.risk(sight, role, move))
    for form in (wording.form(sight, form) for form in game.forms(role)):
        yield from (form.title, form.warning)
        for field in form.fields:
            yield from (field.label, field.hint, *(field.choices or {}).values())


def test_in_play():
    evening, said = Evening(2, pack=NIGHT_TIDE), []

    def listen(*_):
        said.extend(words for role in (GM, ANA) for words in words_at(evening.game, role))
        said.extend(evening.game.refusal(ANA, move) or "" for move in (Pick("skull"), Face()))

    listen(evening.do(GM, UsePlan(3, "play")).set(ANA, skull=2, puzzle=2).build(BACKPACK, SKULL))
    listen(evening.do(GM, Turn(), BACKPACK, SKULL))
    listen(evening.do(ANA, Face(), 1).draw(BACKPACK, TENSION, also=[SKULL, BENS]))
    listen(evening.do(ANA, Pick("heart")).do(BEN, Pick("heart")))
    listen(evening.do(ANA, Face(), 6).draw(BACKPACK, BENS))
    listen(evening.draw(BACKPACK, SHADOW).do(GM, Cancel()).do(GM, CorrectScene(0, False)))
    evening.do(ANA, EditSheet(ANA, "", "", "", "", "", "6,8,10"))
    check(
        "\n".join([*said, *evening.log()]),
        *("fear rises: Deep", "Fog counter falls", "goes back to", "scene: Ebb", "Swell becomes the Flood"),
        *("Daring turns Grim", "Raise Fog", "the Swell first", "Swell: waiting", "the Wrecker, as planned"),
    )


@pytest.fixture
def http(tmp_path):
    with TestClient(create_app(Settings(tmp_path))) as http:
        yield http


@pytest.mark.slow
def test_on_the_pages_of_a_table_with_real_dice(http):
    guide = Person.host(http)
    ana = guide.invite("Ana")
    match = guide.start("pocket-party", pack="night-tide", real=["dice"])
    guide.play(match, "use_plan", plan=3, how="play")
    guide.play(match, "correct", who=0, grim=["heart"])
    guide.play(match, "correct_scene", escalation=1)
    guide.play(match, "call")
    ana.play(match, "add")
    ana.play(match, "ready")
    guide.play(match, "add_planned")
    check(readable(guide.page()), "Grim Warmth", "Wrecker", "Swell", "Flood", "3 successes within 6 draws")
    guide.play(match, "choose_cards", first="character_1:0", second="skull:-1")
    check(readable(ana.page(f"games/{match}/odds")), "A flip")
    ana.play(match, "face")
    check(readable(ana.page()), "Roll your fate die (Deep), a d10.")
    ana.play(match, "came_up", outcome=10)
    check(readable(ana.page()), "Daring holds", "Deep counter 1")
    check(readable(ana.page(f"games/{match}/help")), "Daring against Deep", "d10, d8, d6")
    check(readable(guide.page(f"games/{match}")))
    check(guide.get("recap").raise_for_status().text, "Deep to 1")

    http.cookies.set(f"seat-{guide.table}", guide.token)
    check(
        readable(http.get(f"/lab?game=pocket-party&table={guide.table}")),
        "The Wrecker is in",
        "The Flood raises",
    )


@pytest.mark.parametrize(
    "page", ["/lab?game=pocket-party&", "/odds/pocket-party-scene?draws=1&", "/help/pocket-party?"]
)
def test_on_the_pages_about_a_pack(http, page):
    check(readable(http.get(f"{page}pack=night-tide")), "Fog", "Wrecker")


def test_in_the_odds_command():
    def odds(*flags):
        _, out, err = facedown("odds", "pocket-party-scene", "--pack", "night-tide", "--draws", 1, *flags)
        return out + err

    check(odds("--fear", "Deep,fog").replace("shadow=", ""), "fear=Deep,Fog", "dice=10,8,6")
    check(odds("--fear", "dark"), "Deep, Fog or Cold")
    check(odds("--dice", "6"), "for Deep, Fog and Cold")


@pytest.mark.slow
def test_in_a_terminal(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n" * 25))
    status, out, _ = facedown(
        "play", "pocket-party", "--pack", "night-tide", "--players", "Ana", "--data", tmp_path
    )
    assert status == 0
    check(out, "Ebb", "Deep 0 (d10)")


def test_in_a_balance_report():
    experiment = balance_experiment(arrange(box, OPTIONS, scenario=Scenario(shadow=True, dice=(10, 8, 6))))
    report = balance_report(experiment, tally_of(experiment, 2))
    check(repr(report), "2 Fear cards + Wrecker", "The Wrecker alone", "Deep 0 on a d10")


@pytest.mark.parametrize(("back", "shown"), [(f"{'a' * 32}.png", True), ("../api/tables", False)])
def test_a_card_back_from_a_tables_file_is_fetched_only_if_it_is_a_stored_picture(back, shown):
    pack = replace(NIGHT_TIDE, back=back)
    page = jinja.get_template("pocket-party/pack.html").render(
        box=box, pack=pack, options=box.options_for(pack)
    )
    assert ("<img" in page) == shown
