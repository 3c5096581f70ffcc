"""Has files surveyed and questions tried by the workers, unless the cache shows them unchanged."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.base.bank_folder import are_current
from examfit.engine.base.cache import Cache, key_of
from examfit.engine.base.counting import Progress
from examfit.engine.base.errors import Fault
from examfit.engine.catalog.check.showing import TextProblems, text_faults
from examfit.engine.model.findings import ListedQuestion, Survey, TrialResult
from examfit.engine.worker.client import WorkerStopped
from examfit.engine.worker.jobs import SurveyFile, TryLessons, TryQuestions
from examfit.engine.worker.pool import WorkerPool
from examfit.i18n import _, active

_BATCH = 25  # of questions that draw nothing at random


class _CachedSurvey(Struct, frozen=True):
    digest: str  # of the file's bytes
    survey: Survey


class Examiner:
    """Surveys files and tries questions for one check.

    Only a question without any fault is remembered, so a fault always has its present line.
    """

    def __init__(
        self, workers: WorkerPool, cache: Cache, seeds: int, problems: TextProblems | None
    ) -> None:
        self._workers, self._cache = workers, cache
        self._seeds, self._problems = seeds, problems
        self.trusted: set[Path] = set()  # the files whose Python may run

    def survey(self, path: Path) -> Survey:
        """What shows in a file without drawing."""
        key, digest = f"survey:{path.absolute()}:{path}:{active()}", _digest(path)
        cached = self._cache.get(key, _CachedSurvey)
        if cached and cached.digest == digest and are_current(path.parent, cached.survey.named):
            return cached.survey
        try:
            survey = self._workers.run(SurveyFile(str(path)))
        except WorkerStopped as stop:
            return Survey((_unchecked(path, stop),))
        if digest and digest == _digest(path):
            self._cache.put({key: _CachedSurvey(digest, survey)})
        return survey

    def trials(self, surveys: dict[Path, Survey], progress: Progress) -> Iterator[TrialResult]:
        """What drawing and grading brings to light in the questions that have not passed before."""
        batches = [
            (path, batch)
            for path, survey in surveys.items()
            for batch in _batches([q for q in survey.questions if not self._has_passed(path, q)])
        ]
        untried = [listed for _path, batch in batches for listed in batch]
        draws = sum(self._seeds if listed.entry.random else 2 for listed in untried)
        done = 0
        progress(done, len(untried))
        found = self._workers.map(lambda batch: list(self._try(*batch)), batches, draws=draws)
        for (path, _batch), results in zip(batches, found, strict=True):
            for tried, drawn in results:
                trial = replace(drawn, lesser=(*drawn.lesser, *self._text_faults(path, drawn)))
                if not (trial.stopping or trial.lesser):
                    self._remember(path, [q for q in tried if q.fingerprint in trial.fingerprints])
                progress(done := done + len(tried), len(untried))
                yield trial

    def lessons(self, path: Path, survey: Survey) -> TrialResult:
        """What writing out a file's lessons brings to light, unless they have passed before."""
        digests = tuple(listed.entry.digest for listed in survey.lessons)
        key = f"passed:{key_of(digests)}:{bool(self._problems)}"
        if not digests or self._cache.get(key, bool):
            return TrialResult()
        try:
            trial = self._workers.run(TryLessons(str(path)))
        except WorkerStopped as stop:
            return TrialResult((_unchecked(path, stop),))
        advice = _("`examfit learn --bank FILE` shows the lessons.")
        trial = replace(trial, lesser=tuple(self._text_faults(path, trial, advice)))
        if not (trial.stopping or trial.lesser) and trial.fingerprints == digests:
            self._cache.put({key: True})
        return trial

    def _try(
        self, path: Path, batch: list[ListedQuestion]
    ) -> Iterator[tuple[list[ListedQuestion], TrialResult]]:
        try:
            ids = tuple(listed.entry.id for listed in batch)
            yield (
                batch,
                self._workers.run(TryQuestions(str(path), ids, self._seeds, path in self.trusted)),
            )
        except WorkerStopped as stop:
            if len(batch) > 1:
                for listed in batch:
                    yield from self._try(path, [listed])
                return
            message = _("This question could not be checked. {reason}").format(reason=stop)
            advice = _("Simplify its values and formulas.")
            yield batch, TrialResult((Fault(str(path), batch[0].line, message, advice),))

    def _text_faults(self, path: Path, trial: TrialResult, advice: str = "") -> list[Fault]:
        advice = advice or _("`examfit preview` shows the text as you edit it.")
        return text_faults(str(path), trial.texts, self._problems, advice) if self._problems else []

    def _key(self, path: Path, listed: ListedQuestion) -> str:
        is_run = bool(listed.entry.programs) and path in self.trusted
        return f"passed:{listed.fingerprint}:{self._seeds}:{is_run}"

    def _remember(self, path: Path, passed: list[ListedQuestion]) -> None:
        self._cache.put({self._key(path, listed): bool(self._problems) for listed in passed})

    def _has_passed(self, path: Path, listed: ListedQuestion) -> bool:
        with_texts = self._cache.get(self._key(path, listed), bool)
        return with_texts is not None and (with_texts or not self._problems)


def _unchecked(path: Path, stop: WorkerStopped) -> Fault:
    message = _("This file could not be checked. {reason}").format(reason=stop)
    return Fault(str(path), 1, message, _("Split it into several files."))


def _digest(path: Path) -> str | None:
    """None for a file that cannot be read, which its survey then reports."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "blake2b").hexdigest() if path.is_file() else None
    except OSError:
        return None


def _batches(questions: list[ListedQuestion]) -> Iterator[list[ListedQuestion]]:
    yield from ([listed] for listed in questions if listed.entry.random)
    fixed = [listed for listed in questions if not listed.entry.random]
    yield from (fixed[i : i + _BATCH] for i in range(0, len(fixed), _BATCH))
