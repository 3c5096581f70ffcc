"""The worker processes of a check, which are stopped if they overrun."""

import os
import queue
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from examfit.engine.base.errors import Fault
from examfit.engine.model.findings import Depth, Listed, Survey, Trial
from examfit.engine.worker.client import Runs, Worker, WorkerStopped
from examfit.engine.worker.jobs import SurveyFile, TryQuestions
from examfit.i18n import _

T = TypeVar("T")

_MOST_WORKERS = 4
_QUESTIONS_PER_WORKER = 25  # below this, loading the science stack again costs more than it saves
_BATCH = 25  # of questions that draw nothing at random


class Pool:
    """Workers, each of which starts its process when it is first needed."""

    def __init__(self) -> None:
        self._size = min(os.cpu_count() or 1, _MOST_WORKERS)
        # The last one used is taken again, so work that comes one by one starts one process.
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        self._surveys: dict[Path, Survey] = {}
        self._stack = ExitStack()

    @contextmanager
    def running(self) -> Iterator["Pool"]:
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
