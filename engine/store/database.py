"""Opening the store, and turning SQLite's faults into messages that say what to do."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.i18n import _

VERSION = 1
APPLICATION_ID = 0x45584654  # "EXFT"
PATIENCE = 20.0  # seconds to wait for another copy's transaction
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


def version_fault(db: sqlite3.Connection, schema: str = "main") -> str:
    """Why this program cannot use that database; empty if it can."""
    if db.execute(f"PRAGMA {schema}.application_id").fetchone()[0] != APPLICATION_ID:
        return _("It does not hold examfit progress.")
    if db.execute(f"PRAGMA {schema}.user_version").fetchone()[0] > VERSION:
        return _("It was written by a newer version of examfit. Upgrade examfit to use it.")
    return ""


class Store:
    """With `create=False` a missing store reads as empty and stays missing."""

    def __init__(self, home: Home, *, create: bool = True) -> None:
        self.home = home
        self.path = home.store
        with self._guarded():
            existed = self.path.exists()
            if existed and not self.path.stat().st_size and automatic_backups(home):
                raise self.unusable(_("The file is empty."))
            if create:
                home.data.mkdir(parents=True, exist_ok=True)
            target = uri(self.path) if create or existed else ":memory:"
            self._db = sqlite3.connect(target, timeout=PATIENCE, isolation_level=None, uri=True)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _is_blank(self) -> bool:
        return not self._db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]

    def _prepare(self) -> None:
        if self._is_blank():
            with self.writing() as db:
                if self._is_blank():  # another copy may have been quicker
                    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
                    for statement in schema.split(";\n"):
                        db.execute(statement)
                    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    db.execute(f"PRAGMA user_version = {VERSION}")
        if fault := version_fault(self._db):
            raise self.unusable(fault)
        self._use_write_ahead_log()
        # An answer is on the disk, not only in the system's buffers, before its feedback shows.
        self._db.execute("PRAGMA synchronous = FULL")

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
                " (SELECT count(*) FROM undone), count(*), total(turn) FROM settings"
            )
            return str(db.execute(query).fetchone())

    @property
    def has_written(self) -> bool:
        return self._db.total_changes > 0

    def close(self) -> None:
        self._db.close()

    def unusable(self, reason: str) -> Unusable:
        message = _("Cannot use your progress in {path}. {reason} The file was left as it is.")
        offer = _("There is no automatic backup. `examfit restore` sets it aside and starts anew.")
        if backups := automatic_backups(self.home):
            offer = _("`examfit restore` sets it aside and goes on from the backup {backup}.")
            offer = offer.format(backup=backups[0])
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
            message = _("Another program has locked {path}. Close it and try again.")
        elif code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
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
