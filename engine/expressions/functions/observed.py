"""The least-squares fit of chosen columns of a table, which `regression` offers to authors."""

import math
from statistics import median_low

from examfit.engine.expressions.functions.data import complete, select
from examfit.engine.expressions.functions.inference import p_value
from examfit.engine.expressions.functions.registry import as_number, as_vector, within
from examfit.engine.expressions.tree import Undefined
from examfit.engine.expressions.values import Fixed, Value, Vector, Verbatim, denoised
from examfit.i18n import _

MAX_PREDICTORS = 20


def chosen(data: Value, y: str, x: list[Value]) -> tuple[dict[str, Vector], Vector]:
    """The predictors by name, and the target. A column of texts becomes indicators."""
    rows = complete(select(data, [y, *x]))
    target = [as_number(value) for value in as_vector([row[y] for row in rows])]
    columns: dict[str, Vector] = {}
    for name in x:
        values = [row[name] for row in rows]
        if not isinstance(values[0], str):
            columns[name] = [value + 0 for value in as_vector(values)]
            continue
        levels = sorted(set(values), key=str.casefold)
        within(f"len(unique({name}))", len(levels), 1, MAX_PREDICTORS + 1)
        if len(levels) == 1:
            raise _undetermined()
        columns |= {f"{name}: {one}": [int(v == one) for v in values] for one in levels[1:]}
    within("len(x)", len(columns), 1, MAX_PREDICTORS)
    return columns, target


def coefficients(
    columns: dict[str, Vector], y: Vector, decimals: int | None
) -> tuple[list[dict[str, Value]], float]:
    """The constant's row and each predictor's, and R². `shown` has a row's rounded figures."""
    import numpy as np

    design, target = np.column_stack([np.ones(len(y)), *columns.values()]), np.array(y, dtype=float)
    # Columns of one length keep the rank and the inverse from depending on the units.
    lengths = np.linalg.norm(design, axis=0)
    df = len(y) - design.shape[1]
    if df < 1 or not lengths.all() or np.linalg.matrix_rank(design / lengths, 1e-10) < len(lengths):
        raise _undetermined()
    inverse = np.linalg.pinv(design / lengths) / lengths[:, None]
    b = inverse @ target
    sse, sst = np.sum((target - design @ b) ** 2), np.sum((target - target.mean()) ** 2)
    if not sst or sse <= 1e-20 * sst:
        raise Undefined(_("The fit is exact, so it has no standard errors."))
    se = np.sqrt(sse / df * np.sum(inverse**2, axis=1))
    beta = b * design.std(axis=0) / target.std()
    rows = [_row(figures, df, decimals) for figures in denoised(np.column_stack([b, se, beta]))]
    for row, (name, values) in zip(rows[1:], columns.items(), strict=True):
        named = Verbatim(name)
        row |= {"name": named, "label": named, "column": name, "x": median_low(values)}
    r2 = denoised(float(1 - sse / sst))
    return rows, r2 if decimals is None else Fixed(r2, max(2, decimals))


def _row(figures: Vector, df: int, decimals: int | None) -> dict[str, Value]:
    b, se, beta = figures
    places = min(12, max(2, 3 - math.floor(math.log10(se))))  # four digits of the SE
    exact = {"b": b, "se": se, "beta": beta, "t": b / se, "p": p_value(b / se, df)}
    digits = {"b": places if decimals is None else decimals, "se": places, "p": 3}
    shown = {name: Fixed(figure, digits.get(name, 2)) for name, figure in exact.items()}
    return (exact if decimals is None else shown) | {"shown": shown, "exact_p": exact["p"]}


def _undetermined() -> Undefined:
    return Undefined(
        _("These rows do not determine the coefficients."),
        _("Use more rows, or leave out a column that is constant or follows from the others."),
    )
