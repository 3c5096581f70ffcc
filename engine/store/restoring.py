"""Bringing back all that the automatic backups and a damaged store still hold."""

import os
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from examfit.engine.base.counting import Progress, stage, unwatched
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.store import attempts, records, sources
from examfit.engine.store.database import DAMAGE, Store, Unusable, automatic_backups, locked, uri
from examfit.engine.store.sources import NoBackup, Source
from examfit.engine.store.tables import Key, StoredTable
from examfit.engine.store.transfer import take
from examfit.i18n import _


class Restored(Struct, frozen=True):
    aside: Path | None  # where the damaged store is kept
    answers: int  # in the store now
    losses: tuple[str, ...]  # what was damaged and is in no backup, by name


def restore(home: Home, now: datetime, progress: Progress = unwatched) -> Restored:
    """A store that is only locked, or on a full disk, is left where it is."""
    # An earlier restore may have been interrupted, so what it set aside is read again.
    files = [*automatic_backups(home), *sorted(home.backups.glob("set-aside-*.sqlite"))]
    existed = home.store.exists()
    if not existed and not files:
        raise InputError(_("There is no automatic backup in {path}.").format(path=home.backups))
    held = _keys_if_sound(home) if existed else None
    is_new = held is None
    aside = _set_aside(home, now) if existed and is_new else None
    files, held = [aside, *files] if aside else files, held or set()
    added: Counter[StoredTable] = Counter()
    with closing(Store(home, anew=True)) as store:
        for number, path in enumerate(files):
            step = stage(progress, 70 * number // len(files), 70 * (number + 1) // len(files))
            with suppress(NoBackup), sources.opened(path) as source:
                added += take(store, source, held, step, unfinished=is_new)
        records.refresh(store, stage(progress, 70, 100))
        progress(100, 100)
        answers = attempts.count(store)
    if not is_new and not added:
        raise InputError(
            _("Your progress is sound, so nothing was changed. `examfit merge FILE` adds a backup.")
        )
    return Restored(aside, answers, _losses(aside, held) if aside else ())


def start_anew(home: Home, now: datetime) -> Path:
    """Move the backups of a deleted store out of the way, and return where they are."""
    return home.backups.rename(home.backups.with_name(f"backups-until-{_stamp(now)}"))


def _stamp(now: datetime) -> str:
    return f"{now:%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}"


def _keys_if_sound(home: Home) -> set[Key] | None:
    with suppress(Unusable), closing(Store(home)) as store, store.reading() as db:
        source = Source(db)
        keys = source.keys()
        if not source.losses() and source.has_sound_structure():
            return keys
    return None


def _set_aside(home: Home, now: datetime) -> Path:
    # A copy that still had the store open would go on writing to the file that is set aside.
    try:
        with closing(sqlite3.connect(uri(home.store), timeout=1, uri=True)) as db:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except DAMAGE as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            raise locked(home.store) from error
    home.backups.mkdir(exist_ok=True)
    aside = home.backups / f"set-aside-{_stamp(now)}.sqlite"
    for suffix in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{home.store}{suffix}").rename(f"{aside}{suffix}")
    return aside


def _losses(aside: Path, held: set[Key]) -> tuple[str, ...]:
    with suppress(NoBackup), sources.opened(aside) as source:
        for _unfinished in source.beyond(held):
            pass  # reading is what finds the damage
        return tuple(source.losses(held))
    return (_("whatever was newer than the last backup"),)
