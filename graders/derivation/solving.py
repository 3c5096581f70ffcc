"""A derivation that solves an equation."""

from functools import lru_cache

from examfit.graders import notation
from examfit.graders.derivation import DerivationKey
from examfit.graders.derivation.routes import (
    Route,
    State,
    already_there,
    left_to_do,
    solution_of,
    whole_equation,
)
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.formula import grading as formula
from examfit.graders.maths import explain
from examfit.graders.maths.equations import Gained, Lost, Solution
from examfit.graders.maths.latex import name_latex
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import (
    Expression,
    Name,
    Node,
)
from examfit.graders.result import Result
from examfit.i18n import _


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
        return solution_of(self.unknown, target, self.start)

    def _is_known(self, tree: Node) -> bool:
        return self.unknown not in self.setting.reach(tree)

    def follows(self, sides: Sides) -> bool:
        try:
            return len(sides) > 1 and _flaw(self._solution, sides) is None
        except Unreadable:  # the sides have different shapes, which `refuted` says
            return False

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
            return self._spare(value, self._value.tree) or left_to_do(value, self._value.tree)
        text = _("Every line follows, but {name} must stand alone on one side, and only there.")
        return text.format(name=f"${name_latex(self.unknown, self.setting.vocabulary)}$")

    def faults(self) -> list[KeyFault]:
        found = [already_there()] if self._isolates(self.opening) else []
        if self._solution.flaw(self.start, trusting=False):
            return [*found, KeyFault(_("This is not the one solution of the start."), "answer")]
        return found + [
            KeyFault(_("This mistake equals the right answer."), f"mistakes.{mistake.id}")
            for mistake, sides in notation.mistakes(self.key)
            if self.follows(self.as_equation(sides))
        ]


def _unknown(setting: Setting, written: str) -> str:
    symbol = setting.vocabulary.find(written)
    is_element = symbol and symbol.length and not setting.vocabulary.has_matrices
    if symbol not in setting.variables or not symbol or is_element or symbol.domain == "length":
        message = _("solve_for must name a number, or a vector in a question with a matrix.")
        raise KeyFault(message, "solve_for")
    return symbol.name
