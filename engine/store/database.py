"""Opening the store, and turning SQLite's faults into messages that say what to do."""

import sqlite3
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

import msgspec

from examfit.engine.base.errors import InputError, ProgressGone
from examfit.engine.base.locations import Home
from examfit.engine.store import migration
from examfit.i18n import _

T = TypeVar("T")

VERSION = 2
APPLICATION_ID = 0x45584654  # "EXFT"
PATIENCE = 20.0  # seconds to wait for another copy's transaction
# A long job holds the write lock for TURN seconds at a time, and then leaves it free for PAUSE.
# A waiting copy tries again at least every 25 ms at first, so it gets in at the first pause.
TURN, PAUSE = 0.06, 0.03
_READ_AHEAD = 4000
# SQLite quotes a damaged schema in its message, which Python then fails to decode.
DAMAGE = (sqlite3.DatabaseError, UnicodeDecodeError, zlib.error, msgspec.DecodeError)


class StoreError(InputError):
    pass


class Unusable(StoreError):
    """The fault is in the file itself, and not in the disk, the folder or a lock."""


def automatic_backups(home: Home) -> list[Path]:
    """The latest first."""
    found = home.backups.glob("progress-*.sqlite")
    return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def uri(path: Path) -> str:
    text = path.absolute().as_uri()
    # SQLite wants a Windows share's server in the path, not as the URI's host.
    return text if text.startswith("file:///") else text.replace("file://", "file:////", 1)


def connect(target: str) -> sqlite3.Connection:
    db = sqlite3.connect(target, timeout=PATIENCE, isolation_level=None, uri=True)
    # A text that is no longer UTF-8 must fail its row's checksum, and not the whole query.
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    return db


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_gone(home: Home) -> bool:
    """Whether there was a store, to judge by its backups, and is none now."""
    return not home.store.exists() and any(home.backups.glob("*.sqlite"))


def locked(path: Path) -> StoreError:
    message = _("Another program has locked {path}. Close it and try again.")
    return StoreError(message.format(path=path))


def version_fault(db: sqlite3.Connection) -> str:
    """Why this program cannot use that database; empty if it can."""
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or version(db) < 1:
        return _("It does not hold examfit progress.")
    if version(db) > VERSION:
        return _("It was written by a newer version of examfit. Upgrade examfit to use it.")
    return ""


class Store:
    """With `create=False` a missing store reads as empty and stays missing.

    One that has left backups behind is reported as gone, unless it is to begin `anew`.
    """

    def __init__(self, home: Home, *, create: bool = True, anew: bool = False) -> None:
        self.home = home
        self.path = home.store
        with self._guarded():
            if is_gone(home) and not anew:
                message = _("Your progress in {path} is gone, but its backups are still there.")
                raise ProgressGone(message.format(path=self.path))
            existed = self.path.exists()
            if existed and not self.path.stat().st_size and automatic_backups(home):
                raise self.unusable(_("The file is empty."))
            if create:
                home.data.mkdir(parents=True, exist_ok=True)
            self._db = connect(uri(self.path) if create or existed else ":memory:")
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _is_blank(self) -> bool:
        return not self._db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]

    def _prepare(self) -> None:
        # An answer is on the disk, not only in the system's buffers, before its feedback shows.
        # On macOS a plain fsync leaves it in the drive's cache. Other systems ignore `fullfsync`.
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA fullfsync = ON")
        if self._is_blank():
            with self.writing() as db:
                if self._is_blank():  # another copy may have been quicker
                    migration.create_missing_tables(db)
                    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    db.execute(f"PRAGMA user_version = {VERSION}")
        if fault := version_fault(self._db):
            raise self.unusable(fault)
        self._use_write_ahead_log()
        if version(self._db) < VERSION:
            with self.writing() as db:
                if version(db) < VERSION:
                    migration.upgrade_store(db)
                    db.execute(f"PRAGMA user_version = {VERSION}")

    def _use_write_ahead_log(self) -> None:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                self._db.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                # For this one statement SQLite does not wait for other copies by itself.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._guarded():
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which holds the write lock from its start."""
        with self._guarded(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    def write_in_turns(
        self,
        items: Iterable[T],
        write: Callable[[sqlite3.Connection, T], object],
        after_turn: Callable[[int], object] = lambda written: None,
    ) -> None:
        """A long job as short transactions, so that another copy's typing never waits for it."""
        coming, written, released = iter(items), 0, 0.0
        ready = deque(islice(coming, _READ_AHEAD))
        while ready:
            time.sleep(max(released + PAUSE - time.monotonic(), 0))
            with self.writing() as db:
                end = time.monotonic() + TURN
                while ready and time.monotonic() < end:
                    write(db, ready.popleft())
                    written += 1
            released = time.monotonic()
            after_turn(written)
            ready.extend(islice(coming, _READ_AHEAD - len(ready)))

    @property
    def revision(self) -> tuple[int, int]:
        """Changes whenever this or another copy has written."""
        with self.reading() as db:
            return db.total_changes, db.execute("PRAGMA data_version").fetchone()[0]

    @property
    def fingerprint(self) -> str:
        """Changes with any answer, undo or setting. Unlike `revision`, it holds between runs."""
        with self.reading() as db:
            query = (
                "SELECT (SELECT rowid || id FROM attempts ORDER BY rowid DESC LIMIT 1),"
                " (SELECT count(*) FROM undone), (SELECT count(*) FROM stale),"
                " count(*), total(turn) FROM settings"
            )
            return str(db.execute(query).fetchone())

    @property
    def has_written(self) -> bool:
        return self._db.total_changes > 0

    def close(self) -> None:
        self._db.close()

    def unusable(self, reason: str) -> Unusable:
        message = _("Cannot use your progress in {path}. {reason} The file was left as it is.")
        offer = _(
            "`examfit restore` sets it aside, and goes on with all that can be read from it and "
            "from the automatic backups."
        )
        return Unusable(f"{message.format(path=self.path, reason=reason)}\n{offer}")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (*DAMAGE, OSError) as error:
            raise self._explained(error) from error

    def _explained(self, error: Exception) -> StoreError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return locked(self.path)
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            message = _("Cannot save to {path}: the disk is full or failing. Free some space.")
        elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(
            error, OSError
        ):
            message = _(
                "Cannot save to {path}: the folder is read-only or full. "
                "Allow writing there, or set EXAMFIT_HOME to another folder."
            )
        else:
            return self.unusable(_("It is damaged ({error}).").format(error=error))
        return StoreError(message.format(path=self.path))
