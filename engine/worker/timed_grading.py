"""Grading under the time limit: light answers at once, formulas in the worker."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from msgspec.structs import replace

from examfit.engine.model.variant import Variant
from examfit.engine.text.markdown import escape
from examfit.engine.worker.client import Worker, WorkerStopped
from examfit.engine.worker.jobs import GradeAnswer
from examfit.graders.parts import combine
from examfit.graders.result import Answer, Result
from examfit.i18n import _

if TYPE_CHECKING:
    from examfit.engine.banks.grading import Judge


def is_light(variant: Variant) -> bool:
    """Whether `grade` returns at once, without the worker."""
    return not GradeAnswer(variant, "").limit and not variant.has_code


def grade(worker: Worker, variant: Variant, answer: Answer, judge: "Judge | None" = None) -> Result:
    """The result of an answer, within the time limit. A check that is stopped is `undecided`.

    Code is left to `judge`, and without one it is not run.
    """
    judged = {}
    if judge and variant.has_code:
        from examfit.engine.banks.grading import judge_programs

        judged = judge_programs(variant, answer, judge)
    job = GradeAnswer(variant, answer, judged)
    if not job.limit:
        return job.run()
    future: Future[Result] = worker.submit(job)
    try:
        return future.result()
    except WorkerStopped as stop:
        if len(variant.parts) > 1 and isinstance(answer, dict):
            return _part_by_part(worker, variant, answer, judged)
        feedback = (
            _("{reason} The answer was not judged. Try a simpler way of writing it.")
            if stop.overran
            else _("{reason} The answer was not judged. This is no fault of yours.")
        )
        return Result("undecided", feedback=feedback.format(reason=escape(str(stop))))


def _part_by_part(
    worker: Worker, variant: Variant, answer: dict[str, str | list[str]], judged: dict[str, Result]
) -> Result:
    """Grade each part alone, so that one stopped check leaves the others their verdicts."""
    numbers = tuple(part for part in variant.parts if part.key.carries or part.carry)
    results = dict(judged)
    if 0 < len(numbers) < len(variant.parts):  # together, as they may carry errors
        typed = {part.id: answer.get(part.id, "") for part in numbers}
        results |= grade(worker, replace(variant, parts=numbers), typed).parts
    for part in variant.parts:
        if part.id not in results:
            alone = replace(variant, parts=(replace(part, id=""),))
            results[part.id] = grade(worker, alone, answer.get(part.id, ""))
    ordered = {part.id: results[part.id] for part in variant.parts}
    return combine(ordered, variant.points)
