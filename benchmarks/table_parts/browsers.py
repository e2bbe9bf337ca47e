"""People at tables, who do what a browser does: hold a page's socket, press its buttons, ask for its odds."""

import asyncio
import html
import json
import re
import time
from contextlib import suppress
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

STORY = ("dramatic-action", "location-deck", "bonus-draws")
NPCS, GM = 20, -1
KEEP_ALIVE_SECONDS = 25
"""A little less than the server's, so that it never hangs up on a request."""
BUTTON = re.compile(r'<button[^>]*data-post="games/(\d+)/moves"[^>]*data-body="([^"]*)"')
ODDS = re.compile(r'data-load="games/(\d+)/odds"(?: data-version="([^"]*)")?')
# Ordinary play. A story's page also has buttons that would dismiss the NPCs or end the fight.
PLAY = {
    *("set_card", "set_for_npcs", "attack", "defend", "use_power", "grasp", "pay", "discard", "take_damage"),
    *("enter_area", "move_on", "use_card", "replace", "resolve", "name_joker"),
    *("prepare", "call", "draw", "spend", "decline"),
}


class Http:
    """One kept-alive connection. httpx would spend longer on a request than the server does."""

    def __init__(self, port, token=""):
        self.port, self.token, self.stream = port, token, None
        self.received, self.used = 0, 0

    async def ask(self, path, body=None):
        if self.stream is None or time.monotonic() - self.used > KEEP_ALIVE_SECONDS:
            if self.stream:
                self.stream[1].close()
            self.stream = await asyncio.open_connection("127.0.0.1", self.port)
        self.used = time.monotonic()
        reader, writer = self.stream
        content = "" if body is None else json.dumps(body)
        writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost:{self.port}\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        self.received += len(head) + len(reply)
        return int(head.split()[1]), reply

    async def json(self, path, body=None):
        status, reply = await self.ask(path, body)
        assert status == 200, (path, body, reply)
        return json.loads(reply)


class Browser:
    def __init__(self, table, token):
        self.table, self.http = table, Http(table.port, token)
        self.seq, self.parts, self.odds_asked = 0, {}, {}
        self.heard = asyncio.Event()
        self.pushed = 0

    async def open(self):
        self.socket = await connect(
            f"ws://127.0.0.1:{self.table.port}{self.table.api}/live?page=seat&updates",
            additional_headers={"Authorization": f"Bearer {self.http.token}"},
            ping_interval=None,
            open_timeout=None,
            proxy=None,
        )
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self):
        with suppress(ConnectionClosed):
            while True:
                message = await self.socket.recv(decode=False)
                self.pushed += len(message)
                self._take(json.loads(message))
                self.heard.set()

    def _take(self, update):
        if "html" in update:  # The release sends whole pages.
            self.parts = {"frame": [update["html"]]}
            self.seq = int(re.search(r'data-seq="(\d+)', update["html"])[1])
            return
        self.seq = update["seq"]
        for name, patch in update["patches"].items():
            old, self.parts[name] = self.parts.get(name), []
            for piece in patch:
                self.parts[name] += [piece] if isinstance(piece, str) else old[piece[0] : sum(piece)]

    def game(self, match):
        return "\n".join(self.parts.get(f"game {match}") or self.parts["frame"])

    async def hear(self, seq):
        while self.seq < seq:
            self.heard.clear()
            await self.heard.wait()

    async def look(self, seq, match):
        """Hears of a step, then asks for the odds of the game in front if its page's script would."""
        await self.hear(seq)
        for game, version in ODDS.findall(self.game(match)):
            if int(game) == match and self.odds_asked.get(match) != (version or self.seq):
                self.odds_asked[match] = version or self.seq
                await self.http.ask(f"/t/{self.table.id}/games/{match}/odds")

    def moves(self, match):
        bodies = (body for game, body in BUTTON.findall(self.game(match)) if int(game) == match)
        return [json.loads(html.unescape(body))["move"] for body in bodies]

    async def post(self, path, **body):
        reply = await self.http.json(f"{self.table.api}/{path}", body)
        self.table.seq = max(self.table.seq, reply["seq"])
        return reply


class Table:
    """`front` is the game that was last played, which every seat is looking at."""

    def __init__(self, port, seed):
        self.port, self.random, self.seq, self.front = port, Random(seed), 0, 1

    async def seat(self, count):
        door = Http(self.port)
        made = await door.json("/api/tables", {"name": "Seat 1"})
        self.id, self.api = made["table"], f"/api/tables/{made['table']}"
        self.browsers = [Browser(self, made["token"])]
        self.host = self.browsers[0]
        for seat in range(2, count + 1):
            sat = await door.json(f"{self.api}/seats", {"name": f"Seat {seat}", "invite": made["invite"]})
            self.browsers.append(Browser(self, sat["token"]))

    async def open_pages(self):
        for browser in self.browsers:
            await browser.open()
        await self.settle()
        return self

    async def settle(self):
        await asyncio.gather(*(browser.look(self.seq, self.front) for browser in self.browsers))

    async def press(self, browser, move):
        await browser.post(f"games/{self.front}/moves", key=self.seq, move=move)

    async def chat(self):
        await self.random.choice(self.browsers).post("chat", key=self.seq, text="Shall we try the door?")
        await self.settle()

    def received(self):
        return sum(browser.pushed + browser.http.received for browser in self.browsers)


class Market(Table):
    async def open(self):
        await self.seat(4)
        await self.host.post("games", game="market")
        return await self.open_pages()

    def choose(self):
        """Nothing once the game is over."""
        choices = [(browser, move) for browser in self.browsers for move in browser.moves(self.front)]
        return self.random.choice(choices) if choices else None

    async def move(self, choice=None):
        if choice := choice or self.choose():
            await self.press(*choice)
        else:
            self.front = (await self.host.post(f"games/{self.front}/rematch"))["id"]
        await self.settle()


class Story(Table):
    async def open(self):
        await self.seat(7)
        for game in STORY:
            await self.host.post("games", game=game)
        while missing := NPCS - sum(each["role"] < GM for each in (await self._fight())["roles"]):
            await self.press(self.host, await self._offered("bring_in") | {"count": min(5, missing)})
        await self.press(self.host, await self._offered("start_combat"))
        return await self.open_pages()

    async def _fight(self):
        return (await self.host.http.json(self.api))["games"][0]

    async def _offered(self, kind):
        fight = await self._fight()
        offers = fight["moves"] + [form["default"] for form in fight["forms"]]
        return next(move for move in offers if move["type"] == kind)

    async def move(self):
        """Half of the moves are in the fight, which is much the largest of the games."""
        choices = []
        while not choices:
            self.front = self.random.choice((1, 1, 2, 3))
            choices = [
                (browser, move)
                for browser in self.browsers
                for move in browser.moves(self.front)
                if move["type"] in PLAY and (move["type"] != "set_card" or self._needs(browser))
            ]
        await self.press(*self.random.choice(choices))
        await self.settle()

    def _needs(self, browser):
        return re.search(rf'data-match="{self.front}"[^>]*data-need="[^"]', "".join(browser.parts["frame"]))
