"""The faults of a blueprint or a `drop`, given the questions that it picks from."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from examfit.engine.base.errors import Fault
from examfit.engine.catalog.adapting import Files, entries_in
from examfit.engine.catalog.sources import SUFFIXES
from examfit.engine.exams.paper import shortfalls
from examfit.engine.expressions.spelling import suggest
from examfit.engine.model.entries import Entry
from examfit.engine.model.extension import Extension
from examfit.engine.model.findings import FilterValue, ListedBlueprint, Survey
from examfit.i18n import _


def files_beside(blueprint: Path) -> list[Path]:
    """Where an author keeps the banks that a blueprint draws from."""
    beside = blueprint.parent.iterdir()
    return sorted(path for path in beside if path.suffix.lower() in SUFFIXES and path.is_file())


def blueprint_faults(listed: ListedBlueprint, entries: list[Entry]) -> list[Fault]:
    blueprint = listed.blueprint
    courses = dict.fromkeys(entry.course for entry in entries)
    if blueprint.course and blueprint.course not in courses:
        message = _("No question has `{field}: {value}`.")
        advice = suggest(blueprint.course, courses) or _("Check it together with its bank.")
        said = message.format(field="course", value=blueprint.course)
        return [Fault(blueprint.file, listed.course_line, said, advice)]
    entries = [entry for entry in entries if blueprint.course in (None, entry.course)]
    unknown = _unknown(blueprint.file, listed.wanted, entries, {})
    # A section whose filter is misspelt is short for that very reason.
    explained = {blueprint.sections[wanted.item].line for wanted in unknown}
    short = [f for f in shortfalls(blueprint, entries) if f.line not in explained]
    return [*unknown.values(), *short]


def extension_faults(
    path: Path, survey: Survey, extension: Extension, originals: Files
) -> Iterator[Fault]:
    """What a file names that its course does not have."""
    course, files = extension.course, originals.values()
    entries = [entry for entry in entries_in(originals) if entry.course == course]
    if not entries:
        return
    names = {
        "lesson": [each.id for index in files for each in index.lessons if each.course == course],
        "exam": [b.name for index in files for b in index.blueprints if b.course in (course, None)],
    }
    unknown = _unknown(str(path), survey.dropped, entries, names)
    yield from unknown.values()
    for i, drop in enumerate(extension.drops):
        is_idle = not any(map(drop.takes, entries)) and i not in {each.item for each in unknown}
        if is_idle and (drop.has_filters or not (drop.lessons or drop.exams)):
            message = _("This drops nothing, as no question passes all of its filters.")
            advice = _("To drop several things, write a list with `- ` before each.")
            yield Fault(str(path), drop.line, message, advice)
    ids, objectives = dict.fromkeys(e.id for e in entries), {e.objective for e in entries} - {None}
    for listed in () if extension.names_topic else survey.questions:
        if listed.entry.id not in ids and listed.entry.objective not in objectives:
            message = _("The course has no question `{id}` to replace.").format(id=listed.entry.id)
            advice = _("A new one needs an `objective` of the course, or a `topic` for its file.")
            nearest = suggest(listed.entry.id, ids, advice)
            yield Fault(str(path), listed.line, message, nearest)


def _unknown(
    file: str, values: Iterable[FilterValue], entries: list[Entry], names: Mapping[str, list[str]]
) -> dict[FilterValue, Fault]:
    """The values that no question has, or else that are not among the `names` for their field."""
    known = {field: dict.fromkeys(each) for field, each in names.items()}
    faults = {}
    for wanted in values:
        field = wanted.field
        if field not in known:
            known[field] = dict.fromkeys(v for entry in entries for v in entry.values(field))
        if wanted.value not in known[field]:
            message = _("No question has `{field}: {value}`.")
            message = _("The course has no `{field}: {value}`.") if field in names else message
            advice = suggest(wanted.value, known[field]) or _("Remove this filter.")
            said = message.format(field=field, value=wanted.value)
            faults[wanted] = Fault(file, wanted.line, said, advice)
    return faults
