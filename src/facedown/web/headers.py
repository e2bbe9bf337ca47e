"""uvicorn's fast HTTP parser, which would keep a request's headers in memory however long they grew."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_BYTES = 64 * 1024


class BoundedHeaders(HttpToolsProtocol):
    _room = HEADER_BYTES
    """What may still arrive before a piece of a body does. So it bounds a chunked body's trailers too."""

    def data_received(self, data: bytes) -> None:
        while len(data) > self._room > 0 and self._is_reading():
            piece, data = data[: self._room], data[self._room :]
            self._feed(piece)
        if not self._is_reading():
            return
        if self._room:
            self._feed(data)
        else:
            self.send_400_response(f"The headers are too long: the limit is {HEADER_BYTES // 1024} KB.")

    def on_body(self, body: bytes) -> None:
        self._room = HEADER_BYTES
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._room = HEADER_BYTES
        super().on_message_complete()

    def _feed(self, data: bytes) -> None:
        self._room -= len(data)
        super().data_received(data)

    def _is_reading(self) -> bool:
        return self.transport.get_protocol() is self and not self.transport.is_closing()
