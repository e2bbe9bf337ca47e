"""One SQLite file with one writer. A write returns only once it would survive a power cut."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from facedown.core import Refusal
from facedown.table.errors import Busy, Unavailable

FORMAT = 1
FILE = "facedown.sqlite"
CHECKPOINT_PAGES = 10_000
"""A checkpoint holds up a move. At SQLite's default of 1,000, it does so more than once in a hundred."""

Statement = tuple[str, Sequence[object]]

log = logging.getLogger(__name__)


class Reader:
    """Reads a data folder, whether or not a server is using it."""

    def __init__(self, folder: Path) -> None:
        path = (folder / FILE).absolute()
        if not path.exists():
            raise Refusal(f"There is no Facedown data in {folder}.")
        try:
            self._reading = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, check_same_thread=False)
            self.format: int = self.read("PRAGMA user_version").fetchone()[0]
        except sqlite3.Error as error:
            raise Refusal(f"{path} cannot be read: {error}.") from None
        if self.format > FORMAT:
            self._reading.close()
            raise Refusal(
                f"{path} has format {self.format}, from a newer Facedown; this one reads up to {FORMAT}. "
                "Upgrade to open it."
            )

    def read(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._reading.execute(sql, values)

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


class Database(Reader):
    """The one writer of a data folder. Writes that arrive during a commit share the next one."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if not (folder / FILE).exists():
                (folder / FILE).touch(mode=0o600)
            Reader(folder).close()  # A newer format is refused before anything is touched.
            self._lock = _lock(folder)
            super().__init__(folder)
            self._writing = sqlite3.connect(folder / FILE, isolation_level=None, check_same_thread=False)
            self._writing.execute("PRAGMA journal_mode = WAL")
            self._writing.execute("PRAGMA synchronous = FULL")
            self._writing.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
            if self.format == 0:
                schema = files(__package__).joinpath("schema.sql").read_text()
                self._writing.executescript(f"BEGIN; {schema} PRAGMA user_version = {FORMAT}; COMMIT;")
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"The data folder {folder} cannot be used: {error}.") from None
        self._waiting: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._committer = ThreadPoolExecutor(1)

    async def write(self, statements: list[Statement]) -> None:
        """All of the statements, or none of them."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        await asyncio.shield(done)

    async def settle(self) -> None:
        if self._draining:
            await self._draining

    def close(self) -> None:
        self._committer.shutdown()
        super().close()
        self._writing.close()
        self._lock.close()

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            together = len(group) > 1 and await self._attempt([each for write, _ in group for each in write])
            for statements, done in group:
                # If the group failed, each tries alone: one table's trouble is not the others'.
                if together or await self._attempt(statements):
                    done.set_result(None)
                else:
                    done.set_exception(
                        Unavailable("The server could not save that, so nothing changed. Is its disk full?")
                    )

    async def _attempt(self, statements: list[Statement]) -> bool:
        try:
            # Only the commit waits for the disk. Each trip to a thread would have to win the GIL back.
            self._writing.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._writing.execute(sql, values)
            await asyncio.get_running_loop().run_in_executor(self._committer, self._commit)
        except Exception as error:
            log.error("A write failed: %s", error)
            with suppress(sqlite3.Error):
                self._writing.rollback()
            return False
        return True

    def _commit(self) -> None:
        self._writing.commit()


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's own lock works on every system, and ends with the process."""
    lock = sqlite3.connect(folder / "facedown.lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        raise Busy(
            f"Another Facedown is using {folder}. Stop it first, or choose another folder with --data."
        ) from None
    return lock
