"""Reading all that is sound from a store or a backup of either version, however damaged."""

import re
import sqlite3
from collections.abc import Iterator, Set
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path

from examfit.engine.base.counting import Progress, unwatched
from examfit.engine.base.errors import InputError
from examfit.engine.store import migration, records
from examfit.engine.store.checksums import Row
from examfit.engine.store.database import DAMAGE, VERSION, connect, uri, version, version_fault
from examfit.engine.store.tables import TABLES, Key, StoredTable
from examfit.i18n import _

_MOST_NAMED = 20
_LONGEST_GAP = 5000  # unreadable row numbers in a run, after which a damaged table has ended


class NoBackup(InputError):
    """Nothing can be read from the file. The message says why."""


class Source:
    """It remembers the damage that it has met, for `losses`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._is_old = version(db) < VERSION
        self._damaged: dict[Key, tuple[StoredTable, Row]] = {}
        self.is_whole = True  # no table has broken off

    def beyond(
        self, held: Set[Key], progress: Progress = unwatched
    ) -> Iterator[tuple[StoredTable, Row]]:
        """The sound rows that are not among `held`."""
        rows = ((table, row) for table in TABLES for row in self._rows(table))
        for done, (table, row) in enumerate(rows):
            if done % 500 == 0:
                progress(min(done, self._size), self._size)
            if (key := table.key(row)) in held:
                continue
            if table.is_sound(row):
                yield table, row
            else:
                self._damaged[key] = table, row

    def keys(self, progress: Progress = unwatched) -> set[Key]:
        """All that a merge would take from here."""
        rows = self.beyond(frozenset(), progress)
        return {table.key(row) for table, row in rows if table.is_final(row)}

    def holds_more_than(self, held: Set[Key]) -> bool:
        return any(table.is_final(row) for table, row in self.beyond(held))

    def losses(self, held: Set[Key] = frozenset()) -> list[str]:
        """The damaged rows by name, except those of which `held` has a sound copy."""
        lost = [found for key, found in self._damaged.items() if key not in held]
        names = [table.name_of(self._db, row) for table, row in lost[:_MOST_NAMED]]
        if more := len(lost) - len(names):
            names.append(_("and {count} more").format(count=more))
        return names if self.is_whole else [*names, _("a part of the file that cannot be read")]

    def has_sound_structure(self) -> bool:
        """Whether it is safe to go on working in: pages, indexes, the schema and `memory`."""
        with suppress(*DAMAGE):
            pages = self._db.execute("PRAGMA integrity_check(1)").fetchone()
            return pages == ("ok",) and _has_schema(self._db) and records.are_sound(self._db)
        return False

    @cached_property
    def _size(self) -> int:
        size = 0
        for table in TABLES:
            with suppress(*DAMAGE):
                size += self._db.execute(f"SELECT count(*) FROM {table.name}").fetchone()[0]
        return size

    def _rows(self, table: StoredTable) -> Iterator[Row]:
        rows = self._scan(table.name)
        return iter(migration.upgraded_rows(table.name, rows)) if self._is_old else rows

    def _scan(self, table: str) -> Iterator[Row]:
        read = 0
        try:
            # The columns are read under new names, as a damaged one may no longer be UTF-8.
            columns = self._db.execute("SELECT 'c' || cid FROM pragma_table_info(?)", [table])
            names = ", ".join(name for (name,) in columns)
            query = f"WITH t ({names}) AS (SELECT * FROM {table} NOT INDEXED) SELECT * FROM t"
            for row in self._db.execute(query):
                read += 1
                yield row
        except DAMAGE:
            self.is_whole = False
            yield from self._one_by_one(table, read + 1)

    def _one_by_one(self, table: str, number: int) -> Iterator[Row]:
        """A scan ends at a damaged page, but the rows behind it can be found by their numbers."""
        end = number + _LONGEST_GAP
        while number < end:
            with suppress(*DAMAGE):
                query = f"SELECT * FROM {table} WHERE rowid = ?"
                if row := self._db.execute(query, [number]).fetchone():
                    end = number + _LONGEST_GAP
                    yield row
            number += 1


def _has_schema(db: sqlite3.Connection) -> bool:
    """A changed letter in a column's name or a constraint passes SQLite's own check."""

    def statements(of: sqlite3.Connection) -> set[str]:
        rows = of.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
        return {re.sub(r"--.*|\s", "", str(sql)) for (sql,) in rows}

    with closing(sqlite3.connect(":memory:")) as model:
        migration.create_missing_tables(model)
        return statements(model) <= statements(db)


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    """The file is never written to."""
    if not path.is_file():
        raise NoBackup(_("There is no such file."))
    with _or_no_backup():
        db = connect(f"{uri(path)}?mode=ro")
    with closing(db):
        with _or_no_backup():
            db.execute("PRAGMA trusted_schema = OFF")
            # Makes SQLite read on where the file is cut short or one table's definition is damaged.
            db.execute("PRAGMA writable_schema = ON")
            if fault := version_fault(db):
                raise NoBackup(fault)
            db.execute("SELECT count(*) FROM sqlite_master")
            source = Source(db)
        yield source


@contextmanager
def _or_no_backup() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise NoBackup(_("It is damaged, or it is not an examfit backup.")) from error
