"""Which parts of an answer the student may mark, and the result once they have."""

from collections.abc import Iterator

from examfit.engine.model.variant import Part, Variant, part_answer
from examfit.graders.forms import is_maths, terms
from examfit.graders.parts import combine
from examfit.graders.result import Answer, Result
from examfit.graders.self_marking import self_marked

# By part id, the marking points that are ticked. Without a rubric, (0,) says "I was right".
Ticks = dict[str, tuple[int, ...]]


def part_result(part: Part, result: Result) -> Result:
    """A result without parts speaks for the whole question."""
    return result.parts.get(part.id, result)


def _entered(variant: Variant, answer: Answer, result: Result) -> Iterator[tuple[Part, Result]]:
    for part in variant.parts:
        if "".join(part_answer(part, answer)).strip():
            yield part, part_result(part, result)


def unjudged(variant: Variant, answer: Answer, result: Result) -> list[Part]:
    """The answered parts that the grader left open, whether or not they are marked by now."""
    return [part for part, own in _entered(variant, answer, result) if not own.graded.counts]


def markable(variant: Variant, answer: Answer, result: Result) -> list[Part]:
    """The unjudged parts, and each term, formula or derivation that was not accepted."""
    return [
        part
        for part, own in _entered(variant, answer, result)
        if not own.graded.counts
        or (own.graded.verdict != "correct" and (terms(part.key.form) or is_maths(part.key.form)))
    ]


def marked(variant: Variant, answer: Answer, result: Result, ticks: Ticks) -> Result:
    """The result with these ticks. Those for a part that is not `markable` have no effect."""
    changed = {
        part.id: self_marked(part.key.form, part_result(part, result), ticks[part.id])
        for part in markable(variant, answer, result)
        if part.id in ticks
    }
    if not (changed and variant.has_parts):
        return changed.get("", result)
    results = {part.id: part_result(part, result) for part in variant.parts}
    return combine(results | changed, variant.points)


def ticks_of(result: Result) -> Ticks:
    return {part: own.self_mark.ticks for part, own in result.by_part.items() if own.self_mark}
