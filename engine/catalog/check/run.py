"""A whole check: of each file, of the files together, and of each question's draws."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache as remembering
from itertools import chain, starmap
from pathlib import Path

from examfit.engine.base.cache import Cache
from examfit.engine.base.counting import Progress, unwatched
from examfit.engine.base.errors import Fault
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.catalog.check import together
from examfit.engine.catalog.check.examiner import Examiner
from examfit.engine.catalog.check.showing import TextProblems
from examfit.engine.catalog.trust import Trust
from examfit.engine.model.entries import Entry
from examfit.engine.model.findings import SEEDS, Survey
from examfit.engine.worker.pool import WorkerPool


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
    installed: Iterable[list[Path]] = (),
    beside: Callable[[Path], list[Path]] = lambda blueprint: [],
    progress: Progress = unwatched,
) -> Findings:
    """Find the faults in `groups`, which are the files of each bank.

    A course that is not among them is taken from the files `beside` a blueprint, or from the
    `installed` banks.
    Without `problems`, how texts show is not checked. Python runs only if `trust` admits it.
    """
    findings = Findings()
    with WorkerPool() as workers:
        examiner = Examiner(workers, cache, seeds, problems)
        findings.surveys = {path: examiner.survey(path) for group in groups for path in group}
        for survey in findings.surveys.values():
            findings.stopping += survey.faults
            findings.lesser += survey.lesser
        findings.stopping += together.repeated_ids(findings.surveys)
        findings.stopping += together.repeated_lessons(findings.surveys)
        others = remembering(lambda: list(map(Catalog([], cache).as_written, installed)))
        for group in groups:
            surveys = {path: findings.surveys[path] for path in group}
            bank = {path: _entries([survey]) for path, survey in surveys.items()}
            examiner.trusted |= trust.admitted(bank) if trust else set()
            untrusted = (e for path in group if path not in examiner.trusted for e in bank[path])
            findings.only_parsed += (entry.id for entry in untrusted if entry.programs)
            joined = together.Bank(surveys, others)
            findings.stopping += joined.extension_faults()
            findings.stopping += joined.blueprint_faults(
                lambda path: {file: examiner.survey(file) for file in beside(path)}
            )
            findings.lesser += [*joined.stray_lessons(), *together.repeated_exams(surveys.values())]
        lessons = starmap(examiner.lessons, findings.surveys.items())
        for trial in chain(examiner.trials(findings.surveys, progress), lessons):
            findings.stopping += trial.stopping
            findings.lesser += trial.lesser
    return findings


def _entries(surveys: Iterable[Survey]) -> list[Entry]:
    entries = (listed.entry for survey in surveys for listed in survey.questions)
    return list({(entry.course, entry.id): entry for entry in entries}.values())
