"""Mock exams in the store: the paper as drawn, the sheet as typed, and the results."""

import sqlite3
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import islice

import msgspec
from msgspec import Struct

from examfit.engine.exams.scales import Grade
from examfit.engine.exams.scoring import Outcome, score
from examfit.engine.exams.sitting import Paper, Sheet
from examfit.engine.store import attempts, settings
from examfit.engine.store.attempts import Attempt, as_json, milliseconds, moment
from examfit.engine.store.database import Store
from examfit.graders.result import Result

_MOST_SEARCHED = 20  # exams; older ones say little about today


class Summary(Struct, frozen=True):
    id: str
    course: str | None
    title: str
    finished: datetime
    points: float
    max_points: float
    grade: Grade
    self_marked: float  # of the points


class Finished(Struct, frozen=True):
    paper: Paper
    sheet: Sheet
    outcome: Outcome
    finished: datetime


def begin(store: Store, paper: Paper, sheet: Sheet, at: datetime) -> None:
    with store.writing() as db:
        db.execute(
            "INSERT INTO exams (id, course, title, started, max_points, paper, sheet)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                *(paper.id, paper.course, paper.title, milliseconds(at), paper.max_points),
                *(as_json(paper), as_json(sheet)),
            ),
        )


def unfinished(store: Store) -> tuple[Paper, Sheet] | None:
    with store.reading() as db:
        query = "SELECT paper, sheet FROM exams WHERE finished IS NULL ORDER BY started LIMIT 1"
        if row := db.execute(query).fetchone():
            return msgspec.json.decode(row[0], type=Paper), msgspec.json.decode(row[1], type=Sheet)
    return None


def _open_sheet(db: sqlite3.Connection, exam: str) -> Sheet | None:
    row = db.execute("SELECT sheet FROM exams WHERE id = ? AND finished IS NULL", [exam]).fetchone()
    return msgspec.json.decode(row[0], type=Sheet) if row else None


def update(store: Store, exam: str, change: Callable[[Sheet], Sheet]) -> Sheet | None:
    """Change the stored sheet. None if another copy of the program has handed the exam in."""
    with store.writing() as db:
        if (stored := _open_sheet(db, exam)) is None:
            return None
        sheet = change(stored)
        db.execute("UPDATE exams SET sheet = ? WHERE id = ?", (as_json(sheet), exam))
        return sheet


def finish(store: Store, exam: Finished, answers: Sequence[Attempt], *, late: bool = False) -> None:
    """Store the results and feed the schedule, all at once and only once.

    An exam is stored `late` if other answers may have been given since it ended.
    """
    outcome = exam.outcome
    with store.writing() as db:
        if _open_sheet(db, exam.paper.id) is None:
            return
        db.execute(
            "UPDATE exams SET finished = ?, points = ?, grade = ?, results = ?, sheet = ?"
            " WHERE id = ?",
            (
                *(milliseconds(exam.finished), outcome.points, as_json(outcome.grade)),
                as_json([question.result for question in outcome.questions]),
                *(as_json(exam.sheet), exam.paper.id),
            ),
        )
        new = [question.variant for question in exam.paper.questions if question.new]
        settings.set_met(db, [(variant.course, variant.id) for variant in new], exam.finished)
        for attempt in answers:
            attempts.insert(db, attempt, late=late)


def summaries(store: Store) -> list[Summary]:
    """The finished exams, oldest first."""
    with store.reading() as db:
        rows = db.execute(
            "SELECT id, course, title, finished, points, max_points, grade,"
            " instr(results, '\"self_score\"') FROM exams"
            " WHERE finished IS NOT NULL ORDER BY finished, id"
        )
        return [
            Summary(
                exam,
                course,
                title,
                moment(at),
                got,
                of,
                msgspec.json.decode(grade, type=Grade),
                finished(store, exam).outcome.self_marked if has_own else 0.0,
            )
            for exam, course, title, at, got, of, grade, has_own in rows.fetchall()
        ]


def finished(store: Store, exam: str) -> Finished:
    with store.reading() as db:
        query = "SELECT paper, sheet, results, finished FROM exams WHERE id = ?"
        row = db.execute(query, [exam]).fetchone()
        paper = msgspec.json.decode(row[0], type=Paper)
        sheet = msgspec.json.decode(row[1], type=Sheet)
        results = msgspec.json.decode(row[2], type=list[Result])
    return Finished(paper, sheet, score(paper, sheet, results), moment(row[3]))


def on_new_questions(store: Store, course: str, last: int) -> tuple[float, float]:
    """The points earned and the points on offer for new questions, in the last exams with any."""
    recent = [exam.id for exam in reversed(summaries(store)) if exam.course == course]
    scored = (finished(store, exam).outcome for exam in recent[:_MOST_SEARCHED])
    outcomes = list(islice((outcome for outcome in scored if outcome.new_max_points), last))
    return sum(o.new_points for o in outcomes), sum(o.new_max_points for o in outcomes)
