"""Repeating only the missed parts of a question, and what such a repeat counts for."""

from collections.abc import Collection

from msgspec.structs import replace

from examfit.engine.model.variant import Variant
from examfit.engine.planning.memory import MOSTLY_RIGHT, Rating, rate
from examfit.graders.forms import Prose
from examfit.graders.result import Result, scored


def missed_parts(result: Result) -> list[str]:
    return [part for part, own in result.parts.items() if rate(own, hinted=False) == Rating.AGAIN]


def narrowed(variant: Variant, missed: Collection[str]) -> Variant:
    """The draw with only these parts and those that they are calculated from.

    Of the other parts, those before an asked one are shown solved, since it may refer to them.
    Model texts and what is calculated from an asked part are not, as they would give it away.
    """
    from examfit.engine.answers.carry import builds_on

    asked = set(missed)
    for part in reversed(variant.parts):
        if part.id in asked:
            asked |= builds_on(part)
    parts = tuple(part for part in variant.parts if part.id in asked)
    if not 0 < len(parts) < len(variant.parts):
        return variant
    hidden = set(asked)
    for part in variant.parts:
        if isinstance(part.key.form, Prose) or builds_on(part) & hidden:
            hidden.add(part.id)
    earlier = variant.parts[: variant.parts.index(parts[-1])]
    solved = tuple(part.id for part in earlier if part.id not in hidden)
    return replace(variant, parts=parts, whole=variant.parts, solved=solved)


def _share(variant: Variant) -> float:
    """How much of the question's points a repeat asks for."""
    return sum(variant.points.values()) / sum(part.points for part in variant.whole)


def rate_repeat(variant: Variant, result: Result) -> Rating:
    """Hard at best, once the question is mostly right with the parts that were not asked again."""
    still_missed = (1 - result.score) * _share(variant)
    return Rating.HARD if round(1 - still_missed, 9) >= MOSTLY_RIGHT else Rating.AGAIN


def of_whole(variant: Variant, result: Result) -> Result:
    """The result as it is stored: a repeat earns only the points of the parts that it asks."""
    if not variant.whole:
        return result
    share = _share(variant)
    earned = scored(result.score * share)
    return replace(
        result, verdict=earned.verdict, score=earned.score, self_score=result.self_score * share
    )
