"""The faults of a question that show only when it is drawn and graded."""

import math
from statistics import fmean
from typing import Self

import msgspec

from examfit import graders
from examfit.engine.answers.registry import Task, type_of
from examfit.engine.answers.shared.errors import field_path
from examfit.engine.banks.drawing import DrawError, draw
from examfit.engine.banks.drawing.variants import choose
from examfit.engine.banks.entries import program_digests
from examfit.engine.banks.givens import draws_values, varies
from examfit.engine.banks.model import Question
from examfit.engine.banks.trials import programs
from examfit.engine.banks.trials.conditions import rarely_met
from examfit.engine.banks.trials.samples import sample_problems
from examfit.engine.banks.trials.texts import Texts
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Variant
from examfit.graders import keys
from examfit.i18n import LANGUAGES, _

RARE = 100  # tries for each draw
_PROBES = 12  # seeds that tell how rarely the conditions are met
_READ = 2  # seeds whose texts are looked at, in both languages
_MOST_FAILURES = 4
_CODE_COST = 10  # a seed of a code question is three large draws, so it gets fewer
_RUN = 3  # seeds whose programs are run


def failure(question: Question, error: DrawError, seed: int) -> Problem:
    """A failed draw as a problem, which names the seed if the question is random."""
    if not varies(question):
        advice = _("Correct this field, or the values that it uses.")
        return Problem(error.path, error.message, error.suggestion or advice)
    suggestion = error.suggestion or _("Correct this field, or rule out such draws with `require`.")
    message = _("With seed {seed}: {fault}").format(seed=seed, fault=error.message)
    return Problem(error.path, message, suggestion)


class Trials:
    """Draws and grades one question with many seeds, and collects its problems.

    Its Python, if it has any, is run only if it is `trusted`.
    """

    def __init__(self, question: Question, texts: Texts, trusted: bool) -> None:
        self._has_code, self._trusted = bool(program_digests(question)), trusted
        self.stopping: list[Problem] = []
        self.lesser: list[Problem] = []
        self._question, self._texts = question, texts
        self._drawn = self._failed = 0
        self._tried: set[tuple[FieldPath, bytes]] = set()
        self._told_apart: set[FieldPath] = set()  # mistakes that differ from the key in some draw
        self._doubts: dict[FieldPath, set[Problem]] = {}  # those of every draw so far

    def run(self, seeds: int) -> Self:
        question = self._question
        if self._has_code:
            seeds = math.ceil(seeds / _CODE_COST)
        for seed in range(seeds if varies(question) else 1):
            self._try(seed)
            if self._failed >= _MOST_FAILURES:
                break
        if varies(question):
            failing = {problem.path for problem in self.stopping}
            self.lesser += (p for p in self._rarely_met_conditions() if p.path not in failing)
        if not self._drawn:
            return self
        self.lesser += self._untold_mistakes()
        self.lesser += (doubt for doubts in self._doubts.values() for doubt in sorted(doubts))
        if self._has_code and not draws_values(question):
            message = _("The data never change, so a result that is typed in would pass.")
            self.lesser.append(Problem(("given",), message, _("Draw them at random.")))
        is_runnable = self._trusted or not self._has_code
        for index, sample in enumerate(question.samples if is_runnable else ()):
            try:
                self.lesser += sample_problems(question, index)
            except DrawError as error:
                self.stopping.append(failure(question, error, sample.seed))
        return self

    def _rarely_met_conditions(self) -> list[Problem]:
        tries: list[int] = []
        failures = 0
        for seed in range(_PROBES):
            plainly_common = len(tries) >= 3 and fmean(tries) < RARE / 4
            if plainly_common or failures == _MOST_FAILURES:
                break
            try:
                chosen = choose(self._question, seed)
            except DrawError:
                failures += 1
            else:
                tries.append(chosen.tries)
        if sum(tries) <= RARE * _PROBES:
            return []
        return [rarely_met(self._question, int(float(f"{fmean(tries):.1g}")))]

    def _try(self, seed: int) -> None:
        for lang in LANGUAGES if seed < _READ else (LANGUAGES[seed % 2],):
            try:
                variant = draw(self._question, seed, lang)
            except DrawError as error:
                self.stopping.append(failure(self._question, error, seed))
                self._failed += 1
                continue
            self._drawn += 1
            if seed < _READ or self._drawn <= len(LANGUAGES):
                self._texts.add(variant)
            self._try_keys(variant)

    def _try_keys(self, variant: Variant) -> None:
        for (path, task), part in zip(self._question.tasks, variant.parts, strict=True):
            key, kind = part.key, type_of(task)
            if (tried := (path, msgspec.json.encode(key))) in self._tried:
                continue
            self._tried.add(tried)
            if (doubts := kind.doubts(path, key)) is not None:
                self._doubts[path] = self._doubts.get(path, doubts) & doubts
            faults = graders.faults(key)
            if key.programs and self._trusted:
                if variant.seed >= _RUN or variant.lang != LANGUAGES[variant.seed % 2]:
                    continue
                faults = graders.faults_by_running(key, programs.execute)
            equal = {fault.field for fault in faults if fault.field.startswith("mistakes.")}
            faults = [fault for fault in faults if fault.field not in equal]
            named = {mistake.id for mistake in getattr(key, "mistakes", ())}
            self._told_apart |= {
                (*path, "mistakes", i)
                for i, method in enumerate(task.mistakes)
                if method.id in named and f"mistakes.{method.id}" not in equal
            }
            errors = [_key_error(path, task, fault) for fault in faults]
            for error in errors or _refusal((*path, kind.key_field), key):
                self.stopping.append(failure(self._question, error, variant.seed))
                self._failed += 1

    def _untold_mistakes(self) -> list[Problem]:
        return [
            _untold((*path, "mistakes", i), method.id, method.when)
            for path, task in self._question.tasks
            for i, method in enumerate(task.mistakes)
            if (*path, "mistakes", i) not in self._told_apart
        ]


def _untold(path: FieldPath, name: str, when: str | None) -> Problem:
    if when:
        message = _(
            "The mistake `{id}` cannot be told from the key in any draw that meets its `when`."
        )
        return Problem(path, message.format(id=name), _("Correct its `when` or its `answer`."))
    message = _(
        "The mistake `{id}` cannot be told from the key: it gives the same result, or none."
    )
    advice = _("Correct its `answer`, change the values so that it differs, or remove it.")
    return Problem(path, message.format(id=name), advice)


def _key_error(path: FieldPath, task: Task, fault: graders.KeyFault) -> DrawError:
    advice = {
        "compare": _("Compare one of its attributes, such as `model.coef_`."),
        "steps": _("Correct this step, or remove it."),
        "symbols": _("Correct the list of `symbols`."),
    }.get(fault.field.partition(".")[0], _("Check the formulas and the domains under `symbols`."))
    if fault.field == "answer" and type_of(task).programs(task):
        advice = _("`examfit preview --trust` lets you run it.")
    return DrawError(fault.message, (*path, *field_path(task, fault.field)), advice)


def _refusal(path: FieldPath, key: keys.Key) -> list[DrawError]:
    result = graders.grade(key, graders.model_answer(key))
    if result.verdict == "correct":
        return []
    message = _("The key itself would be graded `{verdict}`.").format(verdict=result.verdict)
    return [
        DrawError(
            f"{message} {' '.join(result.feedback.split())}".rstrip(),
            path,
            _("Write it in a form that a student could enter."),
        )
    ]
