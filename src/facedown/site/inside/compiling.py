"""Turns source into bytecode, which starts several times sooner. Only Pyodide's own Python can make it."""

import hashlib
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_HEADER = MAGIC_NUMBER + bytes(12)
_STAYS_SOURCE = "anyio/__init__.py"
"""It reads itself to put off its imports, and otherwise makes one that Pyodide cannot."""


def compile_all(folder: str, cache: str) -> None:
    for file in list(Path(folder).rglob("*.py")):
        name, source = file.relative_to(folder).as_posix(), file.read_bytes()
        if name == _STAYS_SOURCE:
            continue
        kept = Path(cache) / hashlib.sha256(name.encode() + b"\0" + source).hexdigest()
        if not kept.exists():
            partial = kept.with_suffix(".part")
            partial.write_bytes(_HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True)))
            partial.replace(kept)
        file.with_suffix(".pyc").write_bytes(kept.read_bytes())
        file.unlink()
