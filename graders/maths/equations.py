"""Whether an equation has one given solution, and no other."""

from collections.abc import Iterator
from enum import IntEnum
from fractions import Fraction
from itertools import chain, pairwise

from msgspec import Struct

from examfit.graders.errors import TooHard
from examfit.graders.maths import points
from examfit.graders.maths.compare import Sample, Target, has_kinks
from examfit.graders.maths.evaluate import Budget, Point, evaluate
from examfit.graders.maths.interval import OutOfReach, Real, Undefined, nearest, sign
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import (
    ONE,
    ZERO,
    Element,
    Expression,
    Name,
    Node,
    Op,
    children,
    is_constant,
    op,
)

_GRID = [step * Fraction(10) ** power for power in range(-4, 7) for step in (1, 2, 3, 5, 7)]
_SHRUNK = Fraction(10**6)
_CLOSE = Fraction(1, 10**12)


class Lost(Struct, frozen=True):
    """The solution does not satisfy the equation. Its sides have these values, if any."""

    sample: Sample
    sides: tuple[Real, Real] | None


class Gained(Struct, frozen=True):
    sample: Sample
    other: Fraction


class Form(IntEnum):
    """How an expression depends on the unknown."""

    CONSTANT = 0
    LINEAR = 1
    RATIONAL = 2
    OTHER = 3


class Solution:
    """The value of an unknown, as a formula in the other symbols, that an opening equation has."""

    def __init__(self, unknown: str, target: Target, start: Sides) -> None:
        self.unknown = unknown
        self.target = target
        self.setting: Setting = target.setting
        self._start = self._residual(start[0], start[-1])
        self._forms: dict[str, Form] = {unknown: Form.LINEAR}
        self._positive = self.setting.vocabulary.symbols[unknown].domain == "positive"

    def flaw(self, sides: Sides, trusting: bool = True) -> Lost | Gained | None:
        """Why a chain of equations does not have just this solution.

        If `trusting`, points are left out at which the start itself does not have the solution.
        """
        budget = Budget(400_000)
        residuals = [self._residual(left, right) for left, right in pairwise(sides)]
        for residual, pair in zip(residuals, pairwise(sides), strict=True):
            if lost := self._lost(residual, pair, trusting, budget):
                return lost
        gained = None
        for residual in residuals:  # in a = b = c, one link that pins the unknown is enough
            if not (gained := self._gained(residual, budget)):
                break
        return gained

    def shares_solution(self, one: Sides, other: Sides) -> bool:
        """Whether `one` holds where `other`, which must be linear in the unknown, does."""
        ours, theirs = self._residual(one[0], one[-1]), self._residual(other[0], other[-1])
        if self._form(theirs.tree) != Form.LINEAR:
            return False
        budget, held = Budget(), []
        for sample in self.target.ordinary(False)[:6]:
            at = [self._value(theirs, sample.point, Fraction(u), budget) for u in (0, 1)]
            if at[0] is not None and at[1] is not None and _sign(at[0] - at[1]):
                root = at[0] / (at[0] - at[1])
                there, beside = (
                    self._value(ours, sample.point, u, budget) for u in (root, root + Fraction(1))
                )
                held.append(_sign(there) == 0 and _sign(beside) != 0)
        return bool(held) and all(held)

    def _residual(self, left: Expression, right: Expression) -> Expression:
        return self.setting.expression(op("add", left.tree, op("neg", right.tree)))

    def _value(self, residual: Expression, point: Point, at: Real, budget: Budget) -> Real | None:
        try:
            value: Real = evaluate(residual, point.changed({self.unknown: at}), budget)
        except (Undefined, OutOfReach):
            return None
        return value

    def _is_allowed(self, value: Real) -> bool:
        return not self._positive or _sign(value) == 1

    def _starts(self, sample: Sample) -> bool:
        return _sign(self._value(self._start, sample.point, sample.value, Budget())) == 0

    def _lost(
        self,
        residual: Expression,
        pair: tuple[Expression, Expression],
        trusting: bool,
        budget: Budget,
    ) -> Lost | None:
        target, held, unclear = self.target, 0, list[Sample]()
        kinked = target.kinked or has_kinks(self.setting, residual.tree)
        easy = target.samples(points.simple, 3)
        for sample in chain(easy, target.ordinary(kinked), target.remote(residual.tree, kinked)):
            if not self._is_allowed(sample.value):
                continue
            point = sample.point.changed({self.unknown: sample.value})
            try:
                if sign(evaluate(residual, point, budget)) == 0:
                    held += 1
                elif not trusting or self._starts(sample):
                    left, right = (evaluate(Expression(s.tree, residual.free), point) for s in pair)
                    return Lost(sample, (left, right))
            except Undefined:
                for nearby in target.at([points.nudged(self.setting, sample.point)]):
                    value = self._value(residual, nearby.point, nearby.value, budget)
                    if _sign(value) != 0 and (not trusting or self._starts(nearby)):
                        return Lost(sample, None)
            except OutOfReach:
                unclear.append(sample)
        return None if held >= 3 else self._lost_exactly(residual, unclear[:3])

    def _lost_exactly(self, residual: Expression, samples: list[Sample]) -> Lost | None:
        """Some term was too small to be seen at any point, so algebra must decide."""
        from examfit.graders.maths import algebra

        if not samples or self.target.expression.free:
            raise TooHard
        definitions = {**self.setting.definitions, self.unknown: self.target.expression}
        for sample in samples:
            values = {k: v for k, v in sample.point.values.items() if k != self.unknown}
            holds = algebra.agree_at(residual, Expression(ZERO), Point(values, definitions))
            if holds is None:
                raise TooHard
            if not holds:
                return Lost(sample, (sample.value, sample.value))
        return None

    def _gained(self, residual: Expression, budget: Budget) -> Gained | None:
        form, target = self._form(residual.tree), self.target
        kinked = has_kinks(self.setting, residual.tree)
        samples = chain(target.samples(points.simple, 3)[:1], target.ordinary(kinked))
        searches = 4  # a full search is slow, and the first few points have all the signs
        for sample in samples:
            if not self._is_allowed(sample.value):
                continue
            thorough = form > Form.LINEAR and (searches := searches - 1) >= 0
            if (other := self._other(residual, sample, thorough, budget)) is None:
                continue
            # Multiplying by n - 2 gives 0 = 0 at one length only, which is an isolated gap.
            for nearby in target.at([points.nudged(self.setting, sample.point)]):
                if self._other(residual, nearby, thorough, budget) is not None and self._starts(
                    nearby
                ):
                    return Gained(sample, other)
        return None

    def _other(
        self, residual: Expression, sample: Sample, thorough: bool, budget: Budget
    ) -> Fraction | None:
        try:
            known = nearest(sample.value)
        except OutOfReach:
            return None
        for other in self._roots(residual, sample.point, known, thorough, budget):
            if self._is_allowed(other) and abs(other - known) > abs(known) * _CLOSE:
                return other
        return None

    def _roots(
        self, residual: Expression, point: Point, known: Fraction, thorough: bool, budget: Budget
    ) -> Iterator[Fraction]:
        form = self._form(residual.tree)
        suspects = [Fraction(abs(int(known)) + 1)]
        for suspect in suspects if form <= Form.LINEAR else [*suspects, Fraction(0), -known]:
            if _sign(self._value(residual, point, suspect, budget)) == 0:
                yield suspect
        if not thorough:
            return
        if form == Form.RATIONAL:
            from examfit.graders.maths import algebra

            if (roots := algebra.real_roots(residual, point, self.unknown)) is not None:
                # sympy has cancelled what it could, so a root may be a gap of what was written.
                yield from (r for r in roots if self._value(residual, point, r, budget) is not None)
                return
        yield from self._scanned(residual, point, known, budget)

    def _scanned(
        self, residual: Expression, point: Point, known: Fraction, budget: Budget
    ) -> Iterator[Fraction]:
        """Zeros and changes of sign on a grid, where there is no exact method."""
        near = [known * (1 + side * Fraction(1, 10**k)) for k in (1, 3, 6) for side in (1, -1)]
        grid = sorted({Fraction(0), *near, *_GRID, *(-u for u in _GRID)})
        values = [(u, self._value(residual, point, u, budget)) for u in grid if self._is_allowed(u)]
        yield from (u for u, value in values if _sign(value) == 0)
        for (low, before), (high, after) in pairwise(values):
            if before is None or after is None or low <= known <= high:
                continue
            if {_sign(before), _sign(after)} == {1, -1}:
                value: Real | None = before
                for _halving in range(40):
                    middle = (low + high) / 2
                    value = self._value(residual, point, middle, budget)
                    low, high = (middle, high) if _sign(value) == _sign(before) else (low, middle)
                # The sign also changes at a pole or a jump, but there the values do not shrink.
                step = before - after
                if value is not None and _sign(step * step - value * value * _SHRUNK) == 1:
                    yield middle

    def _form(self, node: Node) -> Form:
        if isinstance(node, Name | Element):
            name = node.name if isinstance(node, Name) else node.vector
            if name not in self._forms:
                definition = self.setting.definitions.get(name)
                self._forms[name] = self._form(definition.tree) if definition else Form.CONSTANT
            return self._forms[name]
        forms = [self._form(child) for child in children(node)]
        highest = max(forms, default=Form.CONSTANT)
        if not isinstance(node, Op) or not highest or node.op in ("add", "neg", "percent"):
            return highest
        if node.op in ("mul", "div"):
            linear = sum(map(bool, forms)) == 1 and (node.op == "mul" or not forms[1])
            return highest if linear else max(highest, Form.RATIONAL)
        if node.op == "pow" and is_constant(node.args[1]):
            return highest if node.args[1] == ONE else max(highest, Form.RATIONAL)
        return Form.OTHER


def _sign(value: Real | None) -> int | None:
    try:
        return None if value is None else sign(value)
    except OutOfReach:
        return None
