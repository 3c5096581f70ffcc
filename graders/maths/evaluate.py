"""The value of a tree at a point. The arithmetic is passed in: numbers, or sympy's symbols."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from msgspec import Struct, field

from examfit.graders.errors import TooHard
from examfit.graders.maths import matrix
from examfit.graders.maths.arithmetic import Arithmetic, Budget
from examfit.graders.maths.interval import REALS, OutOfReach, Real, Undefined, nearest
from examfit.graders.maths.operations import applied, element
from examfit.graders.maths.tree import (
    STEPS,
    Constant,
    Element,
    Expression,
    Index,
    Name,
    Node,
    Number,
    Op,
    Sum,
)

_MAX_TERMS = 200


class Point(Struct, frozen=True):
    """A value for each declared scalar, vector and length."""

    values: Mapping[str, Any]
    definitions: Mapping[str, Expression]
    pick: int = 0  # which element a free index stands for, counted round from 0
    derived: dict[tuple[str, Arithmetic], Any] = field(default_factory=dict)

    def changed(self, values: Mapping[str, Any]) -> "Point":
        return Point({**self.values, **values}, self.definitions, self.pick)

    def length(self, name: str) -> int:
        return int(name if name.isdigit() else self.values[name])

    def indices(self, expression: Expression) -> dict[str, int]:
        """Where free indices point. Their letters do not matter, only their order."""
        if not expression.free:
            return {}
        lengths = [length for _letter, length in expression.free]
        return {
            letter: (self.pick + lengths[:place].count(length)) % self.length(length) + 1
            for place, (letter, length) in enumerate(expression.free)
        }


def evaluate(
    expression: Expression,
    point: Point,
    budget: Budget | None = None,
    arithmetic: Arithmetic = REALS,
) -> Any:
    run = _Evaluation(point, budget or Budget(), arithmetic)
    return run.value(expression.tree, point.indices(expression))


def real(tree: Node) -> Real:
    """The value of a tree without names."""
    try:
        value: Real = evaluate(Expression(tree), Point({}, {}), Budget(20_000))
    except TooHard:
        raise OutOfReach from None
    return value


def constant(tree: Node) -> Fraction:
    return nearest(real(tree))


class _Evaluation:
    def __init__(self, point: Point, budget: Budget, arithmetic: Arithmetic) -> None:
        self.point = point
        self.budget = budget
        self.arithmetic = arithmetic

    def value(self, node: Node, indices: dict[str, int]) -> Any:
        if type(node) is Op:
            values = [self.value(argument, indices) for argument in node.args]
            return applied(node.op, values, self.arithmetic, self.budget)
        if type(node) is Number:
            return self.arithmetic.number(node.value)
        if type(node) is Name:
            value = self._named(node.name)
            return matrix.column(value) if type(value) is tuple else value
        if type(node) is Element:
            return element(self._named(node.vector), self._whole(node.index, indices))
        if type(node) is Sum:
            return self._sum(node, indices)
        if type(node) is Index:
            return self.arithmetic.number(Fraction(indices[node.letter]))
        assert isinstance(node, Constant)
        return self.arithmetic.constant(node.name)

    def _whole(self, node: Node | None, indices: dict[str, int]) -> int:
        assert node is not None, "indices are bound before a tree is evaluated"
        if isinstance(node, Index):
            return indices[node.letter]
        return self.arithmetic.whole(self.value(node, indices))

    def _sum(self, node: Sum, indices: dict[str, int]) -> Any:
        low, high = self._whole(node.low, indices), self._whole(node.high, indices)
        if high - low >= _MAX_TERMS:
            raise OutOfReach
        count = high - low + 1
        if count < 0:  # 1 + … + n says nothing for an integer n below 0
            raise Undefined
        if not count and node.fold in ("max", "min"):
            raise Undefined
        arithmetic, inner, terms = self.arithmetic, dict(indices), []
        for inner[node.letter] in range(low, high + 1):
            terms.append(self.value(node.body, inner))
        terms = terms or [arithmetic.number(Fraction(node.fold == "prod"))]
        total = applied(STEPS[node.fold], terms, arithmetic, self.budget)
        if not node.mean:
            return total
        return applied("div", [total, arithmetic.number(Fraction(count))], arithmetic, self.budget)

    def _named(self, name: str) -> Any:
        point = self.point
        if name in point.values:
            return point.values[name]
        if (name, self.arithmetic) not in point.derived:
            # On a budget of its own, so that a verdict does not depend on what is already known.
            run = _Evaluation(point, Budget(), self.arithmetic)
            point.derived[name, self.arithmetic] = run._defined(point.definitions[name])
        return point.derived[name, self.arithmetic]

    def _defined(self, definition: Expression) -> Any:
        if not definition.free:
            return self.value(definition.tree, {})
        [(letter, length)] = definition.free
        places = range(1, self.point.length(length) + 1)
        return tuple(self.value(definition.tree, {letter: place}) for place in places)
