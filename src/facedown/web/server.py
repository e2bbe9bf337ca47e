"""Listens, and runs uvicorn."""

import gc
import os
import signal
import socket
import sys
from contextlib import suppress

import anyio
import uvicorn
from starlette.applications import Starlette

from facedown.core import Refusal
from facedown.web import live
from facedown.web.protocol import Protocol

PING_SECONDS = 5


def listen(port: int, *, everywhere: bool) -> socket.socket:
    try:
        listener = socket.create_server(("" if everywhere else "127.0.0.1", port), backlog=1024)
    except OSError as error:
        raise Refusal(
            f"Port {port} cannot be used ({os.strerror(error.errno or 0)}). Choose another with --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing a connection waits until all that was sent has been read, which may be never.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(1000 * live.SEND_SECONDS))
    return listener


def run(app: Starlette, listener: socket.socket) -> None:
    _allow_many_sockets()
    anyio.run(anyio.sleep, 0)  # Or the first download would hold up every table while anyio loads its parts.
    # Collections stall every table, so they are rare, and never walk the imported code.
    gc.freeze()
    gc.set_threshold(20_000)
    # uvicorn raises the signal again once it has shut down. Dying of it would skip Python's own tidying.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    uvicorn.Server(configure(app)).run([listener])


def configure(app: Starlette) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=Protocol,
        # Invites and transfer codes are parts of addresses, so no address is logged.
        access_log=False,
        log_level="warning",
        server_header=False,
        ws_max_size=4096,
        # Only a ping finds a socket that nobody reads, when too little is sent to fill its buffers.
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=live.SEND_SECONDS,
        ws_per_message_deflate=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )


def _allow_many_sockets() -> None:
    """A process usually starts with room for 1,024 open files, or 256 on macOS, and may ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * live.SOCKETS if hard == resource.RLIM_INFINITY else min(2 * live.SOCKETS, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
