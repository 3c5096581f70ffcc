"""A course's goal, and the questions that are suspended, replaced or met in a mock exam."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Any

import msgspec
from msgspec.structs import asdict

from examfit.engine.model.entries import Entry
from examfit.engine.planning.model import Goal
from examfit.engine.store import checksums, memories
from examfit.engine.store.attempts import as_json, milliseconds
from examfit.engine.store.database import Store


class Revision(msgspec.Struct, frozen=True, omit_defaults=True):
    """One state of a note or card: see `writings`. Without a text it is a deletion."""

    text: str = ""
    back: str = ""
    replaces: tuple[int, ...] = ()  # the checksums of the rows that it was made from
    is_old: bool = False  # read from version 1


# The type of each kind's values. A goal has a row for each field, so that two machines that
# change different fields keep both changes.
_KINDS: dict[str, Any] = {
    "suspended": bool,
    "met": bool,
    "replaced": int,
    "note": str | Revision,  # version 1 has the text alone
    "card": Revision,
}


def decoded(kind: str, name: str, json: str) -> Any:
    """A stored value. It raises ValueError for one that no student can have set."""
    if kind != "goal":
        return msgspec.json.decode(json, type=_KINDS.get(kind, object))
    goal = msgspec.convert({name: msgspec.json.decode(json)}, Goal)
    if not (
        name in Goal.__struct_fields__
        and all(1 <= day <= date.max.toordinal() for day in (goal.exam_day or 1, *goal.dates_off))
        and all(0 <= weekday < 7 for weekday in goal.days_off)
        and 0 < goal.retention < 1
        and goal.minutes > 0
    ):
        raise ValueError(name)
    return getattr(goal, name)


def set_values(store: Store, course: str, kind: str, values: dict[str, Any], at: datetime) -> None:
    query = "SELECT max(turn) FROM settings WHERE course = ? AND kind = ? AND name = ?"
    with store.writing() as db:
        for name, value in values.items():
            key = course, kind, name
            turn = max(milliseconds(at), (db.execute(query, key).fetchone()[0] or 0) + 1)
            checksums.insert(db, "settings", checksums.with_checksum((*key, turn, as_json(value))))


def _latest(store: Store, course: str, kind: str) -> dict[str, Any]:
    """A damaged row is passed over here, and named by the next backup."""
    latest = {}
    with store.reading() as db:
        query = "SELECT * FROM settings WHERE course = ? AND kind = ? ORDER BY name, turn, value"
        for row in filter(checksums.is_unchanged, db.execute(query, (course, kind))):
            _course, _kind, name, _turn, json, _checksum = row
            with suppress(ValueError):
                latest[name] = decoded(kind, name, json)
    return latest


def goal(store: Store, course: str) -> Goal:
    return Goal(**_latest(store, course, "goal"))


def set_goal(store: Store, course: str, value: Goal, at: datetime) -> None:
    before = asdict(goal(store, course))
    changes = {field: new for field, new in asdict(value).items() if new != before[field]}
    set_values(store, course, "goal", changes, at)


def suspended(store: Store, course: str) -> set[str]:
    return {name for name, is_on in _latest(store, course, "suspended").items() if is_on}


def set_suspended(store: Store, entry: Entry, is_on: bool, at: datetime) -> None:
    set_values(store, entry.course, "suspended", {entry.id: is_on}, at)


def met(store: Store, course: str) -> set[str]:
    """The questions first seen in a mock exam. Those left blank there have no answer in the log."""
    return set(_latest(store, course, "met"))


def set_met(db: sqlite3.Connection, questions: Iterable[tuple[str, str]], at: datetime) -> None:
    """Questions are named by course and id."""
    for course, name in questions:
        row = course, "met", name, milliseconds(at), as_json(True)
        checksums.insert(db, "settings", checksums.with_checksum(row), "IGNORE")


def set_replaced(store: Store, entries: Iterable[Entry]) -> None:
    """These questions start anew: earlier answers under their ids stay, but were to others."""
    query = "SELECT max(turn) FROM attempts WHERE course = ? AND question = ?"
    with store.writing() as db:
        for name in ((entry.course, entry.id) for entry in entries):
            if (turn := db.execute(query, name).fetchone()[0]) is not None:
                row = name[0], "replaced", name[1], turn, as_json(turn)
                checksums.insert(db, "settings", checksums.with_checksum(row), "IGNORE")
                memories.replay(db, [name])
