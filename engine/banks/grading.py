"""Grading a whole variant, with parts and carried error. It needs the variant and nothing else."""

from collections.abc import Iterator
from itertools import islice, product

import msgspec
from msgspec import Struct

from examfit import graders
from examfit.engine.expressions.tree import ExpressionError, Node
from examfit.engine.model.variant import Part, Variant
from examfit.graders import parts
from examfit.graders.keys import Mistake, NumberKey
from examfit.graders.number import grading as number
from examfit.graders.result import Answer, PartAnswer, Result
from examfit.i18n import _

_MOST_MIXES = 256


class CarriedMistake(Struct, frozen=True):
    id: str
    answer: Node
    feedback: str


class Carry(Struct, frozen=True):
    """`Part.carry`: expressions whose only names are those of earlier parts."""

    answer: Node
    mistakes: list[CarriedMistake] = []


def model_answer(variant: Variant) -> Answer:
    if variant.has_parts:
        return {part.id: graders.model_answer(part.key) for part in variant.parts}
    return graders.model_answer(variant.parts[0].key)


def grade(variant: Variant, answer: Answer) -> Result:
    if not variant.has_parts:
        if isinstance(answer, dict):
            return Result("unreadable", feedback=_("This question has no parts. Give one answer."))
        return graders.grade(variant.parts[0].key, answer)
    ids = [part.id for part in variant.parts]
    if not isinstance(answer, dict) or not answer.keys() <= set(ids):
        message = _("Give an answer for each part, by its id: {ids}.")
        return Result("unreadable", feedback=message.format(ids=", ".join(ids)))
    results: dict[str, Result] = {}
    # What a later part may take for each earlier one. The true value comes first.
    known: dict[str, list[float]] = {}
    for part in variant.parts:
        typed = answer.get(part.id, "")
        results[part.id], followed = _grade_part(part, typed, known)
        if isinstance(part.key, NumberKey):
            own = number.values(part.key, typed) if isinstance(typed, str) else ()
            if results[part.id].verdict == "correct":
                # Of the two readings of 2.236, the student meant the one that is right.
                key = msgspec.structs.replace(part.key, value=followed[0]) if followed else part.key
                own = [value for value in own if number.accepts(key, value)]
            known[part.id] = list(dict.fromkeys([part.key.value, *map(float, own), *followed]))
    return parts.combine(results, {part.id: part.points for part in variant.parts})


def _grade_part(
    part: Part, typed: PartAnswer, known: dict[str, list[float]]
) -> tuple[Result, list[float]]:
    """The result, and the unrounded value where the answer is right by carried error."""
    result = graders.grade(part.key, typed)
    if part.carry is None or result.verdict not in ("wrong", "partial"):
        return result, []
    named = []
    for key in _carried_keys(part, known):
        again = graders.grade(key, typed)
        if again.verdict == "correct":
            feedback = _("This follows from your earlier answers.")
            return msgspec.structs.replace(again, carried=True, feedback=feedback), [key.value]
        if again.mistake:
            named.append(again)
    # A wrong method was most likely applied to the student's own values, which come first.
    return (named[0] if named else result), []


def _carried_keys(part: Part, known: dict[str, list[float]]) -> Iterator[NumberKey]:
    """The part's key for each mix of true values and the student's own."""
    from examfit.engine.expressions.evaluation import Budget, Scope, evaluate
    from examfit.engine.expressions.functions.registry import as_number
    from examfit.engine.expressions.values import as_key

    try:
        carry = msgspec.convert(part.carry, Carry)
    except msgspec.ValidationError:
        return
    if not isinstance(part.key, NumberKey):
        return
    budget = Budget()

    def value(tree: Node, names: dict[str, float]) -> float | None:
        try:
            return as_key(as_number(evaluate(tree, Scope(names, budget))))
        except ExpressionError:
            return None

    used = [name for name in known if name in carry.answer.names()]
    truths = {name: values[0] for name, values in known.items()}
    # From the last mix backwards, so that the student's own values are tried first.
    mixes = product(*(reversed(known[name]) for name in used))
    for mix in islice(mixes, _MOST_MIXES):
        names = truths | dict(zip(used, mix, strict=True))
        if names == truths or (result := value(carry.answer, names)) is None:
            continue
        mistakes = tuple(
            Mistake(mistake.id, wrong, mistake.feedback)
            for mistake in carry.mistakes
            if (wrong := value(mistake.answer, names)) is not None
        )
        yield msgspec.structs.replace(part.key, value=result, mistakes=mistakes)
