"""An equation between vectors or matrices, or one whose unknown is a vector or a matrix."""

from fractions import Fraction
from typing import Any

from examfit.graders.errors import TooHard
from examfit.graders.maths import matrix
from examfit.graders.maths.interval import OutOfReach
from examfit.graders.maths.matrix import Matrix
from examfit.graders.maths.roots import Curve, Form


def other_solution(curve: Curve, known: Any) -> Any:
    """A solution besides `known`, or None. Raises TooHard if the equation may hide one."""
    own = matrix.entries(known)

    def value(entries: list[Any]) -> Any:
        return known.refilled(entries) if isinstance(known, Matrix) else entries[0]

    suspects = [value([entry * Fraction(scale) for entry in own]) for scale in (0, -1)]
    # Where it is linear, these are the columns of its matrix.
    moved = ([entry + Fraction(j == k) for j, entry in enumerate(own)] for k in range(len(own)))
    columns = [matrix.entries(curve.at(value(entries))) for entries in moved]
    try:
        if [None] not in columns and (step := matrix.null_vector(columns)):
            suspects.insert(0, value([entry + by for entry, by in zip(own, step, strict=True)]))
        other = next((s for s in suspects if curve.is_zero(s) and matrix.differ(s, known)), None)
    except OutOfReach:
        raise TooHard from None
    if other is None and curve.form > Form.LINEAR:
        raise TooHard
    return other
