"""One SQLite file with one writer. A write returns only once it would survive a power cut."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TypeVar

from facedown.core import Refusal
from facedown.table.errors import Busy, Unavailable
from facedown.table.storage import reserve
from facedown.table.storage.migration import create_schema, migrate
from facedown.table.storage.reader import FILE, FORMAT, Reader

T = TypeVar("T")

CHECKPOINT_PAGES = 10_000
"""A checkpoint holds up a move. At SQLite's default of 1,000, it does so more than once in a hundred."""
_RESERVE_EVERY = 200
"""Statements between two looks at the reserve."""
_PAGES_AT_ONCE = 64
_LOG_BYTES_AT_ONCE = 2**22

Statement = tuple[str, Sequence[object]]

_TRIAL: list[Statement] = [
    ("INSERT INTO notes VALUES (0, hex(randomblob(16384)))", ()),
    ("DELETE FROM notes WHERE number = 0", ()),
]
"""Writes as much as a step does, and leaves nothing."""

log = logging.getLogger(__name__)


class Database(Reader):
    """The one writer of a data folder. Writes that arrive during a commit share the next one."""

    not_saved = "The server could not save that, so nothing changed. Is its disk full?"

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            with ExitStack() as unless_opened:
                folder.mkdir(parents=True, exist_ok=True, mode=0o700)
                if not (folder / FILE).exists():
                    (folder / FILE).touch(mode=0o600)
                _format_of(folder)  # A newer format is refused before anything is touched.
                self._lock = unless_opened.enter_context(closing(_lock(folder)))
                self._writing = _open_for_writing(folder)
                super().__init__(folder)
                self._fill_reserve()
                unless_opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"The data folder {folder} cannot be used: {error}.") from None
        self._waiting: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._committer = ThreadPoolExecutor(1)
        self._turn = asyncio.Lock()
        self._failing = False

    async def write(self, statements: list[Statement]) -> None:
        """All of the statements, or none of them."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        await asyncio.shield(done)

    async def can_write(self) -> bool:
        """Tries it, if there is any reason for doubt."""
        if self._failing or reserve.free_space(self.folder) < reserve.LEAST:
            with suppress(Unavailable):
                await self.write(_TRIAL)
        return not self._failing

    async def remove(self, statements: list[Statement]) -> int:
        """A small write that frees space, and so may use the reserve. Counts the last statement's rows."""

        def transact() -> int:
            self._writing.execute("BEGIN IMMEDIATE")
            counts = [self._writing.execute(*statement).rowcount for statement in statements]
            self._writing.commit()
            return counts[-1]

        return await self._chore(transact, statements)

    async def shrink(self) -> None:
        """Gives unused pages back to the disk, a few at a time."""
        wal = self.folder / f"{FILE}-wal"

        def vacuum() -> bool:
            before = self._pragma("page_count")
            self._writing.executescript(f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE})")
            self._checkpoint()
            return self._pragma("page_count") < before

        def finish() -> None:
            self._checkpoint("TRUNCATE")
            reserve.cut(self.folder, reserve.LEAST + reserve.HEADROOM)
            self._fill_reserve()

        def shorten_log() -> bool:
            """SQLite cuts the log to its limit at the first write after a checkpoint."""
            before = wal.stat().st_size
            self._checkpoint()
            self._pragma(f"journal_size_limit = {max(0, before - _LOG_BYTES_AT_ONCE)}")
            try:
                self._writing.execute(f"PRAGMA user_version = {FORMAT}")
            finally:
                self._pragma("journal_size_limit = -1")
            return _LOG_BYTES_AT_ONCE < wal.stat().st_size < before

        for piece in (vacuum, shorten_log):
            while await self._chore(piece):
                pass
        await self._chore(finish)

    async def checkpoint(self) -> None:
        """A long job calls it as it goes, so that no one checkpoint has much to do."""
        await self._chore(self._checkpoint)

    async def settle(self) -> None:
        if self._draining:
            await self._draining
        async with self._turn:  # A chore may be under way.
            pass

    def close(self) -> None:
        self._committer.shutdown()
        super().close()
        self._writing.close()
        self._lock.close()

    async def _drain(self) -> None:
        while self._waiting:
            async with self._turn:
                group, self._waiting = self._waiting, []
                together = len(group) > 1 and await self._attempt([s for write, _ in group for s in write])
                for statements, done in group:
                    # If the group failed, each tries alone: one table's trouble is not the others'.
                    if together or await self._attempt(statements):
                        done.set_result(None)
                    else:
                        done.set_exception(Unavailable(self.not_saved))

    async def _attempt(self, statements: list[Statement]) -> bool:
        try:
            if self._unreserved > _RESERVE_EVERY:
                self._fill_reserve()
            self._unreserved += len(statements)
            # Only the commit waits for the disk. Each trip to a thread would have to win the GIL back.
            self._writing.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._writing.execute(sql, values)
            await self._flush(statements)
            await asyncio.get_running_loop().run_in_executor(self._committer, self._commit)
        except Exception as error:
            self._fail(error)
            return False
        self._failing = False
        return True

    async def _flush(self, statements: Sequence[Statement]) -> None:
        """Comes before each commit, for a folder that is itself only memory. If it raises, none is made."""

    def _commit(self) -> None:
        self._writing.commit()

    async def _chore(self, work: Callable[[], T], statements: Sequence[Statement] = ()) -> T:
        """Runs off the server's thread, between two commits, and takes the reserve if it must."""

        def insist() -> T:
            try:
                return work()
            except sqlite3.OperationalError:
                self._writing.rollback()
                reserve.cut(self.folder, 0)
                self._checkpoint()
                return work()

        def attempt() -> T:
            try:
                return insist()
            except sqlite3.Error as error:
                self._fail(error)
                raise Unavailable(self.not_saved) from None

        async def in_turn() -> T:
            async with self._turn:
                await self._flush(statements)
                return await asyncio.get_running_loop().run_in_executor(self._committer, attempt)

        await self.pace.rest()
        return await asyncio.shield(in_turn())  # The turn must last as long as the thread's work does.

    def _fail(self, error: Exception) -> None:
        log.error("A write failed: %s", error)
        self._failing = True
        with suppress(sqlite3.Error):
            self._writing.rollback()

    def _checkpoint(self, mode: str = "PASSIVE") -> None:
        """Moves the log into the database, so that the log's space can be used again. It waits for nobody."""
        patience = self._pragma("busy_timeout")
        self._pragma("busy_timeout = 0")
        try:
            self._pragma(f"wal_checkpoint({mode})")
        finally:
            self._pragma(f"busy_timeout = {patience}")

    def _fill_reserve(self) -> None:
        """Before a delete, the database's file must be able to take in the new pages of its log."""
        owed = self._pragma("page_count") * self._pragma("page_size") - (self.folder / FILE).stat().st_size
        reserve.grow(self.folder, reserve.LEAST + max(0, owed))
        self._unreserved = 0

    def _pragma(self, pragma: str) -> int:
        value: int = self._writing.execute(f"PRAGMA {pragma}").fetchone()[0]
        return value


def _format_of(folder: Path) -> int:
    with closing(Reader(folder)) as reader:
        return reader.format


def _open_for_writing(folder: Path) -> sqlite3.Connection:
    found = _format_of(folder)
    if 0 < found < FORMAT:
        migrate(folder)
    writing = sqlite3.connect(folder / FILE, isolation_level=None, check_same_thread=False)
    writing.execute("PRAGMA synchronous = FULL")
    writing.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the drive's own cache.
    if found == 0:
        create_schema(writing)
    writing.execute("PRAGMA journal_mode = WAL")
    writing.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
    # Wiping each freed page would need as much room as it frees. Those pages are cut off the file anyway.
    writing.execute("PRAGMA secure_delete = FAST")
    return writing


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
