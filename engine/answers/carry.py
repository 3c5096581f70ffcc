"""Carried error: a part is also right if it follows from the student's earlier numbers."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, product
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from examfit import graders
from examfit.engine.expressions.tree import ExpressionError, Node
from examfit.engine.model.variant import Part
from examfit.graders.base import Mistake
from examfit.graders.choice import ChoiceKey
from examfit.graders.errors import Unreadable
from examfit.graders.forms import Option
from examfit.graders.keys import Key
from examfit.graders.number import GridKey, GridMistake, NumberKey
from examfit.graders.number.precision import accepts
from examfit.graders.result import PartAnswer, Result
from examfit.i18n import _

_MOST_MIXES = 256


class CarriedMistake(Struct, frozen=True):
    id: str
    answer: Node
    feedback: str


class Carry(Struct, frozen=True):
    """`Part.carry`: expressions whose only names are those of earlier parts."""

    answer: Node  # a number's value, or the list of whether each option is correct
    mistakes: list[CarriedMistake] = []

    def stored(self) -> Any:
        """As JSON. None if no earlier part has a say."""
        return msgspec.json.decode(msgspec.json.encode(self)) if self.answer.names() else None


class Earlier(Struct, frozen=True):
    """An answered number part."""

    # What a later part may take for it: the true value first, and then the student's own.
    values: list[Any]
    typed: list[tuple[float, float]]  # each number that was typed, after the true one


def builds_on(part: Part) -> set[str]:
    """The ids of the earlier parts that this one is calculated from."""
    return set(msgspec.convert(part.carry, Carry).answer.names()) if part.carry else set()


def cell_values(value: Any) -> tuple[float, ...]:
    """The value of a number's `answer` as keys: one, or those of its cells, row by row."""
    from examfit.engine.expressions.functions.registry import as_number
    from examfit.engine.expressions.values import as_key

    rows = value if isinstance(value, list) else [value]
    cells = (cell for row in rows for cell in (row if isinstance(row, list) else [row]))
    return tuple(as_key(as_number(cell)) for cell in cells)


def shaped_like(value: Any, cells: Iterable[float]) -> Any:
    """The cells as a number, a list or a list of lists, as `value` is."""
    cells = iter(cells)
    return [shaped_like(item, cells) for item in value] if isinstance(value, list) else next(cells)


def grade_part(part: Part, typed: PartAnswer, known: dict[str, Earlier]) -> Result:
    """A number part adds itself to `known`."""
    result, key = _graded(part, typed, known)
    if not isinstance(part.key, NumberKey | GridKey):
        return result
    truths, own = [cell.value for cell in _cells(part.key)], _own(key, typed)
    # A cell that is empty or unreadable counts with its true value.
    filled = [values or [true] for true, values in zip(truths, own, strict=True)]
    readings = [[values[0] for values in filled], [values[-1] for values in filled]]
    # The key that was followed has the student's values before rounding.
    ways = dict.fromkeys(map(tuple, [truths, *readings, [cell.value for cell in _cells(key)]]))
    pairs = [(true, value) for true, values in zip(truths, own, strict=True) for value in values]
    known[part.id] = Earlier([shaped_like(part.key.value, way) for way in ways], pairs)
    return result


def _cells(key: Key) -> tuple[NumberKey, ...]:
    if isinstance(key, GridKey):
        return key.cells
    return (key,) if isinstance(key, NumberKey) else ()


def _own(key: Key, typed: PartAnswer) -> list[list[float]]:
    """The readings of each number that was typed."""
    from examfit.graders.number import grading, grid

    texts = [typed if isinstance(typed, str) else ""]
    if isinstance(key, GridKey):
        try:
            texts = grid.entries(key, typed)
        except Unreadable:
            return [[] for _cell in key.cells]
    readings = map(grading.values, _cells(key), texts)
    # Of the two readings of 2.236, the student meant the one that is right.
    return [
        [value for value in values if accepts(cell, value)] or values
        for cell, values in zip(_cells(key), readings, strict=True)
    ]


def _graded(part: Part, typed: PartAnswer, known: dict[str, Earlier]) -> tuple[Result, Key]:
    """The result, and the key that gave it."""
    result = graders.grade(part.key, typed)
    if part.carry is None or result.verdict == "correct":
        return result, part.key
    try:
        carry = msgspec.convert(part.carry, Carry)
    except msgspec.ValidationError:
        return _without_rule(result, typed, known), part.key
    used = {name: each for name, each in known.items() if name in carry.answer.names()}
    if _only_repeats(part.key, typed, used):
        return result, part.key
    tried = [(graders.grade(key, typed), key) for key in _carried_keys(part.key, carry, known)]
    if not tried and any(each.values[1:] for each in used.values()) and not _works(carry, known):
        return _without_rule(result, typed, used), part.key
    best, key = max(tried, key=lambda each: each[0].score, default=(result, part.key))
    if best.score > result.score:
        follows = _("This follows from your earlier answers.")
        partly = _("Part of this follows from your earlier answers.")
        return replace(best, carried=True, feedback=partly if best.score < 1 else follows), key
    # A wrong method was most likely applied to the student's own values, which come first.
    telling = (again for again, _key in tried if again.mistake or not again.counts)
    return (next(telling, result) if result.verdict == "wrong" else result), part.key


def _works(carry: Carry, known: dict[str, Earlier]) -> bool:
    """Whether the rule still has a value for the true answers, as it had when it was stored."""
    from examfit.engine.expressions.evaluation import Scope, StepBudget, evaluate

    try:
        evaluate(
            carry.answer, Scope({n: each.values[0] for n, each in known.items()}, StepBudget())
        )
    except ExpressionError:
        return False
    return True


def _without_rule(result: Result, typed: PartAnswer, earlier: dict[str, Earlier]) -> Result:
    """An answer is not called wrong while credit that cannot be worked out may be due to it."""
    if not (typed and result.counts and any(each.values[1:] for each in earlier.values())):
        return result
    feedback = _(
        "This may follow from your earlier answers, but the stored rule for that cannot be read. "
        "The part was not judged."
    )
    return Result("undecided", result.score, feedback=feedback)


def _only_repeats(key: Key, typed: PartAnswer, used: dict[str, Earlier]) -> bool:
    """The root of 1 is 1, but writing 1 twice shows no method."""
    earlier = [pair for each in used.values() for pair in each.typed]
    repeats = [
        any(value in own and not accepts(cell, true) for true, value in earlier)
        for cell, own in zip(_cells(key), _own(key, typed), strict=True)
    ]
    return bool(repeats) and all(repeats)


def _carried_keys(key: Key, carry: Carry, known: dict[str, Earlier]) -> Iterator[Key]:
    """The part's key for each mix of true values and the student's own."""
    truths = {name: each.values[0] for name, each in known.items()}
    used = [name for name in known if name in carry.answer.names()]
    if not any(known[name].values[1:] for name in used):
        return
    from examfit.engine.expressions.evaluation import Scope, StepBudget, evaluate

    budget = StepBudget()
    # From the last mix backwards, so that the student's own values are tried first.
    for mix in islice(product(*(reversed(known[name].values) for name in used)), _MOST_MIXES):
        scope = Scope(truths | dict(zip(used, mix, strict=True)), budget)
        try:
            if scope.names != truths:
                yield from _following(key, carry, partial(evaluate, scope=scope))
        except ExpressionError:
            continue


def _following(key: Key, carry: Carry, evaluate: Callable[[Node], Any]) -> Iterator[Key]:
    from examfit.engine.expressions.operators import as_list, truth

    if isinstance(key, ChoiceKey):
        marks = [truth(mark) for mark in as_list(evaluate(carry.answer))]
        # Where the student's values leave a single choice open, no option follows from them.
        if len(marks) == len(key.options) and (sum(marks) == 1 or (key.multiple and any(marks))):
            options = zip(key.options, marks, strict=True)
            yield replace(key, options=tuple(Option(o.text, mark) for o, mark in options))
        return
    values, wrong = cell_values(evaluate(carry.answer)), []
    for mistake in carry.mistakes:
        with suppress(ExpressionError):
            wrong.append((mistake, cell_values(evaluate(mistake.answer))))
    if len(values) != len(_cells(key)):
        return
    wrong = [(mistake, each) for mistake, each in wrong if len(each) == len(values)]
    if isinstance(key, NumberKey):
        mistakes = tuple(Mistake(m.id, each[0], m.feedback) for m, each in wrong)
        yield replace(key, value=values[0], mistakes=mistakes)
    elif isinstance(key, GridKey):
        cells = tuple(replace(c, value=v) for c, v in zip(key.cells, values, strict=True))
        named = tuple(GridMistake(m.id, each, m.feedback) for m, each in wrong)
        yield replace(key, cells=cells, mistakes=named)
