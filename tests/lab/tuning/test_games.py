"""What the three games declare."""

import dataclasses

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
from facedown.lab.tuning import ask, lockable
from facedown.lab.tuning.aims import experiment
from facedown.lab.tuning.crew import Crew
from facedown.lab.tuning.evidence import Evidence
from facedown.lab.tuning.search import Search
from facedown.lab.tuning.versions import Versions
from tests.lab.simulation.playing import deck, figures_of, tally_of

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


def test_a_number_far_above_the_rest_is_taken_for_a_slip_unless_it_is_locked():
    options = market.options(deck=deck(Card("Folly", "compost", 2, (9, 0, 1))))
    versions = Versions(ask(market, options))
    assert versions.setup(versions.without_slips()).options.deck.cards[-1].cost == (1, 0, 1)
    assert not Versions(ask(market, options, lock=["Folly"])).without_slips()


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


def found_by_the_quick_bot(request):
    """A search bot takes seconds over each game in plain Python."""
    versions = Versions(request)
    trials = [dataclasses.replace(trial, judges=trial.judges[:1]) for trial in request.trials]
    search = Search(Evidence(request, trials, versions, Crew(lambda: None)), versions, 1)
    search.run()
    played = experiment(versions.setup(search.best), trials[0], "greedy")
    return [versions.knobs[knob].name for knob, _ in search.best], figures_of(
        played.setups[0], 150, observed=1
    )


@pytest.mark.slow
def test_a_cost_that_slipped_is_put_right_and_nothing_else():
    options = market.options(deck=deck(Card("Folly", "compost", 2, (9, 0, 1))))
    request = ask(market, options, goals={"players": [2], "fair": 30}, budget=2_000)
    changed, figures = found_by_the_quick_bot(request)
    assert changed == ["Folly: Compost cost"]
    assert figures.one("bought", "Folly").value > 0.3


@pytest.mark.slow
def test_a_foe_is_made_dangerous_and_not_a_sponge():
    duel = Encounter((Side("Party", (Fighter("Ash"),)), Side("Foes", (Fighter("Imp", 6, 3, ("Sweep",)),))))
    _, figures = found_by_the_quick_bot(
        ask(drama, scenario=duel, goals={"win": 50, "rounds": 4}, budget=1_200)
    )
    assert 0.3 < figures.one("seats", "Party").value < 0.7
    assert figures.one("rounds").value < 4.5
