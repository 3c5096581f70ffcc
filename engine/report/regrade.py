"""Grading a result file again from its answers."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.exams.resultfile import Submission
from examfit.engine.exams.scoring import Outcome, score
from examfit.engine.exams.sitting import answered, part_answer
from examfit.engine.report.keys import Keys
from examfit.engine.report.model import KeySource
from examfit.engine.variant import Variant
from examfit.engine.worker import checking
from examfit.engine.worker.client import Worker
from examfit.graders.keys import ChoiceKey
from examfit.graders.result import Answer, Result
from examfit.i18n import active


class Tick(Struct, frozen=True, gc=False):
    """An option that a student was offered."""

    question: int
    part: str
    text: str  # in the report's language, where the bank has the question
    right: bool
    chosen: bool


class Script(Struct, frozen=True):
    """One student's regraded exam."""

    file: str
    submission: Submission
    outcome: Outcome
    sources: tuple[KeySource, ...]
    ticks: tuple[Tick, ...]


class Regrader:
    def __init__(self, keys: Keys, worker: Worker) -> None:
        self._keys = keys
        self._worker = worker
        # A class gives few different answers to a formula, and each check takes milliseconds.
        self._results: dict[bytes, Result] = {}

    def regrade(self, file: str, submission: Submission) -> Script:
        questions, sources, results, ticks = [], [], [], []
        pairs = zip(submission.paper.questions, submission.answers, strict=True)
        for index, (question, answer) in enumerate(pairs):
            variant, source = self._keys.trusted(question)
            questions.append(replace(question, variant=variant))
            sources.append(source)
            results.append(self._grade(variant, answer))
            ticks += self._ticks(index, variant, source, answer)
        paper = replace(submission.paper, questions=tuple(questions))
        outcome = score(paper, submission.sheet, results)
        return Script(file, submission, outcome, tuple(sources), tuple(ticks))

    def _grade(self, variant: Variant, answer: Answer) -> Result:
        if answered(variant, answer) == "open":
            return Result("wrong")
        task = msgspec.json.encode([variant.parts, answer])
        if task not in self._results:
            self._results[task] = checking.grade(self._worker, variant, answer)
        return self._results[task]

    def _ticks(self, index: int, variant: Variant, source: KeySource, answer: Answer) -> list[Tick]:
        if not any(isinstance(part.key, ChoiceKey) for part in variant.parts):
            return []
        named = variant
        if source in ("bank", "corrected") and variant.lang != active():
            named = self._keys.translated(variant, active())
        ticks = []
        for part, twin in zip(variant.parts, named.parts, strict=True):
            if isinstance(part.key, ChoiceKey) and isinstance(twin.key, ChoiceKey):
                given = part_answer(part, answer)
                chosen = [given] if isinstance(given, str) else given
                ticks += [
                    Tick(index, part.id, label.text, option.correct, option.text in chosen)
                    for option, label in zip(part.key.options, twin.key.options, strict=True)
                ]
        return ticks
