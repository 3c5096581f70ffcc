"""Where an expression is zero, as a function of one unknown."""

from collections.abc import Iterator
from enum import IntEnum
from fractions import Fraction
from itertools import pairwise
from math import isqrt

from examfit.graders.maths.arithmetic import Budget
from examfit.graders.maths.evaluate import Point, evaluate
from examfit.graders.maths.interval import OutOfReach, Real, Undefined, nearest, sign
from examfit.graders.maths.matrix import entries
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import (
    ONE,
    Element,
    Expression,
    Name,
    Node,
    Op,
    Sum,
    children,
    is_constant,
)

_LINEAR = ("add", "neg", "percent", "transpose", "entry", "total", "trace", "diag")
_INVERTIBLE = ("add", "neg", "percent", "mul", "div", "sqrt", "exp", "log")
_GRID = [step * Fraction(10) ** power for power in range(-4, 7) for step in (1, 2, 3, 5, 7)]
_NARROW = Fraction(1, 10**12)  # how closely a root is pinned down, as a share of its size
_BESIDE, _SHRUNK = 10**6, Fraction(100)  # that many times further off, the value is so much larger


class Form(IntEnum):
    """How an expression depends on the unknown."""

    CONSTANT = 0
    LINEAR = 1
    RATIONAL = 2
    OTHER = 3


class Unknown:
    def __init__(self, name: str, setting: Setting) -> None:
        self.name, self.setting = name, setting
        self._forms: dict[str, Form] = {name: Form.LINEAR}
        self._domain = setting.vocabulary.symbols[name].domain

    def may_be(self, value: Real) -> bool:
        if self._domain == "probability" and any(sure_sign(1 - v) != 1 for v in entries(value)):
            return False
        is_positive = self._domain in ("positive", "probability", "share")
        return not is_positive or all(sure_sign(entry) == 1 for entry in entries(value))

    def form(self, node: Node) -> Form:
        if isinstance(node, Name | Element):
            name = node.name if isinstance(node, Name) else node.vector
            if name not in self._forms:
                definition = self.setting.definitions.get(name)
                self._forms[name] = self.form(definition.tree) if definition else Form.CONSTANT
            return self._forms[name]
        forms = [self.form(child) for child in children(node)]
        highest = max(forms, default=Form.CONSTANT)
        if highest and isinstance(node, Sum) and node.fold != "sum":
            return max(highest, Form.RATIONAL if node.fold == "prod" else Form.OTHER)
        if not isinstance(node, Op) or not highest or node.op in _LINEAR:
            return highest
        if node.op in ("mul", "matmul", "div"):
            linear = sum(map(bool, forms)) == 1 and (node.op != "div" or not forms[1])
            return highest if linear else max(highest, Form.RATIONAL)
        if node.op == "pow" and is_constant(node.args[1]):
            return highest if node.args[1] == ONE else max(highest, Form.RATIONAL)
        return Form.OTHER

    def can_be_undone(self, node: Node) -> bool:
        """Whether it stands once, under operations with an inverse. Then there is one root at most,
        unless the whole is constant."""
        if not isinstance(node, Op) or node.op not in _INVERTIBLE:
            return node == Name(self.name)
        holding = [argument for argument in node.args if self.form(argument)]
        return len(holding) == 1 and self.can_be_undone(holding[0])


class Curve:
    """An expression over the unknown, with every other symbol fixed at a point."""

    def __init__(
        self, unknown: Unknown, expression: Expression, point: Point, budget: Budget
    ) -> None:
        self.unknown, self.expression, self.point, self.budget = unknown, expression, point, budget
        self.form = unknown.form(expression.tree)

    def at(self, place: Real) -> Real | None:
        point = self.point.changed({self.unknown.name: place})
        try:
            value: Real = evaluate(self.expression, point, self.budget)
        except (Undefined, OutOfReach):
            return None
        return value

    def is_zero(self, place: Real) -> bool:
        return all(sure_sign(entry) == 0 for entry in entries(self.at(place)))

    def linear_root(self) -> Real | None:
        if self.form != Form.LINEAR:
            return None
        first, second = self.at(Fraction(0)), self.at(Fraction(1))
        if first is None or second is None or not sure_sign(first - second):
            return None
        return first / (first - second)

    def roots(self, known: Fraction) -> Iterator[Fraction]:
        """All of them where there is an exact method. `known` is one that need not be found."""
        if self.form == Form.RATIONAL:
            from examfit.graders.maths import algebra

            exact = algebra.real_roots(self.expression, self.point, self.unknown.name)
            if exact is not None:
                # sympy has cancelled what it could, so a root may be a gap of what was written.
                yield from (root for root in exact if self.at(root) is not None)
                return
        yield from self._scanned(known)
        yield from self._inherited(known)

    def _inherited(self, known: Fraction) -> Iterator[Fraction]:
        """The roots of its parts, which a square or a steep factor may hide from the grid."""
        for tree in dict.fromkeys(_factors(self.expression.tree)):
            part = Expression(tree, self.expression.free)
            inner = Curve(self.unknown, part, self.point, self.budget)
            if inner.form > Form.LINEAR:
                for suspect in inner.roots(known):
                    yield from self._confirmed(suspect)
            elif (root := inner.linear_root()) is not None and self.is_zero(root):
                try:
                    yield nearest(root)
                except OutOfReach:
                    continue

    def _scanned(self, known: Fraction) -> Iterator[Fraction]:
        """Zeros, changes of sign and valleys on a grid."""
        near = [known * (1 + side * Fraction(1, 10**k)) for k in (1, 3, 6) for side in (1, -1)]
        grid = sorted({Fraction(0), *near, *_GRID, *(-u for u in _GRID)})
        values = [(u, self.at(u)) for u in grid if self.unknown.may_be(u)]
        yield from (u for u, value in values if sure_sign(value) == 0)
        for (low, before), (high, after) in pairwise(values):
            if {sure_sign(before), sure_sign(after)} == {1, -1} and not low <= known <= high:
                yield from self._confirmed(self._crossing(low, high, sure_sign(before)))
        heights = [(u, _height(value, u - known)) for u, value in values]
        for (low, left), (middle, here), (high, right) in zip(
            heights, heights[1:], heights[2:], strict=False
        ):
            is_valley = _order(here, left) == -1 and _order(here, right) in (-1, 0)
            if is_valley and not low <= known <= high:
                yield from self._confirmed(self._lowest(low, middle, high, known))

    def _crossing(self, low: Fraction, high: Fraction, first: int | None) -> Fraction:
        while high - low > _error(low):
            middle = (low + high) / 2
            low, high = (middle, high) if sure_sign(self.at(middle)) == first else (low, middle)
        return low

    def _lowest(self, low: Fraction, best: Fraction, high: Fraction, known: Fraction) -> Fraction:
        least = _height(self.at(best), best - known)
        while high - low > _error(best):
            probe = (best + (low if best - low > high - best else high)) / 2
            height = _height(self.at(probe), probe - known)
            if _order(height, least) == -1:
                best, probe, least = probe, best, height
            low, high = (probe, high) if probe < best else (low, probe)
        return best

    def _confirmed(self, place: Fraction) -> Iterator[Fraction]:
        """The root at about this place, if it is no pole, jump, gap or valley above zero."""
        error = _error(place)
        # A fraction this simple is hardly so close by chance, and there the value is exact.
        simple = place.limit_denominator(max(isqrt(int(1 / (1000 * error))), 1))
        if abs(simple - place) <= error:
            if self.is_zero(simple):
                yield simple
        elif (value := self.at(place)) is not None:
            beside = [self.at(place + side * _BESIDE * error) for side in (1, -1)]
            if {_order(_size(value * _SHRUNK), _size(v)) for v in beside if v is not None} == {-1}:
                yield place


def _factors(node: Node) -> Iterator[Node]:
    """The outermost factors, and what stands in a power, under a root or between bars."""
    if not isinstance(node, Op):
        return
    if node.op == "mul":
        yield from node.args
    elif node.op in ("div", "pow", "sqrt", "abs"):
        yield node.args[0]
    else:
        for argument in node.args:
            yield from _factors(argument)


def _error(place: Fraction) -> Fraction:
    return max(abs(place), _GRID[0]) * _NARROW


def _size(value: Real) -> Real:
    return -value if sure_sign(value) == -1 else value


def _height(value: Real | None, distance: Fraction) -> Real | None:
    """With the known root divided out, as its slopes would hide a valley close to it."""
    return _size(value / distance) if value is not None and distance else None


def _order(one: Real | None, other: Real | None) -> int | None:
    return None if one is None or other is None else sure_sign(one - other)


def sure_sign(value: Real | None) -> int | None:
    """None where there is no value, or rounding may have hidden its sign."""
    try:
        return None if value is None else sign(value)
    except OutOfReach:
        return None
