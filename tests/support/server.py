"""A real server in a process of its own, and people who use its JSON API."""

import itertools
import re
import subprocess
import sys

import httpx

_keys = itertools.count()

_ONE_SECRET = """import runpy, secrets, sys
secrets.token_hex = lambda size=32: "07" * size
del sys.argv[:2]
runpy.run_module("facedown", run_name="__main__")"""
WITH_THE_SAME_CARDS = (sys.executable, "-c", _ONE_SECRET)
"""A `python` for a server whose tables all deal alike, in every run."""


class Server:
    def __init__(self, data, *flags, env=None, python=(sys.executable,)):
        self.python = python
        self.data, self.flags, self.env, self.port = data, flags, env, 0
        self.errors = data.parent / f"{data.name}.stderr"
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    def start(self):
        """On the same port as before, if it has run before."""
        flags = ["--port", str(self.port), "--data", str(self.data), *self.flags]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.python, "-m", "facedown", "serve", *flags],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                env=self.env,
            )
        address = re.search(r"localhost:(\d+)", self.process.stdout.readline())
        assert address, self.errors.read_text()
        self.port = int(address[1])
        self.url = f"http://127.0.0.1:{self.port}"
        # Browsers treat localhost as secure, which would hide what phones on plain http lack.
        self.browser_url = f"http://facedown.test:{self.port}"

    def kill(self):
        self.process.kill()
        return self._wait()

    def stop(self):
        self.process.terminate()
        return self._wait()

    def _wait(self):
        status = self.process.wait(20)
        self.process.stdout.close()
        return status


class Person:
    """One seat. `http` is an httpx client, or Starlette's test client."""

    def __init__(self, http, table, reply):
        self.http, self.table, self.token, self.seat = http, table, reply["token"], reply.get("seat")
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.api = f"/api/tables/{table}"

    @classmethod
    def host(cls, http, name="Hana", headers=None):
        reply = http.post("/api/tables", json={"name": name}, headers=headers).raise_for_status().json()
        return cls(http, reply["table"], reply)

    def invite(self, name, **more):
        body = {"name": name, "invite": self.state()["invite"], **more}
        return Person(
            self.http, self.table, self.http.post(f"{self.api}/seats", json=body).raise_for_status().json()
        )

    def get(self, path=""):
        return self.http.get(f"{self.api}/{path}".rstrip("/"), headers=self.headers)

    def page(self, path=""):
        return self.http.get(f"/t/{self.table}/{path}".rstrip("/"), headers=self.headers)

    def attempt(self, path, /, **body):
        return self.http.post(f"{self.api}/{path}", json=body, headers=self.headers)

    def post(self, path, /, **body):
        response = self.attempt(path, **body)
        assert response.is_success, response.text
        return response.json()

    def state(self):
        return self.get().raise_for_status().json()

    def log(self):
        return [line["text"] for line in self.state()["log"]]

    def start(self, game, **body):
        return self.post("games", game=game, **body)["id"]

    def game(self, match):
        return next(game for game in self.state()["games"] if game["id"] == match)

    def offer(self, match, kind, /, **fields):
        """The listed move with these fields, or else the first form of its type, filled in with them."""
        game = self.game(match)
        for move in game["moves"]:
            if move["type"] == kind and fields.items() <= move.items():
                return move
        forms = [form for form in game["forms"] if form["default"]["type"] == kind]
        for form in forms:
            open_fields = {field["name"] for field in form["fields"]}
            if all(
                form["default"][name] == value for name, value in fields.items() if name not in open_fields
            ):
                return form["default"] | fields
        raise AssertionError(f"No {kind} with {fields} is on offer: {game['moves']}")

    def send(self, match, move):
        return self.post(f"games/{match}/moves", key=f"key {next(_keys)}", move=move)

    def play(self, match, kind, /, **fields):
        return self.send(match, self.offer(match, kind, **fields))
