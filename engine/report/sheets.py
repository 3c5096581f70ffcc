"""The report as CSV files. Each has a row per thing, with the exam in its first column."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from examfit.engine.base.spreadsheet import Cell, write_csv
from examfit.engine.report.model import ExamReport, KeySource, Report
from examfit.engine.report.wording import Maths, plain, typed
from examfit.graders.result import Verdict
from examfit.i18n import N_, _

_Rows = Iterator[tuple[Cell, ...]]
_Plain = Callable[[str], str]

_VERDICTS: dict[Verdict, str] = {
    "correct": N_("correct"),
    "partial": N_("partly correct"),
    "wrong": N_("wrong"),
    "unreadable": N_("unreadable"),
    "undecided": N_("undecided"),
}
_SOURCES: dict[KeySource, str] = {
    "stated": N_("code: as stated in the file, unchecked"),
    "bank": N_("bank"),
    "corrected": N_("bank (the file's key differs)"),
    "missing": N_("file (not in the bank)"),
    "changed": N_("file (the bank's question differs)"),
}


def _students(exam: ExamReport, _text: _Plain) -> _Rows:
    for s in exam.students:
        unchecked = sum(
            response.key in ("missing", "changed", "stated") for response in s.responses
        )
        yield (
            s.name, s.file, s.points, exam.max_points, 100 * s.share, s.grade, s.at_stake,
            s.best_grade, s.points_in_file, unchecked, s.seed, s.extra_percent,
            s.finished.isoformat(" ", "minutes"), s.self_marked, s.grade_without,
        )  # fmt: skip


def _questions(exam: ExamReport, text: _Plain) -> _Rows:
    for q in exam.questions:
        d = q.discrimination
        interval = (None, None, None) if isinstance(d, str) else (d.r, d.low, d.high)
        yield (
            q.id, q.topic, q.students, q.blank, q.undecided, q.difficulty, *interval,
            q.median_seconds, text(q.prompt),
        )  # fmt: skip


def _parts(exam: ExamReport, text: _Plain) -> _Rows:
    for p in exam.parts:
        yield p.question, p.part, p.students, p.undecided, p.difficulty, text(p.prompt)


def _options(exam: ExamReport, text: _Plain) -> _Rows:
    for o in exam.options:
        yield o.question, o.part, text(o.text), o.shown, o.right, o.chosen


def _mistakes(exam: ExamReport, text: _Plain) -> _Rows:
    for m in exam.mistakes:
        yield m.id, m.students, m.points, ", ".join(m.questions), text(m.feedback)


def _answers(exam: ExamReport, _text: _Plain) -> _Rows:
    for student in exam.students:
        for r in student.responses:
            verdict = _("blank") if r.progress == "open" else _(_VERDICTS[r.verdict])
            yield (
                student.name, student.file, r.question, r.seed, typed(r.answer), verdict, r.points,
                r.max_points, r.at_stake, ", ".join(r.mistakes), r.seconds, _(_SOURCES[r.key]),
                r.self_marked,
            )  # fmt: skip


SHEETS = {
    "students.csv": (_students, (
        N_("Name"), N_("File"), N_("Points"), N_("Possible points"), N_("Percent"), N_("Grade"),
        N_("Undecided points"), N_("Best possible grade"), N_("Points stated in the file"),
        N_("Unchecked keys"), N_("Seed"), N_("Extra time (%)"), N_("Handed in"),
        N_("Self-marked points"), N_("Grade without them"),
    )),
    "questions.csv": (_questions, (
        N_("Question"), N_("Topic"), N_("Students"), N_("Blank"), N_("Undecided"),
        N_("Difficulty (share of points earned)"), N_("Discrimination"), N_("95 % interval from"),
        N_("95 % interval to"), N_("Median seconds"), N_("Prompt"),
    )),
    "parts.csv": (_parts, (
        N_("Question"), N_("Part"), N_("Students"), N_("Undecided"),
        N_("Difficulty (share of points earned)"), N_("Prompt"),
    )),
    "options.csv": (_options, (
        N_("Question"), N_("Part"), N_("Option"), N_("Times shown"), N_("Times right"),
        N_("Times chosen"),
    )),
    "mistakes.csv": (_mistakes, (
        N_("Mistake"), N_("Students"), N_("Points lost"), N_("Questions"), N_("Feedback"),
    )),
    "answers.csv": (_answers, (
        N_("Name"), N_("File"), N_("Question"), N_("Seed"), N_("Answer"), N_("Verdict"),
        N_("Points"), N_("Possible points"), N_("Undecided points"), N_("Mistakes"), N_("Seconds"),
        N_("Key from"), N_("Self-marked points"),
    )),
}  # fmt: skip


def write_sheets(report: Report, folder: Path, maths: Maths) -> None:
    text = cache(partial(plain, maths=maths))
    for name, (rows, header) in SHEETS.items():
        write_csv(
            folder / name,
            [_("Exam"), *map(_, header)],
            ((exam.exam, *row) for exam in report.exams for row in rows(exam, text)),
        )
