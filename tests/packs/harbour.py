"""A game whose pack has a field of every kind, and files of it to read."""

import dataclasses
import io
import zipfile
from typing import Annotated, Literal

import pytest
from msgspec import Meta
from PIL import Image

from facedown import registry
from facedown.core import Colour, Data, Icon, Name, Notes, Pack, Picture, one_of, option
from facedown.core.packs import named_twice
from facedown.packs import BadPack, read_pack


class Flag(Data, frozen=True):
    name: Name
    colour: Colour = "#112233"
    icon: Icon = "anchor"


class Flags(Data, frozen=True):
    port: Flag = Flag("Port", "#aa0000")
    starboard: Flag = Flag("Starboard", "#00aa00")


class Boat(Data, frozen=True):
    name: Name
    crew: Annotated[int, option("Crew", least=1, most=9)] = 2
    side: Literal["port", "starboard"] = "port"
    leaky: bool = False
    picture: Picture = ""


class Race(Data, frozen=True):
    title: Name
    boats: Annotated[tuple[Annotated[Name, one_of("boats")], ...], Meta(max_length=3)] = ()


class HarbourPack(Pack, frozen=True):
    story: Notes = ""
    tide: Annotated[int, Meta(ge=0, le=12)] | None = 6
    dice: tuple[Literal[4, 6, 8], Literal[4, 6, 8]] = (4, 6)
    pennant: Flag | None = None
    flags: Flags = Flags()
    lights: tuple[Flag, Flag] = (Flag("Near", "#ffffff"), Flag("Far"))
    boats: Annotated[tuple[Boat, ...], Meta(max_length=300)] = (Boat("Wren"),)
    races: Annotated[tuple[Race, ...], Meta(max_length=5)] = ()

    def problems(self):
        return named_twice("boats", (each.name for each in self.boats))


BOX = dataclasses.replace(registry.find("location-deck"), pack=HarbourPack)


def read(content):
    return read_pack(content.encode() if isinstance(content, str) else content, BOX)


def refused(content):
    with pytest.raises(BadPack) as caught:
        read(content)
    return caught.value


def with_pictures(*paths):
    return "".join(f"[[boats]]\nname = 'Boat {at}'\npicture = '{path}'\n" for at, path in enumerate(paths))


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return content.getvalue()


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def picture(colour="red", size=(30, 20), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)
