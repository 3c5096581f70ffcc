"""Mock exams in the store: the paper as drawn, the sheet as typed, and the results."""

import sqlite3
from collections.abc import Callable, Sequence
from datetime import datetime

import msgspec
from msgspec import Struct

from examfit.engine.base.days import study_day
from examfit.engine.exams.scales import Grade
from examfit.engine.exams.scoring import Outcome, score
from examfit.engine.exams.sitting import Paper, Sheet
from examfit.engine.planning.evidence import MockAnswer, Tally
from examfit.engine.store import attempts, checksums, settings
from examfit.engine.store.attempts import Attempt, as_json, milliseconds, moment
from examfit.engine.store.database import Store
from examfit.graders.result import Result


class ExamSummary(Struct, frozen=True):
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
        row = db.execute("SELECT * FROM exams WHERE id = ?", [exam.paper.id]).fetchone()
        checksums.insert(db, "exams", checksums.with_checksum(row[:-1]), "REPLACE")
        new = [question.variant for question in exam.paper.questions if question.new]
        settings.set_met(db, [(variant.course, variant.id) for variant in new], exam.finished)
        for attempt in answers:
            attempts.insert(db, attempt, late=late)


def summaries(store: Store) -> list[ExamSummary]:
    """The finished exams, oldest first."""
    with store.reading() as db:
        rows = db.execute(
            "SELECT id, course, title, finished, points, max_points, grade,"
            " instr(results, '\"self_score\"') FROM exams"
            " WHERE finished IS NOT NULL ORDER BY finished, id"
        )
        return [
            ExamSummary(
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


def on_new_questions(store: Store, course: str, last: int = -1) -> list[MockAnswer]:
    """How the course's questions went that were first met in the `last` exams, or in any."""
    with store.reading() as db:
        query = (
            "SELECT id FROM exams WHERE finished IS NOT NULL AND coalesce(course, ?1) = ?1"
            " ORDER BY finished DESC, id LIMIT ?2"
        )
        names = db.execute(query, (course, last)).fetchall()
    answers = []
    for exam in (finished(store, name) for (name,) in names):
        for asked, scored in zip(exam.paper.questions, exam.outcome.questions, strict=True):
            if asked.new and asked.variant.course == course:
                judged = scored.max_points - scored.at_stake
                luck = asked.guess * judged if scored.progress != "open" else 0.0
                tally = Tally(1, judged - luck, scored.points - luck, scored.self_marked)
                answers.append(MockAnswer(asked.variant.id, study_day(exam.finished), tally))
    return answers
