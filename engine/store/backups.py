"""Writing backups. None is replaced or dropped while it holds something that the new one lacks."""

import os
import sqlite3
from collections.abc import Set
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.engine.base.files import may_replace, replacing
from examfit.engine.base.locations import Home
from examfit.engine.store import sources
from examfit.engine.store.database import Store, Unusable, automatic_backups, uri
from examfit.engine.store.sources import NoBackup, Source
from examfit.engine.store.tables import TABLES, Key
from examfit.i18n import _

KEPT_BACKUPS = 5


def back_up(store: Store, path: Path) -> list[str]:
    """Write all progress to one file. Returns what to tell the student of damage in the store."""
    with replacing(path) as draft:
        held, warnings = _copy(store, draft, path)
        is_store = path.exists() and store.path.exists() and path.samefile(store.path)
        if is_store or not may_replace(path, lambda old: _is_within(old, held)):
            if _holds_more(path, held):
                message = _(
                    "{path} holds progress that this machine lacks, so it was not replaced. "
                    "Add it with `examfit merge` first, or name another file."
                )
            else:
                message = _("{path} exists and is not a sound backup. Name another file.")
            raise InputError(message.format(path=path))
    return warnings


def back_up_automatically(home: Home, today: datetime) -> list[str]:
    """Keep a backup of each of the last days of use, and return what to tell the student.

    It opens its own connection, so it can run in any thread.
    """
    try:
        with closing(Store(home, create=False)) as store:
            return [] if _is_empty(store) else _rotate(store, today)
    except Unusable as fault:
        return [str(fault)]
    except (InputError, OSError) as fault:
        return [_("No automatic backup was made. {reason}").format(reason=fault)]


def damage_in(store: Store) -> list[str]:
    """What to tell the student of damage in the store; nothing if it is sound."""
    with store.reading() as db:
        source = Source(db)
        source.keys()
        return _warnings(store, source.losses())


def _warnings(store: Store, losses: list[str]) -> list[str]:
    with store.reading() as db:
        if not losses and Source(db).has_sound_structure():
            return []
    heading = _("Your progress in {path} has damage.").format(path=store.path)
    advice = _("`examfit restore` repairs it from the automatic backups, and keeps all the rest.")
    return ["\n".join([heading, *(f"  {name}" for name in losses), advice])]


def _copy(store: Store, draft: Path, path: Path) -> tuple[set[Key], list[str]]:
    """Write the draft of `path` and read it back: what it holds, and the warnings of damage."""
    message = _("Cannot write {path}: {reason}.")
    with store.reading() as db:
        try:
            db.execute("VACUUM INTO ?", [uri(draft)])
        except sqlite3.OperationalError as error:
            raise InputError(message.format(path=path, reason=error)) from error
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    with sources.opened(draft) as copy:
        return copy.keys(), _warnings(store, copy.losses())


def _is_within(path: Path, held: Set[Key]) -> bool:
    """Whether the file is known to hold nothing more. Of an unreadable one that is not known."""
    with suppress(NoBackup), sources.opened(path) as source:
        return not source.holds_more_than(held) and source.is_whole
    return False


def _holds_more(path: Path, held: Set[Key]) -> bool:
    with suppress(NoBackup), sources.opened(path) as source:
        return source.holds_more_than(held)
    return False


def _is_empty(store: Store) -> bool:
    with store.reading() as db:
        return not any(db.execute(f"SELECT 1 FROM {table.name}").fetchone() for table in TABLES)


def _rotate(store: Store, today: datetime) -> list[str]:
    home, stem = store.home, f"progress-{today:%Y-%m-%d}"
    path = home.backups / f"{stem}.sqlite"
    earlier = automatic_backups(home)
    with replacing(path) as draft:
        held, warnings = _copy(store, draft, path)
        if not may_replace(path, lambda old: _is_within(old, held)):
            names = (path.with_stem(f"{stem}-{number}") for number in count(2))
            aside = next(name for name in names if not name.exists())
            earlier = [aside if old == path else old for old in earlier]
            path.rename(aside)
    earlier = [old for old in earlier if old != path]
    recent, surplus = earlier[: KEPT_BACKUPS - 1], earlier[KEPT_BACKUPS - 1 :]
    kept, covered = recent[:1], held
    for old in surplus:
        if _is_within(old, covered):
            old.unlink(missing_ok=True)
            continue
        kept.append(old)
        with suppress(NoBackup), sources.opened(old) as source:
            covered = covered | source.keys()
    if not warnings and (richer := next((old for old in kept if _holds_more(old, held)), None)):
        message = _("The backup {path} holds progress that is missing. `examfit restore` adds it.")
        warnings.append(message.format(path=richer))
    # A copy that was under way when the program ended has left its draft.
    for left in home.backups.glob(".progress-*"):
        if not left.name.startswith(f".{stem}"):
            left.unlink(missing_ok=True)
    return warnings
