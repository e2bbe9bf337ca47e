"""Plays a campaign, and a Market table beside it, through the JSON API that the release has too."""

import json
import time
from http.client import HTTPConnection
from pathlib import Path
from random import Random

NPCS, POWERS, NOTES, SEATS = 20, 4, 4000, 5
GAME_MASTER = -1
_WORDS = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8").split()


class Seat:
    def __init__(self, port, table, token):
        self.table, self.token = table, token
        self._http = HTTPConnection("127.0.0.1", port, timeout=600)

    @classmethod
    def host(cls, port):
        made = cls(port, "", "").ask("/api/tables", {"name": "Hana"})
        return cls(port, made["table"], made["token"])

    def fetch(self, path, body=None):
        path = path if path.startswith("/") else f"/api/tables/{self.table}/{path}".rstrip("/")
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self._http.request(method, path, content, {"Authorization": f"Bearer {self.token}"})
        response = self._http.getresponse()
        content = response.read()
        assert response.status == 200, content
        return content

    def ask(self, path="", body=None):
        return json.loads(self.fetch(path, body))

    def game(self):
        return self.ask()["games"][-1]


class Campaign:
    """Fight after fight against saved NPCs, with every choice made at random."""

    def __init__(self, port):
        self.random, self.master, self.seq = Random(0), Seat.host(port), 1
        invite = self.master.ask()["invite"]
        joined = [
            self.master.ask("seats", {"name": f"Player {n}", "invite": invite}) for n in range(1, SEATS)
        ]
        self.players = [Seat(port, self.master.table, each["token"]) for each in joined]
        self.master.ask("games", {"game": "dramatic-action"})
        self.master.ask("notes", {"text": self._prose(NOTES)})
        self._fill("write_notes", notes=self._prose(NOTES))
        self.npcs = [f"Foe {chr(ord('A') + n)}" for n in range(NPCS)]
        for name in self.npcs:
            self._fill("save_npc", was="", name=name, about=self._prose(200), max_hp=12)
            for slot in range(POWERS):
                power = {
                    "name": self._prose(20),
                    "text": self._prose(160),
                    "effect": "damage",
                    "target": "foe",
                }
                self._fill("save_power", npc=name, slot=slot, **power)

    def play_until(self, steps):
        while self.seq < steps:
            self._fill("rest")
            for name in self.random.sample(self.npcs, 3):
                self._fill("bring_in", npc=name, count=1)
            self._fill("narrate", words=self._prose(200))
            self._press("start_combat")
            self._fight(min(steps, self.seq + 300))
            self._press("end_scene")
            cast = self.master.game()["roles"]
            if npcs := [each["role"] for each in cast if each["role"] < GAME_MASTER]:
                self._fill("dismiss", npcs=npcs)

    def _fight(self, until):
        seat = self.players[0]
        while self.seq < until and (game := seat.game())["view"]["stage"] != "over":
            role = max(game["waiting_on"])
            if seat is not (owing := self.master if role <= GAME_MASTER else self.players[role]):
                seat, game = owing, owing.game()
            moves = [move for move in game["moves"] if move["role"] == role and move["type"] != "arbitrate"]
            self._send(seat, self.random.choice(moves))

    def _press(self, kind):
        game = self.master.game()
        offers = game["moves"] + [form["default"] for form in game["forms"]]
        self._send(self.master, next(move for move in offers if move["type"] == kind))

    def _fill(self, kind, **fields):
        forms = [form for form in self.master.game()["forms"] if form["default"]["type"] == kind]
        for form in forms:
            fixed = fields.keys() - {field["name"] for field in form["fields"]}
            if all(form["default"][name] == fields[name] for name in fixed):
                return self._send(self.master, form["default"] | fields)
        raise AssertionError(f"No {kind} is on offer.")

    def _send(self, seat, move):
        self.seq = seat.ask("games/1/moves", {"move": move, "key": self.random.randbytes(8).hex()})["seq"]

    def _prose(self, length):
        words = [word for word in self.random.choices(_WORDS, k=length) if word.isalpha()]
        return " ".join(words)[:length].strip()


class Neighbour:
    """Someone who plays The Market alone, without a pause."""

    def __init__(self, port):
        self.seat, self.random = Seat.host(port), Random(0)
        self.seat.ask("games", {"game": "market"})

    def move(self):
        """The seconds that it took to see the table, and then to move."""
        began = time.perf_counter()
        game = self.seat.game()
        seen = time.perf_counter()
        if game["over"]:
            self.seat.ask(f"games/{game['id']}/rematch", {})
        else:
            self.seat.ask(f"games/{game['id']}/moves", {"move": self.random.choice(game["moves"])})
        return seen - began, time.perf_counter() - seen
