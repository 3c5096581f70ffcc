"""Whether an equation has one given solution, and no other."""

from fractions import Fraction
from itertools import chain, pairwise

from msgspec import Struct

from examfit.graders.errors import TooHard
from examfit.graders.maths import dimensions, points, systems
from examfit.graders.maths.arithmetic import Budget
from examfit.graders.maths.compare import Sample, Target, Value, has_kinks, target_of
from examfit.graders.maths.evaluate import Point, evaluate
from examfit.graders.maths.interval import OutOfReach, Undefined, nearest
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.matrix import differ
from examfit.graders.maths.roots import Curve, Form, Unknown
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import ZERO, Expression, Name, op

_CLOSE = Fraction(1, 10**10)


class Lost(Struct, frozen=True):
    """The solution does not satisfy the equation. Its sides have these values, if any."""

    sample: Sample
    sides: tuple[Value, Value] | None


class Gained(Struct, frozen=True):
    sample: Sample
    other: Value


class Solution:
    """The value of an unknown, as a formula in the other symbols, that an opening equation has."""

    def __init__(self, unknown: str, target: Target, start: Sides) -> None:
        self.unknown = unknown
        self.target = target
        self.setting: Setting = target.setting
        self._start = self._residual(start[0], start[-1])
        self._variable = Unknown(unknown, self.setting)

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
        if self._is_system(ours) or self._is_system(theirs):
            return self._shares_system(one, other)
        budget, held = Budget(), []
        for sample in self.target.ordinary(False)[:6]:
            if (root := self._curve(theirs, sample, budget).linear_root()) is not None:
                curve = self._curve(ours, sample, budget)
                held.append(curve.is_zero(root) and not curve.is_zero(root + Fraction(1)))
        return bool(held) and all(held)

    def _shares_system(self, one: Sides, other: Sides) -> bool:
        """Here `other` must give the unknown outright."""
        if other[0].tree != Name(self.unknown) or self.unknown in self.setting.reach(
            other[-1].tree
        ):
            return False
        target = target_of(self.setting, other[-1])
        return target.is_defined and not Solution(self.unknown, target, other).flaw(one)

    def _is_system(self, residual: Expression) -> bool:
        trees, names = (residual.tree, Name(self.unknown)), self.setting.vocabulary
        return any(dimensions.size_of(tree, names) != dimensions.NUMBER for tree in trees)

    def _residual(self, left: Expression, right: Expression) -> Expression:
        gap = op("add", left.tree, op("neg", right.tree))
        return self.setting.expression(dimensions.checked(gap, self.setting.vocabulary))

    def _curve(self, residual: Expression, sample: Sample, budget: Budget) -> Curve:
        return Curve(self._variable, residual, sample.point, budget)

    def _starts(self, sample: Sample) -> bool:
        return self._curve(self._start, sample, Budget()).is_zero(sample.value)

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
            if not self._variable.may_be(sample.value):
                continue
            point = sample.point.changed({self.unknown: sample.value})
            try:
                if not differ(evaluate(residual, point, budget), Fraction(0)):
                    held += 1
                elif not trusting or self._starts(sample):
                    left, right = (evaluate(Expression(s.tree, residual.free), point) for s in pair)
                    return Lost(sample, (left, right))
            except Undefined:
                for nearby in target.at([points.nudged(self.setting, sample.point)]):
                    holds = self._curve(residual, nearby, budget).is_zero(nearby.value)
                    if not holds and (not trusting or self._starts(nearby)):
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
        form, target = self._variable.form(residual.tree), self.target
        kinked = has_kinks(self.setting, residual.tree)
        samples = chain(target.samples(points.simple, 3)[:1], target.ordinary(kinked))
        # A full search is slow, and the first few points have all the signs.
        searches = 0 if self._variable.can_be_undone(residual.tree) else 4
        for sample in samples:
            if not self._variable.may_be(sample.value):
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
    ) -> Value | None:
        if self._is_system(residual):
            return systems.other_solution(self._curve(residual, sample, budget), sample.value)
        try:
            known = nearest(sample.value)
        except OutOfReach:
            return None
        curve = self._curve(residual, sample, budget)
        suspects = [Fraction(abs(int(known)) + 1)]
        if curve.form > Form.LINEAR:
            suspects += [Fraction(0), -known]
        for other in chain(filter(curve.is_zero, suspects), curve.roots(known) if thorough else ()):
            if self._variable.may_be(other) and abs(other - known) > abs(known) * _CLOSE:
                return other
        return None
