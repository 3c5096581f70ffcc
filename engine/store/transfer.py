"""Merging: adding to the store what a backup has and the store lacks."""

import sqlite3
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct

from examfit.engine.base.counting import Progress, stage, unwatched
from examfit.engine.base.errors import InputError
from examfit.engine.store import records, sources, writings
from examfit.engine.store.checksums import Row, insert
from examfit.engine.store.database import Store
from examfit.engine.store.sources import NoBackup, Source
from examfit.engine.store.tables import ATTEMPTS, EXAMS, SETTINGS, Key, StoredTable
from examfit.i18n import _


class Merged(Struct, frozen=True):
    answers: int
    exams: int
    losses: tuple[str, ...] = ()  # what was damaged and is left out, by name
    doubled: tuple[str, ...] = ()  # the notes and cards that both machines have changed


def merge(store: Store, path: Path, progress: Progress = unwatched) -> Merged:
    """Each step stands on its own, so a merge that is interrupted can simply be run again."""
    with ExitStack() as stack:
        try:
            backup = stack.enter_context(sources.opened(path))
        except NoBackup as fault:
            message = _("Cannot merge {path}. {reason} Nothing was changed.")
            raise InputError(message.format(path=path, reason=fault)) from fault
        with store.reading() as db:
            own = Source(db)
            if not own.has_sound_structure():
                raise store.unusable(_("It is damaged."))
            held = own.keys(stage(progress, 0, 10))
        had = set(held)
        doubled_before = writings.doubled(store)
        added = take(store, backup, held, stage(progress, 10, 60))
        losses = backup.losses(held)
    records.refresh(store, stage(progress, 60, 100))
    progress(100, 100)
    doubled = [text for key, text in writings.doubled(store).items() if key not in doubled_before]
    taken_back = {key[1:] for key in held if key[0] == "undone"}
    answers = sum(key[0] == ATTEMPTS.name and key[1:] not in taken_back for key in held - had)
    return Merged(answers, added[EXAMS], tuple(losses), tuple(doubled))


def take(
    store: Store, source: Source, held: set[Key], progress: Progress, *, unfinished: bool = False
) -> Counter[StoredTable]:
    """Copy the rows that are not among `held`, which grows by them. `records.refresh` must follow.

    An exam in progress stays on its machine, and is taken only with `unfinished`.
    """
    added: Counter[StoredTable] = Counter()

    def write(db: sqlite3.Connection, found: tuple[StoredTable, Row]) -> None:
        table, row = found
        if table.is_final(row):
            # What this replaces is damaged, or an exam that was handed in elsewhere.
            insert(db, table.name, row, "REPLACE")
            held.add(table.key(row))
            added[table] += 1
        elif unfinished:
            insert(db, table.name, row, "IGNORE")
        if table.moves_memory:
            records.mark_stale(db, row[0])
        elif table is SETTINGS and row[1] == "replaced":
            records.mark_question_stale(db, row[0], row[2])

    store.write_in_turns(source.beyond(held, progress), write)
    return added
