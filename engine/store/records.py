"""What the log says of each question, kept in the `memory` table so that a start reads no log."""

import sqlite3

from examfit.engine.base.counting import Progress
from examfit.engine.planning.evidence import Step
from examfit.engine.store.checksums import is_unchanged
from examfit.engine.store.database import Store
from examfit.engine.store.memories import (
    COLUMNS,
    IS_CURRENT,
    STEP,
    QuestionHistory,
    from_row,
    replay,
    step,
)


def mark_stale(db: sqlite3.Connection, attempt: str) -> None:
    """Leave the replay of this attempt's question to `refresh`."""
    query = "INSERT OR IGNORE INTO stale SELECT course, question FROM attempts WHERE id = ?"
    db.execute(query, [attempt])


def mark_question_stale(db: sqlite3.Connection, course: str, question: str) -> None:
    db.execute("INSERT OR IGNORE INTO stale VALUES (?, ?)", (course, question))


def refresh(store: Store, progress: Progress) -> None:
    """Replay the stale questions, with those that an interrupted merge has left."""
    with store.reading() as db:
        names = db.execute("SELECT course, question FROM stale").fetchall()

    def write(db: sqlite3.Connection, name: tuple[str, str]) -> None:
        replay(db, [name])
        db.execute("DELETE FROM stale WHERE course = ? AND question = ?", name)

    store.write_in_turns(names, write, lambda done: progress(done, len(names)))


def are_sound(db: sqlite3.Connection) -> bool:
    """It may also raise one of the errors that mean damage."""
    return all(map(is_unchanged, db.execute("SELECT * FROM memory")))


def of_course(store: Store, course: str) -> dict[str, QuestionHistory]:
    with store.reading() as db:
        rows = db.execute(f"SELECT {COLUMNS}, question FROM memory WHERE course = ?", [course])
        return {row[-1]: from_row(row) for row in rows}


def steps_before(store: Store, course: str, day: int) -> list[tuple[str, Step]]:
    """The course's answers by question, oldest first. This does read the log."""
    with store.reading() as db:
        rows = db.execute(
            f"SELECT question, {STEP} FROM answers log WHERE course = ? AND day < ?"
            f" AND {IS_CURRENT} ORDER BY day, turn, id",
            (course, day),
        )
        return [(question, step(*columns)) for question, *columns in rows]
