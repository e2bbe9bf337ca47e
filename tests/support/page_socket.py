"""A page's socket, with the page that its updates build, as static/updates.js does."""

import json
import re
from contextlib import contextmanager


class PageSocket:
    def __init__(self, socket):
        self._socket, self._parts = socket, {}
        self.seq, self.patched = 0, set()

    def receive(self):
        """Takes one update, and gives it as it was sent."""
        text = self._socket.receive_text()
        update = json.loads(text)
        self.seq, self.patched = update["seq"], set(update["patches"])
        for name, patch in update["patches"].items():
            old, self._parts[name] = self._parts.get(name), []
            for piece in patch:
                self._parts[name] += [piece] if isinstance(piece, str) else old[piece[0] : sum(piece)]
        return text

    def ask_again(self):
        self._socket.send_text("again")
        return self.receive()

    def catch_up(self, seq):
        while self.seq < seq:
            self.receive()

    @property
    def html(self):
        frame = "\n".join(self._parts["frame"])
        return re.sub(r"<!--(game \d+|log)-->", lambda mark: "\n".join(self._parts[mark[1]]), frame)


@contextmanager
def page_socket(person, page="seat"):
    """`person.http` is Starlette's test client."""
    address = f"{person.api}/live?page={page}&updates"
    with person.http.websocket_connect(address, headers=person.headers) as socket:
        yield PageSocket(socket)
