"""Whether an answer equals a key as a real function, and if not, where they part."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from msgspec import Struct

from examfit.graders.errors import TooHard
from examfit.graders.maths import dimensions, points
from examfit.graders.maths.arithmetic import Budget
from examfit.graders.maths.evaluate import Point, evaluate
from examfit.graders.maths.interval import BITS, REALS, OutOfReach, Reals, Undefined
from examfit.graders.maths.matrix import differ, entries
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import (
    ZERO,
    Expression,
    Index,
    Node,
    Number,
    Op,
    Sum,
    is_constant,
    op,
    walk,
)

Value = Any  # a Real, or a Matrix of them

_KINKS = ("abs", "sqrt", "log", "max", "min", "sign", "norm", "largest", "smallest")
_FINER = Reals(8 * BITS)
_MOST_DRAWS = 200  # in search of points where a key is defined


class Sample(Struct, frozen=True):
    point: Point
    value: Value


class Difference(Struct, frozen=True):
    point: Point
    expected: Value
    found: Value | None  # None where the answer has no value


class Target:
    """A key with its values, each worked out once."""

    def __init__(self, setting: Setting, expression: Expression) -> None:
        self.setting = setting
        self.expression = expression
        self.kinked = has_kinks(setting, expression.tree)
        self._samples: dict[tuple[object, int], list[Sample]] = {}

    def at(self, candidates: Iterable[Point]) -> Iterator[Sample]:
        for point in candidates:
            try:
                yield Sample(point, evaluate(self.expression, point))
            except (Undefined, OutOfReach):
                continue

    def samples(self, kind: Callable[[Setting, int], Point], count: int) -> list[Sample]:
        """The first points of a kind at which the key is defined."""
        if (kind, count) not in self._samples:
            drawn = (kind(self.setting, turn) for turn in range(_MOST_DRAWS))
            self._samples[kind, count] = list(islice(self.at(drawn), count))
        return self._samples[kind, count]

    def ordinary(self, kinked: bool) -> list[Sample]:
        # Points are cheap without vectors, and there each has only one combination of signs.
        count = 32 if kinked and not self.setting.vocabulary.lengths else 10
        return self.samples(points.moderate, count)

    def remote(self, tree: Node, kinked: bool) -> Iterator[Sample]:
        """A formula without kinks follows one rule everywhere, so a few far points do."""
        yield from self.samples(points.extreme, 20 if kinked else 4)
        if kinked:
            for each in (tree, self.expression.tree):
                yield from self.at(points.landmarks(self.setting, each))

    @property
    def is_defined(self) -> bool:
        return any(chain(self.ordinary(False), self.remote(self.expression.tree, True)))


@lru_cache(maxsize=256)
def target_of(setting: Setting, expression: Expression) -> Target:
    return Target(setting, expression)


def has_kinks(setting: Setting, tree: Node) -> bool:
    """Whether it may follow different rules in different regions, as |x| and √x do."""
    defined = [setting.definitions[n].tree for n in setting.reach(tree) if n in setting.definitions]
    return any(_is_kink(node) for each in (tree, *defined) for node in walk(each))


def _is_kink(node: Node) -> bool:
    if isinstance(node, Op) and node.op == "pow":
        exponent = node.args[1]
        return not (isinstance(exponent, Number) and exponent.value.denominator == 1)
    if isinstance(node, Sum):
        return node.fold in _KINKS
    return isinstance(node, Op) and node.op in _KINKS


def comparable(target: Target, answer: Expression) -> tuple[Target, Expression] | None:
    """The two in one shape, or None. A vector may be given by its element, and I has any size."""
    setting = target.setting
    if not setting.vocabulary.has_matrices or ZERO in (answer.tree, target.expression.tree):
        return target, answer

    def size(expression: Expression) -> dimensions.Size:
        return dimensions.size_of(expression.tree, setting.vocabulary)

    def like(one: Expression, other: Expression) -> Expression:
        (rows, columns), theirs = size(one), size(other)
        if not rows and theirs[0] == theirs[1] not in ("", "1"):
            return Expression(dimensions.with_identity(one.tree, theirs[0]), one.free)
        is_element = theirs == dimensions.NUMBER and [n for _i, n in other.free] == [rows]
        if is_element and columns == "1" and not one.free:
            return Expression(op("entry", one.tree, Index(other.free[0][0])), other.free)
        return one

    key, answer = like(target.expression, answer), like(answer, target.expression)
    return (target_of(setting, key), answer) if size(key) == size(answer) else None


def difference(target: Target, answer: Expression) -> Difference | None:
    """None if they are equal. Raises TooHard if that cannot be settled."""
    if answer == target.expression:
        return None
    if not (pair := comparable(target, answer)):
        return Difference(points.simple(target.setting, 0), None, None)
    target, answer = pair
    kinked = target.kinked or has_kinks(target.setting, answer.tree)
    budget = Budget()
    unclear: list[Sample] = []
    agreed = 0
    ordinary = target.ordinary(kinked)
    for place, sample in enumerate(chain(ordinary, target.remote(answer.tree, kinked))):
        try:
            found = _difference_at(target, answer, sample, budget)
            if found and (place < len(ordinary) or _is_confirmed(target, answer, found)):
                return found
            agreed += 1
        except OutOfReach:
            # Far out, some term is bound to vanish beside another. Close by, none may.
            if place < len(ordinary) or not ordinary:
                unclear.append(sample)
    if unclear:
        return _closer_look(target, answer, unclear)
    if not agreed:
        raise TooHard
    return _lost_sign(target, answer, budget)


def _lost_sign(target: Target, answer: Expression, budget: Budget) -> Difference | None:
    """(u^v)^w and u^(vw) differ only where u < 0, and there few points give both a value."""
    parts = chain(walk(answer.tree), walk(target.expression.tree))
    bases = (part.args[0] for part in parts if isinstance(part, Op) and part.op == "pow")
    if not any(isinstance(b, Op) and b.op == "pow" and not is_constant(b.args[1]) for b in bases):
        return None
    for sample in target.samples(points.halves, 100):
        with suppress(Undefined, OutOfReach):
            value = evaluate(answer, sample.point, budget)
            if differ(value, sample.value):
                return Difference(sample.point, sample.value, value)
    return None


def _is_confirmed(target: Target, answer: Expression, found: Difference) -> bool:
    """Far out, sympy checks what is not exact. Where it cannot tell, the bounds stand."""
    if found.found is None:  # by a settled sign; sympy would go on in complex numbers
        return True
    if all(isinstance(v, Fraction) for v in (*entries(found.expected), *entries(found.found))):
        return True
    from examfit.graders.maths import algebra

    return not algebra.agree_at(target.expression, answer, found.point)


def simplest(target: Target, answer: Expression, known: Difference) -> Difference:
    """A difference that can be checked by hand, if there is one; best with two values."""
    budget, undefined = Budget(), None
    try:
        for sample in _simple_samples(target, known.point):
            try:
                found = _difference_at(target, answer, sample, budget)
            except OutOfReach:
                continue
            if found and (found.found is not None or known.found is None):
                return found
            undefined = undefined or found
    except TooHard:
        pass
    return undefined or known


def _simple_samples(target: Target, known: Point) -> Iterator[Sample]:
    yield from target.samples(points.simple, 3)  # these nearly always do
    yield from target.samples(points.simple, 24)[3:]
    yield from target.at(points.round_towards(target.setting, known))


def _difference_at(
    target: Target, answer: Expression, sample: Sample, budget: Budget, reals: Reals = REALS
) -> Difference | None:
    try:
        value = evaluate(answer, sample.point, budget, reals)
    except Undefined:
        return _gap(target, answer, sample, budget)
    if not differ(value, sample.value):
        return None
    return Difference(sample.point, sample.value, value)


def _gap(target: Target, answer: Expression, sample: Sample, budget: Budget) -> Difference | None:
    """An isolated gap is ignored. One that is still there close by is a region."""
    for nearby in target.at([points.nudged(target.setting, sample.point)]):
        try:
            value = evaluate(answer, nearby.point, budget)
        except Undefined:
            return Difference(sample.point, sample.value, None)
        if differ(value, nearby.value):
            return Difference(nearby.point, nearby.value, value)
    return None


def _closer_look(target: Target, answer: Expression, unclear: list[Sample]) -> Difference | None:
    """Something was too small to see: first use more digits, then algebra."""
    budget, left = Budget(), []
    for sample in unclear[:12]:
        try:
            finer = Sample(sample.point, evaluate(target.expression, sample.point, budget, _FINER))
            if found := _difference_at(target, answer, finer, budget, _FINER):
                return found
        except (OutOfReach, Undefined):
            left.append(sample)
    if not left:
        return None
    from examfit.graders.maths import algebra

    for sample in left[:6]:
        same = algebra.agree_at(target.expression, answer, sample.point)
        if same is False:
            return Difference(sample.point, sample.value, sample.value)
        if same is None:
            raise TooHard
    return None
