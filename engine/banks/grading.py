"""Grading a whole variant, with parts and carried error. It needs the variant and nothing else."""

from collections.abc import Callable

from msgspec.structs import replace

from examfit import graders
from examfit.engine.answers.carry import Earlier, grade_part
from examfit.engine.model.variant import Part, Variant, part_answer
from examfit.graders import parts
from examfit.graders.result import Answer, PartAnswer, Result
from examfit.i18n import _

Judged = dict[str, Result]
# Gives the result of a part whose key has programs.
Judge = Callable[[Part, PartAnswer], Result]


def judge_programs(variant: Variant, answer: Answer, judge: Judge) -> Judged:
    coded = (part for part in variant.parts if part.key.programs)
    return {part.id: judge(part, part_answer(part, answer)) for part in coded}


def model_answer(variant: Variant) -> Answer:
    if variant.has_parts:
        return {part.id: graders.model_answer(part.key) for part in variant.parts}
    return graders.model_answer(variant.parts[0].key)


def grade(variant: Variant, answer: Answer, judged: Judged | None = None) -> Result:
    """It runs no code. `judged` has the results that were found by running, by part id."""
    judged = judged or {}
    if not variant.has_parts:
        if isinstance(answer, dict):
            return Result("unreadable", feedback=_("This question has no parts. Give one answer."))
        return judged.get("") or graders.grade(_in_context(variant, variant.parts[0]).key, answer)
    ids = [part.id for part in variant.parts]
    if not isinstance(answer, dict) or not answer.keys() <= set(ids):
        message = _("Give an answer for each part, by its id: {ids}.")
        return Result("unreadable", feedback=message.format(ids=", ".join(ids)))
    known: dict[str, Earlier] = {}
    results = {
        p.id: judged.get(p.id) or grade_part(_in_context(variant, p), answer.get(p.id, ""), known)
        for p in variant.parts
    }
    return parts.combine(results, variant.points)


def _in_context(variant: Variant, part: Part) -> Part:
    return replace(part, key=part.key.asked_as(f"{variant.prompt} {part.prompt}"))
