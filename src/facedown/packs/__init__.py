"""Reads, checks and writes the packs of any game, from the type that the game declares."""

from facedown.packs.bundle import Bundle
from facedown.packs.checking import pack_from_data
from facedown.packs.pictures import clean_picture, pictures_in
from facedown.packs.problems import BadPack
from facedown.packs.reading import load_pack, read_pack, shipped
from facedown.packs.writing import write_pack

__all__ = [
    "BadPack",
    "Bundle",
    "clean_picture",
    "load_pack",
    "pack_from_data",
    "pictures_in",
    "read_pack",
    "shipped",
    "write_pack",
]
