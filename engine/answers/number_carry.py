"""Carried error: a number part is also right if it follows from the student's earlier ones."""

from collections.abc import Iterator
from itertools import islice, product

import msgspec
from msgspec import Struct

from examfit import graders
from examfit.engine.expressions.tree import ExpressionError, Node
from examfit.engine.model.variant import Part
from examfit.graders.keys import Mistake, NumberKey
from examfit.graders.number import grading as number
from examfit.graders.result import PartAnswer, Result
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


def grade_part(part: Part, typed: PartAnswer, known: dict[str, list[float]]) -> Result:
    """`known` has what a later part may take for each earlier one, the true value first.

    A number part adds its own values to it.
    """
    result, followed = _graded(part, typed, known)
    if isinstance(part.key, NumberKey):
        own = number.values(part.key, typed) if isinstance(typed, str) else ()
        if result.verdict == "correct":
            # Of the two readings of 2.236, the student meant the one that is right.
            key = msgspec.structs.replace(part.key, value=followed[0]) if followed else part.key
            own = [value for value in own if number.accepts(key, value)]
        known[part.id] = list(dict.fromkeys([part.key.value, *map(float, own), *followed]))
    return result


def _graded(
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
