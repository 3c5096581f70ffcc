"""What the screens and plain mode both say about a mock exam and its result."""

from itertools import accumulate

from msgspec.structs import replace

from examfit import graders
from examfit.engine.model.variant import Variant, part_answer
from examfit.engine.session.desk import Desk
from examfit.engine.session.mock_exam import MockExam
from examfit.engine.session.past_exams import Finished, Paper, TopicScore
from examfit.graders.forms import Lines
from examfit.graders.result import Answer
from examfit.i18n import N_, _
from examfit.i18n.numbers import short
from examfit.tui import summary, wording

CAUSES = {
    "blank": N_("Not answered."),
    "unreadable": N_("The answer could not be read."),
    "undecided": N_("Not judged, so not counted."),
    "self-marked": N_("You did not give yourself these points."),
    "partial": N_("Only partly right."),
    "wrong": N_("Wrong, with none of the typical mistakes."),
}


def section(paper: Paper, index: int) -> str:
    question = paper.questions[index]
    return f"{_('Extra')} · {question.section}" if question.extra else question.section


def heading(exam: MockExam, index: int) -> str:
    questions = exam.paper.questions
    flag = f" ⚑ {_('flagged')}" if index in exam.sheet.flags else ""
    points = wording.points(questions[index].points)
    return f"{index + 1}/{len(questions)}{flag} · {points} · {section(exam.paper, index)}"


def as_set(paper: Paper, index: int) -> Variant:
    """A question under the instructions of the paper or the section that it opens."""
    question = paper.questions[index]
    instructions = wording.paragraphs("" if index else paper.instructions, question.instructions)
    quoted = "\n".join(f"> {line}" for line in instructions.splitlines())
    return replace(question.variant, prompt=wording.paragraphs(quoted, question.variant.prompt))


def _is_unreadable(variant: Variant, answer: Answer) -> bool:
    """Only what the inputs already say while typing, so nothing about right or wrong."""
    for part in variant.parts:
        entered = part_answer(part, answer)
        lines = [entered] if isinstance(entered, str) else entered
        if isinstance(part.key.form, Lines):  # each is read with those before it
            lines = list(accumulate(lines, "{}\n{}".format))
        if any(graders.read(part.key, line).problem for line in lines):
            return True
    return False


def states(exam: MockExam) -> list[str]:
    rows = zip(exam.paper.questions, exam.sheet.answers, exam.progress(), strict=True)
    return ["unreadable" if _is_unreadable(q.variant, a) else state for q, a, state in rows]


def loose_ends(exam: MockExam) -> str:
    """The questions worth another look, as Markdown."""
    numbered = list(enumerate(states(exam), 1))
    lists = {
        _("**Not answered:** {numbers}"): [n for n, state in numbered if state == "open"],
        _("**Partly answered:** {numbers}"): [n for n, state in numbered if state == "partly"],
        _("**Cannot be read:** {numbers}"): [n for n, state in numbered if state == "unreadable"],
        _("**Flagged:** {numbers}"): sorted(index + 1 for index in exam.sheet.flags),
    }
    return wording.paragraphs(
        *(line.format(numbers=", ".join(map(str, n))) for line, n in lists.items() if n)
    )


def out_of(points: float, max_points: float) -> str:
    return f"{short(points, 2)}/{short(max_points, 2)}"


def result(exam: Finished, ending: str = "") -> str:
    """The grade and what qualifies it, as Markdown."""
    outcome = exam.outcome
    headline = _("**Grade {grade}**, with {points} of {max_points} points in {time}.").format(
        grade=outcome.grade,
        points=short(outcome.points, 2),
        max_points=short(outcome.max_points, 2),
        time=wording.minutes(sum(exam.sheet.seconds)),
    )
    passed = {True: _("Passed."), False: _("Not passed."), None: ""}[outcome.grade.passed]
    undecided = _(
        "**Not judged:** question {numbers}, worth {points}. Compare your answer with the key. "
        "If it is right, your grade is {grade}."
    ).format(
        numbers=", ".join(dict.fromkeys(str(u.question + 1) for u in outcome.undecided)),
        points=wording.points(outcome.at_stake),
        grade=outcome.best_grade,
    )
    apart = _(
        "**Self-marked:** {own} of these points. The other {graded} alone give grade {grade}."
    ).format(
        own=short(outcome.self_marked, 2),
        graded=short(outcome.points - outcome.self_marked, 2),
        grade=outcome.grade_without,
    )
    return wording.paragraphs(
        f"{_(ending) if ending else ''} {headline} {passed}",
        apart if outcome.self_marked else "",
        _on_new_questions(exam),
        undecided if outcome.undecided else "",
    )


def topics(exam: Finished) -> list[TopicScore]:
    """Where the most points went, first."""
    return sorted(exam.outcome.topics, key=lambda topic: -topic.lost)


def topic_cells(desk: Desk, exam: Finished, topic: TopicScore | None) -> tuple[str, ...]:
    """A topic's row of the result, or with None the headings."""
    if topic is None:
        return _("Topic"), _("Lost"), _("Points"), *self_marked_cell(exam, None)
    return (
        desk.catalog.topic_title(topic.course, topic.topic),
        short(topic.lost, 2) if topic.lost else "–",
        out_of(topic.points, topic.max_points),
        *self_marked_cell(exam, topic.self_marked),
    )


def topic_table(desk: Desk, exam: Finished) -> str:
    rows = [topic_cells(desk, exam, topic) for topic in topics(exam)]
    return summary.table(topic_cells(desk, exam, None), rows)


def losses(exam: Finished) -> str:
    """Where each missing point went, the costliest cause first, as Markdown."""
    outcome = exam.outcome
    causes = [(loss.points, loss.questions, loss.feedback) for loss in outcome.losses]
    causes += [
        (loss.points, loss.questions, _(CAUSES[loss.cause])) for loss in outcome.other_losses
    ]
    if not causes:
        return _("No points were lost.")
    lines = [
        _("**{points} lost** in question {numbers}: {feedback}").format(
            points=wording.points(points),
            numbers=", ".join(str(index + 1) for index in questions),
            feedback=feedback,
        )
        for points, questions, feedback in sorted(causes, key=lambda cause: -cause[0])
    ]
    whole = _("{lost} of {max_points} points are missing.").format(
        lost=short(outcome.max_points - outcome.points, 2), max_points=short(outcome.max_points, 2)
    )
    return wording.paragraphs(whole, *lines)


def self_marked_cell(exam: Finished, points: float | None) -> list[str]:
    """The cell for self-marked points, or with None its heading. Some exams have none."""
    cell = _("Self-marked") if points is None else short(points, 2) if points else "–"
    return [cell] if exam.outcome.self_marked else []


def _on_new_questions(exam: Finished) -> str:
    """Empty where all questions were new, or none."""
    outcome = exam.outcome
    if not outcome.new_max_points or all(question.new for question in exam.paper.questions):
        return ""
    return _(
        "**On questions new to you:** {points} of {max_points} points ({share}). "
        "That is the better guide to the real exam."
    ).format(
        points=short(outcome.new_points, 2),
        max_points=short(outcome.new_max_points, 2),
        share=wording.percent(outcome.new_points / outcome.new_max_points),
    )
