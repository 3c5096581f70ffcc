"""A whole check. The work is done in worker processes, which are stopped if they overrun."""

import os
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from examfit.engine.checking.blueprints import blueprint_faults
from examfit.engine.checking.findings import Depth, Listed, Survey, Trial
from examfit.engine.checking.showing import TextProblems, text_faults
from examfit.engine.counting import Progress
from examfit.engine.errors import Fault
from examfit.engine.index import Entry
from examfit.engine.worker.client import Runs, Worker, WorkerStopped
from examfit.engine.worker.jobs import SurveyFile, TryQuestions
from examfit.i18n import _

T = TypeVar("T")

_MOST_WORKERS = 4
_QUESTIONS_PER_WORKER = 25  # below this, loading the science stack again costs more than it saves
_BATCH = 25  # of questions that draw nothing at random
# A few random questions share this much work, and many get the least each.
_SHARED_WORK, _LEAST_WORK, _MOST_WORK = 20_000_000, 200_000, 8_000_000


@dataclass
class Report:
    surveys: dict[Path, Survey] = field(default_factory=dict)
    stopping: list[Fault] = field(default_factory=list)  # what students would run into
    lesser: list[Fault] = field(default_factory=list)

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
    *,
    seeds: int | None = None,
    problems: TextProblems = lambda markdown: [],
    elsewhere: Callable[[Path], Iterable[list[Path]]] = lambda blueprint: (),
    progress: Progress = lambda done, total: None,
) -> Report:
    """`groups` are the files of each bank. For a blueprint whose questions are not among them,
    `elsewhere` gives the banks to try."""
    report = Report()
    with _Pool().running() as pool:
        report.surveys = {path: pool.survey(path) for group in groups for path in group}
        for survey in report.surveys.values():
            report.stopping += survey.faults
            report.lesser += survey.lesser
        report.stopping += _repeated_ids(report.surveys)
        for group in groups:
            surveys = {path: report.surveys[path] for path in group}
            report.lesser += _repeated_exams(surveys.values())
            for path in (path for path in group if surveys[path].blueprint):
                banks = ([pool.survey(file) for file in bank] for bank in elsewhere(path))
                report.stopping += _blueprint(surveys[path], list(surveys.values()), banks)
        done, total = 0, len(report.entries)
        progress(done, total)
        advice = _("`examfit preview` shows the text as you edit it.")
        for path, count, trial in pool.try_all(report.surveys, _depth(report, seeds)):
            report.stopping += trial.stopping
            report.lesser += (*trial.lesser, *text_faults(str(path), trial.texts, problems, advice))
            progress(done := done + count, total)
    return report


def _depth(report: Report, seeds: int | None) -> Depth:
    share = _SHARED_WORK // max(sum(entry.random for entry in report.entries), 1)
    return Depth(seeds, min(max(share, _LEAST_WORK), _MOST_WORK))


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


class _Pool:
    """Workers, each of which starts its process when it is first needed."""

    def __init__(self) -> None:
        self._size = min(os.cpu_count() or 1, _MOST_WORKERS)
        # The last one used is taken again, so work that comes one by one starts one process.
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        self._surveys: dict[Path, Survey] = {}
        self._stack = ExitStack()

    @contextmanager
    def running(self) -> Iterator["_Pool"]:
        with self._stack:
            for _i in range(self._size):
                self._idle.put(self._stack.enter_context(Worker()))
            yield self

    def _run(self, job: Runs[T]) -> T:
        worker = self._idle.get()
        try:
            return worker.submit(job).result()
        finally:
            self._idle.put(worker)

    def survey(self, path: Path) -> Survey:
        if path not in self._surveys:
            try:
                self._surveys[path] = self._run(SurveyFile(str(path)))
            except WorkerStopped as stop:
                message = _("This file could not be checked. {reason}").format(reason=stop)
                fault = Fault(str(path), 1, message, _("Split it into several files."))
                self._surveys[path] = Survey((fault,))
        return self._surveys[path]

    def try_all(
        self, surveys: dict[Path, Survey], depth: Depth
    ) -> Iterator[tuple[Path, int, Trial]]:
        batches = [(path, b) for path, survey in surveys.items() for b in _batches(survey)]
        count = sum(len(batch) for _path, batch in batches)
        threads = ThreadPoolExecutor(min(self._size, 1 + count // _QUESTIONS_PER_WORKER))
        self._stack.callback(threads.shutdown, wait=False, cancel_futures=True)
        trials = threads.map(lambda batch: list(self._try(batch[0], batch[1], depth)), batches)
        for (path, _batch), found in zip(batches, trials, strict=True):
            yield from ((path, count, trial) for count, trial in found)

    def _try(self, path: Path, batch: list[Listed], depth: Depth) -> Iterator[tuple[int, Trial]]:
        try:
            ids = tuple(listed.entry.id for listed in batch)
            yield len(batch), self._run(TryQuestions(str(path), ids, depth))
        except WorkerStopped as stop:
            if len(batch) > 1:
                for listed in batch:
                    yield from self._try(path, [listed], depth)
                return
            message = _("This question could not be checked. {reason}").format(reason=stop)
            advice = _("Simplify its values and formulas.")
            yield 1, Trial((Fault(str(path), batch[0].line, message, advice),))


def _batches(survey: Survey) -> Iterator[list[Listed]]:
    yield from ([listed] for listed in survey.questions if listed.entry.random)
    fixed = [listed for listed in survey.questions if not listed.entry.random]
    yield from (fixed[i : i + _BATCH] for i in range(0, len(fixed), _BATCH))
