from hashlib import sha256
from itertools import product

import pytest

from facedown.bots import Turn
from facedown.bots.lookahead import Lookahead
from facedown.core import Policy, SeededChance
from facedown.games.market import box
from facedown.games.market.amounts import covers, one_if_short
from facedown.games.market.cards import HOUSE_DECK, Deck
from facedown.games.market.fingerprint import fingerprint
from facedown.games.market.moves import Purchase
from facedown.games.market.policies import POLICIES
from tests.bots.matches import moves_of, play
from tests.games.market.positions import DECK, FERN, FULL, GROVE, LAMP, SPIRE, company, options

GREEDY = POLICIES["greedy"]
VARIANTS = [
    {},
    {"sacrifice": "hand", "time": "on", "daybreak": "card_stays"},
    {"sacrifice": "owned", "time": "on", "full_market": "discard_after"},
    {"building_limit": 1, "hand_limit": 1, "market_limit": 1},
]


def positions(rules, players, games):
    chance = SeededChance(0)
    for _ in range(games):
        game = box.start(options(**rules), players, chance)
        while not game.over:
            yield game
            game.play(game.turn, Policy().choose(game, game.turn, chance), chance, None)


@pytest.mark.parametrize("rules", VARIANTS)
def test_greedy_picks_a_listed_move_wherever_random_play_leads(rules):
    for deck, players in product([DECK, HOUSE_DECK, Deck("Big", DECK.cards * 10)], [1, 2, 4]):
        for game in positions(rules | {"deck": deck}, players, 8):
            assert GREEDY.choose(game, game.turn, SeededChance(0)) in game.moves(game.turn)


@pytest.mark.parametrize("players", [1, 3])
def test_a_purchase_is_on_offer_exactly_when_nothing_is_missing(players):
    for game in positions(VARIANTS[1], players, 60):
        if game.shown is None and not game.free_resources:
            for card in game.market:
                assert (Purchase(card) in game.moves(game.turn)) == (not any(game.missing(game.turn, card)))


def test_greedy_takes_the_win_over_a_better_bargain():
    game = company(stock=FULL, owned=(FERN, FERN, FERN), market=(LAMP, GROVE, SPIRE))
    assert GREEDY.choose(game, 0, SeededChance(0)) == Purchase(GROVE)


def test_greedy_beats_random_from_either_seat():
    wins = sum(
        play(box, options(deck=HOUSE_DECK), ["greedy", "random"], seed).payoffs[0] for seed in range(50)
    )
    wins += sum(
        play(box, options(deck=HOUSE_DECK), ["random", "greedy"], seed).payoffs[1] for seed in range(50)
    )
    assert wins >= 96


@pytest.mark.parametrize(("players", "rules"), [(1, VARIANTS[1]), (2, {})])
def test_a_fingerprint_tells_positions_apart_but_not_the_roads_to_them(players, rules):
    seen = set()
    for game in positions(rules, players, 150):
        piles = [tuple(sorted(pile)) for pile in (game.deck, game.market, game.hand)]
        holdings = [(each.stock, each.permanents, each.hope) for each in game.players]
        facts = (*piles, *holdings, game.shown, game.second_card, game.free_resources, game.night)
        seen.add((fingerprint(game), facts))
    assert len(seen) == len({key for key, _ in seen}) == len({facts for _, facts in seen}) > 500


@pytest.mark.parametrize(
    ("bots", "rules", "digest"),
    [
        (["random"] * 4, {}, "6a0ef5fa4c09"),
        (["search:60", "greedy"], {"first": "random"}, "4de3d7196bae"),
        (["search:60"], VARIANTS[1], "cb41b9a15e95"),
        (["search:60"], VARIANTS[2], "5ab9cf777cf5"),
    ],
)
def test_seeded_games_are_the_same_plain_and_compiled(bots, rules, digest):
    games = [moves_of(box, options(**rules), bots, seed) for seed in range(3)]
    assert sha256(repr(games).encode()).hexdigest()[:12] == digest


def test_counting_what_falls_short_agrees_with_the_rule_for_paying():
    amounts = list(product((0, 1, 999), repeat=3))
    assert all(one_if_short(a, b) == (not covers(a, b)) for a in amounts for b in amounts)


@pytest.mark.parametrize("players", [1, 2, 4])
def test_what_a_search_is_spared_makes_no_difference_to_it(players):
    class Plain(Policy):
        def choose(self, game, role, chance):
            return GREEDY.choose(game, role, chance)

        def key(self, game, role):
            return GREEDY.key(game, role)

    def thought(policy):
        chance = SeededChance(1)
        game = box.start(box.options(), players, chance)
        role = game.turn
        turn = Turn(box, game.view(frozenset({role})), role, game.moves(role), chance)
        search = Lookahead(turn.imagine, role, policy, chance)
        return search.choose(turn.moves, 40, 60.0), search.plays, search.worst, search.best

    assert thought(GREEDY) == thought(Plain())
