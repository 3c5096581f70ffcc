"""The value of a tree at a point. The arithmetic is passed in: numbers, or sympy's symbols."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Protocol

from msgspec import Struct, field

from examfit.graders.errors import TooHard
from examfit.graders.maths.interval import REALS, OutOfReach, Real, Undefined, nearest
from examfit.graders.maths.tree import Constant, Element, Expression, Index, Name, Node, Op, Sum

_MAX_TERMS = 200
_HUNDRED = Fraction(100)


class Arithmetic(Protocol):
    """What values cannot do with +, -, * and abs. Each may raise Undefined or OutOfReach."""

    cost: int  # of one root, exp or log, in steps

    def number(self, value: Fraction) -> Any: ...
    def whole(self, value: Any) -> int: ...
    def constant(self, name: str) -> Any: ...
    def bounded(self, value: Any) -> Any: ...
    def divide(self, top: Any, bottom: Any) -> Any: ...
    def power(self, base: Any, exponent: Any) -> Any: ...
    def sqrt(self, value: Any) -> Any: ...
    def exp(self, value: Any) -> Any: ...
    def log(self, value: Any) -> Any: ...


class Budget:
    """Work is bounded by counting, so that a slow machine gives the same verdict as a fast one."""

    def __init__(self, steps: int = 150_000) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooHard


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
        if isinstance(node, Op):
            return self._operation(node, indices)
        if isinstance(node, Element):
            return self._element(node, indices)
        if isinstance(node, Name):
            return self._named(node.name)
        if isinstance(node, Sum):
            return self._sum(node, indices)
        if isinstance(node, Index):
            return self.arithmetic.number(Fraction(indices[node.letter]))
        if isinstance(node, Constant):
            return self.arithmetic.constant(node.name)
        return self.arithmetic.number(node.value)

    def _operation(self, node: Op, indices: dict[str, int]) -> Any:
        arithmetic = self.arithmetic
        self.budget.spend(len(node.args))
        first, *rest = [self.value(arg, indices) for arg in node.args]
        match node.op:
            case "add":
                return arithmetic.bounded(sum(rest, first))
            case "neg":
                return -first
            case "mul":
                for factor in rest:
                    first = arithmetic.bounded(first * factor)
                return first
            case "div":
                return arithmetic.bounded(arithmetic.divide(first, rest[0]))
            case "abs":
                return abs(first)
            case "percent":
                return first / arithmetic.number(_HUNDRED)
        self.budget.spend(arithmetic.cost)
        if node.op == "pow":
            return arithmetic.power(first, rest[0])
        return getattr(arithmetic, node.op)(first)

    def _whole(self, node: Node | None, indices: dict[str, int]) -> int:
        assert node is not None, "indices are bound before a tree is evaluated"
        if isinstance(node, Index):
            return indices[node.letter]
        return self.arithmetic.whole(self.value(node, indices))

    def _element(self, node: Element, indices: dict[str, int]) -> Any:
        vector, place = self._named(node.vector), self._whole(node.index, indices)
        if not 1 <= place <= len(vector):
            raise Undefined
        return vector[place - 1]

    def _sum(self, node: Sum, indices: dict[str, int]) -> Any:
        low, high = self._whole(node.low, indices), self._whole(node.high, indices)
        if high - low >= _MAX_TERMS:
            raise OutOfReach
        count = high - low + 1
        if count < 0:  # 1 + … + n says nothing for an integer n below 0
            raise Undefined
        self.budget.spend(count)
        arithmetic, inner = self.arithmetic, dict(indices)
        total = arithmetic.number(Fraction(0))
        for inner[node.letter] in range(low, high + 1):
            total = arithmetic.bounded(total + self.value(node.body, inner))
        return arithmetic.divide(total, arithmetic.number(Fraction(count))) if node.mean else total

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
