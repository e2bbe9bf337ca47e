"""Reads a data folder of any format so far, whether or not a server is using it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from facedown.core import Refusal
from facedown.table.storage import reserve
from facedown.table.storage.pace import Pace

FORMAT = 2
FILE = "facedown.sqlite"


def script(name: str) -> str:
    return files(__package__).joinpath(name).read_text()


class Reader:
    def __init__(self, folder: Path) -> None:
        path = (folder / FILE).absolute()
        if not path.exists():
            raise Refusal(f"There is no Facedown data in {folder}.")
        if reserve.free_space(folder) < reserve.HEADROOM // 2:  # Even to read, SQLite makes a small file.
            reserve.cut(folder, reserve.held(folder) - reserve.HEADROOM)
        try:
            self._reading = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, check_same_thread=False)
            self.format: int = self.read("PRAGMA user_version").fetchone()[0]
            if 0 < self.format < FORMAT:
                self.read("PRAGMA temp_store = MEMORY")
                self._reading.executescript(script(f"format-{self.format}.sql"))
        except sqlite3.Error as error:
            raise Refusal(f"{path} cannot be read: {error}.") from None
        if self.format > FORMAT:
            self._reading.close()
            raise Refusal(
                f"{path} has format {self.format}, from a newer Facedown; this one reads up to {FORMAT}. "
                "Upgrade to open it."
            )
        self.pace = Pace()

    def read(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._reading.execute(sql, values)

    def keep_damaged_text(self) -> None:
        """From here on, text that is not UTF-8 is read with replacement characters, not refused."""
        self._reading.text_factory = lambda text: text.decode(errors="replace")

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """All that is read inside it is of one instant."""
        self._reading.execute("BEGIN")
        try:
            yield
        finally:
            self._reading.rollback()

    def back_up(self, target: Path) -> None:
        # Copying the file would miss the commits that are still in its write-ahead log.
        with closing(sqlite3.connect(target)) as copy:
            self._reading.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")

    def close(self) -> None:
        self._reading.close()
