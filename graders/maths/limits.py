"""Bounds on what is read, each far above any real answer."""

from fractions import Fraction

from examfit.graders.errors import Unreadable
from examfit.graders.maths.evaluate import constant
from examfit.graders.maths.interval import OutOfReach, Undefined
from examfit.graders.maths.tree import Node, Op, children, is_constant
from examfit.i18n import _

MAX_LENGTH = 1000
MAX_NESTING = 40
MAX_EXPONENT = 1000
MAX_LINES = 50


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        message = _("The answer is longer than {limit} characters.").format(limit=MAX_LENGTH)
        raise Unreadable(message, MAX_LENGTH)


def check_nesting(depth: int, position: int) -> None:
    if depth > MAX_NESTING:
        message = _("This is nested more than {limit} levels deep.").format(limit=MAX_NESTING)
        raise Unreadable(message, position)


def check_power(power: Op, position: int) -> None:
    try:
        if _exponent(power) <= MAX_EXPONENT:
            return
    except Undefined:
        return
    except OutOfReach:
        pass
    raise exponent_too_large(position)


def exponent_too_large(position: int) -> Unreadable:
    return Unreadable(_("An exponent may be at most {limit}.").format(limit=MAX_EXPONENT), position)


def _exponent(node: Node) -> float:
    """The highest power that anything in the tree is raised to: powers of powers multiply."""
    if isinstance(node, Op) and node.op in ("pow", "matpow") and is_constant(node.args[1]):
        size = min(abs(constant(node.args[1])), Fraction(MAX_EXPONENT + 1))
        return max(float(size), 1) * _exponent(node.args[0])
    return max(map(_exponent, children(node)), default=1)
