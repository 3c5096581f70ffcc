"""What the log says of each question, kept in the `memory` table so that a start reads no log."""

import sqlite3
from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from examfit.engine.base.counting import Progress
from examfit.engine.planning.evidence import observe
from examfit.engine.planning.memory import Memory, Rating, review
from examfit.engine.planning.model import Evidence
from examfit.engine.store.database import Store

_RECORD = "stability, difficulty, day, missed, reviews, lapses, first_day, seconds"
_EVIDENCE = ("first", "first_right", "later", "later_right", "first_expected", "later_expected")

Step = tuple[int, int, float, float]  # an answer's rating, day, guess and seconds


class QuestionHistory(Struct, frozen=True, gc=False):
    memory: Memory
    first_day: int
    seconds: float  # of all its answers


State = tuple[QuestionHistory | None, Evidence]


def _record(row: tuple[Any, ...]) -> QuestionHistory:
    if not (isinstance(row[0], float) and row[0] > 0):
        raise sqlite3.DataError("stability")
    return QuestionHistory(
        Memory(row[0], row[1], row[2], bool(row[3]), row[4], row[5]), row[6], row[7]
    )


def as_of(memory: Memory, day: int) -> Memory:
    """Travel puts the last answer at most a day ahead. Any further and a clock was wrong, so
    the answer's age is unknown and the question is due."""
    return replace(memory, day=day, missed=True) if memory.day > day + 1 else memory


def _advanced(state: State, step: Step) -> State:
    (record, evidence), (rating, day, guess, seconds) = state, step
    before = as_of(record.memory, day) if record else None
    first_day, spent = (record.first_day, record.seconds) if record else (day, 0.0)
    return (
        QuestionHistory(review(before, Rating(rating), day, guess), first_day, spent + seconds),
        observe(evidence, before, day, guess, right=rating != Rating.AGAIN),
    )


def _save(db: sqlite3.Connection, name: tuple[str, str], state: State) -> None:
    record, evidence = state
    if record is None:
        db.execute("DELETE FROM memory WHERE course = ? AND question = ?", name)
        return
    tallies = astuple(evidence)[: len(_EVIDENCE)]
    row = (*name, *astuple(record.memory), record.first_day, record.seconds, *tallies)
    db.execute(f"REPLACE INTO memory VALUES ({', '.join('?' * len(row))})", row)


def advance(db: sqlite3.Connection, name: tuple[str, str], step: Step) -> None:
    """Take in one more answer to the question (course, id)."""
    query = (
        f"SELECT {_RECORD}, {', '.join(_EVIDENCE)} FROM memory WHERE course = ? AND question = ?"
    )
    row = db.execute(query, name).fetchone()
    state = (_record(row), Evidence(*row[8:])) if row else (None, Evidence())
    _save(db, name, _advanced(state, step))


def replay(db: sqlite3.Connection, names: Iterable[tuple[str, str]]) -> None:
    """Work these questions out again from the log, after an undo or a merge."""
    for name in names:
        state: State = None, Evidence()
        for step in db.execute(
            "SELECT rating, day, guess, seconds FROM attempts WHERE course = ? AND question = ?"
            " AND id NOT IN undone ORDER BY turn, id",
            name,
        ):
            state = _advanced(state, step)
        _save(db, name, state)


def mark_stale(db: sqlite3.Connection, attempt: str) -> None:
    """Leave the replay of this attempt's question to `refresh`."""
    query = "INSERT OR IGNORE INTO stale SELECT course, question FROM attempts WHERE id = ?"
    db.execute(query, [attempt])


def refresh(store: Store, progress: Progress) -> None:
    """Replay the stale questions, with those that an interrupted merge has left."""
    with store.reading() as db:
        names = db.execute("SELECT course, question FROM stale").fetchall()

    def write(db: sqlite3.Connection, name: tuple[str, str]) -> None:
        replay(db, [name])
        db.execute("DELETE FROM stale WHERE course = ? AND question = ?", name)

    store.write_in_turns(names, write, lambda done: progress(done, len(names)))


def are_sound(db: sqlite3.Connection) -> bool:
    usable = "typeof(stability) = 'real' AND stability > 0 AND day BETWEEN 1 AND 3600000"
    return not db.execute(f"SELECT 1 FROM memory WHERE NOT ({usable})").fetchone()


def of_course(store: Store, course: str) -> dict[str, QuestionHistory]:
    with store.reading() as db:
        rows = db.execute(f"SELECT {_RECORD}, question FROM memory WHERE course = ?", [course])
        return {row[8]: _record(row) for row in rows}


def evidence(store: Store, course: str) -> Evidence:
    sums = ", ".join(f"coalesce(sum({column}), 0)" for column in _EVIDENCE)
    with store.reading() as db:
        return Evidence(
            *db.execute(f"SELECT {sums} FROM memory WHERE course = ?", [course]).fetchone()
        )
