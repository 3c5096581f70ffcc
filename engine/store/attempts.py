"""The attempt log: adding an answer, taking one back, and reading them."""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Iterator
from datetime import datetime

import msgspec
from msgspec import Struct

from examfit.engine.base.days import study_day
from examfit.engine.model.variant import Variant
from examfit.engine.planning.memory import Rating
from examfit.engine.store import records
from examfit.engine.store.database import Store
from examfit.graders.result import Answer, Result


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


def new_id() -> str:
    return os.urandom(16).hex()


def milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def insert(db: sqlite3.Connection, attempt: Attempt) -> None:
    variant, result = attempt.variant, attempt.result
    name = (variant.course, variant.id)
    body = msgspec.json.encode(variant)
    digest = hashlib.blake2b(body, digest_size=16).digest()
    db.execute("INSERT OR IGNORE INTO variants VALUES (?, ?)", (digest, zlib.compress(body)))
    query = "SELECT max(turn) FROM attempts WHERE course = ? AND question = ?"
    at = milliseconds(attempt.at)
    turn = max(at, (db.execute(query, name).fetchone()[0] or 0) + 1)
    rating, day = int(attempt.rating), study_day(attempt.at)
    db.execute(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(attempt.id, *name, at, turn, day, rating, attempt.guess, attempt.seconds),
            *(result.verdict, min(result.score, 1.0), attempt.exam, digest),
            *(as_json(attempt.answer), as_json(result), bool(result.mistakes)),
        ),
    )
    records.advance(db, name, (rating, day, attempt.guess, attempt.seconds))


def add(store: Store, attempt: Attempt) -> None:
    with store.writing() as db:
        insert(db, attempt)


def undo(store: Store, attempt: Attempt) -> None:
    with store.writing() as db:
        db.execute("INSERT OR IGNORE INTO undone VALUES (?)", [attempt.id])
        records.replay(db, [(attempt.variant.course, attempt.variant.id)])


def count(store: Store) -> int:
    with store.reading() as db:
        return int(db.execute("SELECT total(reviews) FROM memory").fetchone()[0])


def days(store: Store, course: str, first: int, last: int) -> dict[int, Day]:
    with store.reading() as db:
        rows = db.execute(
            "SELECT day, count(*), total(seconds), total(score) FROM answers"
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
        return [(question, msgspec.json.decode(json, type=Result)) for question, json in rows]


def everything(store: Store) -> Iterator[Attempt]:
    """All answers, oldest first."""
    with store.reading() as db:
        rows = db.execute(
            "SELECT id, at, body, answer, result, rating, guess, seconds, exam"
            " FROM answers JOIN variants ON digest = variant ORDER BY at, answers.rowid"
        )
        for name, at, body, answer, result, rating, *rest in rows:
            yield Attempt(
                name,
                datetime.fromtimestamp(at / 1000).astimezone(),
                msgspec.json.decode(zlib.decompress(body), type=Variant),
                msgspec.json.decode(answer),
                msgspec.json.decode(result, type=Result),
                msgspec.convert(rating, Rating),
                *rest,
            )
