"""The attempt log: adding an answer, taking one back, and reading them."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import msgspec
from msgspec import Struct

from examfit.engine.base.days import study_day
from examfit.engine.model.variant import Variant
from examfit.engine.planning.memory import Rating
from examfit.engine.store import checksums, memories
from examfit.engine.store.database import DAMAGE, Store
from examfit.graders.result import Answer, Result

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Attempt(Struct, frozen=True):
    id: str
    at: datetime
    variant: Variant
    answer: Answer
    result: Result
    rating: Rating
    guess: float
    seconds: float
    exam: str | None = None


class Day(Struct, frozen=True):
    answers: int = 0
    seconds: float = 0.0
    score: float = 0.0  # summed
    self_score: float = 0.0  # the part of it that students gave themselves


def new_id() -> str:
    return os.urandom(16).hex()


def milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def moment(at: int) -> datetime:
    """The reverse of `milliseconds`, in local time."""
    when = _EPOCH + timedelta(milliseconds=at)
    # Windows has no local time for the dates that a clock without its battery gives.
    return when.astimezone() if 1970 < when.year < 3000 else when


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def insert(db: sqlite3.Connection, attempt: Attempt, *, late: bool = False) -> None:
    """It becomes the question's last answer. One that is stored `late` is placed by its time."""
    variant, result = attempt.variant, attempt.result
    name = (variant.course, variant.id)
    body = msgspec.json.encode(variant)
    digest = checksums.digest(body)
    db.execute("INSERT OR IGNORE INTO variants VALUES (?, ?)", (digest, zlib.compress(body)))
    query = "SELECT max(turn) FROM attempts WHERE course = ? AND question = ?"
    at = milliseconds(attempt.at)
    turn = at if late else max(at, (db.execute(query, name).fetchone()[0] or 0) + 1)
    rating, day = int(attempt.rating), study_day(attempt.at)
    row = (
        *(attempt.id, *name, at, turn, day, rating, attempt.guess, attempt.seconds),
        *(result.verdict, min(result.score, 1.0), attempt.exam, digest),
        *(as_json(attempt.answer), as_json(result), bool(result.mistakes)),
    )
    checksums.insert(db, "attempts", checksums.with_checksum(row))
    if late:
        memories.replay(db, [name])
    else:
        step = memories.step(rating, day, attempt.guess, min(result.score, 1.0), result.self_score)
        memories.advance(db, name, step, attempt.seconds)


def add(store: Store, attempt: Attempt) -> None:
    with store.writing() as db:
        insert(db, attempt)


def undo(store: Store, attempt: Attempt) -> None:
    with store.writing() as db:
        _undo(db, attempt)


def _undo(db: sqlite3.Connection, attempt: Attempt) -> None:
    db.execute("INSERT OR IGNORE INTO undone VALUES (?)", [attempt.id])
    memories.replay(db, [(attempt.variant.course, attempt.variant.id)])


def amend(store: Store, old: Attempt, new: Attempt) -> None:
    """Put another attempt in place of a question's last one."""
    with store.writing() as db:
        _undo(db, old)
        insert(db, new)


def count(store: Store) -> int:
    with store.reading() as db:
        return int(db.execute("SELECT count(*) FROM answers").fetchone()[0])


def misses(store: Store, course: str, question: str) -> int:
    """How often the question was rated Again."""
    query = (
        "SELECT count(*) FROM attempts WHERE course = ? AND question = ? AND rating = ?"
        " AND id NOT IN undone"
    )
    with store.reading() as db:
        return int(db.execute(query, (course, question, Rating.AGAIN.value)).fetchone()[0])


def days(store: Store, course: str, first: int, last: int) -> dict[int, Day]:
    with store.reading() as db:
        rows = db.execute(
            "SELECT day, count(*), total(seconds), total(score), total("
            " CASE WHEN json_valid(result) THEN json_extract(result, '$.self_score') END)"
            " FROM answers"
            " WHERE course = ? AND day BETWEEN ? AND ? GROUP BY day",
            (course, first, last),
        )
        return {day: Day(*totals) for day, *totals in rows}


def mistaken(store: Store, course: str, limit: int) -> list[tuple[str, Result]]:
    """The latest answers that named a mistake, as (question, result), the latest first."""
    with store.reading() as db:
        rows = db.execute(
            "SELECT question, result FROM attempts WHERE course = ? AND mistaken"
            " AND id NOT IN undone ORDER BY at DESC LIMIT ?",
            (course, limit),
        )
        found = []
        for question, json in rows:
            with suppress(msgspec.DecodeError, TypeError):  # the next backup names a damaged row
                found.append((question, msgspec.json.decode(json, type=Result)))
        return found


def everything(store: Store) -> Iterator[Attempt]:
    """All answers that are not damaged, oldest first."""
    return _read(store, "ORDER BY at, rowid")


def self_marked(store: Store, course: str, question: str) -> Iterator[Attempt]:
    """The answers to a question that the student has marked, oldest first."""
    clauses = "WHERE course = ? AND question = ? AND instr(result, '\"self_mark\"') ORDER BY turn"
    return _read(store, clauses, course, question)


def _read(store: Store, clauses: str, *values: str) -> Iterator[Attempt]:
    with store.reading() as db:
        query = "SELECT *, (SELECT body FROM variants WHERE digest = variant) FROM answers"
        for row in db.execute(f"{query} {clauses}", values):
            columns, body = row[1:-1], row[-1]
            if checksums.is_unchanged(columns):
                with suppress(msgspec.DecodeError):  # damaged before it had a checksum
                    yield _attempt(columns, body)


def _attempt(columns: checksums.Row, body: bytes) -> Attempt:
    name, course, question, at, _turn, _day, rating, guess, seconds = columns[:9]
    exam, _digest, answer, result = columns[11:15]
    try:
        variant = msgspec.json.decode(zlib.decompress(body), type=Variant)
    except (*DAMAGE, TypeError):
        # The answer outlives the damage, with a variant that has no text and no parts.
        variant = Variant(course, "", question, 0, "en", "", ())
    given, graded = msgspec.json.decode(answer), msgspec.json.decode(result, type=Result)
    return Attempt(name, moment(at), variant, given, graded, Rating(rating), guess, seconds, exam)
