"""The part of a pack that everyone may see, with our own words as the house's."""

from typing import Annotated, Final

from msgspec import Meta

from facedown.core import Data, Name, option

Lines = Annotated[tuple[Name, ...], Meta(max_length=12)]


class ReadyMade(Data, frozen=True):
    name: Annotated[Name, option("Name")]
    bonuses: Annotated[Lines, option("Traits and items that help")] = ()
    penalties: Annotated[Lines, option("Traits and items that hinder")] = ()


class Circumstances(Data, frozen=True):
    bonuses: Annotated[Lines, option("Those that help")] = ("A friend helps", "Well prepared")
    penalties: Annotated[Lines, option("Those that hinder")] = (
        "Darkness",
        "In a hurry",
        "Injured",
        "Foul weather",
    )


class Setting(Data, frozen=True):
    characters: tuple[ReadyMade, ...] = (
        ReadyMade("Burglar", ("Former burglar", "Nimble", "Lockpicks"), ("Greedy",)),
        ReadyMade("Climber", ("Mountaineer", "Stubborn", "Coil of rope"), ("Bad knee",)),
        ReadyMade("Historian", ("Scholar", "Sharp eyes", "Old atlas"), ("Absent-minded",)),
        ReadyMade("Veteran", ("Old soldier", "Strong", "Crowbar"), ("Short temper",)),
        ReadyMade("Impostor", ("Actor", "Charming", "Forged papers"), ("Well known",)),
        ReadyMade("Healer", ("Field medic", "Steady hands", "Lantern"), ("Soft-hearted",)),
    )
    circumstances: Circumstances = Circumstances()
    stand_in: ReadyMade = ReadyMade("Scout", ("Knows the land", "Keen ears", "Compass"), ("Superstitious",))
    """Who a Judge with no players starts with."""


HOUSE: Final = Setting()
