"""One scene with a stated end, for odds and simulations.

This stands in for the Guide and for the filling of the Stack, and the rules do the rest. The Dealer's only
move between draws is `Turn`; every other listed move is a real choice.
"""

from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Chance, Move, Refusal, Result, Role
from facedown.core.story import StoryMove, Tell
from facedown.games.pocket_party import stack
from facedown.games.pocket_party.adventures import PreparedScene
from facedown.games.pocket_party.cards import COLLECTION, DRAWN, FEARS, SHADOW, Card
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.rules import BackDown, Befriend, Face, Pick, Turn
from facedown.games.pocket_party.scenes import end_scene
from facedown.games.pocket_party.theme import Theme
from facedown.games.pocket_party.view import Adventurer, Fate, Inscription, Scenario, Script, StartingFates

_CHOICES: Final[tuple[type[StoryMove], ...]] = (Pick, Befriend, Face, BackDown)


def why_unplayable(scenario: Scenario) -> str | None:
    if len(set(scenario.fear)) < len(scenario.fear):
        return "There is only one Fear card for each icon, so none can go in twice."
    if scenario.hero + len(scenario.fear) + scenario.shadow < DRAWN:
        return "A Stack needs two cards: add Hero cards, Fear cards or the Shadow."
    if scenario.helpers >= scenario.party:
        return f"A party of {scenario.party} is too small for a Dealer and {scenario.helpers} more."
    if any(set(each.grim) == set(FEARS) for each in scenario.adventurers):
        return "An Adventurer whose Fate cards are all Grim is already defeated: leave them out."
    return None


def set_up(game: Position, scenario: Scenario) -> None:
    if reason := why_unplayable(scenario):
        raise Refusal(game.theme.say(reason))
    game.script = Script(scenario)
    spark = Inscription(GM) if scenario.hero > len(COLLECTION) else None
    for role in range(scenario.party):
        words, fates = game.theme.playbook_for(role).words, _starting_fates(scenario, role, game.theme)
        game.characters[role] = Adventurer(role, words, fates, spark)


def _starting_fates(scenario: Scenario, role: Role, theme: Theme) -> tuple[Fate, ...]:
    if role < len(scenario.adventurers):
        return scenario.adventurers[role].fates(theme)
    places = [(place - role) % len(FEARS) for place in range(len(FEARS))]
    return tuple(map(Fate, FEARS, (scenario.dice[p] for p in places), (scenario.counters[p] for p in places)))


def moves(game: Position, role: Role) -> list[Move]:
    if role not in game.waiting_on():
        return []
    if not game.draw:
        return [Turn()]
    return [move for kind in _CHOICES if not kind.why_not_now(game, role) for move in kind.offers(game, role)]


def play(game: Position, script: Script, role: Role, move: Move, chance: Chance, tell: Tell) -> None:
    if not isinstance(move, StoryMove):
        return  # Nobody joins or leaves.
    if not game.draw:
        _fill_the_stack(game, script, chance, tell)
    move.play(game, role, chance, tell)
    game.asked.clear()
    if game.step in (None, "verdict"):
        _count_the_draw(game, script, tell)


def _fill_the_stack(game: Position, script: Script, chance: Chance, tell: Tell) -> None:
    """The Dealer puts in their usual cards, and their Spark and the Opportunity whenever they have them."""
    scenario, dealer = script.scenario, script.dealer
    stack.Call(dealer).play(game, GM, chance, tell)
    unused = COLLECTION[scenario.hero :]
    stack.add_cards(game, dealer, [c for c in stack.hand(game, dealer) if c.kind not in unused], tell)
    if scenario.helpers:
        for helper in [role for role in _from_the_left(game, dealer) if role != dealer][: scenario.helpers]:
            stack.add_cards(game, helper, stack.hand(game, helper)[:1], tell)
    stack.add_cards(game, GM, [*map(Card, scenario.fear), *[SHADOW] * scenario.shadow], tell)


def _count_the_draw(game: Position, script: Script, tell: Tell) -> None:
    """Ends the scene, or passes the deal on."""
    draw = game.turned
    assert draw is not None
    draws, successes = script.draws + 1, script.successes + draw.succeeded
    won = successes >= script.scenario.successes
    if not game.ended and (won or game.step == "verdict" or draws == script.scenario.draws):
        end_scene(game, won, tell)
    dealer = script.dealer if game.ended else _from_the_left(game, script.dealer)[0]
    game.script = Script(script.scenario, dealer, draws, successes)
    # Nobody narrates here, and forgetting lets positions that play alike be equal.
    game.last = game.new_opportunity = None


def _from_the_left(game: Position, dealer: Role) -> list[Role]:
    """Everyone standing, from the Dealer's left round to the Dealer."""
    return sorted(game.standing(), key=lambda role: role <= dealer)


def result(game: Position) -> Result | None:
    if game.ended is None:
        return None
    won = game.ended == "won"
    ending = "out_of_draws" if game.ended == "given_up" else game.ended
    return Result(ending, dict.fromkeys(game.characters, float(won)), tuple(game.characters) if won else ())


def sides(scenario: Scenario) -> dict[str, list[Role]]:
    return {"party": list(range(scenario.party))}


def prepared(sight: Seen) -> dict[str, Scenario]:
    """The Guide's prepared scenes, for those who are standing and their fear, or else for their own party."""
    game, found = sight.game, {}
    party = tuple(StartingFates.of(game.adventurer(role)) for role in game.standing())
    for plan in game.prepared.library.plans:
        scene = PreparedScene.of_plan(plan).as_scenario(game.theme)
        if party:
            scene = replace(
                scene, party=len(party), helpers=min(scene.helpers, len(party) - 1), adventurers=party
            )
        found[str(plan)] = scene
    return found
