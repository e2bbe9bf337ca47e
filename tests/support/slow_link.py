"""A proxy on loopback that delays every byte, in each direction. It knows no HTTP, so WebSockets pass too."""

import asyncio
import threading
from contextlib import suppress


class SlowLink:
    """Stands in for a `Server` wherever only its `browser_url` is wanted."""

    def __init__(self, server, seconds=0.4):
        self._port, self._seconds = server.port, seconds
        listening = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(listening),))
        self._thread.start()
        listening.wait()

    def close(self):
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join()

    async def _serve(self, listening):
        self._loop, self._closed = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.browser_url = f"http://facedown.test:{listener.sockets[0].getsockname()[1]}"
        listening.set()
        await self._closed.wait()
        listener.close()

    async def _connect(self, from_browser, to_browser):
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._carry(from_browser, to_server), self._carry(from_server, to_browser))

    async def _carry(self, reader, writer):
        try:
            while data := await reader.read(2**16):
                self._loop.call_later(
                    self._seconds, lambda data=data: writer.is_closing() or writer.write(data)
                )
            await asyncio.sleep(self._seconds)
        finally:
            writer.close()
