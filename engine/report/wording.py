"""The report's figures and caveats in words, for the terminal and the page alike."""

from collections.abc import Callable, Iterator

from examfit.engine.report.items import MIN_STUDENTS
from examfit.engine.report.model import ExamReport, KeySource, QuestionStats, Student
from examfit.engine.text.plain import running_text
from examfit.graders.result import Answer
from examfit.i18n import N_, _, ngettext
from examfit.i18n.numbers import fixed, short

# Turns LaTeX into one line of text.
Maths = Callable[[str], str]

_NAMED = 6
_KEY_NOTES: dict[KeySource, str] = {
    "corrected": N_(
        "Your bank's key differs from the one in the file, and yours was used. "
        "Questions: {questions}. Files: {files}."
    ),
    "changed": N_(
        "The question reads differently in your bank, so the key in the file was used unchecked. "
        "Questions: {questions}. Files: {files}."
    ),
    "stated": N_(
        "A report runs no code, so the result stated in the file was used unchecked. "
        "Questions: {questions}. Files: {files}."
    ),
    "missing": N_(
        "The question is not in your bank, so the key in the file was used unchecked. Name the "
        "exam's bank with --bank. Questions: {questions}. Files: {files}."
    ),
}


def plain(markdown: str, maths: Maths, limit: int | None = None) -> str:
    """The running text on one line, without tables and plots. Nothing in it links or loads."""
    text = running_text(markdown, maths) or " ".join(markdown.split())
    return text if limit is None or len(text) <= limit else text[: limit - 1].rstrip() + "…"


def typed(answer: Answer) -> str:
    if isinstance(answer, dict):
        return "\n".join(f"{part}: {typed(text)}" for part, text in answer.items())
    return answer if isinstance(answer, str) else " | ".join(answer)


def percent(share: float | None, decimals: int = 0) -> str:
    return "–" if share is None else f"{fixed(100 * share, decimals)}\u00a0%"


def discrimination(question: QuestionStats) -> str:
    found = question.discrimination
    if isinstance(found, str):
        return _("too few results") if found == "too-few" else _("all scored alike")
    return _("{r} ({low} to {high})").format(
        r=fixed(found.r, 2), low=fixed(found.low, 2), high=fixed(found.high, 2)
    )


def is_suspect(question: QuestionStats) -> bool:
    """Whether it shows a sign of a wrong key: strong students fail it, or everyone does."""
    found = question.discrimination
    if isinstance(found, str):
        return found == "no-spread" and question.difficulty == 0
    # Asking for a bare r < 0 would accuse sound questions in any small class.
    return found.r < 0 and found.high < 0.2


def hardest_first(exam: ExamReport) -> list[QuestionStats]:
    return sorted(exam.questions, key=lambda q: (q.difficulty is None, q.difficulty or 0, q.id))


def figures(exam: ExamReport) -> list[tuple[str, str]]:
    """The headline numbers, each with its label."""
    spread = exam.distribution
    found = [
        (_("Results"), str(len(exam.students))),
        (_("Possible points"), short(exam.max_points, 2)),
        (_("Mean"), short(spread.mean, 1)),
        (_("Median"), short(spread.median, 1)),
        (_("Standard deviation"), "–" if spread.sd is None else short(spread.sd, 1)),
        (_("Middle half"), f"{short(spread.q1, 1)}–{short(spread.q3, 1)}"),
        (_("Range"), f"{short(spread.lowest, 1)}–{short(spread.highest, 1)}"),
    ]
    if own := sum(student.self_marked for student in exam.students):
        found.insert(3, (_("Self-marked, of the mean"), short(own / len(exam.students), 1)))
    if spread.passed is not None:
        share = percent(spread.passed / len(exam.students))
        found.append((_("Passed"), f"{spread.passed} ({share})"))
    return found


def grade_range(student: Student) -> str:
    if student.grade == student.best_grade:
        return student.grade
    return _("{low} to {high}").format(low=student.grade, high=student.best_grade)


def notes(exam: ExamReport) -> Iterator[str]:
    """What to know before trusting the figures."""
    responses = [(student, r) for student in exam.students for r in student.responses]
    for source, note in _KEY_NOTES.items():
        if found := [(s.file, r.question) for s, r in responses if r.key == source]:
            yield _(note).format(
                files=_some([file for file, _question in found]),
                questions=_some([question for _file, question in found]),
            )
    if moved := [s.file for s in exam.students if abs(s.points - s.points_in_file) > 0.005]:
        note = _("The regraded points differ from those stated in the file. Files: {files}.")
        yield note.format(files=_some(moved))
    if undecided := [student.file for student, r in responses if r.at_stake]:
        yield ngettext(
            "{count} answer could not be decided and has no points yet. Files: {files}.",
            "{count} answers could not be decided and have no points yet. Files: {files}.",
            len(undecided),
        ).format(count=len(undecided), files=_some(undecided))
    if marking := [student.file for student in exam.students if student.self_marked]:
        yield _(
            "Points and grades include what students gave themselves after seeing the key. The "
            "page lists those answers for you to check. Files: {files}."
        ).format(files=_some(marking))
    if suspects := [question.id for question in exam.questions if is_suspect(question)]:
        yield _(
            "Check the key and the wording where nobody scored, or strong students did worse than "
            "weak ones. Questions: {questions}."
        ).format(questions=_some(suspects))
    if exam.papers > 1:
        yield _(
            "The class sat {count} different sets of questions. Each question's figures rest on "
            "the students who had it, and totals and discrimination compare only roughly."
        ).format(count=exam.papers)
    if any(question.discrimination == "too-few" for question in exam.questions):
        note = _("Discrimination is given only for questions with at least {count} results.")
        yield note.format(count=MIN_STUDENTS)


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) <= _NAMED:
        return ", ".join(names)
    return _("{names} and {count} more").format(
        names=", ".join(names[: _NAMED - 1]), count=len(names) - _NAMED + 1
    )
