"""Backups: writing one, merging one in, the automatic ones, and going back to one."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from examfit.engine.base.errors import InputError
from examfit.engine.base.files import replacing
from examfit.engine.base.locations import Home
from examfit.engine.store import records
from examfit.engine.store.database import (
    DAMAGE,
    Store,
    Unusable,
    automatic_backups,
    uri,
    version_fault,
)
from examfit.engine.store.soundness import rows_are_sound
from examfit.i18n import _

KEPT_BACKUPS = 5


class Merged(Struct, frozen=True):
    answers: int
    exams: int


def _read_only(path: Path) -> str:
    return f"{uri(path)}?mode=ro"


def _is_sound(db: sqlite3.Connection, thorough: bool) -> bool:
    check = "integrity_check" if thorough else "quick_check"
    pages_are_sound = db.execute(f"PRAGMA {check}(1)").fetchone() == ("ok",)
    return pages_are_sound and (not thorough or rows_are_sound(db))


def _backup_fault(path: Path, *, thorough: bool = True) -> str:
    """Why `path` is no usable backup; empty if it is one."""
    if not path.is_file():
        return _("There is no such file.")
    try:
        with closing(sqlite3.connect(_read_only(path), uri=True)) as db:
            db.execute("PRAGMA trusted_schema = OFF")
            if (fault := version_fault(db)) or _is_sound(db, thorough):
                return fault
    except DAMAGE:
        pass
    return _("It is damaged, or it is not an examfit backup.")


def _check(store: Store, *, thorough: bool = False) -> None:
    with store.reading() as db:
        if not _is_sound(db, thorough):
            raise store.unusable(_("It is damaged."))


def back_up(store: Store, path: Path) -> None:
    """Write all progress to one file. Only an earlier backup is ever replaced."""
    if path.exists():
        is_store = store.path.exists() and path.samefile(store.path)
        is_other = path.is_dir() or (path.stat().st_size and _backup_fault(path, thorough=False))
        if is_store or is_other:
            message = _("{path} exists and is not a backup that this version wrote. Name another.")
            raise InputError(message.format(path=path))
    _check(store)
    _copy(store, path)


def _copy(store: Store, path: Path) -> None:
    with replacing(path) as draft, store.reading() as db:
        try:
            db.execute("VACUUM INTO ?", [uri(draft)])
        except sqlite3.OperationalError as error:
            message = _("Cannot write {path}: {reason}.")
            raise InputError(message.format(path=path, reason=error)) from error
        with draft.open("r+b") as file:
            os.fsync(file.fileno())


def back_up_automatically(home: Home, today: datetime) -> None:
    """Keep one backup for each of the last few days of use. It opens its own connection.

    Only damage is reported, or a student would go on for weeks with a store that has no backups.
    """
    try:
        _rotate_backups(home, today)
    except Unusable:
        raise
    except (InputError, OSError):
        pass


def _rotate_backups(home: Home, today: datetime) -> None:
    with closing(Store(home, create=False)) as store:
        with store.reading() as db:
            query = "SELECT EXISTS (SELECT 1 FROM attempts UNION ALL SELECT 1 FROM settings)"
            if not db.execute(query).fetchone()[0]:
                return
        _check(store)
        _copy(store, home.backups / f"progress-{today:%Y-%m-%d}.sqlite")
        for old in automatic_backups(home)[KEPT_BACKUPS:]:
            old.unlink()
        # A copy that was under way when the program ended has left its draft.
        for draft in home.backups.glob(".progress-*"):
            if not draft.name.startswith(f".progress-{today:%Y-%m-%d}"):
                draft.unlink()


def merge(store: Store, path: Path) -> Merged:
    """Add what the backup has and this store lacks. An exam in progress stays on its machine."""
    refusal = _("Cannot merge {path}. {reason} Nothing was changed.")
    if fault := _backup_fault(path):
        raise InputError(refusal.format(path=path, reason=fault))
    if store.path.exists() and path.samefile(store.path):
        return Merged(0, 0)
    _check(store)
    with store.reading() as db:
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("ATTACH ? AS other", [_read_only(path)])
    try:
        with store.writing() as db:
            try:
                return _unite(db)
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode & 0xFF not in (
                    sqlite3.SQLITE_CONSTRAINT,
                    sqlite3.SQLITE_ERROR,
                ):
                    raise
                reason = _("It is damaged ({error}).").format(error=error)
                raise InputError(refusal.format(path=path, reason=reason)) from error
    finally:
        with store.reading() as db:
            db.execute("DETACH other")


def _unite(db: sqlite3.Connection) -> Merged:
    changed = db.execute(
        "SELECT course, question FROM other.attempts WHERE id NOT IN (SELECT id FROM main.attempts)"
        " OR (id IN (SELECT id FROM other.undone) AND id NOT IN main.undone) GROUP BY 1, 2"
    ).fetchall()
    added = {
        table: db.execute(
            f"INSERT INTO main.{table} SELECT * FROM other.{table} WHERE true"
            " ON CONFLICT DO NOTHING"
        ).rowcount
        for table in ("variants", "attempts", "undone", "settings")
    }
    exams = db.execute(
        "REPLACE INTO main.exams SELECT * FROM other.exams WHERE finished IS NOT NULL"
        " AND id NOT IN (SELECT id FROM main.exams WHERE finished IS NOT NULL)"
    ).rowcount
    records.replay(db, changed)
    return Merged(added["attempts"], exams)


def restore(home: Home, now: datetime) -> tuple[Path | None, Path | None]:
    """Set an unusable store aside and go on from the latest sound backup; returns the two.

    A store that is only locked, or on a full disk, is left where it is.
    """
    existed = home.store.exists()
    if existed and _is_usable(home):
        raise InputError(
            _("Your progress is sound, so nothing was changed. `examfit merge FILE` adds a backup.")
        )
    backup = _best_backup(home)
    if not existed and not backup:
        raise InputError(_("There is no automatic backup in {path}.").format(path=home.backups))
    aside = home.data / f"set-aside-{now:%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.sqlite"
    with replacing(home.store) as draft:
        if backup:
            shutil.copyfile(backup, draft)
        else:
            draft.touch()
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{home.store}{suffix}").rename(f"{aside}{suffix}")
    if not backup:
        home.store.unlink()
    return aside if existed else None, backup


def _best_backup(home: Home) -> Path | None:
    """A row may have gone bad before the oldest backup. That is no reason to start anew."""
    for thorough in (True, False):
        for path in automatic_backups(home):
            if not _backup_fault(path, thorough=thorough):
                return path
    return None


def _is_usable(home: Home) -> bool:
    try:
        with closing(Store(home, create=False)) as store:
            _check(store, thorough=True)
    except Unusable:
        return False
    return True
