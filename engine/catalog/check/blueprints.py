"""The faults of a blueprint, given the questions that it draws from."""

from pathlib import Path

from examfit.engine.base.errors import Fault
from examfit.engine.catalog.sources import SUFFIXES
from examfit.engine.exams.paper import shortfalls
from examfit.engine.expressions.spelling import suggest
from examfit.engine.model.entries import Entry
from examfit.engine.model.findings import Survey
from examfit.i18n import _


def files_beside(blueprint: Path) -> list[Path]:
    """Where an author keeps the banks that a blueprint draws from."""
    beside = blueprint.parent.iterdir()
    return sorted(path for path in beside if path.suffix.lower() in SUFFIXES and path.is_file())


def blueprint_faults(survey: Survey, entries: list[Entry]) -> list[Fault]:
    blueprint = survey.blueprint
    assert blueprint
    courses = dict.fromkeys(entry.course for entry in entries)
    if blueprint.course and blueprint.course not in courses:
        message = _("No question has `{field}: {value}`.")
        advice = suggest(blueprint.course, courses) or _("Check it together with its bank.")
        said = message.format(field="course", value=blueprint.course)
        return [Fault(blueprint.file, survey.course_line, said, advice)]
    entries = [entry for entry in entries if blueprint.course in (None, entry.course)]
    known = {
        field: dict.fromkeys(value for entry in entries for value in entry.values(field))
        for field in {wanted.field for wanted in survey.wanted}
    }
    unknown = [wanted for wanted in survey.wanted if wanted.value not in known[wanted.field]]
    faults = [
        Fault(
            blueprint.file,
            wanted.line,
            _("No question has `{field}: {value}`.").format(field=wanted.field, value=wanted.value),
            suggest(wanted.value, known[wanted.field]) or _("Remove this filter."),
        )
        for wanted in unknown
    ]
    # A section whose filter is misspelt is short for that very reason.
    explained = {blueprint.sections[wanted.section].line for wanted in unknown}
    return faults + [f for f in shortfalls(blueprint, entries) if f.line not in explained]
