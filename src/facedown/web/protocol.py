"""uvicorn's fast HTTP parser, with two gaps closed.

Left alone, it keeps a request's headers in memory however long they grow, and it drops the body of a request
that offers an upgrade to HTTP/2, as Java's client does.
"""

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_BYTES = 64 * 1024


class Protocol(HttpToolsProtocol):
    _room = HEADER_BYTES
    """What may still arrive before a piece of a body does. So it bounds a chunked body's trailers too."""

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        while data and self._is_reading():
            if not self._room:
                self.send_400_response(f"The headers are too long: the limit is {HEADER_BYTES // 1024} KB.")
                return
            piece, rest = data[: self._room], data[self._room :]
            self._room -= len(piece)
            data = self._parse(piece) + rest

    def on_headers_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_headers_complete()
        else:
            self.scope["method"] = self.parser.get_method().decode()

    def on_body(self, body: bytes) -> None:
        self._room = HEADER_BYTES
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._room = HEADER_BYTES
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _parse(self, data: bytes) -> bytes:
        """Gives what must be parsed again."""
        try:
            self.parser.feed_data(data)
        except HttpParserUpgrade as upgrade:
            if self._should_upgrade():
                self.handle_websocket_upgrade()
            elif self.scope["method"] == "CONNECT":
                self.send_400_response("This is not a proxy.")
            else:
                head, self.parser = self._without_upgrade(), HttpRequestParser(self)
                return head + data[int(upgrade.args[0]) :]
        except HttpParserError:
            self.send_400_response("That is not an HTTP request.")
        return b""

    def _without_upgrade(self) -> bytes:
        opening = b"%s %s HTTP/%s" % (
            self.parser.get_method(),
            self.url,
            self.parser.get_http_version().encode(),
        )
        headers = (b"%s: %s" % header for header in self.headers if header[0] != b"upgrade")
        return b"\r\n".join([opening, *headers, b"\r\n"])

    def _is_reading(self) -> bool:
        return self.transport.get_protocol() is self and not self.transport.is_closing()
