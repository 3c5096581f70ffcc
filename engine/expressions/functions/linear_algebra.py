"""Matrices

They come from numpy. A matrix is a list of rows, so `A[0][1]` is the second cell of the first row,
and `+`, `*` and `transpose` work as on any list: `A * B` is not the matrix product. What these
functions give shows as a matrix, on lines of its own in running text and in `$$…$$`.
"""

import math
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from examfit.engine.expressions.functions.registry import as_vector, function, same_length, within
from examfit.engine.expressions.operators import as_list, itemwise, snapped
from examfit.engine.expressions.tree import ExpressionError, Undefined
from examfit.engine.expressions.values import Matrix, Value, Vector, check_length, denoised
from examfit.i18n import _

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MOST_ROWS = 50  # of a square matrix


def as_array(value: Value) -> "NDArray[Any]":
    """A list of numbers, or a list of rows of one length."""
    import numpy as np

    if not any(isinstance(row, list) for row in as_list(value)):
        return np.array(as_vector(value), dtype=float)
    rows = [as_vector(row) for row in value]
    same_length(*rows)
    return np.array(rows, dtype=float)


def as_rows(value: Value) -> "NDArray[Any]":
    """The same, with a list of numbers as one column."""
    return as_array(value).reshape(len(value), -1)


def cleaned(values: Any, scale: Any = None) -> Value:
    """Without the noise of a computation with numbers as large as `scale`, so that 0 is 0."""
    scale = abs(values).max() if scale is None else scale
    return itemwise(
        lambda value, size: snapped(value, 100 * size) + 0.0, values.tolist(), denoised(scale)
    )


def directions(vectors: "NDArray[Any]", values: Vector) -> Matrix:
    """Eigenvectors in rows, each with its first entry that is not 0 positive."""
    import numpy as np

    if any(math.isclose(first, second, rel_tol=1e-6) for first, second in pairwise(values)):
        raise Undefined(_("Two eigenvalues are equal, so their directions are not determined."))
    signs = [[np.sign(row[abs(row) > 1e-9][0])] for row in vectors]
    return Matrix(cleaned(vectors * signs))


def _shape(array: "NDArray[Any]") -> str:
    return "×".join(map(str, array.shape))


def _square(rows: Value) -> "NDArray[Any]":
    array = as_rows(rows)
    if array.shape[0] != array.shape[1]:
        message = _("A square matrix is needed, not one of {shape}.")
        raise ExpressionError(message.format(shape=_shape(array)))
    within("len(A)", len(array), 1, _MOST_ROWS)
    return array


def _is_whole(array: "NDArray[Any]") -> bool:
    return bool((array == array.round()).all())


def _is_singular(array: "NDArray[Any]") -> bool:
    import numpy as np

    return bool(np.linalg.matrix_rank(array) < len(array))


def _eigen(rows: Value) -> tuple[Vector, "NDArray[Any]"]:
    """The eigenvalues from the largest down, and a row with the eigenvector of each."""
    import numpy as np

    array = _square(rows)
    values, vectors = np.linalg.eig(array)
    # A repeated eigenvalue can come out with a tiny imaginary part.
    if abs(values.imag).max() > 1e-7 * abs(array).max():
        raise Undefined(_("The eigenvalues are not real numbers."))
    order = np.argsort(-values.real)
    return cleaned(values.real[order]), vectors.real.T[order]


@function(cost=20, per_item=2)
def matrix(rows: list[Value]) -> Matrix:
    r"""A list of rows as a matrix, or a list of numbers as a column. A cell may be a text.

    >>> matrix([[1, 2], [3, '?']])
    $$\begin{pmatrix} 1 & 2 \\ 3 & ? \end{pmatrix}$$
    """
    if not rows or any(isinstance(row, list) for row in rows):
        same_length(*map(as_list, rows))
        within("len(rows[0])", len(rows[0]), 1, _MOST_ROWS)
    return Matrix(rows)


@function(cost=20)
def identity(n: int) -> Matrix:
    """The identity matrix with `n` rows.

    >>> 3 * identity(2)
    """
    within("n", n, 1, _MOST_ROWS)
    return Matrix([int(row == column) for column in range(n)] for row in range(n))


@function(cost=100, per_item=10)
def matmul(A: list[Value], B: list[Value], *more: list[Value]) -> Value:
    """The matrix product. A list of numbers is a row on the left, and a column on the right.

    >>> matmul([[1, 2], [3, 4]], [1, 1])
    >>> matmul([1, 2], [[2, 0], [0, 1]], [1, 2])
    6
    """
    product, *factors = map(as_array, (A, B, *more))
    scale, exact = abs(product), all(map(_is_whole, (product, *factors)))
    for factor in factors:
        if product.shape[-1:] != factor.shape[:1]:
            message = _("Shapes of {left} and {right} cannot be multiplied.")
            raise ExpressionError(message.format(left=_shape(product) or 1, right=_shape(factor)))
        check_length(product.size * factor.size / len(factor) ** 2)
        product, scale = product @ factor, scale @ abs(factor)
    # A factor may be an inverse, whose last digit is rounded.
    result = product.tolist() if exact else cleaned(product, 100 * scale)
    return Matrix(result) if product.ndim else result


@function(cost=200, per_item=10)
def inverse(A: list[Value]) -> Matrix:
    """The inverse. It is undefined for a singular matrix.

    >>> inverse([[2, 1], [5, 3]])
    """
    import numpy as np

    if _is_singular(array := _square(A)):
        raise Undefined(_("The matrix is singular."))
    return Matrix(cleaned(np.linalg.inv(array)))


@function(cost=200, per_item=5)
def det(A: list[Value]) -> Value:
    """The determinant.

    >>> det([[1, 2], [3, 4]])
    -2
    """
    import numpy as np

    if _is_singular(array := _square(A)):
        return 0
    result = np.linalg.det(array)
    return round(result) if _is_whole(array) else cleaned(result)


@function(cost=200, per_item=10)
def eigenvalues(A: list[Value]) -> Vector:
    """The eigenvalues, the largest first. They are undefined unless all are real.

    >>> eigenvalues([[2, 1], [1, 2]])
    (3, 1)
    """
    return _eigen(A)[0]


@function(cost=300, per_item=10)
def eigenvectors(A: list[Value]) -> Matrix:
    """One row for each of the `eigenvalues`, which must differ.

    Each has length 1, and its first entry that is not 0 is positive.

    >>> eigenvectors([[2, 1], [1, 2]])[1]
    (0.7071, -0.7071)
    """
    values, vectors = _eigen(A)
    return directions(vectors, values)
