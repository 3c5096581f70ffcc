"""sympy, for the few questions that values at points leave open. Importing this is slow."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from operator import sub
from typing import Any, get_args

import sympy

from examfit.graders.maths import matrix, shape
from examfit.graders.maths.arithmetic import Budget
from examfit.graders.maths.evaluate import Point, evaluate
from examfit.graders.maths.interval import OutOfReach, Undefined
from examfit.graders.maths.limits import MAX_EXPONENT
from examfit.graders.maths.tree import (
    Constant,
    Expression,
    Fold,
    Node,
    Number,
    Op,
    Sum,
    is_op,
    walk,
)

# sympy cannot be stopped by counting, so it only gets expressions that are small to begin with.
_MOST_STEPS = 3000
_MOST_OPERATIONS = 150
_HIGHEST_DEGREE = 24
_MOST_BRACKETS = 8
_LONGEST_NUMBER = 20_000  # bits
_LONGEST_RADICAND = 200  # sympy searches a number under a root for factors


class _Symbolic:
    """The arithmetic that builds a sympy expression from a tree."""

    cost = 10

    def number(self, value: Fraction) -> Any:
        return sympy.Rational(value.numerator, value.denominator)

    def whole(self, value: Any) -> int:
        if not value.is_Integer:
            raise Undefined
        return int(value)

    def sign(self, value: Any) -> int:
        if not (found := sympy.sign(value)).is_Integer:
            raise OutOfReach
        return int(found)

    def constant(self, name: str) -> Any:
        return sympy.pi if name == "pi" else sympy.E

    def bounded(self, value: Any) -> Any:
        if _longest_number(value) > _LONGEST_NUMBER:
            raise OutOfReach
        return value

    def divide(self, top: Any, bottom: Any) -> Any:
        if bottom.is_zero:
            raise Undefined
        return top / bottom

    def power(self, base: Any, exponent: Any) -> Any:
        if exponent.is_number and not abs(exponent) <= MAX_EXPONENT:
            raise OutOfReach
        if exponent.is_Integer:
            if _longest_number(base) * abs(exponent) > _LONGEST_NUMBER:
                raise OutOfReach
            return base**exponent
        if max(_longest_number(base), _longest_number(exponent)) > _LONGEST_RADICAND:
            raise OutOfReach
        if not _is_small(base) or base.is_negative:  # sympy's odd roots are not the real ones
            raise OutOfReach
        return self.exp(exponent * self.log(base))

    def sqrt(self, value: Any) -> Any:
        if _longest_number(value) > _LONGEST_RADICAND:
            raise OutOfReach
        return sympy.sqrt(value)

    def exp(self, value: Any) -> Any:
        # sympy would turn exp(10^9 log 2) into a power, and work that out.
        terms = sympy.Add.make_args(value)
        if any(t.has(sympy.log) and abs(t.as_coeff_Mul()[0]) > MAX_EXPONENT for t in terms):
            raise OutOfReach
        if value.is_number and not abs(value) <= 10**100:
            raise OutOfReach
        return sympy.exp(value)

    def log(self, value: Any) -> Any:
        return sympy.log(value)


_SYMBOLIC = _Symbolic()


def _longest_number(value: Any) -> int:
    sizes = (int(max(abs(r.p), r.q).bit_length()) for r in value.atoms(sympy.Rational))
    return max(sizes, default=0)


def _built(expression: Expression, point: Point, unknown: dict[str, Any]) -> Any:
    def exact(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(exact, value))
        return matrix.entrywise(_SYMBOLIC.number, [value])

    values = {name: exact(value) for name, value in point.values.items() if name not in unknown}
    return evaluate(expression, point.changed(values | unknown), Budget(_MOST_STEPS), _SYMBOLIC)


def agree_at(one: Expression, other: Expression, point: Point) -> bool | None:
    """Whether two values are exactly the same, however small a term is. None if unknown."""
    try:
        gaps = matrix.entrywise(sub, [_built(one, point, {}), _built(other, point, {})])
    except (Undefined, OutOfReach):
        return None
    verdicts = set(map(_is_zero, matrix.entries(gaps)))
    return False if False in verdicts else None if None in verdicts else True


def _is_zero(gap: Any) -> bool | None:
    if gap != 0 and _is_small(gap):
        # exp(-1000) is taken as a letter here, or sympy would multiply out its powers.
        gap = sympy.expand(sympy.together(gap).as_numer_denom()[0], power_exp=False, log=False)
    if gap == 0:
        return True
    try:
        return False if gap.evalf(15, strict=True) != 0 else None
    except sympy.PrecisionExhausted:
        return None


def real_roots(residual: Expression, point: Point, unknown: str) -> Iterable[Fraction] | None:
    """Where a ratio of polynomials with rational coefficients is zero. None for anything else.

    A root that is irrational comes as a fraction very close to it.
    """
    symbol = sympy.Dummy(real=True)
    try:
        function = _built(residual, point, {unknown: symbol})
    except (Undefined, OutOfReach):
        return None
    if not _is_small(function) or not function.is_rational_function(symbol):
        return None
    top, bottom = (sympy.Poly(part, symbol) for part in sympy.together(function).as_numer_denom())
    if not all(p.domain.is_QQ or p.domain.is_ZZ for p in (top, bottom)) or top.is_zero:
        return None
    if top.degree() > _HIGHEST_DEGREE:
        return None
    top = top.sqf_part()
    roots = top.quo(top.gcd(bottom)).real_roots()
    exact = (root if root.is_Rational else sympy.Rational(root.evalf(40)) for root in roots)
    return [Fraction(int(root.p), int(root.q)) for root in exact]


def has_like_terms(tree: Node) -> bool:
    """Whether a sum of terms gets shorter when they are collected, or multiplied out first."""
    if (total := _written(tree)) is None:
        return False
    expanded = sympy.expand(total, power_exp=False, log=False)
    return min(_symbols(total), _symbols(expanded)) < shape.symbols(tree).total()


def share_factor(top: Node, bottom: Node) -> bool:
    parts = [_written(top), _written(bottom)]
    if any(part is None for part in parts):
        return False
    return bool(sympy.gcd(*(sympy.together(p).as_numer_denom()[0] for p in parts)).free_symbols)


def collapses(tree: Node) -> bool:
    """Whether something cancels as soon as it is written down, as in x²/x or ln(exp(x))."""
    if (value := _written(tree)) is None:
        return False
    logarithms = {node for node in walk(tree) if is_op(node, "log")}
    is_shorter = _symbols(value) < shape.symbols(tree).total()
    return is_shorter or len(value.atoms(sympy.log)) < len(logarithms)


_SUM = sympy.Function("sum", positive=True)


def _symbols(value: Any) -> int:
    return sum(part.is_Symbol or part.func == _SUM for part in sympy.preorder_traversal(value))


def _written(tree: Node) -> Any:
    """The formula itself, where `_built` gives its value. None if it is too large to work on."""
    if shape.weight(tree) > _MOST_OPERATIONS:
        return None
    try:
        value = _formula(tree)
    except (Undefined, OutOfReach):
        return None
    brackets = sum(isinstance(part, sympy.Add) for part in sympy.preorder_traversal(value))
    return value if _is_small(value) and brackets <= _MOST_BRACKETS else None


def _formula(node: Node) -> Any:
    if isinstance(node, Number):
        return _SYMBOLIC.number(node.value)
    if isinstance(node, Constant):
        return _SYMBOLIC.constant(node.name)
    if isinstance(node, Sum):
        return _SUM(_formula(node.body), get_args(Fold).index(node.fold))
    if not isinstance(node, Op):
        return sympy.Symbol(repr(node), real=True)
    operation = _OPERATIONS.get(node.op) or sympy.Function(f"_{node.op}")
    return operation(*map(_formula, node.args))


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "add": sympy.Add,
    "mul": sympy.Mul,
    "neg": lambda value: -value,
    "percent": lambda value: value / 100,
    "abs": abs,
    "div": _SYMBOLIC.divide,
    "pow": _SYMBOLIC.power,
    "sqrt": _SYMBOLIC.sqrt,
    "exp": _SYMBOLIC.exp,
    "log": _SYMBOLIC.log,
}


def _is_small(expression: Any) -> bool:
    """Whether multiplying it out is quick."""
    degree = sum(
        abs(p.exp) for p in expression.atoms(sympy.Pow) if p.exp.is_Integer and abs(p.exp) > 1
    )
    return bool(degree <= _HIGHEST_DEGREE and expression.count_ops() <= _MOST_OPERATIONS)
