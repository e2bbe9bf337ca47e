"""A table in this process, driven without a server."""

import asyncio
from random import Random

import msgspec

from facedown.core import GM
from facedown.table import access, commands
from facedown.table.tables import Tables
from facedown.table.views import as_data, seat_view


async def joined(pieces):
    return "".join([piece async for piece in pieces])


class Sitting:
    def __init__(self, folder):
        self.folder = folder
        self.runner = asyncio.Runner()
        self._open()
        self.table, reply = self.run(self.tables.create("Hana"))
        self.table.state.secret = "ab" * 32  # The same cards in every run.
        self.tokens = {"Hana": reply["token"]}

    def _open(self):
        self.tables = Tables(self.folder)
        self.run(self.tables.__aenter__())

    def run(self, coroutine):
        return self.runner.run(coroutine)

    def read(self, pieces):
        return self.run(joined(pieces))

    def restart(self):
        async def reopened():
            return self.tables.open(self.table.id)

        self.run(self.tables.__aexit__())
        self._open()
        self.table = self.run(reopened())

    def close(self):
        self.run(self.tables.__aexit__())
        self.runner.close()

    def seat(self, name):
        return next(seat for seat in self.table.state.seats if seat.name == name)

    def do(self, name, command):
        return self.run(self.table.do(command, self.seat(name) if name else None))

    def join(self, *names, **more):
        for name in names:
            reply = self.do(None, commands.SitDown(name, access.invite(self.table.state), **more))
            self.tokens[name] = reply["token"]

    def leave(self, name):
        self.do(name, commands.RemoveSeat(self.seat(name).id))

    def come_back(self, name):
        """On the device that they left from."""
        self.join(name, former_token=self.tokens[name])

    def sit_out(self, name, watching=True):
        self.do(name, commands.ChangeSeat(spectator=watching))

    def start(self, game, **more):
        return self.do("Hana", commands.StartGame(game, **more))["id"]

    def state(self, name="Hana"):
        return msgspec.json.decode(msgspec.json.encode(as_data(self.table, self.seat(name))))

    def game(self, name="Hana", match=1):
        return next(game for game in self.state(name)["games"] if game["id"] == match)

    def seen(self, name, match=1):
        return seat_view(self.table, self.table.state.match(match), self.seat(name))

    def roles(self, name, match=1):
        """Those that a seat holds, NPCs apart."""
        seat = self.seat(name).id
        held = self.game(name, match)["roles"]
        return [each["role"] for each in held if each["seat"] == seat and each["role"] >= GM]

    def log(self, name="Hana"):
        return [line["text"] for line in self.state(name)["log"]]

    def offer(self, name, kind, match=1):
        game = self.game(name, match)
        offers = game["moves"] + [form["default"] for form in game["forms"]]
        return next(move for move in offers if move["type"] == kind)

    def send(self, name, move, match=1, key=None):
        return self.do(name, commands.MakeMove(match, move, key=key))

    def play(self, name, kind, match=1, **answers):
        return self.send(name, self.offer(name, kind, match) | answers, match)

    def play_to_the_end(self):
        """Of The Market, buying whatever can be bought."""
        luck = Random(0)
        while not (game := self.game())["over"]:
            name = next(each["name"] for each in game["roles"] if each["role"] in game["waiting_on"])
            moves = self.game(name)["moves"]
            buying = [move for move in moves if move["type"] in ("buy", "purchase")]
            self.send(
                name, luck.choice(buying or [move for move in moves if move["type"] != "finish"] or moves)
            )

    def until(self, done, seconds=30):
        """Lets bots and clocks run."""

        async def wait():
            async with asyncio.timeout(seconds):
                while not done():
                    await asyncio.sleep(0.01)

        self.run(wait())
