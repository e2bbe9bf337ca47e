"""Kills a busy server, for the tests and for `scripts/crash-test`."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from tests.support.server import Person


class Player:
    """Plays solo games at a table of their own, one step at a time, and remembers each acknowledgement."""

    def __init__(self, server, seed):
        self.person = Person.host(httpx.Client(base_url=server.url, timeout=30, trust_env=False))
        self.person.start("market")
        self.random = Random(seed)
        self.seq = 2
        self.acknowledged = []
        self.unanswered = None

    def play_until_cut_off(self, busy):
        try:
            while True:
                game = self.person.state()["games"][-1]
                body = {"key": self.seq} | (
                    {} if game["over"] else {"move": self.random.choice(game["moves"])}
                )
                self.unanswered = f"games/{game['id']}/{'rematch' if game['over'] else 'moves'}", body
                self.send()
                busy.set()
        except httpx.TransportError:
            return

    def send(self):
        path, body = self.unanswered
        reply = self.person.post(path, **body)
        assert reply["seq"] == self.seq + 1
        self.acknowledged.append((path, body, reply))
        self.seq, self.unanswered = reply["seq"], None

    def carry_on(self):
        """Says whether a move had been stored though its answer was lost."""
        stored = self.person.state()["seq"]
        assert stored == self.seq or (self.unanswered and stored == self.seq + 1), "a move was lost"
        lost_answer = stored > self.seq
        if self.unanswered:
            self.send()
        for path, body, reply in self.acknowledged[-3:]:
            assert self.person.post(path, **body) == reply
        assert self.person.state()["seq"] == self.seq, "a resent move counted twice"
        return lost_answer


def crash(server, times, seed=0):
    """Gives the number of acknowledged moves, and of moves that were stored but never answered."""
    random, lost_answers = Random(seed), 0
    players = [Player(server, seed + number) for number in range(4)]
    with ThreadPoolExecutor(len(players)) as threads:
        for _ in range(times):
            busy = threading.Event()
            playing = [threads.submit(player.play_until_cut_off, busy) for player in players]
            busy.wait(30)
            time.sleep(random.uniform(0, 0.1))
            server.kill()
            for each in playing:
                each.result()
            server.start()
            lost_answers += sum(player.carry_on() for player in players)
    for player in players:
        player.person.http.close()
    return sum(len(player.acknowledged) for player in players), lost_answers
