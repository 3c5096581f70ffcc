"""An author's sample answers, graded as a student's would be."""

from collections.abc import Iterator

from examfit.engine.banks.drawing import draw
from examfit.engine.banks.grading import grade, judge_programs
from examfit.engine.banks.model import Question, SampleAnswer
from examfit.engine.banks.trials import programs
from examfit.engine.model.problems import Problem
from examfit.graders.result import Result
from examfit.i18n import Lang, _
from examfit.i18n.numbers import short

_SCORE_SLACK = 0.005  # so that 0.67 stands for two thirds


def sample_problems(question: Question, index: int) -> Iterator[Problem]:
    sample = question.samples[index]
    result = _graded(question, sample, "en")
    if result.verdict == "unreadable":  # it may name an option by its German text
        german = _graded(question, sample, "de")
        result = german if german.counts else result
    if message := _mismatch(sample, result):
        advice = _(
            "Correct the sample or the key; `examfit show {id} --seed {seed}` shows the draw."
        ).format(id=question.id, seed=sample.seed)
        cause = "" if result.counts else " ".join(result.feedback.split())
        yield Problem(("samples", index), f"{message} {cause}".rstrip(), advice)


def _graded(question: Question, sample: SampleAnswer, lang: Lang) -> Result:
    variant = draw(question, sample.seed, lang)
    return grade(variant, sample.answer, judge_programs(variant, sample.answer, programs.judge))


def _mismatch(sample: SampleAnswer, result: Result) -> str:
    if result.verdict != sample.verdict:
        message = _("This sample answer is graded `{found}`, not `{expected}`.")
        return message.format(found=result.verdict, expected=sample.verdict)
    if sample.mistake and sample.mistake not in result.mistakes:
        if not result.mistakes:
            message = _("This sample answer is not recognised as the mistake `{expected}`.")
        else:
            message = _("This sample answer is taken for the mistake `{found}`, not `{expected}`.")
        return message.format(found=", ".join(result.mistakes), expected=sample.mistake)
    if sample.score is not None and abs(sample.score - result.score) > _SCORE_SLACK + 1e-9:
        message = _("This sample answer scores {found}, not {expected}.")
        return message.format(found=short(result.score, 2), expected=short(sample.score))
    return ""
