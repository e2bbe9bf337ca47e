"""The key of a server's owner. Only its hash is kept, in a file, so it can be replaced while serving."""

import hmac
from pathlib import Path

from facedown.table.access import hashed, new_token

_FILE = "owner-key.sha256"


def has_key(folder: Path) -> bool:
    return (folder / _FILE).exists()


def new_key(folder: Path) -> str:
    key = new_token()
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    (folder / _FILE).write_text(hashed(key))
    return key


def is_key(folder: Path, key: str) -> bool:
    return has_key(folder) and hmac.compare_digest((folder / _FILE).read_text(), hashed(key))
