"""The two kinds of derivation: rewriting an expression, and solving an equation."""

from abc import ABC, abstractmethod
from functools import lru_cache

from examfit.graders import notation
from examfit.graders.derivation import DerivationKey
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.formula import grading as formula
from examfit.graders.maths import explain, shape
from examfit.graders.maths.compare import Target
from examfit.graders.maths.equations import Gained, Lost, Solution
from examfit.graders.maths.latex import name_latex
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import Name, Node, is_op, names
from examfit.graders.result import Result
from examfit.i18n import _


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

    def readings(self, text: str) -> list[Sides]:
        return notation.readings(self.key, text)

    @abstractmethod
    def follows(self, sides: Sides) -> bool: ...

    @abstractmethod
    def refuted(self, sides: Sides) -> Result:
        """Why a line does not follow."""

    @abstractmethod
    def arrives(self, sides: Sides) -> bool:
        """Whether a line that follows is the goal."""

    @abstractmethod
    def state(self, sides: Sides) -> tuple[Node, ...]:
        """What a line has arrived at, without the working before it."""

    @abstractmethod
    def remaining(self, sides: Sides) -> str:
        """What a line lacks to be the goal."""

    @abstractmethod
    def faults(self) -> list[KeyFault]: ...


def route_of(key: DerivationKey) -> Route:
    return Solving(key, key.solve_for) if key.solve_for else Rewriting(key)


@lru_cache(maxsize=512)
def _first_unequal(target: Target, sides: Sides) -> formula.Unequal | None:
    return formula.first_unequal(target, [sides])


class Rewriting(Route):
    @property
    def _target(self) -> Target:
        return formula.defined_target(self.key, self.start[-1], "start")

    def follows(self, sides: Sides) -> bool:
        return _first_unequal(self._target, sides) is None

    def refuted(self, sides: Sides) -> Result:
        unequal = _first_unequal(self._target, sides)
        assert unequal, "only a line that does not follow is refuted"
        return formula.refuted(self.key, self._target, unequal, _("the line before"))

    def arrives(self, sides: Sides) -> bool:
        line, goal, start = sides[-1].tree, self.goal[-1].tree, self.opening[-1].tree
        if line == goal:
            return True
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

    def state(self, sides: Sides) -> tuple[Node, ...]:
        return (sides[-1].tree,)

    def remaining(self, sides: Sides) -> str:
        vocabulary, tree = self.setting.vocabulary, sides[-1].tree
        spare = names(tree) - shape.subjects(self.goal[-1].tree, vocabulary)
        if spare := spare & set(self.setting.stated):
            listed = ", ".join(f"${name_latex(name, vocabulary)}$" for name in sorted(spare))
            return _("Every line follows, but the goal does without {names}.").format(names=listed)
        return _("Every line follows, but the last is not yet in the form that is asked for.")

    def faults(self) -> list[KeyFault]:
        found = formula.equal_mistakes(self.key, self._target)
        start, goal = self.opening[-1].tree, self.goal[-1].tree
        if shape.outline(start) == shape.outline(goal) and shape.size(start) <= shape.size(goal):
            found.append(_already_there())
        return found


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
        self.goal = self._equation(self.goal)
        if not self.arrives(self.goal):
            message = _("The answer must have {name} alone on one side, and not on the other.")
            raise KeyFault(message.format(name=self.unknown), "answer")

    @property
    def _solution(self) -> Solution:
        value = next(s for s in reversed(self.goal) if self._is_known(s.tree))
        return _solution(
            self.unknown, formula.defined_target(self.key, value, "answer"), self.start
        )

    def _is_known(self, tree: Node) -> bool:
        return self.unknown not in self.setting.reach(tree)

    def readings(self, text: str) -> list[Sides]:
        found = super().readings(text)
        if len(found[0]) < 2:
            raise Unreadable(_("Write a whole equation, with both sides."), len(text))
        return found

    def follows(self, sides: Sides) -> bool:
        return len(sides) > 1 and _flaw(self._solution, sides) is None

    def refuted(self, sides: Sides) -> Result:
        solution = self._solution
        for mistake, wrong in notation.mistakes(self.key):
            if solution.shares_solution(sides, self._equation(wrong)):
                return Result("wrong", mistake=mistake.id, feedback=mistake.feedback)
        flaw = _flaw(solution, sides)
        assert flaw, "only a line that does not follow is refuted"
        return Result("wrong", feedback=explain.unsolved(solution, sides, flaw))

    def _equation(self, sides: Sides) -> Sides:
        """A formula by itself is a value of the unknown."""
        return sides if len(sides) > 1 else (self.setting.expression(Name(self.unknown)), *sides)

    def arrives(self, sides: Sides) -> bool:
        trees = [side.tree for side in sides]
        return Name(self.unknown) in trees and any(map(self._is_known, trees))

    def state(self, sides: Sides) -> tuple[Node, ...]:
        return (sides[0].tree, sides[-1].tree)

    def remaining(self, sides: Sides) -> str:
        text = _("Every line follows, but {name} must stand alone on one side, and only there.")
        return text.format(name=f"${name_latex(self.unknown, self.setting.vocabulary)}$")

    def faults(self) -> list[KeyFault]:
        found = [_already_there()] if self.arrives(self.opening) else []
        if self._solution.flaw(self.start, trusting=False):
            return [*found, KeyFault(_("This is not the one solution of the start."), "answer")]
        return found + [
            KeyFault(_("This mistake equals the right answer."), f"mistakes.{mistake.id}")
            for mistake, sides in notation.mistakes(self.key)
            if self.follows(self._equation(sides))
        ]


def _unknown(setting: Setting, written: str) -> str:
    symbol = setting.vocabulary.find(written)
    if symbol not in setting.variables or not symbol or symbol.length or symbol.domain == "length":
        message = _("solve_for must name a real, positive or integer symbol.")
        raise KeyFault(message, "solve_for")
    return symbol.name


def _already_there() -> KeyFault:
    return KeyFault(_("The start already is the goal."), "start")
