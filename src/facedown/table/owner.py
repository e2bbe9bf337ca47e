"""How a server knows its owner.

The owner's key is for browsers. Only its hash is kept, in a file, so it can be replaced while serving.
The command line needs no key of its own: a running server leaves a note in the data folder.
"""

import hmac
from pathlib import Path

import msgspec

from facedown.core import Refusal
from facedown.table.access import hashed, new_token

_FILE = "owner-key.sha256"
_NOTE = "serving.json"


class Serving(msgspec.Struct):
    port: int
    key: str
    addresses: list[str]


def has_key(folder: Path) -> bool:
    return (folder / _FILE).exists()


def new_key(folder: Path) -> str:
    key = new_token()
    _write_privately(folder / _FILE, hashed(key).encode())
    return key


def is_key(folder: Path, key: str) -> bool:
    return has_key(folder) and hmac.compare_digest(
        (folder / _FILE).read_bytes().strip(), hashed(key).encode()
    )


def announce_server(folder: Path, port: int, addresses: list[str]) -> Serving:
    note = Serving(port, new_token(), addresses)
    _write_privately(folder / _NOTE, msgspec.json.encode(note))
    return note


def forget_server(folder: Path) -> None:
    (folder / _NOTE).unlink(missing_ok=True)


def serving(folder: Path) -> Serving | None:
    try:
        return msgspec.json.decode((folder / _NOTE).read_bytes(), type=Serving)
    except (OSError, msgspec.DecodeError):
        return None


def _write_privately(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(mode=0o600)
        path.write_bytes(content)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
