"""Mock exams that were handed in: their list, their results, and the file for the instructor."""

from collections.abc import Iterator
from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.engine.exams.resultfile import StatedResult, write_result
from examfit.engine.exams.scoring import QuestionScore, TopicScore
from examfit.engine.exams.sitting import Paper
from examfit.engine.model.self_marking import part_result, ticks_of
from examfit.engine.session.desk import Desk
from examfit.engine.store import exams
from examfit.engine.store.exams import ExamSummary, Finished
from examfit.i18n import _

__all__ = ["Finished", "Paper", "QuestionScore", "TopicScore", "export", "load", "summaries"]


def summaries(desk: Desk) -> list[ExamSummary]:
    """The exams of the present course, oldest first."""
    return [exam for exam in exams.summaries(desk.store) if exam.course in (None, desk.current)]


def load(desk: Desk, exam: str) -> Finished:
    return exams.finished(desk.store, exam)


def export(exam: Finished, student: str, path: Path) -> None:
    """Write the result file, but never over another file."""
    if path.exists():
        raise InputError(_("{path} exists already. Name another file.").format(path=path))
    outcome = exam.outcome
    write_result(
        path,
        student,
        exam.paper,
        exam.sheet,
        points=outcome.points,
        finished=exam.finished,
        code=tuple(_code_results(exam)),
        self_marked=outcome.self_marked,
        ticks=tuple(ticks_of(question.result) for question in outcome.questions),
    )


def _code_results(exam: Finished) -> Iterator[StatedResult]:
    for index, question in enumerate(exam.paper.questions):
        for part in (part for part in question.variant.parts if part.key.programs):
            result = part_result(part, exam.outcome.questions[index].result).graded
            yield StatedResult(index, part.id, result.verdict, result.mistake)
