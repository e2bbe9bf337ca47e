"""What a balance report measures in an encounter."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from msgspec.structs import replace

from facedown.core import Event, Move, Result, Role
from facedown.core.study import Figures, Finding, Measure, Observer, Reading, Study, Sweep
from facedown.core.text import listed
from facedown.games.dramatic_action import commentary as told
from facedown.games.dramatic_action.game import DramaticAction
from facedown.games.dramatic_action.scenario import Encounter, Fighter, Side
from facedown.games.dramatic_action.sheets import Power

MOST_POWERS_TRIED: Final = 12

_ACTIONS: Final = {
    told.Attacked: "Attack",
    told.Defended: "Defend",
    told.Grasped: "Grasp",
    told.Passed: "Pass",
}
_SETBACKS: Final[dict[type[Event], str]] = {
    told.Flinched: "Flinches",
    told.Discarded: "Discards against damage",
}


class FightObserver(Observer[DramaticAction]):
    def __init__(self, game: DramaticAction) -> None:
        powers = [power for each in game.combat.characters for power in each.sheet.powers]
        self.users: dict[str, list[Role]] = {name: [] for name in _ACTIONS.values()}
        self.users |= {_power(power.name): [] for power in powers}
        self.damage = {"Attack": 0} | {_power(power.name): 0 for power in powers if power.effect == "damage"}
        self.seen: Counter[type[Event]] = Counter()

    def see(self, game: DramaticAction, role: Role, move: Move, events: list[Event]) -> None:
        for event in events:
            self.seen[type(event)] += 1
            if isinstance(event, told.UsedPower):
                self.users[_power(event.power.name)].append(event.who)
                if event.power.effect == "damage":
                    self.damage[_power(event.power.name)] += event.amount * len(event.targets)
            elif isinstance(event, told.Attacked | told.Defended | told.Grasped | told.Passed):
                self.users[_ACTIONS[type(event)]].append(event.who)
                self.damage["Attack"] += event.amount if isinstance(event, told.Attacked) else 0

    def readings(self, game: DramaticAction, result: Result) -> Iterator[Reading]:
        yield "rounds", "", game.combat.round, 1
        for each in game.combat.characters:
            yield "defeated", each.sheet.name, each.hp == 0, 1
        for name, users in self.users.items():
            yield "uses", name, len(users), 1
            yield "by_winners", name, sum(user in result.winners for user in users), len(users)
        for name, amount in self.damage.items():
            yield "damage", name, amount, 1
        for kind, name in _SETBACKS.items():
            yield "setbacks", name, self.seen[kind], 1


def _power(name: str) -> str:
    """Kept apart from an action of the same name."""
    return f"{name} (Power)"


class FightStudy(Study[DramaticAction]):
    measures = (
        Measure("rounds", "Length in rounds", "the number of rounds in a fight", "spread"),
        Measure("defeated", "Who is Defeated", "how often {} is Defeated", ranked=True),
        Measure("uses", "Actions and Powers in a fight", "the use of {} in a fight", "mean", ranked=True),
        Measure(
            "damage",
            "Damage in a fight",
            "the damage from {} in a fight",
            "mean",
            "Before Block and discards.",
            True,
        ),
        Measure(
            "by_winners",
            "Use by the side that won",
            "the winners' share in the use of {}",
            note="This is no proof of cause: the side that is winning has more turns, and different needs.",
            ranked=True,
        ),
        Measure("setbacks", "Setbacks in a fight", "the count of “{}” in a fight", "mean"),
    )

    def observer(self, game: DramaticAction) -> FightObserver:
        return FightObserver(game)

    def findings(self, figures: Figures) -> Iterator[Finding]:
        yield Finding(f"On average a fight lasts {figures.of('rounds')['']} rounds.")
        defeated = sorted(figures.of("defeated").items(), key=lambda each: each[1].value)
        (safest, least), (frailest, most) = defeated[0], defeated[-1]
        yield Finding(f"{frailest} was Defeated most, in {most} of fights, and {safest} least, in {least}.")
        uses = figures.of("uses")
        used = sorted((name for name in uses if uses[name].value), key=lambda name: -uses[name].value)
        yield Finding(f"Most used in a fight: {listed(f'{name} {uses[name]} times' for name in used[:3])}.")
        if unused := [name for name in uses if name not in used and name != "Pass"]:
            yield Finding(f"These bots never used {listed(unused, 'or')}. Stronger ones might.", True)

    def sweeps(self, scenario: Encounter) -> Iterator[Sweep]:
        without = {
            f"{side.name} without {power.name}": _with(scenario, side, partial(_without, power.name))
            for side in scenario.sides
            for fighter in side.characters
            for power in fighter.all_powers()
        }
        tried = dict(list(without.items())[:MOST_POWERS_TRIED])
        note = "Each Power is taken from one side and the fight is played again, so this does show cause."
        note += (
            f" Only the first {len(tried)} of {len(without)} are tried." if len(tried) < len(without) else ""
        )
        if tried:
            yield Sweep("Which Powers matter", {"As it stands": scenario, **tried}, note)
        yield _by_hp(scenario, 0.75, 1, 1.25)

    def further(self, scenario: Encounter, harder: bool) -> Sweep:
        return _by_hp(scenario, 1.5, 2, 3, 4, 6, 10) if harder else _by_hp(scenario, 0.6, 0.45, 0.3, 0.2, 0.1)

    def describe(self, scenario: Encounter) -> Iterator[str]:
        yield f"{scenario.name}, stopped after {scenario.round_limit} rounds"
        for side in scenario.sides:
            for each in side.characters:
                name = each.name if each.count == 1 else f"{each.count} × {each.name}"
                traits = [f"{each.hp} HP", f"a hand of {each.hand_size}", *map(_in_words, each.all_powers())]
                yield f"{side.name}: {name}, with {listed(traits)}"


def _in_words(power: Power) -> str:
    return f"{power.name} ({power.suit}, {power.effect} {power.amount or 'by the card'}, {power.target})"


def _by_hp(encounter: Encounter, *parts: float) -> Sweep:
    last = encounter.sides[-1]
    versions = {
        f"{last.name} at {part:.0%} HP": _with(encounter, last, partial(_scaled, part)) for part in parts
    }
    return Sweep("An easier or a harder fight", versions)


def _with(encounter: Encounter, side: Side, change: Callable[[Fighter], Fighter]) -> Encounter:
    changed = replace(side, characters=tuple(map(change, side.characters)))
    return replace(encounter, sides=tuple(changed if each is side else each for each in encounter.sides))


def _without(name: str, fighter: Fighter) -> Fighter:
    return replace(fighter, powers=tuple(power for power in fighter.all_powers() if power.name != name))


def _scaled(part: float, fighter: Fighter) -> Fighter:
    return replace(fighter, hp=max(1, round(fighter.hp * part)))


STUDY: Final = FightStudy()
