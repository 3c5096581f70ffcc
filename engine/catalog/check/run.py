"""A whole check: of each file, of the files together, and of each question's draws."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, starmap
from pathlib import Path

from msgspec.structs import replace

from examfit.engine.base.cache import Cache
from examfit.engine.base.counting import Progress
from examfit.engine.base.errors import Fault
from examfit.engine.catalog.check.blueprints import blueprint_faults
from examfit.engine.catalog.check.examiner import Examiner
from examfit.engine.catalog.check.showing import TextProblems
from examfit.engine.catalog.trust import Trust
from examfit.engine.expressions.spelling import suggest
from examfit.engine.model.entries import Entry
from examfit.engine.model.findings import SEEDS, Survey
from examfit.engine.worker.pool import WorkerPool
from examfit.i18n import _


@dataclass
class Findings:
    """The files of a check, and their faults."""

    surveys: dict[Path, Survey] = field(default_factory=dict)
    stopping: list[Fault] = field(default_factory=list)  # what students would run into
    lesser: list[Fault] = field(default_factory=list)
    only_parsed: list[str] = field(default_factory=list)  # the ids of untrusted code questions

    @property
    def entries(self) -> list[Entry]:
        return _entries(self.surveys.values())

    @property
    def faults(self) -> list[Fault]:
        return self.in_order([*self.stopping, *self.lesser])

    def in_order(self, faults: Iterable[Fault]) -> list[Fault]:
        rank = {str(path): i for i, path in enumerate(self.surveys)}
        return sorted(dict.fromkeys(faults), key=lambda fault: (rank[fault.file], fault.line))


def check(
    groups: list[list[Path]],
    cache: Cache,
    *,
    seeds: int = SEEDS,
    trust: Trust | None = None,
    problems: TextProblems | None = None,
    elsewhere: Callable[[Path], Iterable[list[Path]]] = lambda blueprint: (),
    progress: Progress = lambda done, total: None,
) -> Findings:
    """Find the faults in `groups`, which are the files of each bank.

    For a blueprint whose questions are not among them, `elsewhere` gives the banks to try.
    Without `problems`, how texts show is not checked. Python runs only if `trust` admits it.
    """
    findings = Findings()
    with WorkerPool() as workers:
        examiner = Examiner(workers, cache, seeds, problems)
        findings.surveys = {path: examiner.survey(path) for group in groups for path in group}
        for survey in findings.surveys.values():
            findings.stopping += survey.faults
            findings.lesser += survey.lesser
        findings.stopping += _repeated_ids(findings.surveys)
        findings.stopping += _repeated_lessons(findings.surveys)
        findings.lesser += _stray_lessons(findings.surveys)
        for group in groups:
            surveys = {path: findings.surveys[path] for path in group}
            bank = {path: _entries([survey]) for path, survey in surveys.items()}
            examiner.trusted |= trust.admitted(bank) if trust else set()
            untrusted = (e for path in group if path not in examiner.trusted for e in bank[path])
            findings.only_parsed += (entry.id for entry in untrusted if entry.programs)
            findings.lesser += _repeated_exams(surveys.values())
            for path in (path for path in group if surveys[path].blueprint):
                banks = ([examiner.survey(file) for file in other] for other in elsewhere(path))
                findings.stopping += _blueprint(surveys[path], list(surveys.values()), banks)
        lessons = starmap(examiner.lessons, findings.surveys.items())
        for trial in chain(examiner.trials(findings.surveys, progress), lessons):
            findings.stopping += trial.stopping
            findings.lesser += trial.lesser
    return findings


def _entries(surveys: Iterable[Survey]) -> list[Entry]:
    entries = (listed.entry for survey in surveys for listed in survey.questions)
    return list({(entry.course, entry.id): entry for entry in entries}.values())


def _repeated_ids(surveys: dict[Path, Survey]) -> Iterator[Fault]:
    first: dict[tuple[str, str], tuple[Path, int]] = {}
    for path, survey in surveys.items():
        for listed in survey.questions:
            name = listed.entry.course, listed.entry.id
            other, line = first.setdefault(name, (path, listed.line))
            if other != path:
                message = _("The id `{id}` is already used in {file}, on line {line}.")
                said = message.format(id=listed.entry.id, file=other, line=line)
                yield Fault(str(path), listed.line, said, _("Give each question an id of its own."))


def _repeated_lessons(surveys: dict[Path, Survey]) -> Iterator[Fault]:
    first: dict[tuple[str, str], Path] = {}
    for path, survey in surveys.items():
        for listed in survey.lessons:
            if (other := first.setdefault((listed.entry.course, listed.entry.id), path)) != path:
                message = _("The objective `{id}` already has a lesson in {file}.")
                said = message.format(id=listed.entry.id, file=other)
                yield Fault(str(path), listed.line, said, _("Remove or rename one of them."))


def _stray_lessons(surveys: dict[Path, Survey]) -> Iterator[Fault]:
    """Lessons that no question leads to, where the questions of their topic are among the files."""
    entries = _entries(surveys.values())
    topics = {(entry.course, entry.topic) for entry in entries}
    asked = {(entry.course, entry.objective) for entry in entries}
    for path, survey in surveys.items():
        for listed in survey.lessons:
            course, name = listed.entry.course, listed.entry.id
            if (course, listed.entry.topic) in topics and (course, name) not in asked:
                known = sorted(other for within, other in asked if other and within == course)
                message = _("No question has the objective `{id}`.").format(id=name)
                advice = suggest(name, known, _("Give its questions this `objective`."))
                yield Fault(str(path), listed.line, message, advice)


def _repeated_exams(surveys: Iterable[Survey]) -> Iterator[Fault]:
    first: dict[tuple[str | None, str], str] = {}
    for blueprint in filter(None, (survey.blueprint for survey in surveys)):
        other = first.setdefault((blueprint.course, blueprint.name), blueprint.file)
        if other != blueprint.file:
            message = _("The exam's name `{name}` is already used in {file}.")
            said = message.format(name=blueprint.name, file=other)
            yield Fault(blueprint.file, 1, said, _("Remove or rename one of them."))


def _blueprint(survey: Survey, own: list[Survey], others: Iterable[list[Survey]]) -> list[Fault]:
    def serves(bank: list[Survey]) -> bool:
        return any(course in (None, entry.course) for entry in _entries(bank))

    course = survey.blueprint.course if survey.blueprint else None
    broken = [other.faults[0].file for other in own if other.is_unreadable]
    if not serves(own):
        if broken:
            return []  # its questions are most likely in the file that cannot be read
        own = next(filter(serves, others), own)
    faults = blueprint_faults(survey, _entries(own))
    if not broken:
        return faults
    caveat = _("The questions in {file} could not be counted.").format(file=broken[0])
    return [replace(fault, suggestion=f"{fault.suggestion} {caveat}") for fault in faults]
