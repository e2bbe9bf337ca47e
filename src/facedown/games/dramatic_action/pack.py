"""What a pack can set: numbers, Powers, ready-made characters, NPCs and encounters."""

from collections.abc import Iterator
from typing import Annotated, Final, Self, TypeVar

from msgspec import UNSET, Meta
from msgspec.structs import replace

from facedown.core import Pack, Problem, option
from facedown.core.packs import named_twice
from facedown.core.story import saved
from facedown.core.text import name_key
from facedown.games.dramatic_action import samples
from facedown.games.dramatic_action.entries import Npc, NpcGroup, PartyMember, PreparedEncounter, ReadyMade
from facedown.games.dramatic_action.game import DramaticAction
from facedown.games.dramatic_action.library import MOST_SAVED
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.position import Seen
from facedown.games.dramatic_action.scenario import SAMPLE_PARTY, Encounter, Fighter, lined_up
from facedown.games.dramatic_action.setting import HOUSE, Setting
from facedown.games.dramatic_action.sheets import (
    MOST_NPCS,
    MOST_POWERS,
    PARTY,
    HandSize,
    MaxHp,
    Power,
)
from facedown.games.dramatic_action.view import Library, Lineup

EntryT = TypeVar("EntryT", bound=ReadyMade)

_CHARACTERS: Final = tuple(ReadyMade.of(each, HOUSE) for each in HOUSE.characters)
_NPCS: Final = tuple(Npc.of(each, HOUSE) for each in samples.LIBRARY.npcs)
_ENCOUNTERS: Final = tuple(map(PreparedEncounter.of, samples.LIBRARY.encounters))


class DramaPack(Pack, frozen=True, kw_only=True):
    hp: Annotated[MaxHp, option("HP", hint="For anyone who has none written down.")] = HOUSE.hp
    hand_size: Annotated[HandSize, option("Hand size")] = HOUSE.hand_size
    powers: Annotated[
        tuple[Annotated[Power, option("Power")], ...],
        Meta(max_length=100),
        option("Powers", hint="Players can learn any of these, but for those that only NPCs have."),
    ] = HOUSE.powers
    characters: Annotated[
        tuple[Annotated[ReadyMade, option("Character")], ...],
        Meta(min_length=1, max_length=MOST_SAVED),
        option("Ready-made characters", hint="Players start with these in turn, and can take another."),
    ] = _CHARACTERS
    npcs: Annotated[
        tuple[Annotated[Npc, option("NPC")], ...],
        Meta(max_length=MOST_SAVED),
        option("NPCs", hint="Players see one only when it is brought in."),
    ] = _NPCS
    encounters: Annotated[
        tuple[Annotated[PreparedEncounter, option("Encounter")], ...],
        Meta(max_length=MOST_SAVED),
        option("Encounters", hint="Only the Storyteller sees these."),
    ] = _ENCOUNTERS

    @property
    def usual(self) -> Setting:
        """The numbers and Powers that entries draw on, the secret Powers too."""
        return Setting(self.hp, self.hand_size, self.powers, (), ())

    @property
    def setting(self) -> Setting:
        """What everyone may see. It lacks the Powers that only NPCs have."""
        usual = self.usual
        characters = tuple(each.sheet(usual) for each in self.characters)
        secret = {power for each in self.library.npcs for power in each.powers}
        secret -= {power for each in characters for power in each.powers}
        return replace(
            usual,
            powers=tuple(each for each in self.powers if each not in secret),
            characters=characters,
            opening=tuple(each.sheet(usual) for each in self.npcs if each.first_scene),
        )

    @property
    def library(self) -> Library:
        npcs = tuple(each.sheet(self.usual) for each in self.npcs)
        return Library(npcs, tuple(each.lineup(npcs) for each in self.encounters))

    def applied_to(self, options: DramaOptions) -> DramaOptions:
        setting = self.setting
        return replace(options, own=UNSET if setting == HOUSE else setting)

    def problems(self) -> Iterator[Problem]:
        for table in ("powers", "characters", "npcs", "encounters"):
            yield from named_twice(table, (each.name for each in getattr(self, table)))
        for table, entries in (("characters", self.characters), ("npcs", self.npcs)):
            for place, each in enumerate(entries):
                names = [*each.powers, *(power.name for power in each.own_powers)]
                if len(names) > MOST_POWERS:
                    yield Problem((table, place), f"A character has at most {MOST_POWERS} Powers in all.")
                if len(set(map(name_key, names))) < len(names):
                    yield Problem((table, place), "Two of these Powers have one name.")
        for place, npc in enumerate(self.npcs):
            if npc.hidden and npc.first_scene:
                yield Problem(("npcs", place), "A hidden NPC cannot be there when the game begins.")
        if sum(npc.first_scene for npc in self.npcs) > MOST_NPCS:
            yield Problem(("npcs",), f"At most {MOST_NPCS} NPCs can be there when the game begins.")
        for place, prepared in enumerate(self.encounters):
            for part, groups in (("npcs", prepared.npcs), ("party", prepared.party)):
                if (size := sum(each.count for each in groups)) > MOST_NPCS:
                    yield Problem(("encounters", place, part), f"These are {size}. The limit is {MOST_NPCS}.")

    def set_up(self, game: DramaticAction) -> None:
        assert game.story is not None
        library = self.library
        saved.change(game.story, npcs=library.npcs, encounters=library.encounters)

    def bring_into(self, game: DramaticAction) -> str:
        assert game.story is not None
        old, new = game.story.library, self.library
        npcs, names = saved.brought_in(old.npcs, new.npcs, MOST_SAVED, "NPCs")
        lineups = (
            Lineup(each.name, tuple((names[n], count) for n, count in each.npcs)) for each in new.encounters
        )
        encounters, _ = saved.brought_in(old.encounters, lineups, MOST_SAVED, "encounters")
        gains = saved.gains(encounter=len(encounters) - len(old.encounters), NPC=len(npcs) - len(old.npcs))
        saved.change(game.story, npcs=npcs, encounters=encounters)
        return gains

    @classmethod
    def prepared(cls, sight: Seen) -> Self:
        setting, library = sight.view.options.setting, sight.game.story.library
        return cls(
            hp=setting.hp,
            hand_size=setting.hand_size,
            powers=setting.powers,
            characters=tuple(ReadyMade.of(each, setting) for each in setting.characters),
            npcs=tuple(Npc.of(each, setting) for each in library.npcs),
            encounters=tuple(map(PreparedEncounter.of, library.encounters)),
        )

    def scenarios(self) -> dict[str, Encounter]:
        characters, library = self.setting.characters, self.library
        found = {}
        for prepared, lineup in zip(self.encounters, library.encounters, strict=True):
            party = [(saved.get(characters, each.name), each.count) for each in prepared.party]
            party = party or [(each, 1) for each in characters[:SAMPLE_PARTY]]
            if encounter := lined_up(party, library, lineup, prepared.round_limit):
                found[lineup.name] = encounter
        return found

    def with_scenario(self, scenario: Encounter) -> Self:
        """The side called Party, or else the first, is the players'. The others are NPCs."""
        old = saved.named(self.encounters, scenario.name)
        npcs, encounters = self.npcs, self.encounters
        if old is None and (npcs, encounters) == (_NPCS, _ENCOUNTERS):
            npcs, encounters = (), ()  # The house's would only be in the way of a scenario that came alone.
        allies = {name_key(each.name) for each in old.npcs} if old else set()
        players = saved.named(scenario.sides, PARTY) or scenario.sides[0]
        characters, party, lineup = self.characters, list[PartyMember](), list[NpcGroup]()
        for side in scenario.sides:
            for each in side.characters:
                if side is players and name_key(each.name) not in allies:
                    name = saved.free_name(party, each.name) if saved.named(party, each.name) else each.name
                    characters = self._filed(characters, ReadyMade(name), each)
                    party.append(PartyMember(name, each.count))
                else:
                    name = saved.free_name(lineup, each.name) if saved.named(lineup, each.name) else each.name
                    npcs = self._filed(npcs, Npc(name, side=PARTY if side is players else side.name), each)
                    lineup.append(NpcGroup(name, each.count))
        if old and not old.party and party == [PartyMember(each.name) for each in characters[:SAMPLE_PARTY]]:
            party = []
        prepared = PreparedEncounter(scenario.name, tuple(lineup), tuple(party), scenario.round_limit)
        return replace(
            self, characters=characters, npcs=npcs, encounters=saved.filed(encounters, prepared, old)
        )

    def narrowed_to(self, scenario: Encounter) -> Self:
        meeting = saved.get(self.encounters, scenario.name)
        npcs = tuple(each for each in self.npcs if saved.named(meeting.npcs, each.name))
        return replace(self, npcs=npcs, encounters=(meeting,))

    def _filed(self, entries: tuple[EntryT, ...], blank: EntryT, fighter: Fighter) -> tuple[EntryT, ...]:
        """With the fighter's numbers and Powers written on the entry of that name, or on a blank one."""
        old = saved.named(entries, blank.name)
        return saved.filed(entries, (old or blank).fighting_as(fighter, self.usual), old)
