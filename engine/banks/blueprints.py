"""A blueprint, from a file of its own or from a bank's `exams`."""

from pathlib import Path
from typing import Any, NamedTuple

from examfit.engine.answers.shared.fields import say
from examfit.engine.banks.document import line_of
from examfit.engine.banks.model import Exam, Filter
from examfit.engine.banks.validation import validate
from examfit.engine.model.entries import Blueprint, Filters, Label, Section
from examfit.engine.model.problems import Problem
from examfit.i18n import LANGUAGES, Lang, _


class LoadedBlueprint(NamedTuple):
    """A sound blueprint, and its fields as written."""

    blueprint: Blueprint
    written: Any


def label(text: dict[Lang, str] | None, default: str = "") -> Label:
    return {lang: say(text, lang) if text else default for lang in LANGUAGES}


def filters(written: Filter | None) -> Filters:
    return {
        name: values for name, values in written or () if values and name in Filter.model_fields
    }


def load_blueprint(
    path: Path, written: Any, line: int = 1, course: str | None = None
) -> tuple[LoadedBlueprint | None, list[Problem]]:
    """The blueprint that starts on `line`, or its faults. `course` is for one that names none."""
    exam, problems = validate(Exam, written, line)
    if exam and len(set(exam.thresholds.values())) < len(exam.thresholds):
        message = _("Two grades have the same threshold.")
        advice = _("Write each as `grade: least percentage`.")
        problems.append(Problem((), message, advice, line_of(written, ("thresholds",))))
    if problems or not exam:
        return None, problems
    sections = tuple(
        Section(
            label(section.title, str(i + 1)),
            section.pick,
            section.points,
            filters(section.source),
            line_of(written, ("sections", i)),
            filters(section.source and section.source.excluded),
            section.shuffle,
            label(section.instructions) if section.instructions else None,
            exam.room if section.room is None else section.room,
        )
        for i, section in enumerate(exam.sections)
    )
    thresholds = sorted(((least, grade) for grade, least in exam.thresholds.items()), reverse=True)
    blueprint = Blueprint(
        exam.exam,
        label(exam.title, exam.exam),
        exam.minutes,
        sections,
        exam.scale,
        exam.extends or exam.course or course,
        tuple(thresholds),
        str(path),
        label(exam.instructions) if exam.instructions else None,
    )
    return LoadedBlueprint(blueprint, written), []
