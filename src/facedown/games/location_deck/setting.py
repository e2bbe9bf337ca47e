"""The part of a pack that everyone may see, with our own words as the house's."""

from functools import cached_property
from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from facedown.core import Data, Icon, Name, Words, option
from facedown.core.text import name_key

Damage: TypeAlias = str
"""A Damage Type's id, which is its name in lower case."""

MOST_ABILITIES: Final = 20
Abilities = Annotated[tuple[Annotated[Name, option("Ability")], ...], Meta(max_length=MOST_ABILITIES)]
_Types = Annotated[tuple[Annotated[Name, option("Damage Type")], ...], Meta(min_length=1, max_length=3)]
_FACES: Final = "Jacks, Queens and Kings"


class DamageTypes(Data, frozen=True):
    clubs: Annotated[_Types, option("Clubs")] = ("Blunt",)
    diamonds: Annotated[_Types, option("Diamonds")] = ("Ice", "Shock")
    hearts: Annotated[_Types, option("Hearts")] = ("Fire", "Caustic")
    spades: Annotated[_Types, option("Spades")] = ("Sharp",)
    faces: Annotated[_Types, option(_FACES)] = ("Planar",)


class Places(Data, frozen=True):
    clubs: Annotated[Words, option("Clubs")] = "a mine, a stronghold, the sea bed"
    diamonds: Annotated[Words, option("Diamonds")] = "a glacier, a tempest, icy water"
    hearts: Annotated[Words, option("Hearts")] = "a blaze, a lava field, a poisoned marsh"
    spades: Annotated[Words, option("Spades")] = "brambles, a weapon store, shattered walls"
    faces: Annotated[Words, option(_FACES)] = "a rift, a haunted ward, endless mist"


KINDS: Final = DamageTypes.__struct_fields__
"""The four suits, and the face cards."""


class Feature(Data, frozen=True):
    damage_type: Annotated[Name, option("Damage Type")]
    feature: Annotated[Words, option("Feature", hint="What a Fixed card of this type stands for.")] = ""
    icon: Annotated[Icon, option("Icon", hint="It stands beside the Damage Type’s name.")] = ""


class ReadyMade(Data, frozen=True):
    name: Annotated[Name, option("Name")]
    abilities: Annotated[Abilities, option("Abilities")] = ()


class Setting(Data, frozen=True, dict=True):
    damage_types: DamageTypes = DamageTypes()
    places: Places = Places()
    features: tuple[Feature, ...] = (
        Feature("Blunt", "Falling rock"),
        Feature("Ice", "Sheet ice"),
        Feature("Shock", "Crackling air"),
        Feature("Fire", "Spreading flames"),
        Feature("Caustic", "Pools of acid"),
        Feature("Sharp", "Broken glass"),
        Feature("Planar", "A tear in the world"),
    )
    characters: tuple[ReadyMade, ...] = (
        ReadyMade("Brawler", ("Hurl debris", "Take cover")),
        ReadyMade("Channeller", ("Channel the elements", "Ward")),
        ReadyMade("Trickster", ("Spring a trap", "Slip away")),
        ReadyMade("Guardian", ("Improvise a weapon", "Hold the line")),
        ReadyMade("Ranger", ("Call the wild", "Read the land")),
        ReadyMade("Wayfarer", ("Bend space", "Rally")),
    )

    @cached_property
    def carried(self) -> dict[str, tuple[Damage, ...]]:
        """By each of the `KINDS` of card."""
        return {kind: tuple(dict.fromkeys(map(name_key, getattr(self.damage_types, kind)))) for kind in KINDS}

    @cached_property
    def names(self) -> dict[Damage, str]:
        """Every Damage Type, with its name as it was first written."""
        names: dict[Damage, str] = {}
        for kind in KINDS:
            for name in map(str.strip, getattr(self.damage_types, kind)):
                names.setdefault(name_key(name), name.capitalize() if name.islower() else name)
        return names

    @property
    def usual(self) -> Damage:
        """The one that forms and questions start from."""
        return self.carried["hearts"][0]

    def feature(self, damage: Damage) -> Feature:
        """What a Fixed card stands for until the game master says otherwise."""
        name = self.names[damage]
        found = next((each for each in self.features if name_key(each.damage_type) == damage), Feature(name))
        return Feature(name, found.feature.strip() or name, found.icon)


HOUSE: Final = Setting()
NPC_ABILITIES: Final = ("Lair attack", "Ambush")
