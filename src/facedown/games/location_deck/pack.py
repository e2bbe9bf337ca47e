"""What a pack can set: Damage Types, places, features and Abilities."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import UNSET, Meta
from msgspec.structs import asdict, replace

from facedown.core import Pack, Problem, Refusal, option
from facedown.core.packs import named_twice
from facedown.core.story import saved, tidied
from facedown.core.text import counted, listed, name_key, quoted
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.position import Position, Seen
from facedown.games.location_deck.setting import (
    HOUSE,
    KINDS,
    MOST_ABILITIES,
    NPC_ABILITIES,
    Abilities,
    DamageTypes,
    Feature,
    Places,
    ReadyMade,
    Setting,
)


class LocationPack(Pack, frozen=True, kw_only=True):
    damage_types: Annotated[DamageTypes, option("Damage Types", hint="What each kind of card carries.")] = (
        HOUSE.damage_types
    )
    places: Annotated[Places, option("Places", hint="The sort of place that each kind of card fits.")] = (
        HOUSE.places
    )
    features: Annotated[
        tuple[Annotated[Feature, option("Feature")], ...],
        Meta(max_length=30),
        option("Features", hint="One for each Damage Type."),
    ] = HOUSE.features
    characters: Annotated[
        tuple[Annotated[ReadyMade, option("Character")], ...],
        Meta(min_length=1, max_length=24),
        option("Ready-made characters", hint="Players start with these in turn, and can take another."),
    ] = HOUSE.characters
    npc_abilities: Annotated[Abilities, option("The NPCs’ Abilities", hint="Only the GM sees these.")] = (
        NPC_ABILITIES
    )

    @property
    def setting(self) -> Setting:
        characters = tuple(ReadyMade(each.name, tidied(each.abilities)) for each in self.characters)
        return Setting(self.damage_types, self.places, self.features, characters)

    def applied_to(self, options: LocationOptions) -> LocationOptions:
        return replace(options, own=UNSET if self.setting == HOUSE else self.setting)

    def problems(self) -> Iterator[Problem]:
        for kind in KINDS:
            if "joker" in self.setting.carried[kind]:
                yield Problem(
                    ("damage_types", kind), "A Joker is a card, so no Damage Type can be called that."
                )
        yield from named_twice("features", (each.damage_type for each in self.features))
        yield from named_twice("characters", (each.name for each in self.characters))

    def warnings(self, options: LocationOptions) -> Iterator[str]:
        names = self.setting.names
        for each in self.features:
            if name_key(each.damage_type) not in names and each not in HOUSE.features:
                yield (
                    f"No card carries {quoted(each.damage_type)}, so its feature is never used. "
                    f"The Damage Types are {listed(names.values())}."
                )

    def set_up(self, game: Position) -> None:
        saved.change(game, abilities=tidied(self.npc_abilities))

    def bring_into(self, game: Position) -> str:
        before = game.prepared.library.abilities
        after = tidied((*before, *self.npc_abilities))
        if len(after) > MOST_ABILITIES:
            raise Refusal(f"Your NPCs would have {len(after)} Abilities, and the limit is {MOST_ABILITIES}.")
        if len(after) <= len(before):
            raise Refusal(saved.NOTHING_NEW)
        saved.change(game, abilities=after)
        return counted(len(after) - len(before), "Ability", "Abilities")

    @classmethod
    def prepared(cls, sight: Seen) -> Self:
        return cls(**asdict(sight.view.options.setting), npc_abilities=sight.game.prepared.library.abilities)
