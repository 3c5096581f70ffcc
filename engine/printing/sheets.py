"""An exam paper and its solution sheet, as the plain data that templates/sheet.typ sets."""

from collections.abc import Callable, Iterator
from hashlib import blake2b

import msgspec
from msgspec import Struct

from examfit import graders
from examfit.engine.exams.scales import grade_table
from examfit.engine.exams.sitting import Paper, PaperQuestion
from examfit.engine.model.points import points_text
from examfit.engine.model.variant import Part
from examfit.engine.printing import answers
from examfit.engine.printing.content import Data, text
from examfit.engine.text.blocks import one_line
from examfit.i18n import _, ngettext
from examfit.i18n.numbers import fixed, short


class _Task(Struct, frozen=True):
    """A stretch of a question: its stem, a part, or its worked solution."""

    text: list[Data]
    note: list[Data] = []
    key: list[Data] = []
    room: Data | None = None
    letter: str = ""
    points: str = ""


def exam_sheet(paper: Paper, version: int | None) -> Data:
    """It does not name the seed, which would lead to the keys."""
    total = f"/ {short(paper.max_points, 2)}"
    return _sheet(paper, version, one_line(paper.title), _asked) | {
        "fields": [
            (_("Name:"), _("Points:"), total),
            (_("Student number:"), _("Grade:"), ""),
        ],
        "advice": text(paper.instructions),
        "grades": None,
    }


def solution_sheet(paper: Paper, version: int | None) -> Data:
    title = _("{title}: solutions").format(title=one_line(paper.title))
    advice = _("Seed {seed}. Give it to `examfit exam` with `--seed` for the same paper on screen.")
    steps = grade_table(paper.max_points, paper.scale, paper.thresholds)
    return _sheet(paper, version, title, _solved) | {
        "fields": [],
        "advice": text(advice.format(seed=paper.seed)),
        "grades": {
            "title": _("Grade table"),
            "head": [_("From points"), "%", _("Grade")],
            "steps": [
                (fixed(step.points, 2), short(step.percent, 2), one_line(str(step.grade)))
                for step in steps
            ],
        },
    }


def _sheet(
    paper: Paper, version: int | None, title: str, tasks: Callable[[PaperQuestion], Iterator[_Task]]
) -> Data:
    minutes = paper.seconds / 60
    duration = ngettext("{count} minute", "{count} minutes", 1 if round(minutes, 2) == 1 else 2)
    named = [] if version is None else [_("Version {number}").format(number=version)]
    # Pairs a paper with its solution sheet when several printings lie on one desk.
    digest = blake2b(msgspec.json.encode(paper.questions), digest_size=2).hexdigest().upper()
    code = _("Paper {code}").format(code=digest)
    sections = [question.section for question in paper.questions]
    return {
        "lang": paper.lang,
        "title": title,
        "facts": [
            *named,
            duration.format(count=short(minutes, 2)),
            points_text(paper.max_points),
            code,
        ],
        "footer": "  ·  ".join([title, *named, code]),
        "questions": [
            {
                "section": None if before == question.section else one_line(question.section),
                "instructions": text(question.instructions),
                "title": _("Question {number}").format(number=number),
                "id": one_line(question.variant.id) if tasks is _solved else "",
                "points": points_text(question.points),
                "parts": list(tasks(question)),
            }
            for number, (before, question) in enumerate(
                zip([None, *sections], paper.questions, strict=False), 1
            )
        ],
    }


def _parts(question: PaperQuestion) -> Iterator[tuple[Part, float, dict[str, str]]]:
    """Each part with its points, and with how it is marked out if it is one of several."""
    variant = question.variant
    weight = sum(part.points for part in variant.parts)
    for index, part in enumerate(variant.parts):
        points = question.points * part.points / weight
        marks = {"letter": f"{answers.letter(index).lower()})", "points": points_text(points)}
        yield part, points, marks if variant.has_parts else {}


def _asked(question: PaperQuestion) -> Iterator[_Task]:
    variant = question.variant
    if variant.has_parts:
        yield _Task(text(variant.prompt))
    for part, points, marks in _parts(question):
        stem = "" if variant.has_parts else variant.prompt
        task = _Task(
            text(stem, part.prompt, graders.givens(part.key)),
            note=text(part.key.instruction("paper")),
            room=answers.scaled(answers.room(part.key, points), question.room),
        )
        yield msgspec.structs.replace(task, **marks)


def _solved(question: PaperQuestion) -> Iterator[_Task]:
    variant = question.variant
    for part, points, marks in _parts(question):
        notes = answers.marking_notes(part.key)
        if part.carry is not None:
            notes.insert(0, _("Also right if it follows from the student's own earlier answers."))
        whole = "" if variant.has_parts else variant.explanation
        task = _Task(text(part.explanation, whole), text(*notes), answers.marking(part.key, points))
        yield msgspec.structs.replace(task, **marks)
    if variant.has_parts and variant.explanation:
        yield _Task(text(variant.explanation))
