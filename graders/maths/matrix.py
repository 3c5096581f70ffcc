"""The value of a matrix or of a whole vector, and linear algebra in any arithmetic."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import lcm
from operator import mul
from typing import Any

from msgspec import Struct

from examfit.graders.maths.arithmetic import Arithmetic
from examfit.graders.maths.interval import REALS, OutOfReach, Undefined, sign

Rows = Sequence[Sequence[Any]]


class Matrix(Struct, frozen=True):
    """A vector is a matrix with one column. One with a single entry is a number instead."""

    rows: tuple[tuple[Any, ...], ...]

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, place: int) -> Any:
        """An element of a vector, or a row of a matrix as a vector."""
        return column(self.rows[place])

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def refilled(self, values: Sequence[Any]) -> "Matrix":
        starts = range(0, len(values), self.width)
        return Matrix(tuple(tuple(values[start : start + self.width]) for start in starts))


def of(rows: Rows) -> Any:
    return rows[0][0] if len(rows) == len(rows[0]) == 1 else Matrix(tuple(map(tuple, rows)))


def column(values: Sequence[Any]) -> Any:
    return of([(value,) for value in values])


def entries(value: Any) -> list[Any]:
    return [entry for row in value.rows for entry in row] if isinstance(value, Matrix) else [value]


def entrywise(function: Callable[..., Any], values: Sequence[Any]) -> Any:
    """A number among the values stands for each entry."""
    model = next((value for value in values if isinstance(value, Matrix)), None)
    if model is None:
        return function(*values)
    size = len(model) * model.width
    spread = (entries(v) if isinstance(v, Matrix) else [v] * size for v in values)
    return model.refilled(list(map(function, *spread)))


def differ(one: Any, other: Any) -> bool:
    """Raises OutOfReach if rounding may have hidden a difference."""
    if isinstance(one, Matrix) or isinstance(other, Matrix):
        return any(entries(entrywise(differ, (one, other))))
    return bool(one != other and sign(one - other))


def diagonal(values: Sequence[Any], arithmetic: Arithmetic) -> Any:
    zero, places = arithmetic.number(Fraction(0)), range(len(values))
    return of([[values[i] if i == j else zero for j in places] for i in places])


def identity(size: int, arithmetic: Arithmetic) -> Any:
    return diagonal([arithmetic.number(Fraction(1))] * size, arithmetic)


def transposed(value: Matrix) -> Matrix:
    return Matrix(tuple(zip(*value.rows, strict=True)))


def product(left: Matrix, right: Matrix, arithmetic: Arithmetic) -> Any:
    rows, columns, bounded = left.rows, transposed(right).rows, arithmetic.bounded
    if all(type(entry) is Fraction for line in (*rows, *columns) for entry in line):
        # Whole numbers are many times quicker than fractions, which cancel at each step.
        across, down = (list(map(_over_one_denominator, lines)) for lines in (rows, columns))
        return of(
            [[bounded(Fraction(sum(map(mul, u, v)), s * t)) for v, t in down] for u, s in across]
        )
    zero = arithmetic.number(Fraction(0))
    return of([[bounded(sum(map(mul, u, v), zero)) for v in columns] for u in rows])


def _over_one_denominator(line: Sequence[Fraction]) -> tuple[list[int], int]:
    common = lcm(*(entry.denominator for entry in line))
    return [entry.numerator * (common // entry.denominator) for entry in line], common


def inverse(value: Matrix, arithmetic: Arithmetic) -> Any:
    size = len(value)
    units = identity(size, arithmetic).rows
    rows = [[*row, *unit] for row, unit in zip(value.rows, units, strict=True)]
    if len(_eliminate(rows, size, arithmetic)) < size:
        raise Undefined
    return of([row[size:] for row in rows])


def determinant(value: Matrix, arithmetic: Arithmetic) -> Any:
    pivots = _eliminate([list(row) for row in value.rows], len(value), arithmetic)
    result = arithmetic.number(Fraction(len(pivots) == len(value)))
    for pivot in pivots:
        result = arithmetic.bounded(result * pivot)
    return result


def null_vector(columns: Rows) -> list[Any] | None:
    """Weights, not all zero, with which the columns add up to zero. None if there are none."""
    rows = [list(row) for row in zip(*columns, strict=True)]
    free = len(_eliminate(rows, len(columns), REALS))
    if free == len(columns):
        return None
    rest = [Fraction(0)] * (len(columns) - free - 1)
    return [*(-row[free] for row in rows[:free]), Fraction(1), *rest]


def _eliminate(rows: list[list[Any]], width: int, arithmetic: Arithmetic) -> list[Any]:
    """Gauss-Jordan in place, up to the first column that depends on those before it.

    Returns the pivots, each negated if rows were swapped for it. Finished columns keep old values.
    """
    pivots, bounded = [], arithmetic.bounded
    for k in range(width):
        if (found := _pivot(rows, k, arithmetic)) is None:
            break
        place, reciprocal = found
        rows[k], rows[place] = rows[place], rows[k]
        pivots.append(rows[k][k] if place == k else -rows[k][k])
        rows[k][k + 1 :] = lead = [bounded(entry * reciprocal) for entry in rows[k][k + 1 :]]
        for row in (*rows[:k], *rows[k + 1 :]):
            pairs = zip(row[k + 1 :], lead, strict=True)
            row[k + 1 :] = [own if by == 0 else bounded(own - row[k] * by) for own, by in pairs]
    return pivots


def _pivot(rows: Rows, k: int, arithmetic: Arithmetic) -> tuple[int, Any] | None:
    """The first row from k on that can be divided by its entry k, and one over that entry."""
    is_unclear = False
    for place in range(k, len(rows)):
        try:
            return place, arithmetic.divide(arithmetic.number(Fraction(1)), rows[place][k])
        except Undefined:
            continue
        except OutOfReach:
            is_unclear = True
    if is_unclear:
        raise OutOfReach
    return None
