"""An encounter played for its own sake: sides fight it out, with no Storyteller and no story."""

from typing import Annotated, Final, Literal

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import GM, Chance, Data, Name, Role, Scenarios, Sight
from facedown.core.story import numbered, saved
from facedown.core.text import quoted
from facedown.games.dramatic_action import rules, samples
from facedown.games.dramatic_action.character import deal_in
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.game import DramaticAction
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.secrecy import sheet_of
from facedown.games.dramatic_action.sheets import (
    HAND_SIZE,
    HP,
    MOST_POWERS,
    Copies,
    HandSize,
    MaxHp,
    Power,
    Sheet,
)
from facedown.games.dramatic_action.view import DramaView, Library, Lineup

MOST_CHARACTERS: Final = 40
SAMPLE_PARTY: Final = 3
ROUND_LIMIT: Final = 50

RoundLimit = Annotated[int, Meta(ge=1, le=1000)]


class Fighter(Data, frozen=True):
    name: Name
    hp: MaxHp = HP
    hand_size: HandSize = HAND_SIZE
    powers: Annotated[
        tuple[Literal["Sweep", "Brace", "Mend", "Scheme"] | Power, ...], Meta(max_length=MOST_POWERS)
    ] = ()
    """A sample Power can be given by its name alone."""
    count: Copies = 1

    def __post_init__(self) -> None:
        _check_distinct([power.name for power in self.all_powers()], f"Powers of {quoted(self.name)}")

    def all_powers(self) -> tuple[Power, ...]:
        return tuple(samples.POWERS[power] if isinstance(power, str) else power for power in self.powers)


class Side(Data, frozen=True):
    name: Name
    characters: Annotated[tuple[Fighter, ...], Meta(min_length=1)]


class Encounter(Data, frozen=True):
    sides: tuple[Side, ...]
    name: Name = "Encounter"
    round_limit: RoundLimit = ROUND_LIMIT

    def __post_init__(self) -> None:
        if len(self.sides) < 2:
            raise ValueError("an encounter needs two sides or more")
        if sum(each.count for side in self.sides for each in side.characters) > MOST_CHARACTERS:
            raise ValueError(f"the limit is {MOST_CHARACTERS} characters in an encounter")
        _check_distinct([side.name for side in self.sides], "sides")

    def sheets(self) -> list[Sheet]:
        """One for each character, whose role is its index."""
        sheets: list[Sheet] = []
        for side in self.sides:
            for each in side.characters:
                for name in numbered(each.name, each.count, [sheet.name for sheet in sheets]):
                    sheets.append(Sheet(name, side.name, each.hp, each.hand_size, each.all_powers()))
        return sheets


def _check_distinct(names: list[str], what: str) -> None:
    for index, name in enumerate(names):
        if name in names[:index]:
            raise ValueError(f"two {what} are called {quoted(name)}")


def start(encounter: Encounter, options: DramaOptions, chance: Chance) -> DramaticAction:
    characters = [deal_in(role, sheet, chance) for role, sheet in enumerate(encounter.sheets())]
    combat = Combat(options, characters, encounter.round_limit)
    rules.begin_round(combat, None)
    return DramaticAction(combat)


def sides(encounter: Encounter) -> dict[str, list[Role]]:
    sheets = encounter.sheets()
    return {
        side.name: [role for role, sheet in enumerate(sheets) if sheet.side == side.name]
        for side in encounter.sides
    }


def prepared(sight: Sight[DramaticAction, DramaView]) -> dict[str, Encounter]:
    """Each saved encounter, against the present players' characters at full HP, or else sample ones."""
    view = sight.view
    if view.story is None or view.story.library is None:
        return {}
    library = view.story.library
    party = [
        (replace(sheet_of(each), name=sight.names[each.role]), 1)
        for each in view.characters
        if each.role > GM and each.place != "away"
    ]
    stand_ins = [
        (replace(view.options.setting.player(role), name=f"Sample player {role + 1}"), 1)
        for role in range(SAMPLE_PARTY)
    ]
    note = "" if party else f" (against {SAMPLE_PARTY} sample players)"
    return {
        lineup.name + note: encounter
        for lineup in library.encounters
        if (encounter := lined_up(party or stand_ins, library, lineup))
    }


def lined_up(
    party: list[tuple[Sheet, int]], library: Library, lineup: Lineup, round_limit: int = ROUND_LIMIT
) -> Encounter | None:
    """So many of each character, against a saved encounter. It is no fight if all are on one side."""
    teams: dict[str, list[Fighter]] = {}
    for sheet, count in party + [(saved.get(library.npcs, name), count) for name, count in lineup.npcs]:
        fighter = Fighter(sheet.name, sheet.max_hp, sheet.hand_size, sheet.powers, count)
        teams.setdefault(sheet.side, []).append(fighter)
    sides = tuple(Side(side, tuple(team)) for side, team in teams.items())
    return Encounter(sides, lineup.name, round_limit) if len(sides) > 1 else None


SAMPLE: Final = Encounter(
    (
        Side(
            "Wardens",
            (Fighter("Ash", powers=("Sweep", "Brace")), Fighter("Briar", powers=("Mend", "Scheme"))),
        ),
        Side(
            "Raiders",
            (Fighter("Crow", powers=("Sweep", "Brace")), Fighter("Dagny", powers=("Mend", "Scheme"))),
        ),
    ),
    "Skirmish at the ford",
)

SCENARIOS: Final = Scenarios(Encounter, SAMPLE, start, sides, prepared)
