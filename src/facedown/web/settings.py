"""How a server was started."""

from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from facedown.core import Refusal
from facedown.core.text import quoted


@dataclass(frozen=True)
class Settings:
    data: Path
    public_url: str | None = None
    lan_url: str | None = None
    open_to_all: bool = False

    @property
    def needs_owner_key(self) -> bool:
        return self.public_url is not None and not self.open_to_all


def as_origin(url: str) -> str:
    """`--public-url`, spelled as a browser's `Origin` header would spell it."""
    try:
        parts = urlsplit(url.strip())
        host, port = parts.hostname, parts.port
    except ValueError:
        host = None
    if not host or parts.scheme not in ("http", "https") or parts.path.strip("/") or parts.query:
        raise Refusal(
            f"--public-url must look like https://cards.example.org, with no path, not {quoted(url)}."
        )
    shown_port = "" if port in (None, {"http": 80, "https": 443}[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{shown_port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
