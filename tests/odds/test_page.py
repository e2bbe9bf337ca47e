import csv
import html

import pytest

from facedown import registry
from facedown.odds.topics import topics

PAIR = (
    "name\tkind\thope\tcompost\tfiddleheads\tsynth_light\nBin\tCompost\t0\t1\t0\t0\nLamp\tCompost\t2\t1\t0\t0"
)


@pytest.fixture
def read(server):
    def read(path, **params):
        """The page, once it has stopped working."""
        for _ in range(30):
            response = server.http.get(path, params=params or None)
            assert response.status_code == 200
            if "data-waited" not in response.text:
                return response.text
        raise AssertionError("The page never finished.")

    return read


@pytest.mark.parametrize("topic", [t.id for box in registry.boxes() for t in topics(box)])
def test_each_question_opens_with_an_answer_and_needs_no_table(read, topic):
    assert "Exact, from the rules" in read(f"/odds/{topic}")


def test_the_address_holds_the_question_and_its_rules(read):
    assert "579/833" in read("/odds")
    assert "2/17" in read("/odds/bonus-draws?bonuses=1&penalties=3&rule.modifiers=cancel_first")
    assert "3481/4200" in read("/odds/pocket-party-scene?fear=skull&fear=puzzle")


def test_an_unexpected_assumption_stands_above_the_figures(read):
    page = read("/odds/pocket-party-scene?hero=3")
    assert page.index("This assumes no Fear cards.") < page.index("Out of draws")


def test_two_things_varied_make_a_heat_map_with_a_gap_for_the_impossible(read):
    page = read("/odds/pocket-party?vary=hero&vary.values=0..3&vary2=trouble&vary2.values=1,2")
    assert '<td title="3/10" class="heat-3">30.0%' in page and "A Stack needs two cards" in page


def test_an_estimate_is_never_called_exact(read):
    page = read("/odds/bonus-draws?estimate=true&vary=bonuses&vary.values=0,1")
    assert "An estimate" in page and "≈" in page and "Exact, from" not in page


def test_a_deck_can_be_pasted_from_a_spreadsheet(read):
    assert "1/2" in read("/odds/market", target=2, deck=PAIR)


def test_the_download_holds_the_same_answer(server):
    response = server.http.get("/odds/bonus-draws.csv?penalties=1&vary=bonuses&vary.values=2")
    assert "attachment" in response.headers["content-disposition"]
    row = next(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))
    assert (row["bonuses"], row["name"], row["numerator"], row["denominator"]) == (
        "2",
        "success",
        "579",
        "833",
    )


def test_a_mistake_is_named_and_what_was_typed_stays_as_text(read):
    typed = '"><b>KH'
    page = read("/odds/location-deck", gone=typed)
    assert "is not a card" in page and typed not in page and f'value="{typed}"' in html.unescape(page)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/odds/poker", 404, "no question called"),
        ("/odds/bonus-draws.csv?bonuses=-1", 400, "at least 0"),
        ("/odds/location-deck?gone=" + "K" * 2001, 400, "limit is 2,000 characters"),
    ],
)
def test_what_cannot_be_asked_is_refused(server, path, status, cause):
    response = server.http.get(path)
    assert response.status_code == status and cause in response.json()["error"]


def test_what_other_sites_add_to_a_link_is_ignored_but_a_misspelt_input_is_not(read):
    assert "69.5%" in read("/odds/bonus-draws", fbclid="IwAR3", utm_source="chat")
    assert "69.5%" in read("/odds/bonus-draws", bonuses=2, penalties=1, gclid="x")
    assert "“bonusses”" in read("/odds/bonus-draws", bonusses=2)


def test_a_grid_takes_a_range_in_words_and_names_one_that_it_cannot_read(read):
    assert "Exact, from the rules" in read(
        "/odds/bonus-draws", **{"vary": "bonuses", "vary.values": "0 to 4"}
    )
    wrong = read("/odds/bonus-draws", **{"vary": "bonuses", "vary.values": "0 or 4"})
    assert "A grid cannot vary bonuses over “0 or 4”" in wrong
