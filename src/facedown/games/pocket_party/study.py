"""What a balance report measures in a scene."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, get_args

from msgspec.structs import replace

from facedown.core import Event, Move, Result, Role
from facedown.core.study import Figures, Finding, Measure, Observer, Reading, Study, Sweep
from facedown.core.text import counted, listed, spoken
from facedown.games.pocket_party.cards import COLLECTION, FEARS, Outcome
from facedown.games.pocket_party.escalation import Escalated
from facedown.games.pocket_party.fate import Defeated
from facedown.games.pocket_party.game import PocketParty
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.rules import BackedDown, Befriended, Faced, Turned
from facedown.games.pocket_party.scenario import why_unplayable
from facedown.games.pocket_party.spark import SparkGained
from facedown.games.pocket_party.theme import HOUSE, Theme
from facedown.games.pocket_party.view import MOST_DRAWS, Scenario, StartingFates

LARGEST_PARTY_TRIED: Final = 6

_ENDINGS: Final = {
    "won": "Won",
    "escalated": "Third Escalation",
    "defeated": "Everyone defeated",
    "out_of_draws": "Out of draws",
}
_MOMENTS: Final[dict[type[Event], str]] = {
    Faced: "Fears faced",
    BackedDown: "Back-downs",
    Escalated: "Escalations",
    SparkGained: "Sparks",
    Befriended: "Friendship moments",
    Defeated: "Adventurers defeated",
}


class SceneObserver(Observer[PocketParty]):
    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self.seen: Counter[type[Event]] = Counter()

    def see(self, game: PocketParty, role: Role, move: Move, events: list[Event]) -> None:
        self.seen.update(map(type, events))
        self.outcomes.update(event.outcome for event in events if isinstance(event, Turned))

    def readings(self, game: PocketParty, result: Result) -> Iterator[Reading]:
        draws = self.outcomes.total()
        yield "draws", "", draws, 1
        for outcome in get_args(Outcome):
            yield "outcomes", spoken(outcome), self.outcomes[outcome], draws
        for kind, name in _MOMENTS.items():
            yield "moments", name, self.seen[kind], 1


class SceneStudy(Study[PocketParty]):
    endings = _ENDINGS
    measures = (
        Measure("draws", "Length in draws", "the number of draws in a scene", "spread"),
        Measure("outcomes", "How draws come out", "how often a draw is a {}", ranked=True),
        Measure("moments", "Moments in a scene", "the count of “{}” in a scene", "mean", ranked=True),
    )

    def __init__(self, theme: Theme = HOUSE) -> None:
        self.theme = theme

    def under(self, options: PartyOptions) -> "SceneStudy":
        return SceneStudy(options.theme)

    def observer(self, game: PocketParty) -> SceneObserver:
        return SceneObserver()

    def findings(self, figures: Figures) -> Iterator[Finding]:
        outcomes = listed(f"a {name} in {part}" for name, part in figures.of("outcomes").items())
        yield Finding(f"On average a scene lasts {figures.of('draws')['']} draws. A draw is {outcomes}.")

    def sweeps(self, scenario: Scenario) -> Iterator[Sweep]:
        heroes = {counted(n, "Hero card"): replace(scenario, hero=n) for n in range(1, len(COLLECTION) + 1)}
        yield _sweep("The Dealer's cards in the Stack", heroes)
        helpers = {counted(n, "helper"): replace(scenario, helpers=n) for n in range(LARGEST_PARTY_TRIED)}
        yield _sweep("Cards lent to the Stack", helpers)
        # The scene's own Fear cards come first, so that it is among the versions.
        fears = tuple(dict.fromkeys((*scenario.fear, *FEARS)))
        troubles = {
            _trouble(n, shadow) if n else "The Shadow alone": replace(scenario, fear=fears[:n], shadow=shadow)
            for shadow in (False, True)
            for n in range(0 if shadow else 1, len(fears) + 1)
        }
        yield _sweep("The Fear cards", {self.theme.say(label): each for label, each in troubles.items()})
        parties = {
            f"A party of {n}": replace(scenario, party=n, helpers=min(scenario.helpers, n - 1))
            for n in range(1, LARGEST_PARTY_TRIED + 1)
        }
        yield _sweep("The size of the party", parties, "A party too small for its helpers has fewer.")

    def further(self, scenario: Scenario, harder: bool) -> Sweep:
        successes, draws = scenario.successes, scenario.draws
        if harder:
            wanted = [min(successes + more, MOST_DRAWS) for more in (1, 2, 3, 5, 8, 13)]
            goals = [(each, max(each, draws)) for each in wanted]
        else:
            goals = [(max(1, successes * tenths // 10), draws) for tenths in (8, 6, 4, 2, 0)]
        scenes = {
            f"{counted(needed, 'success', 'successes')} in {within}": replace(
                scenario, successes=needed, draws=within
            )
            for needed, within in goals
            if (needed, within) != (successes, draws)
        }
        return Sweep("An easier or a harder scene", scenes)

    def describe(self, scenario: Scenario) -> Iterator[str]:
        usual = f"A scene with {_trouble(len(scenario.fear), scenario.shadow)}"
        yield scenario.name or self.theme.say(usual)
        yield from map(self.theme.say, self._assumptions(scenario))

    def _assumptions(self, scenario: Scenario) -> Iterator[str]:
        successes = counted(scenario.successes, "success", "successes")
        yield f"{successes} within {counted(scenario.draws, 'draw')}"
        yield f"A party of {scenario.party}, with {counted(scenario.helpers, 'helper')} in each draw"
        yield f"{counted(scenario.hero, 'Hero card')} of the Dealer's own"
        yield f"Fear: {listed([*scenario.fear, *['the Shadow'] * scenario.shadow]) or 'none'}"
        for number, adventurer in enumerate(scenario.adventurers[: scenario.party], 1):
            yield f"Adventurer {number}: {self._in_words(adventurer)}"
        if scenario.party > len(scenario.adventurers):
            whose = "The others' counters" if scenario.adventurers else "Counters"
            yield f"{whose}: {self._in_words(StartingFates(scenario.counters, scenario.dice))}"

    def _in_words(self, adventurer: StartingFates) -> str:
        return listed(f"{fate} on a d{fate.die}" for fate in adventurer.fates(self.theme))


def _trouble(fears: int, shadow: bool) -> str:
    return counted(fears, "Fear card") + " + Shadow" * shadow


def _sweep(title: str, versions: dict[str, Scenario], note: str = "") -> Sweep:
    return Sweep(
        title, {label: scene for label, scene in versions.items() if not why_unplayable(scene)}, note
    )


STUDY: Final = SceneStudy()
