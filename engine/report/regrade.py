"""Grading a result file again from its answers."""

from collections import Counter, defaultdict

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.exams.resultfile import StatedResult, Submission
from examfit.engine.exams.scoring import Loss, Outcome, score
from examfit.engine.exams.sitting import Paper, answered
from examfit.engine.model.self_marking import marked
from examfit.engine.model.variant import Part, Variant, part_answer
from examfit.engine.report.keys import Keys
from examfit.engine.report.model import KeySource
from examfit.engine.worker import timed_grading
from examfit.engine.worker.client import Worker
from examfit.graders.forms import Option, Options
from examfit.graders.result import Answer, PartAnswer, Result
from examfit.i18n import active

# Draws per question. Options that are still new after so many hold random numbers, so hardly two
# students share one, and they can stay in their language.
_MOST_TRANSLATIONS = 20
_OWN = ("bank", "corrected")  # then the variant is the bank's own


class OfferedOption(Struct, frozen=True, gc=False):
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
    ticks: tuple[OfferedOption, ...]


class Regrader:
    def __init__(self, keys: Keys, worker: Worker) -> None:
        self._keys = keys
        self._worker = worker
        # A class gives few different answers to a formula, and each check takes milliseconds.
        self._results: dict[bytes, Result] = {}
        self._names: defaultdict[tuple[str, str], dict[tuple[str, str], str]] = defaultdict(dict)
        self._draws: Counter[tuple[str, str]] = Counter()
        self._feedback: dict[str, str] = {}  # by mistake, in the report's language

    def regrade(self, file: str, submission: Submission) -> Script:
        questions, sources, results, ticks = [], [], [], []
        pairs = zip(submission.paper.questions, submission.answers, strict=True)
        for index, (question, answer) in enumerate(pairs):
            variant, source = self._keys.trusted(question.variant)
            questions.append(replace(question, variant=variant))
            sources.append(source)
            stated = {each.part: each for each in submission.code if each.question == index}
            own = submission.ticks[index] if submission.ticks else {}
            results.append(marked(variant, answer, self._grade(variant, answer, stated), own))
            ticks += self._ticks(index, variant, source, answer)
        paper = replace(submission.paper, questions=tuple(questions))
        outcome = score(paper, submission.sheet, results)
        if paper.lang != active():
            losses = tuple(self._translated(loss, paper, sources) for loss in outcome.losses)
            outcome = replace(outcome, losses=losses)
        for index, question in enumerate(questions):
            coded = (part for part in question.variant.parts if part.key.programs)
            if any("".join(part_answer(part, submission.answers[index])).strip() for part in coded):
                sources[index] = "stated"
        return Script(file, submission, outcome, tuple(sources), tuple(ticks))

    def _translated(self, loss: Loss, paper: Paper, sources: list[KeySource]) -> Loss:
        index = loss.questions[0]
        if loss.mistake not in self._feedback and sources[index] in _OWN:
            twin = self._keys.translated(paper.questions[index].variant, active())
            self._feedback[loss.mistake] = _feedback(twin, loss.mistake)
        return replace(loss, feedback=self._feedback.get(loss.mistake) or loss.feedback)

    def _grade(self, variant: Variant, answer: Answer, stated: dict[str, StatedResult]) -> Result:
        def as_stated(part: Part, _code: PartAnswer) -> Result:
            if found := stated.get(part.id):
                return Result(found.verdict, float(found.verdict == "correct"), found.mistake)
            return Result("undecided")

        if answered(variant, answer) == "open":
            return Result("wrong")
        task = msgspec.json.encode([variant.prompt, variant.parts, answer, stated])
        if task not in self._results:
            self._results[task] = timed_grading.grade(self._worker, variant, answer, as_stated)
        return self._results[task]

    def _ticks(
        self, index: int, variant: Variant, source: KeySource, answer: Answer
    ) -> list[OfferedOption]:
        names = self._option_names(variant) if source in _OWN else {}
        ticks = []
        for part, option in _options(variant):
            given = part_answer(part, answer)
            chosen = option.text in ([given] if isinstance(given, str) else given)
            name = names.get((part.id, option.text), option.text)
            ticks.append(OfferedOption(index, part.id, name, option.correct, chosen))
        return ticks

    def _option_names(self, variant: Variant) -> dict[tuple[str, str], str]:
        """The options in the report's language, by part and text."""
        question = variant.course, variant.id
        names, options = self._names[question], _options(variant)
        unknown = any((part.id, option.text) not in names for part, option in options)
        if variant.lang != active() and unknown and self._draws[question] < _MOST_TRANSLATIONS:
            self._draws[question] += 1
            twins = _options(self._keys.translated(variant, active()))
            for (part, option), (_part, twin) in zip(options, twins, strict=True):
                names[part.id, option.text] = twin.text
        return names if variant.lang != active() else {}


def _feedback(variant: Variant, mistake: str) -> str:
    methods = (method for part in variant.parts for method in getattr(part.key, "mistakes", ()))
    texts = [method.feedback for method in methods if method.id == mistake]
    texts += [option.feedback for _part, option in _options(variant) if option.mistake == mistake]
    return texts[0] if texts else ""


def _options(variant: Variant) -> list[tuple[Part, Option]]:
    return [
        (part, option)
        for part in variant.parts
        if isinstance(part.key.form, Options)
        for option in part.key.form.options
    ]
