"""How a server was started."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    data: Path
    public_url: str | None = None
    lan_url: str | None = None
    open_to_all: bool = False
    allowed_hosts: tuple[str, ...] = ()
    expire_days: int | None = None
    serverless: bool = False
    """It runs inside one browser, which nobody else can reach."""
