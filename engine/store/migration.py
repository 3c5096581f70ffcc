"""From version 1 to version 2: a store once and in place, a backup row by row as it is read.

A table that version 1 lacks needs nothing here but its name in `NEW_TABLES`.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from examfit.engine.store.checksums import Row, insert, with_checksum
from examfit.engine.store.memories import replay

NEW_TABLES = ("pictures", "stale")
_WITH_NEW_CHECKSUM = ("attempts", "settings", "exams")
# What a goal was in version 1 until it was first set.
_UNSET_GOAL: dict[str, object] = {
    "exam_day": None,
    "minutes": 30.0,
    "days_off": [],
    "dates_off": [],
    "retention": 0.9,
    "new_per_day": 20,
    "repeats": True,
}


def create_missing_tables(db: sqlite3.Connection) -> None:
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    for statement in schema.split(";\n"):  # `executescript` would end the transaction
        db.execute(statement)


def upgrade_store(db: sqlite3.Connection) -> None:
    db.execute("DROP TABLE memory")
    for table in _WITH_NEW_CHECKSUM:
        db.execute(f"CREATE TEMP TABLE old AS SELECT * FROM {table} NOT INDEXED")
        db.execute(f"DROP TABLE {table}")
        create_missing_tables(db)
        for row in upgraded_rows(table, db.execute("SELECT * FROM old ORDER BY rowid")):
            insert(db, table, row)
        db.execute("DROP TABLE old")
    replay(db, db.execute("SELECT DISTINCT course, question FROM attempts").fetchall())


def upgraded_rows(table: str, rows: Iterable[Row]) -> Iterable[Row]:
    if table in NEW_TABLES:
        return ()
    if table == "settings":
        rows = _with_goals_split(rows)
    return map(with_checksum, rows) if table in _WITH_NEW_CHECKSUM else rows


def _with_goals_split(settings: Iterable[Row]) -> Iterator[Row]:
    """Version 1 stored the whole goal at each change. Keep the fields that the change touched."""
    goals: dict[str, dict[str, object]] = {}
    for row in settings:  # in the order of their key, and so of their turn
        try:
            course, kind, _name, turn, value = row
            goal = msgspec.json.decode(value, type=dict[str, object]) if kind == "goal" else None
        except (ValueError, TypeError):
            goal = None  # whoever reads the row will name it as damaged
        if goal is None:
            yield row
            continue
        before, goals[course] = goals.get(course, _UNSET_GOAL), goal
        for field, setting in goal.items():
            if setting != before.get(field):
                yield course, kind, field, turn, msgspec.json.encode(setting).decode()
