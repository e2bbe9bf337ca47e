"""One scene with a stated end, for odds and simulations.

This stands in for the Guide and for the filling of the Stack, and the rules do the rest. The Dealer's only
move between draws is `Turn`; every other listed move is a real choice.
"""

from typing import Any

from msgspec.structs import replace

from facedown.core import GM, Events, Refusal, Result, Role, Sight
from facedown.games.pocket_party import cast, scenes, stack
from facedown.games.pocket_party.cards import COLLECTION, FEARS, SHADOW, Card
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Fate, Gift, PartyView, Scenario, Script

SAMPLE = Scenario(party=3, helpers=1, successes=3, draws=5)
ENDINGS = ("won", "escalated", "defeated", "out_of_draws")


def begin(scenario: Scenario, options: PartyOptions) -> Story:
    if len(set(scenario.fear)) < len(scenario.fear):
        raise Refusal("There is only one Fear card for each icon, so none can go in twice.")
    if scenario.hero + len(scenario.fear) + scenario.shadow < 2:
        raise Refusal("A Stack needs two cards: add Hero cards, Fear cards or the Shadow.")
    if scenario.helpers >= scenario.party:
        raise Refusal(f"A party of {scenario.party} is too small for a Dealer and {scenario.helpers} more.")
    story = Story(options)
    story.script = Script(scenario)
    spark = Gift(GM) if scenario.hero > len(COLLECTION) else None
    for role in range(scenario.party):
        places = [(place - role) % len(FEARS) for place in range(len(FEARS))]
        fates = map(Fate, FEARS, (scenario.dice[p] for p in places), (scenario.counters[p] for p in places))
        story.party[role] = replace(cast.sample(role), fates=tuple(fates), spark=spark)
    return story


def fill_the_stack(story: Story, script: Script, events: Events) -> None:
    """The Dealer puts in their usual cards, and their Spark and the Opportunity whenever they have them."""
    scenario, dealer = script.scenario, script.dealer
    stack.call(story, dealer, "", events)
    unused = COLLECTION[scenario.hero :]
    stack.add(story, dealer, [card for card in stack.hand(story, dealer) if card.kind not in unused], events)
    if scenario.helpers:
        for helper in [role for role in _from_the_left(story, dealer) if role != dealer][: scenario.helpers]:
            stack.add(story, helper, stack.hand(story, helper)[:1], events)
    stack.add(story, GM, [*map(Card, scenario.fear), *[SHADOW] * scenario.shadow], events)


def judge(story: Story, script: Script, events: Events) -> None:
    """Once a draw is settled, ends the scene or passes the deal on."""
    story.asked.clear()
    if story.draw and story.draw.step != "verdict":
        return
    draw = story.draw or story.last
    assert draw is not None
    draws, successes = script.draws + 1, script.successes + draw.succeeded
    won = successes >= script.scenario.successes
    if not story.ended and (won or story.draw or draws == script.scenario.draws):
        scenes.end(story, won, events)
    dealer = script.dealer if story.ended else _from_the_left(story, script.dealer)[0]
    story.script = Script(script.scenario, dealer, draws, successes)
    # Nobody narrates here, and forgetting lets positions that play alike be equal.
    story.last = story.new_opportunity = None


def _from_the_left(story: Story, dealer: Role) -> list[Role]:
    """Everyone standing, from the Dealer's left round to the Dealer."""
    return sorted(story.standing(), key=lambda role: role <= dealer)


def result(story: Story) -> Result | None:
    if story.ended is None:
        return None
    won = story.ended == "won"
    ending = "out_of_draws" if story.ended == "given_up" else story.ended
    return Result(ending, dict.fromkeys(story.party, float(won)), tuple(story.party) if won else ())


def sides(scenario: Scenario) -> dict[str, list[Role]]:
    return {"party": list(range(scenario.party))}


def prepared(sight: Sight[Any, PartyView]) -> dict[str, Scenario]:
    """The Guide's prepared scenes, for a party the size of the one at the table."""
    view = sight.view
    size = max(1, sum(adventurer.present for adventurer in view.party))
    return {
        f"{plan.number}. {plan.goal}": replace(
            SAMPLE,
            fear=tuple(fear for fear in FEARS if Card(fear) in plan.trouble),
            shadow=SHADOW in plan.trouble,
            party=size,
            helpers=min(SAMPLE.helpers, size - 1),
        )
        for plan in (view.secrets.plans if view.secrets else ())
    }
