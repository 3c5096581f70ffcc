"""The faults that show only when files are taken together, or with the course that they extend."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from examfit.engine.banks.indexing import FileIndex
from examfit.engine.base.errors import Fault
from examfit.engine.catalog.adapting import (
    Files,
    adapted,
    bases,
    entries_in,
    extended_courses,
    originals,
)
from examfit.engine.catalog.check.blueprints import blueprint_faults, extension_faults
from examfit.engine.expressions.spelling import suggest
from examfit.engine.model.entries import Entry
from examfit.engine.model.findings import ListedBlueprint, Survey
from examfit.i18n import _

Surveys = dict[Path, Survey]


class Bank:
    """The files of one bank. `installed` reads the other banks, if they turn out to be needed."""

    def __init__(self, surveys: Surveys, installed: Callable[[], list[Files]]) -> None:
        self._surveys, self._installed = surveys, installed
        self._own = {path: _index(survey) for path, survey in surveys.items()}
        self._with_bases = self._with(extended_courses(self._own))
        self._adapted = adapted(self._with_bases)

    def _with(self, courses: set[str]) -> Files:
        return _joined(bases(self._own, courses, self._installed() if courses else ())) | self._own

    def extension_faults(self) -> Iterator[Fault]:
        for path, survey in self._surveys.items():
            if survey.extension:
                yield from self._adapted[path].faults
                yield from extension_faults(
                    path, survey, survey.extension, originals(self._with_bases)
                )

    def blueprint_faults(self, beside: Callable[[Path], Surveys]) -> Iterator[Fault]:
        broken = [each.faults[0].file for each in self._surveys.values() if each.is_unreadable]
        caveat = _("The questions in {file} could not be counted.")
        for path, survey in self._surveys.items():
            for listed in () if self._adapted[path].faults else survey.blueprints:
                if self._serves(listed):
                    faults = self._faults_of(listed)
                elif broken:
                    continue  # its questions are most likely in the file that cannot be read
                elif (folder := Bank(beside(path), self._installed))._serves(listed):
                    faults = folder._faults_of(listed)
                else:
                    faults = blueprint_faults(listed, _entries(adapted(_joined(self._installed()))))
                for fault in faults:
                    advice = f"{fault.suggestion} {caveat.format(file=broken[0])}" if broken else ""
                    yield replace(fault, suggestion=advice or fault.suggestion)

    def _serves(self, listed: ListedBlueprint) -> bool:
        """Whether the bank brings or changes questions for this blueprint."""
        course = listed.blueprint.course
        return any(
            (index.entries or (index.extension and index.topic))
            and index.topic
            and course in (None, index.topic.course)
            for index in self._own.values()
        )

    def _faults_of(self, listed: ListedBlueprint) -> list[Fault]:
        faults = blueprint_faults(listed, _entries(self._adapted))
        if faults and (course := listed.blueprint.course):
            # Once it is added, it also draws on what other banks have for its course.
            files = self._with({course} | extended_courses(self._own))
            return blueprint_faults(listed, _entries(adapted(files)))
        return faults

    def stray_lessons(self) -> Iterator[Fault]:
        """Lessons that no question leads to, where the questions of their topic are at hand."""
        entries = _entries(self._adapted)
        topics = {(entry.course, entry.topic) for entry in entries}
        asked = {(entry.course, entry.objective) for entry in entries}
        for path, survey in self._surveys.items():
            for listed in survey.lessons:
                course, name = listed.entry.course, listed.entry.id
                is_at_hand = (course, listed.entry.topic) in topics or survey.extension
                is_loaded = any(lesson.id == name for lesson in self._adapted[path].lessons)
                if is_at_hand and is_loaded and (course, name) not in asked:
                    known = sorted(other for within, other in asked if other and within == course)
                    message = _("No question has the objective `{id}`.").format(id=name)
                    advice = suggest(name, known, _("Give its questions this `objective`."))
                    yield Fault(str(path), listed.line, message, advice)


def _index(survey: Survey) -> FileIndex:
    return FileIndex(
        tuple(listed.entry for listed in survey.questions),
        survey.topic,
        tuple(listed.blueprint for listed in survey.blueprints),
        lessons=tuple(listed.entry for listed in survey.lessons),
        extension=survey.extension,
    )


def _joined(banks: Iterable[Files]) -> Files:
    return {path: index for bank in banks for path, index in bank.items()}


def _entries(files: Files) -> list[Entry]:
    return list({(entry.course, entry.id): entry for entry in entries_in(files)}.values())


def repeated_ids(surveys: Surveys) -> Iterator[Fault]:
    first: dict[tuple[str, str, bool], tuple[Path, int]] = {}
    for path, survey in surveys.items():
        for listed in survey.questions:
            name = listed.entry.course, listed.entry.id, bool(survey.extension)
            other, line = first.setdefault(name, (path, listed.line))
            if other != path:
                message = _("The id `{id}` is already used in {file}, on line {line}.")
                said = message.format(id=listed.entry.id, file=other, line=line)
                yield Fault(str(path), listed.line, said, _("Give each question an id of its own."))


def repeated_lessons(surveys: Surveys) -> Iterator[Fault]:
    first: dict[tuple[str, str, bool], Path] = {}
    for path, survey in surveys.items():
        for listed in survey.lessons:
            name = listed.entry.course, listed.entry.id, bool(survey.extension)
            if (other := first.setdefault(name, path)) != path:
                message = _("The objective `{id}` already has a lesson in {file}.")
                said = message.format(id=listed.entry.id, file=other)
                yield Fault(str(path), listed.line, said, _("Remove or rename one of them."))


def repeated_exams(surveys: Iterable[Survey]) -> Iterator[Fault]:
    first: dict[tuple[str | None, str, bool], ListedBlueprint] = {}
    for survey in surveys:
        for listed in survey.blueprints:
            blueprint = listed.blueprint
            name = blueprint.course, blueprint.name, bool(survey.extension)
            if (other := first.setdefault(name, listed)) is not listed:
                message = _("The exam's name `{name}` is already used in {file}.")
                said = message.format(name=blueprint.name, file=other.blueprint.file)
                yield Fault(blueprint.file, listed.line, said, _("Remove or rename one of them."))
