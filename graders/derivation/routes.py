"""The two kinds of derivation: rewriting an expression, and solving an equation."""

from abc import ABC, abstractmethod
from functools import cached_property, lru_cache

from examfit.graders import notation
from examfit.graders.derivation import DerivationKey
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.formula import grading as formula
from examfit.graders.maths import explain, finish, shape
from examfit.graders.maths.compare import Target, target_of
from examfit.graders.maths.equations import Gained, Lost, Solution
from examfit.graders.maths.latex import name_latex
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tidy import tidy
from examfit.graders.maths.tree import (
    ZERO,
    Expression,
    Name,
    Node,
    Op,
    Sum,
    is_constant,
    is_op,
    names,
    walk,
)
from examfit.graders.result import Result
from examfit.i18n import N_, _

State = tuple[Node, ...]  # an expression, or the two sides of an equation

_LEFTOVERS = {
    "arithmetic": N_("Every line follows, but the last can still be simplified."),
    "like terms": N_("Every line follows, but the last has like terms to collect."),
    "common factor": N_("Every line follows, but the last has a common factor to take out."),
}


class Route(ABC):
    """Lines that each follow from the one before all follow from the start, and the reverse.

    So each is checked against the start, once, whatever stands between them.
    """

    def __init__(self, key: DerivationKey) -> None:
        self.key = key
        self.setting = notation.setting(key)
        self.start = notation.worked(key, key.start, "start")
        self.goal = notation.worked(key, key.answer, "answer")
        self.opening = self.setting.written(
            key.opening or key.start, "start", notation.is_labelled(key)
        )

    @cached_property
    def model(self) -> list[Sides]:
        """The lines of the model solution, which ends in the goal."""
        steps = [notation.worked(self.key, s, f"steps.{k}") for k, s in enumerate(self.key.steps)]
        return steps if steps[-1:] == [self.goal] else [*steps, self.goal]

    def given(self) -> list[Node]:
        """Both sides of each definition that the question shows."""
        stated = self.setting.stated
        return [*map(Name, stated), *(self.setting.definitions[name].tree for name in stated)]

    def is_in_start(self, tree: Node) -> bool:
        """Whether it equals a piece of the start, such as its numerator."""
        pieces = (
            node for side in self.start for node in walk(side.tree) if is_op(node, "add", "mul")
        )
        piece = self.setting.expression
        return any(is_identity(self.setting, (piece(p), piece(tree))) for p in pieces)

    @abstractmethod
    def follows(self, sides: Sides) -> bool: ...

    @abstractmethod
    def refuted(self, sides: Sides, is_step: bool) -> Result:
        """Why a line does not follow. Unless `is_step`, it may be meant as a side line."""

    @abstractmethod
    def states(self, sides: Sides) -> list[State]:
        """The stages in a chain a = b = c."""

    @abstractmethod
    def lacks(self, state: State) -> str:
        """What a stage that follows lacks to be the goal. Empty if it is the goal."""

    def as_equation(self, sides: Sides) -> Sides:
        return sides

    def is_premise(self, sides: Sides) -> bool:
        """Whether it copies the function that is to be differentiated."""
        return False

    def is_mistake(self, sides: Sides) -> bool:
        return False

    def is_consequence(self, sides: Sides) -> bool:
        """Whether the solution satisfies an equation, which may have others too."""
        return False

    def sets_to_zero(self, sides: Sides, is_named: bool) -> bool:
        """Whether it sets the derivative that is asked for to zero, as on the way to a minimum."""
        return False

    def holds_at_zero(self, sides: Sides) -> bool:
        return False

    def _spare(self, tree: Node, goal: Node) -> str:
        """The goal has only the key's symbols."""
        vocabulary = self.setting.vocabulary
        allowed = shape.subjects(goal, vocabulary)
        spare = sorted(name for name in names(tree) if not self._stands_for(name, allowed))
        listed = ", ".join(f"${name_latex(name, vocabulary)}$" for name in spare)
        text = _("Every line follows, but the goal does without {names}.")
        return text.format(names=listed) if spare else ""

    def _stands_for(self, name: str, allowed: set[str]) -> bool:
        """A name that everyone knows, such as a mean, is as good as what it is made of."""
        if name in allowed or name in self.setting.stated or name not in self.setting.definitions:
            return name in allowed
        parts = names(self.setting.definitions[name].tree)
        return all(self._stands_for(part, allowed) for part in parts)

    @abstractmethod
    def faults(self) -> list[KeyFault]: ...


def _left_to_do(tree: Node, goal: Node) -> str:
    left = finish.leftover(tree, goal)
    return _(_LEFTOVERS[left]) if left else ""


def route_of(key: DerivationKey) -> Route:
    return Solving(key, key.solve_for) if key.solve_for else Rewriting(key)


@lru_cache(maxsize=512)
def _first_unequal(target: Target, sides: Sides) -> formula.Unequal | None:
    return formula.first_unequal(target, [sides])


def is_identity(setting: Setting, sides: Sides) -> bool:
    """Whether the sides are equal whatever the symbols are, wherever one of them has a value."""
    return len(sides) < 2 or any(
        (target := target_of(setting, side)).is_defined and not _first_unequal(target, sides)
        for side in (sides[0], sides[-1])
    )


def whole_equation(position: int) -> Unreadable:
    return Unreadable(_("Write a whole equation, with both sides."), position)


class Rewriting(Route):
    @property
    def _target(self) -> Target:
        return formula.defined_target(self.key, self.start[-1], "start")

    def follows(self, sides: Sides) -> bool:
        return _first_unequal(self._target, sides) is None

    def refuted(self, sides: Sides, is_step: bool) -> Result:
        if len(sides) > 1 and not is_step and not any(self.follows((side,)) for side in sides):
            left = target_of(self.setting, sides[0])
            if left.is_defined and (apart := _first_unequal(left, sides)):
                return Result("wrong", feedback=explain.unequal(left, *apart, _("the left side")))
        unequal = _first_unequal(self._target, sides)
        assert unequal, "only a line that does not follow is refuted"
        return formula.refuted(self.key, self._target, unequal, _("the line before"))

    def is_premise(self, sides: Sides) -> bool:
        match self.opening[-1].tree:
            case Op("diff", (function, _variable)) if len(sides) == 1:
                return tidy(function) == tidy(sides[0].tree)
        return False

    def is_mistake(self, sides: Sides) -> bool:
        wrong = (target_of(self.setting, w[-1]) for _m, w in notation.mistakes(self.key))
        return any(not _first_unequal(target, sides) for target in wrong)

    def sets_to_zero(self, sides: Sides, is_named: bool) -> bool:
        if not is_op(self.opening[-1].tree, "diff") or sides[-1].tree != ZERO:
            return False
        return self.follows(sides[:-1]) if sides[:-1] else is_named

    def holds_at_zero(self, sides: Sides) -> bool:
        derivative, condition = self.opening[-1].tree, (self.start[-1], Expression(ZERO))
        assert isinstance(derivative, Op), "only a derivative is set to zero"
        [unknown] = names(derivative.args[1])
        solution = _solution(unknown, self._target, condition)
        return len(sides) > 1 and solution.shares_solution(sides, condition)

    def states(self, sides: Sides) -> list[State]:
        return [(side.tree,) for side in sides]

    def lacks(self, state: State) -> str:
        [line], goal = state, self.goal[-1].tree
        if self._has_form(line):
            return self._spare(line, goal) or _left_to_do(line, goal)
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
            found.append(_already_there())
        return found


def _is_one_sum(node: Node) -> bool:
    """Whether it is a number times one sum sign."""
    if isinstance(node, Op) and node.op in ("neg", "mul", "div"):
        varying = [factor for factor in node.args if not is_constant(factor)]
        return len(varying) == 1 and _is_one_sum(varying[0])
    return isinstance(node, Sum) and not node.mean


@lru_cache(maxsize=128)
def _solution(unknown: str, target: Target, start: Sides) -> Solution:
    return Solution(unknown, target, start)


@lru_cache(maxsize=512)
def _flaw(solution: Solution, sides: Sides) -> Lost | Gained | None:
    return solution.flaw(sides)


class Solving(Route):
    def __init__(self, key: DerivationKey, unknown: str) -> None:
        super().__init__(key)
        self.unknown = _unknown(self.setting, unknown)
        if len(self.start) < 2:
            raise KeyFault(_("With solve_for, this must be an equation."), "start")
        self.goal = self.as_equation(self.goal)
        if not self._isolates(self.goal):
            message = _("The answer must have {name} alone on one side, and not on the other.")
            raise KeyFault(message.format(name=self.unknown), "answer")

    @property
    def _value(self) -> Expression:
        return next(side for side in reversed(self.goal) if self._is_known(side.tree))

    @property
    def _solution(self) -> Solution:
        target = formula.defined_target(self.key, self._value, "answer")
        return _solution(self.unknown, target, self.start)

    def _is_known(self, tree: Node) -> bool:
        return self.unknown not in self.setting.reach(tree)

    def follows(self, sides: Sides) -> bool:
        return len(sides) > 1 and _flaw(self._solution, sides) is None

    def is_consequence(self, sides: Sides) -> bool:
        return len(sides) > 1 and isinstance(_flaw(self._solution, sides), Gained)

    def refuted(self, sides: Sides, is_step: bool) -> Result:
        if len(sides) < 2:
            raise whole_equation(0)
        solution = self._solution
        for mistake, wrong in notation.mistakes(self.key):
            if solution.shares_solution(sides, self.as_equation(wrong)):
                return Result("wrong", mistake=mistake.id, feedback=mistake.feedback)
        flaw = _flaw(solution, sides)
        assert flaw, "only a line that does not follow is refuted"
        return Result("wrong", feedback=explain.unsolved(solution, sides, flaw))

    def as_equation(self, sides: Sides) -> Sides:
        """A formula by itself is a value of the unknown."""
        return sides if len(sides) > 1 else (self.setting.expression(Name(self.unknown)), *sides)

    def _isolates(self, sides: Sides) -> bool:
        trees = [side.tree for side in sides]
        return Name(self.unknown) in trees and any(map(self._is_known, trees))

    def states(self, sides: Sides) -> list[State]:
        trees = [side.tree for side in sides]
        if Name(self.unknown) in trees[1:-1]:
            trees.insert(0, trees.pop(trees.index(Name(self.unknown))))
        if self._is_known(trees[0]):
            return [(tree, trees[-1]) for tree in trees[:-1] or trees]
        return [(trees[0], tree) for tree in trees[1:] or trees]

    def lacks(self, state: State) -> str:
        value = next(filter(self._is_known, state), None)
        if Name(self.unknown) in state and value is not None:
            return self._spare(value, self._value.tree) or _left_to_do(value, self._value.tree)
        text = _("Every line follows, but {name} must stand alone on one side, and only there.")
        return text.format(name=f"${name_latex(self.unknown, self.setting.vocabulary)}$")

    def faults(self) -> list[KeyFault]:
        found = [_already_there()] if self._isolates(self.opening) else []
        if self._solution.flaw(self.start, trusting=False):
            return [*found, KeyFault(_("This is not the one solution of the start."), "answer")]
        return found + [
            KeyFault(_("This mistake equals the right answer."), f"mistakes.{mistake.id}")
            for mistake, sides in notation.mistakes(self.key)
            if self.follows(self.as_equation(sides))
        ]


def _unknown(setting: Setting, written: str) -> str:
    symbol = setting.vocabulary.find(written)
    if symbol not in setting.variables or not symbol or symbol.length or symbol.domain == "length":
        message = _("solve_for must name a real, positive or integer symbol.")
        raise KeyFault(message, "solve_for")
    return symbol.name


def _already_there() -> KeyFault:
    return KeyFault(_("The start already is the goal."), "start")
