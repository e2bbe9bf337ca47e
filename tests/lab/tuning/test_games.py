"""What the three games declare."""

import msgspec
import pytest
from msgspec.structs import replace

from facedown import registry
from facedown.core import Refusal
from facedown.core.tuning import find_tuning
from facedown.core.validation import validated
from facedown.games.dramatic_action.scenario import Encounter, Fighter, Side
from facedown.games.market.cards import Card, Deck
from facedown.lab.simulation import Figures
from facedown.lab.tuning import ask, lockable, tune
from facedown.lab.tuning.aims import experiment
from facedown.lab.tuning.versions import Versions
from tests.lab.simulation.playing import deck, tally_of

market, drama, party = GAMES = [registry.find(name) for name in ("market", "dramatic-action", "pocket-party")]
every_game = pytest.mark.parametrize("box", GAMES, ids=lambda box: box.id)


@every_game
def test_the_ends_of_every_knob_give_something_that_its_file_can_hold(box):
    request = ask(box)
    versions = Versions(request)
    for knob in versions.movable:
        for step in {versions.steps(knob)[0], versions.steps(knob)[-1]} - {0}:
            subject = replace(request, setup=versions.setup(((knob, step),))).subject
            assert subject != request.subject
            assert validated(msgspec.to_builtins(subject), type(subject)) == subject


@every_game
def test_every_target_is_a_figure_of_its_trial(box):
    request = ask(box)
    for trial in request.trials:
        played = experiment(request.setup, trial, trial.judges[0].bot)
        figures = Figures(played.setups[0], tally_of(played, 5).setups[0])
        assert [target for target in trial.targets if not figures.one(target.measure, target.label)] == []
        assert trial.judges[-1].bot == "search"


@every_game
def test_every_goal_can_be_asked_for_in_a_form(box):
    goals = find_tuning(box).goals
    assert tuple(goals().offered()) == goals.__struct_fields__


def test_the_copies_of_a_card_change_together():
    twin = Card("Twin", "compost", 1, (1, 0, 0))
    versions = Versions(ask(market, market.options(deck=deck(twin, twin))))
    knob = [each.name for each in versions.knobs].index("Twin: Hope")
    assert [card.hope for card in versions.setup(((knob, 1),)).options.deck.cards[-2:]] == [2, 2]


def test_no_card_is_made_a_far_better_bargain_than_any_other():
    strict, loose = (Versions(ask(market, goals={"stray": stray})) for stray in (1, 2))
    hope = [each.name for each in strict.knobs].index("Dawn Commons: Hope")
    assert [strict.may_propose(((hope, step),)) for step in (1, 2)] == [True, False]
    assert loose.may_propose(((hope, 2),))


def test_a_deck_with_too_many_different_cards_is_refused():
    cards = tuple(Card(f"Card {number}", "compost", 1, (1, 0, 0)) for number in range(251))
    with pytest.raises(Refusal, match="1,004 numbers that could change"):
        ask(market, market.options(deck=Deck("Vast", cards)))


def test_the_players_own_side_is_locked_until_it_is_unlocked():
    assert [name for name, locked in lockable(drama).items() if locked] == ["Ash", "Briar"]
    assert ask(drama, unlock=["Wardens"], lock=["Ash: HP"]).locked == {"Ash: HP"}


def test_changes_that_break_a_limit_of_the_game_are_never_played():
    empty = Versions(ask(party, scenario=replace(party.scenarios.sample, hero=0)))
    fears = [each.name for each in empty.knobs].index("Fear cards")
    assert not empty.is_playable(((fears, -1),))


@pytest.mark.slow
def test_a_dead_card_is_brought_back_within_reach():
    options = market.options(deck=deck(Card("Folly", "compost", 2, (9, 0, 1))))
    outcome = tune(ask(market, options, goals={"players": [2], "fair": 30}, budget=4_000, confirming=10))
    assert [change.what for change in outcome.changes] == ["Folly: Compost cost"]
    (bought,) = (figure for figure in outcome.figures if "Folly" in figure.what)
    assert (bought.before.value, bought.verdict) == (0, "met")


@pytest.mark.slow
def test_a_foe_is_made_dangerous_and_not_a_sponge():
    duel = Encounter((Side("Party", (Fighter("Ash"),)), Side("Foes", (Fighter("Imp", 6, 3, ("Sweep",)),))))
    outcome = tune(ask(drama, scenario=duel, goals={"win": 50, "rounds": 4}, budget=1_200, confirming=10))
    played = experiment(ask(drama, scenario=outcome.scenario).setup, ask(drama).trials[0], "greedy")
    figures = Figures(played.setups[0], tally_of(played, 200).setups[0])
    assert 0.25 < figures.one("seats", "Party").value < 0.75
    assert figures.one("rounds").value < 4.5
