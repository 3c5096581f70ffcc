"""The value of a tree at a point. The arithmetic is passed in: numbers, or sympy's symbols."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial, reduce
from math import comb, factorial
from typing import Any, get_args

from msgspec import Struct, field

from examfit.graders.errors import TooHard
from examfit.graders.maths import matrix
from examfit.graders.maths.arithmetic import Arithmetic
from examfit.graders.maths.interval import REALS, OutOfReach, Real, Undefined, nearest
from examfit.graders.maths.matrix import Matrix
from examfit.graders.maths.tree import (
    STEPS,
    Constant,
    Element,
    Expression,
    Index,
    MatrixOperator,
    Name,
    Node,
    Op,
    Operator,
    Sum,
)

_MAX_TERMS = 200
_MAX_FACTORIAL = 500
_HUNDRED = Fraction(100)
_OF_MATRICES = frozenset(get_args(MatrixOperator))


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
            value = self._named(node.name)
            return matrix.column(value) if type(value) is tuple else value
        if isinstance(node, Sum):
            return self._sum(node, indices)
        if isinstance(node, Index):
            return self.arithmetic.number(Fraction(indices[node.letter]))
        if isinstance(node, Constant):
            return self.arithmetic.constant(node.name)
        return self.arithmetic.number(node.value)

    def _operation(self, node: Op, indices: dict[str, int]) -> Any:
        self.budget.spend(len(node.args))
        values = [self.value(arg, indices) for arg in node.args]
        if node.op in _OF_MATRICES:
            return self._of_matrices(node.op, *values)
        return self._applied(node.op, values)

    def _applied(self, operator: Operator, values: list[Any]) -> Any:
        if Matrix not in map(type, values):
            return self._of_numbers(operator, *values)
        self.budget.spend(sum(len(matrix.entries(value)) for value in values))
        return matrix.entrywise(partial(self._of_numbers, operator), values)

    def _of_numbers(self, operator: Operator, first: Any, *rest: Any) -> Any:
        arithmetic = self.arithmetic
        match operator:
            case "add":
                for term in rest:
                    first = arithmetic.bounded(first + term)
                return first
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
            case "max" | "min":
                worse = -1 if operator == "max" else 1
                return reduce(lambda a, b: b if arithmetic.sign(a - b) == worse else a, rest, first)
            case "sign":
                return arithmetic.number(Fraction(arithmetic.sign(first)))
        self.budget.spend(arithmetic.cost)
        if operator == "pow":
            return arithmetic.power(first, rest[0])
        if operator in ("factorial", "binom"):
            return arithmetic.number(_count(*map(arithmetic.whole, (first, *rest))))
        return getattr(arithmetic, operator)(first)

    def _of_matrices(self, operator: Operator, first: Any, *rest: Any) -> Any:
        arithmetic = self.arithmetic
        match operator:
            case "identity":
                return matrix.identity(arithmetic.whole(first) or 1, arithmetic)
            case "matmul":
                return reduce(self._times, rest, first)
            case "transpose":
                return matrix.transposed(first)
            case "matpow":
                exponent = arithmetic.whole(rest[0])
                self.budget.spend(len(first) ** 3)
                base = matrix.inverse(first, arithmetic) if exponent < 0 else first
                return reduce(self._times, [base] * abs(exponent))
            case "det":
                self.budget.spend(len(first) ** 3)
                return matrix.determinant(first, arithmetic)
            case "trace":
                return self._applied("add", [row[k] for k, row in enumerate(first.rows)])
        self.budget.spend(len(values := matrix.entries(first)))
        match operator:
            case "diag":
                return matrix.diagonal(values, arithmetic)
            case "entry":
                return _at(values, arithmetic.whole(rest[0]))
            case "norm" if arithmetic.whole(rest[0]) == 1:
                return self._applied("add", list(map(abs, values)))
            case "norm":
                return self._applied("sqrt", [self._applied("add", [v * v for v in values])])
        return self._applied(STEPS[operator], values)

    def _times(self, left: Any, right: Any) -> Any:
        if not (isinstance(left, Matrix) and isinstance(right, Matrix)):
            return self._applied("mul", [left, right])
        self.budget.spend(len(left) * len(right) * right.width)
        return matrix.product(left, right, self.arithmetic)

    def _whole(self, node: Node | None, indices: dict[str, int]) -> int:
        assert node is not None, "indices are bound before a tree is evaluated"
        if isinstance(node, Index):
            return indices[node.letter]
        return self.arithmetic.whole(self.value(node, indices))

    def _element(self, node: Element, indices: dict[str, int]) -> Any:
        return _at(self._named(node.vector), self._whole(node.index, indices))

    def _sum(self, node: Sum, indices: dict[str, int]) -> Any:
        low, high = self._whole(node.low, indices), self._whole(node.high, indices)
        if high - low >= _MAX_TERMS:
            raise OutOfReach
        count = high - low + 1
        if count < 0:  # 1 + … + n says nothing for an integer n below 0
            raise Undefined
        self.budget.spend(count)
        inner, number = dict(indices), self.arithmetic.number
        terms = []
        for inner[node.letter] in range(low, high + 1):
            terms.append(self.value(node.body, inner))
        if not terms and node.fold in ("max", "min"):
            raise Undefined
        total = self._applied(STEPS[node.fold], terms or [number(Fraction(node.fold == "prod"))])
        return self._applied("div", [total, number(Fraction(count))]) if node.mean else total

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


def _at(vector: Any, place: int) -> Any:
    if not 1 <= place <= len(vector):
        raise Undefined
    return vector[place - 1]


def _count(n: int, k: int | None = None) -> Fraction:
    """n!, or the ways to choose k of n."""
    if not 0 <= (k or 0) <= n:
        raise Undefined
    if n > _MAX_FACTORIAL:
        raise OutOfReach
    return Fraction(factorial(n) if k is None else comb(n, k))
