"""What is left to do in a formula before it counts as a result."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd, prod
from typing import Literal

from msgspec.structs import replace

from examfit.graders.maths import shape
from examfit.graders.maths.evaluate import real
from examfit.graders.maths.interval import OutOfReach, Undefined
from examfit.graders.maths.tidy import tidy
from examfit.graders.maths.tree import (
    ONE,
    TWO,
    ZERO,
    Constant,
    Node,
    Number,
    Op,
    Sum,
    children,
    is_constant,
    is_op,
    op,
    rebuilt,
    walk,
)

Leftover = Literal["arithmetic", "like terms", "common factor"]


def leftover(tree: Node, goal: Node) -> Leftover | None:
    """What a formula that equals the goal has left to do, unless the goal has as much."""
    if tree == goal:
        return None
    tree, goal = _with_squares(tree), _with_squares(goal)
    match tree:
        case Op("div", (Op("div", (Sum() as top, one)), Op("div", (Sum() as bottom, other)))):
            if one == other:  # Cov/Var, of which each brings its n - 1
                tree = op("div", top, bottom)
    # The goal in another order needs no algebra.
    is_goal = tidy(tree) == tidy(goal) and shape.symbols(tree) == shape.symbols(goal)
    found = _with_numbers(tree) or (None if is_goal else _with_symbols(tree))
    if found and shape.weight(tree) <= shape.weight(goal):
        return None if found == (_with_numbers(goal) or _with_symbols(goal)) else found
    return found


def _with_squares(node: Node) -> Node:
    """Σ x·x and xᵀx are ways to write Σx²."""
    match node := rebuilt(node, _with_squares):
        case Sum(body=Op("mul", (one, other))) if one == other:
            return replace(node, body=op("pow", one, TWO))
    return node


class _Product:
    """The factors above and below the line, however they are nested."""

    def __init__(self, node: Node) -> None:
        self.top: list[Node] = []
        self.bottom: list[Node] = []
        self.signs = 0
        self.divides_by_fraction = False
        self._take(node, below=False)

    def _take(self, node: Node, below: bool) -> None:
        if not isinstance(node, Op) or node.op not in ("neg", "mul", "div"):
            (self.bottom if below else self.top).append(node)
            return
        self.signs += node.op == "neg"
        self.divides_by_fraction |= below and node.op == "div" and is_constant(node.args[1])
        if node.op != "div":
            for part in node.args:
                self._take(part, below)
            return
        top, bottom = node.args
        factors = children(top) if is_op(top, "mul") else (top,)
        # The 1 of 1/n and of b·1/n is no factor.
        for part in factors[:-1] if factors[-1] in (ONE, op("neg", ONE)) else factors:
            self._take(part, below)
        self._take(bottom, not below)


def _products(node: Node) -> Iterator[_Product]:
    parts = children(node)
    if is_op(node, "neg", "mul", "div"):
        yield (product := _Product(node))
        parts = (*product.top, *product.bottom)
    for part in parts:
        yield from _products(part)


def _with_numbers(tree: Node) -> Leftover | None:
    if any(map(_can_be_worked_out, walk(tree))):
        return "arithmetic"
    for product in _products(tree):
        rows = [[f for f in row if isinstance(f, Number)] for row in (product.top, product.bottom)]
        is_alone = len(product.top) == 1 and not product.bottom
        if max(map(len, rows)) > 1 or product.signs > 1 or product.divides_by_fraction:
            return "arithmetic"
        if not is_alone and {ZERO, ONE} & {*rows[0], *rows[1]}:
            return "arithmetic"
        if gcd(*(prod(map(_content, row)) for row in (product.top, product.bottom))) > 1:
            return "common factor"
        if any(all(c.denominator > 1 for c in tidy(f).values()) for f in product.bottom):
            return "arithmetic"
    # A number that all terms of a sum share belongs in front of it.
    sums = (node for node in walk(tree) if isinstance(node, Sum) and node.fold == "sum")
    return "common factor" if any(_content(node.body) > 1 for node in sums) else None


def _content(node: Node) -> int:
    """The whole number that all terms share."""
    return gcd(*(size.numerator for size in tidy(node).values()))


def _can_be_worked_out(node: Node) -> bool:
    match node:
        case Op("add", terms):
            return sum(map(_is_rational, terms)) > 1 or any(not tidy(term) for term in terms)
        case Op("pow", (base, exponent)) if not is_constant(base):
            return exponent in (ZERO, ONE) or (is_op(base, "sqrt") and exponent == TWO)
        case Op("log", (Constant("e"),)):
            return True
        case Op("matmul", factors):
            return any(_cancels(factors, place) for place in range(len(factors)))
        case Op("transpose" | "matpow", (Op() as inner, *_rest)) if inner.op == node.op:
            return True
    return is_op(node, "pow", "sqrt", "exp", "log", "abs") and _is_rational(node)


def _cancels(factors: tuple[Node, ...], place: int) -> bool:
    """Whether a factor is I, or the inverse of what stands beside it."""
    match factors[place]:
        case Op("matpow", (base, Op("neg"))):
            run = children(base) if is_op(base, "matmul") else (base,)
            return run in (factors[:place][-len(run) :], factors[place + 1 :][: len(run)])
    return is_op(factors[place], "identity")


def _is_rational(node: Node) -> bool:
    try:
        return is_constant(node) and isinstance(real(node), Fraction)
    except (Undefined, OutOfReach):
        return False


def _with_symbols(tree: Node) -> Leftover | None:
    from examfit.graders.maths import algebra

    if any(algebra.has_like_terms(node) for node in walk(tree) if is_op(node, "add")):
        return "like terms"
    fractions = (product for product in _products(tree) if product.bottom)
    if any(algebra.share_factor(op("mul", *f.top), op("mul", *f.bottom)) for f in fractions):
        return "common factor"
    return "arithmetic" if algebra.collapses(tree) else None
