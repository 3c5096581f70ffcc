"""What each operator does with values, in any arithmetic."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial, reduce
from math import comb, factorial
from typing import Any

from examfit.graders.maths import matrix
from examfit.graders.maths.arithmetic import Arithmetic, Budget
from examfit.graders.maths.interval import OutOfReach, Undefined
from examfit.graders.maths.matrix import Matrix
from examfit.graders.maths.tree import OF_MATRICES, STEPS

_MAX_FACTORIAL = 500
_HUNDRED = Fraction(100)
_COSTLY = frozenset(("pow", "sqrt", "exp", "log", "factorial", "binom"))


def _add(arithmetic: Arithmetic, total: Any, *terms: Any) -> Any:
    for term in terms:
        total = arithmetic.bounded(total + term)
    return total


def _multiply(arithmetic: Arithmetic, product: Any, *factors: Any) -> Any:
    for factor in factors:
        product = arithmetic.bounded(product * factor)
    return product


def _extreme(better: int, arithmetic: Arithmetic, *values: Any) -> Any:
    return reduce(lambda best, new: new if arithmetic.sign(new - best) == better else best, values)


def _count(arithmetic: Arithmetic, *values: Any) -> Any:
    """n!, or the ways to choose k of n."""
    n, *k = map(arithmetic.whole, values)
    if not 0 <= sum(k) <= n:
        raise Undefined
    if n > _MAX_FACTORIAL:
        raise OutOfReach
    return arithmetic.number(Fraction(comb(n, k[0]) if k else factorial(n)))


_OF_NUMBERS: dict[str, Callable[..., Any]] = {
    "add": _add,
    "mul": _multiply,
    "neg": lambda arithmetic, x: -x,
    "abs": lambda arithmetic, x: abs(x),
    "div": lambda arithmetic, x, y: arithmetic.bounded(arithmetic.divide(x, y)),
    "percent": lambda arithmetic, x: x / arithmetic.number(_HUNDRED),
    "pow": lambda arithmetic, x, y: arithmetic.power(x, y),
    "sqrt": lambda arithmetic, x: arithmetic.sqrt(x),
    "exp": lambda arithmetic, x: arithmetic.exp(x),
    "log": lambda arithmetic, x: arithmetic.log(x),
    "sign": lambda arithmetic, x: arithmetic.number(Fraction(arithmetic.sign(x))),
    "max": partial(_extreme, 1),
    "min": partial(_extreme, -1),
    "factorial": _count,
    "binom": _count,
}


def applied(operator: str, values: Sequence[Any], arithmetic: Arithmetic, budget: Budget) -> Any:
    steps = len(values) + (arithmetic.cost if operator in _COSTLY else 0)
    if operator in OF_MATRICES:
        return _of_matrices(operator, values, arithmetic, budget)
    for value in values:
        if type(value) is Matrix:
            budget.spend(steps * len(value) * value.width)
            return matrix.entrywise(partial(_OF_NUMBERS[operator], arithmetic), values)
    budget.spend(steps)
    return _OF_NUMBERS[operator](arithmetic, *values)


def element(vector: Any, place: int) -> Any:
    if not 1 <= place <= len(vector):
        raise Undefined
    return vector[place - 1]


def _of_matrices(
    operator: str, values: Sequence[Any], arithmetic: Arithmetic, budget: Budget
) -> Any:
    def apply(operator: str, *values: Any) -> Any:
        return applied(operator, values, arithmetic, budget)

    def times(left: Any, right: Any) -> Any:
        if not (isinstance(left, Matrix) and isinstance(right, Matrix)):
            return apply("mul", left, right)
        budget.spend(len(left) * len(right) * right.width)
        return matrix.product(left, right, arithmetic)

    first, last, entries = values[0], values[-1], matrix.entries(values[0])
    budget.spend(len(first) ** 3 if operator in ("matpow", "det") else len(entries))
    match operator:
        case "identity":
            return matrix.identity(arithmetic.whole(first) or 1, arithmetic)
        case "matmul":
            return reduce(times, values)
        case "transpose":
            return matrix.transposed(first)
        case "matpow":
            exponent = arithmetic.whole(last)
            base = matrix.inverse(first, arithmetic) if exponent < 0 else first
            return reduce(times, [base] * abs(exponent))
        case "det":
            return matrix.determinant(first, arithmetic)
        case "trace":
            return apply("add", *entries[:: len(first) + 1])
        case "diag":
            return matrix.diagonal(entries, arithmetic)
        case "entry":
            return element(entries, arithmetic.whole(last))
        case "norm" if arithmetic.whole(last) == 1:
            return apply("add", *map(abs, entries))
        case "norm":
            return apply("sqrt", apply("add", *(entry * entry for entry in entries)))
    return apply(STEPS[operator], *entries)
