"""Which names this server answers to.

Another site can point its own name at this computer, and a browser then lets its pages read ours. So a name
counts only if no stranger can own it, or if the server's owner gave it.
"""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import idna

from facedown.core import Refusal
from facedown.core.text import quoted

_LOCAL_ENDINGS = (".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".test")
"""Nobody can register a name under these."""


def host_in(address: str) -> str:
    """The name in a URL or a `Host` header, spelled as a browser would send it. Empty if there is none."""
    try:
        host = urlsplit(address if "//" in address else f"//{address}").hostname or ""
        if ":" in host:
            return ip_address(host).compressed
        return host if host.isascii() else idna.encode(host, uts46=True).decode()
    except ValueError:
        return ""


def is_local(host: str) -> bool:
    """An address, a name that works only within one network, or this computer's own."""
    try:
        ip_address(host)
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_ENDINGS) or host == socket.gethostname().lower()
    return True


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def as_host(flag: str, given: str) -> str:
    host = host_in(given.strip())
    if not host or not all(letter.isalnum() or letter in ".-_:" for letter in host):
        raise Refusal(f"{flag} takes one name or address, such as 192.168.1.20, not {quoted(given)}.")
    return host


def as_origin(url: str) -> str:
    """`--public-url`, spelled as a browser's `Origin` header would spell it."""
    try:
        parts = urlsplit(url.strip())
        host, port = host_in(parts.netloc), parts.port
    except ValueError:
        host = ""
    if not host or parts.scheme not in ("http", "https") or parts.path.strip("/") or parts.query:
        raise Refusal(
            f"--public-url must look like https://cards.example.org, with no path, not {quoted(url)}."
        )
    return origin(parts.scheme, host, port)


def origin(scheme: str, host: str, port: int | None) -> str:
    shown_port = "" if port in (None, {"http": 80, "https": 443}[scheme]) else f":{port}"
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{shown_port}"
