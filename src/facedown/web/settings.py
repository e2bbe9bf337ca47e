"""How a server was started."""

from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    data: Path
    public_url: str | None = None
    lan_url: str | None = None
    open_to_all: bool = False
    allowed_hosts: tuple[str, ...] = ()
    expire_days: int | None = None


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
