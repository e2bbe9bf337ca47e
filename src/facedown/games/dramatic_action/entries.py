"""The entries of a pack: characters, NPCs and encounters, as a designer writes them down."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Any, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import Data, Name, Words, one_of, option
from facedown.core.story import saved
from facedown.games.dramatic_action.scenario import ROUND_LIMIT, Fighter, RoundLimit
from facedown.games.dramatic_action.setting import Setting
from facedown.games.dramatic_action.sheets import (
    FOES,
    MOST_NPCS,
    MOST_POWERS,
    PARTY,
    SOAKS,
    Copies,
    HandSize,
    MaxHp,
    Power,
    Sheet,
    Soak,
)
from facedown.games.dramatic_action.view import Lineup

_USUAL: Final = "Left empty, it is the pack’s."


class ReadyMade(Data, frozen=True):
    name: Annotated[Name, option("Name")]
    about: Annotated[Words, option("Description")] = ""
    hp: Annotated[MaxHp, option("HP", hint=_USUAL)] | None = None
    hand_size: Annotated[HandSize, option("Hand size", hint=_USUAL)] | None = None
    powers: Annotated[
        tuple[Annotated[Name, one_of("powers"), option("Power")], ...],
        Meta(max_length=MOST_POWERS),
        option("Powers"),
    ] = ()
    own_powers: Annotated[
        tuple[Annotated[Power, option("Power")], ...],
        Meta(max_length=MOST_POWERS),
        option("Powers of their own"),
    ] = ()

    @classmethod
    def of(cls, sheet: Sheet, usual: Setting, **more: Any) -> Self:
        """`usual` has the pack's numbers, and all its Powers."""
        shared = tuple(power.name for power in takewhile(usual.powers.__contains__, sheet.powers))
        hp = None if sheet.max_hp == usual.hp else sheet.max_hp
        hand_size = None if sheet.hand_size == usual.hand_size else sheet.hand_size
        return cls(sheet.name, sheet.about, hp, hand_size, shared, sheet.powers[len(shared) :], **more)

    def sheet(self, usual: Setting) -> Sheet:
        powers = (*(saved.get(usual.powers, name) for name in self.powers), *self.own_powers)
        hp, hand_size = self.hp or usual.hp, self.hand_size or usual.hand_size
        return Sheet(self.name.strip(), PARTY, hp, hand_size, powers, about=self.about)

    def fighting_as(self, fighter: Fighter, usual: Setting) -> Self:
        """With a scenario's numbers and Powers. What is the same stays as it was written."""
        was, powers = self.sheet(usual), fighter.all_powers()
        new = ReadyMade.of(Sheet(powers=powers), usual)
        entry = self if powers == was.powers else replace(self, powers=new.powers, own_powers=new.own_powers)
        return replace(
            entry,
            hp=self.hp if fighter.hp == was.max_hp else fighter.hp,
            hand_size=self.hand_size if fighter.hand_size == was.hand_size else fighter.hand_size,
        )


class Npc(ReadyMade, frozen=True):
    side: Annotated[Name, option("Side", hint=f"The players’ side is {PARTY}.")] = FOES
    soak: Annotated[Soak, option("Discard against damage", SOAKS)] = "avoid_defeat"
    hidden: Annotated[bool, option("Hide HP and Powers from the players")] = False
    first_scene: Annotated[bool, option("Is there when the game begins")] = False

    @classmethod
    def of(cls, sheet: Sheet, usual: Setting, **more: Any) -> Self:
        fixed = {"side": sheet.side, "soak": sheet.soak, "hidden": sheet.hidden}
        return super().of(sheet, usual, **fixed, first_scene=sheet in usual.opening)

    def sheet(self, usual: Setting) -> Sheet:
        return replace(super().sheet(usual), side=self.side.strip(), soak=self.soak, hidden=self.hidden)


class NpcGroup(Data, frozen=True):
    name: Annotated[Name, one_of("npcs"), option("Who")]
    count: Annotated[Copies, option("How many")] = 1


class PartyMember(Data, frozen=True):
    name: Annotated[Name, one_of("characters"), option("Who")]
    count: Annotated[Copies, option("How many")] = 1


class PreparedEncounter(Data, frozen=True):
    name: Annotated[Name, option("Name")]
    npcs: Annotated[
        tuple[Annotated[NpcGroup, option("NPC")], ...],
        Meta(min_length=1, max_length=MOST_NPCS),
        option("NPCs"),
    ]
    party: Annotated[
        tuple[Annotated[PartyMember, option("Character")], ...],
        Meta(max_length=MOST_NPCS),
        option("In the lab, against", hint="Left empty, it is the first three ready-made characters."),
    ] = ()
    round_limit: Annotated[RoundLimit, option("In the lab, stop after round")] = ROUND_LIMIT

    @classmethod
    def of(cls, lineup: Lineup) -> Self:
        return cls(lineup.name, tuple(NpcGroup(*each) for each in lineup.npcs))

    def lineup(self, npcs: Sequence[Sheet]) -> Lineup:
        counts: Counter[str] = Counter()
        for each in self.npcs:
            counts[saved.get(npcs, each.name).name] += each.count
        return Lineup(self.name.strip(), tuple(counts.items()))
