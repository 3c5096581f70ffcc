"""What the two kinds of derivation share: rewriting an expression, and solving an equation."""

from abc import ABC, abstractmethod
from functools import cached_property, lru_cache

from examfit.graders import notation
from examfit.graders.derivation import DerivationKey
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.formula import grading as formula
from examfit.graders.maths import finish, shape
from examfit.graders.maths.compare import Target, target_of
from examfit.graders.maths.equations import Solution
from examfit.graders.maths.latex import name_latex
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import (
    Name,
    Node,
    children,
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
        nodes = (node for side in self.start for node in walk(side.tree))
        pieces = (node for node in nodes if is_op(node, "add", "mul", "exp", "sqrt"))
        piece = self.setting.expression
        return any(is_identity(self.setting, (piece(p), piece(tree))) for p in pieces)

    def is_in_fraction(self, tree: Node, place: int) -> bool:
        """Whether it equals a numerator (0) or a denominator (1) in the model solution."""
        sides = (side for line in (self.start, *self.model) for side in line)
        fractions = (node for side in sides for node in walk(side.tree) if is_op(node, "div"))
        piece = self.setting.expression
        parts = (piece(children(fraction)[place]) for fraction in fractions)
        return any(is_identity(self.setting, (part, piece(tree))) for part in parts)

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


def left_to_do(tree: Node, goal: Node) -> str:
    left = finish.leftover(tree, goal)
    return _(_LEFTOVERS[left]) if left else ""


@lru_cache(maxsize=512)
def unequal_side(target: Target, sides: Sides) -> formula.Unequal | None:
    return formula.first_unequal(target, [sides])


def is_identity(setting: Setting, sides: Sides) -> bool:
    """Whether the sides are equal whatever the symbols are, wherever one of them has a value."""
    return len(sides) < 2 or any(
        (target := target_of(setting, side)).is_defined and not unequal_side(target, sides)
        for side in (sides[0], sides[-1])
    )


def whole_equation(position: int) -> Unreadable:
    return Unreadable(_("Write a whole equation, with both sides."), position)


@lru_cache(maxsize=128)
def solution_of(unknown: str, target: Target, start: Sides) -> Solution:
    return Solution(unknown, target, start)


def already_there() -> KeyFault:
    return KeyFault(_("The start already is the goal."), "start")
