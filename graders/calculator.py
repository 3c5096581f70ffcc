"""Arithmetic on numbers, in the grammar of answers."""

from fractions import Fraction

from examfit.graders.errors import Unreadable
from examfit.graders.maths import lines
from examfit.graders.maths.evaluate import constant
from examfit.graders.maths.interval import OutOfReach, Undefined
from examfit.graders.maths.latex import latex, shown
from examfit.graders.maths.names import NO_NAMES
from examfit.graders.maths.tree import Node
from examfit.graders.result import Reading
from examfit.i18n import _

_LARGEST = 10**308


def calculate(text: str) -> Reading:
    """The text as it is read, ending in `= value`. Empty for blank text."""
    if not (text := text.rstrip().removesuffix("=")).strip():
        return Reading()
    try:
        # A calculator gives one result: 2.236 and 2,236 are decimals here, as the LaTeX shows.
        tree = lines.readings(text, NO_NAMES)[0][-1].tree
        return Reading(f"{latex(tree)} = {shown(value_of(tree))}")
    except Unreadable as problem:
        return problem.reading()


def value_of(tree: Node) -> Fraction:
    try:
        value = constant(tree)
        if abs(value) <= _LARGEST:
            return value
    except Undefined:
        message = _("This has no value. Look for a division by 0, or a root or logarithm below 0.")
        raise Unreadable(message, 0) from None
    except OutOfReach:
        pass
    raise Unreadable(_("This number is too large or too small to work with."), 0)
