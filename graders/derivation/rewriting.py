"""A derivation that rewrites an expression."""

from examfit.graders import notation
from examfit.graders.derivation.routes import (
    Route,
    State,
    already_there,
    left_to_do,
    solution_of,
    unequal_side,
)
from examfit.graders.errors import KeyFault
from examfit.graders.formula import grading as formula
from examfit.graders.maths import explain, shape
from examfit.graders.maths.compare import Target, target_of
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.tidy import tidy
from examfit.graders.maths.tree import (
    ZERO,
    Expression,
    Node,
    Op,
    Sum,
    is_constant,
    is_op,
    names,
    walk,
)
from examfit.graders.result import Result
from examfit.i18n import _


class Rewriting(Route):
    @property
    def _target(self) -> Target:
        return formula.defined_target(self.key, self.start[-1], "start")

    def follows(self, sides: Sides) -> bool:
        return unequal_side(self._target, sides) is None

    def refuted(self, sides: Sides, is_step: bool) -> Result:
        if len(sides) > 1 and not is_step and not any(self.follows((side,)) for side in sides):
            left = target_of(self.setting, sides[0])
            if left.is_defined and (apart := unequal_side(left, sides)):
                return Result("wrong", feedback=explain.unequal(left, *apart, _("the left side")))
        unequal = unequal_side(self._target, sides)
        assert unequal, "only a line that does not follow is refuted"
        return formula.refuted(self.key, self._target, unequal, _("the line before"))

    def is_premise(self, sides: Sides) -> bool:
        match self.opening[-1].tree:
            case Op("diff", (function, _variable)) if len(sides) == 1:
                return tidy(function) == tidy(sides[0].tree)
        return False

    def is_mistake(self, sides: Sides) -> bool:
        wrong = (target_of(self.setting, w[-1]) for _m, w in notation.mistakes(self.key))
        return any(not unequal_side(target, sides) for target in wrong)

    def sets_to_zero(self, sides: Sides, is_named: bool) -> bool:
        if not is_op(self.opening[-1].tree, "diff") or sides[-1].tree != ZERO:
            return False
        return self.follows(sides[:-1]) if sides[:-1] else is_named

    def holds_at_zero(self, sides: Sides) -> bool:
        derivative, condition = self.opening[-1].tree, (self.start[-1], Expression(ZERO))
        assert isinstance(derivative, Op), "only a derivative is set to zero"
        [unknown] = names(derivative.args[1])
        solution = solution_of(unknown, self._target, condition)
        return len(sides) > 1 and solution.shares_solution(sides, condition)

    def states(self, sides: Sides) -> list[State]:
        return [(side.tree,) for side in sides]

    def lacks(self, state: State) -> str:
        [line], goal = state, self.goal[-1].tree
        if self._has_form(line):
            return self._spare(line, goal) or left_to_do(line, goal)
        if spare := self._spare(line, goal):
            return spare
        return _("Every line follows, but the last is not yet in the form that is asked for.")

    def _has_form(self, line: Node) -> bool:
        goal, start = self.goal[-1].tree, self.opening[-1].tree
        if line == goal:
            return True
        if any(is_op(node, "diff") for node in walk(line)):
            return False
        if _is_one_sum(goal) and not _is_one_sum(line):
            return False
        # A double fraction can be as short as the goal, and is still one step away from it.
        if not self._is_short(line) or shape.tiers(line) > max(shape.tiers(goal), 1):
            return False
        if self._is_short(start) and not is_op(start, "diff"):
            # Size cannot tell whether it has been multiplied out, or factorised.
            before, after, reached = map(shape.bracketing, (start, goal, line))
            if before[0] != after[0] and reached != after:
                return False
        ours, theirs, first = map(shape.outline, (goal, line, start))
        if ours == first:  # the task is to tidy up numbers
            return theirs == ours and line != start and shape.size(line) <= shape.size(goal)
        # Where the start is short too, as a harmonic mean is, size cannot tell the two apart.
        like_start = theirs != ours and (theirs & first).total() >= max((theirs & ours).total(), 1)
        return theirs != first and not (like_start and self._is_short(start))

    def _is_short(self, tree: Node) -> bool:
        goal, vocabulary = self.goal[-1].tree, self.setting.vocabulary
        allowed = shape.size(goal) + max(shape.size(goal) // 4, 1)
        known = shape.subjects(tree, vocabulary) <= shape.subjects(goal, vocabulary)
        return known and shape.size(tree) <= allowed

    def faults(self) -> list[KeyFault]:
        found = formula.equal_mistakes(self.key, self._target)
        start, goal = self.opening[-1].tree, self.goal[-1].tree
        if shape.outline(start) == shape.outline(goal) and shape.size(start) <= shape.size(goal):
            found.append(already_there())
        return found


def _is_one_sum(node: Node) -> bool:
    """Whether it is a number times one sum sign."""
    if isinstance(node, Op) and node.op in ("neg", "mul", "div"):
        varying = [factor for factor in node.args if not is_constant(factor)]
        return len(varying) == 1 and _is_one_sum(varying[0])
    return isinstance(node, Sum) and node.fold == "sum" and not node.mean
