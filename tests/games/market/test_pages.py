"""What The Market's pages say follows the table's options."""

import re


def words(response):
    return " ".join(re.sub(r"<[^>]*>", "", response.raise_for_status().text).split())


def test_a_solo_table_s_help_has_its_own_numbers_and_no_rules_for_company(host):
    rules = {"target": 7, "top_rank": 9, "building_limit": 4, "hand_limit": 5, "market_limit": 6}
    told = words(host.page(f"games/{host.start('market', rules=rules)}/help"))
    for sentence in ("7 Hope wins, and 9 is the top", "hold up to 4 of", "which holds 5.", "room for 6."):
        assert sentence in told
    assert not re.search("With company|Sacrifice|Night|10|15", told)


def test_help_with_company_has_the_table_s_target_and_no_solo_rules(host):
    host.invite("Ben")
    told = words(host.page(f"games/{host.start('market', rules={'target': 12})}/help"))
    assert "cards worth 12 Hope" in told and "Alone" not in told


def test_help_away_from_a_table_has_the_whole_rulebook(server):
    told = words(server.http.get("/help/market"))
    for sentence in ("worth 10 Hope", "15 Hope wins, and 20 is", "any 3 resources", "market is 1 higher"):
        assert sentence in told


def test_the_sacrifice_sheet_says_how_many_resources_it_brings(host):
    match = host.start("market", rules={"sacrifice": "hand"})
    host.play(match, "draw")
    assert "Then take any 3 resources." in words(host.page())


def test_a_game_names_only_the_options_that_matter_to_its_players(host):
    rules = {"sacrifice": "hand", "time": "on", "hand_limit": 2, "first": "1", "building_limit": 4}
    alone = words(host.page(f"games/{host.start('market', rules=rules)}"))
    assert "Time: Day and Night" in alone and "Who goes first" not in alone
    host.invite("Ben")
    company = words(host.page(f"games/{host.start('market', rules=rules)}"))
    assert "Playing with: House deck · Who goes first: Seat 1 · A Building holds: 4 " in company


def test_help_says_who_begins_with_what(host):
    host.invite("Ben")
    told = words(host.page(f"games/{host.start('market', rules={'head_starts': '- AA?'})}/help"))
    assert "The second to play begins with 2 Compost plus any 1 resource." in told
