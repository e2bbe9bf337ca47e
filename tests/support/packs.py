"""Small packs and pictures, for the tests of tables."""

import io
import json
import pickle
from zipfile import ZipFile

from PIL import Image

from facedown import registry
from facedown.core.decks import deck_format
from facedown.packs import Bundle

SECRET = "Zebra"
SECRET_PACKS = {
    "bonus-draws": {"challenges": [{"name": "Zebra crossing"}], "npcs": [{"name": "Zebra"}]},
    "dramatic-action": {
        "npcs": [{"name": "Zebra", "hidden": True}],
        "encounters": [{"name": "Zebra herd", "npcs": [{"name": "Zebra", "count": 2}]}],
    },
    "location-deck": {"npc_abilities": ["Zebra stripes"]},
    "pocket-party": {
        "adventures": [{"name": "Zebra hunt", "scenes": [{"goal": "Find the Zebra", "notes": "Zebra twins"}]}]
    },
}
"""For each story game, a pack in which only what the game master prepares has that word."""


def picture(colour="teal", size=(12, 8), kind="PNG", **settings):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **settings)
    return file.getvalue()


def market_pack(art="", name="Harbour"):
    """A solo game of it is over at once, or nearly."""
    card = {"name": "Quay", "kind": "compost", "hope": 5, "cost": [0, 0, 0], "copies": 4, "picture": art}
    return {"game": "market", "name": name, "rules": {"target": 5}, "cards": [card]}


def with_deck(deck):
    """The Market's house pack with that deck, ready to be saved."""
    box = registry.find("market")
    return Bundle(box, deck_format(box).pack_with(box.pack(), deck))


def zipped(pack, **files):
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in {"pack.json": json.dumps(pack), **files}.items():
            archive.writestr(name, content)
    return file.getvalue()


class NoProcesses:
    """A `Pool` that saves a test the start of a process, and still pickles."""

    def __init__(self, count):
        pass

    async def run(self, work, arguments, seconds):
        work, arguments = pickle.loads(pickle.dumps((work, arguments)))
        return pickle.loads(pickle.dumps(work(*arguments)))

    def close(self):
        pass
