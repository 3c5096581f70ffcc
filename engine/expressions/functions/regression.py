"""Regression output

A fit is a real least-squares fit of simulated data, or of a table. With simulated data its fields
hold the figures as the table shows them, so a key computed from them is the one that a
student reaches.
"""

import math
from operator import mul, sub
from typing import TYPE_CHECKING, Any

from examfit.engine.expressions.functions import observed
from examfit.engine.expressions.functions.chance import integers, sample, shuffle, whole
from examfit.engine.expressions.functions.inference import p_value
from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.functions.lines import predict, star_count, stars
from examfit.engine.expressions.functions.registry import as_text, function, one_of, within
from examfit.engine.expressions.functions.scenarios import described, named, specification
from examfit.engine.expressions.rows import as_table, is_data
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import (
    Bulk,
    Fixed,
    Phrase,
    Record,
    Table,
    Value,
    Vector,
    Verbatim,
    denoised,
)
from examfit.i18n import _

if TYPE_CHECKING:
    from numpy.random import RandomState

_ROUNDS = 6  # each with a new scenario, `n` and `significant`, where the author left them open
_TRIES = 100  # in a round
# p-values that rounding, or the rule of thumb |T| > 2, could put on either side of a level.
_BOUNDARIES = ((0.035, 0.065), (0.008, 0.012), (0.0004, 0.0016))
_LEAST_LEAD = 0.04  # of the largest |β| over the next
_COLUMNS = {"b": "b", "se": "SE", "beta": "β", "t": "T", "p": "Sig."}


@function(cost=12_000, fixed_by="y")
def regression(
    random: "RandomState",
    scenario: Value = None,
    k: int = 3,
    n: int | None = None,
    significant: int | None = None,
    collinear: bool = False,
    decimals: int | None = None,
    y: Value = None,
    x: Value = None,
) -> Record:
    """A fit of `k` predictors on `n` cases, which shows as its output table.

    `significant` of the predictors are significant at 5%; by default at least one is and one is
    not. No p-value lies near 0.05, 0.01 or 0.001, one |β| is clearly the largest, and none is
    above 1. With `collinear=true`, two predictors correlate above 0.8. b and SE have up to four
    decimals. `decimals=2` suits working by hand: it shortens b, and SE keeps the digits it needs.

    | Field | Holds |
    |---|---|
    | `id`, `cases`, `target` | as in `scenario` |
    | `n`, `k`, `df`, `r2` | cases, predictors, residual degrees of freedom, R² |
    | `rows` | for each predictor, the fields of `scenario` and those in the next two lines |
    | `b`, `se`, `beta`, `t`, `p`, `x` | a row's figure, or the fit's list; `x` is a new case |
    | `stars`, `significant`, `position` | in a row only |
    | `names` | the predictors' names |
    | `a`, `constant` | the intercept, and its row |
    | `strongest`, `largest_b` | the rows with the largest \\|β\\| and \\|b\\| |
    | `columns`, `y` | the data |

    With a table in place of the scenario, it fits the column `y` to the columns `x`, by default all
    others: `regression(birds, y='mass', x=['wing', 'species'])`. Rows with a missing value are
    left out. A column of texts becomes one indicator for each value but the alphabetically first.
    The fields are then exact, as a student gets them from the data; with `decimals` they are those
    of the table. A row's `x` is its column's median. There are also `fitted` and `residuals`.

    >>> regression('house')
    """
    if y is not None or x is not None or is_data(scenario) or isinstance(scenario, Table):
        return _observed(scenario, y, x, decimals)
    for _round in range(_ROUNDS):
        spec = specification(random, scenario)
        if fit := _search(random, spec, k, n, significant, collinear, decimals):
            return fit
    raise ExpressionError(
        _("No clear table comes up with these settings."),
        _("Use a larger `n`, more decimals or fewer significant predictors."),
    )


def _observed(data: Value, y: Value, x: Value, decimals: int | None) -> Record:
    if y is None:
        raise ExpressionError(
            _("The columns are not named."),
            _("Write {usage}.").format(usage="regression(birds, y='mass', x=['wing', 'beak'])"),
        )
    x = [name for name in as_table(data).header if name != y] if x is None else x
    columns, target = observed.chosen(data, as_text(y), x if isinstance(x, list) else [x])
    figures, r2 = observed.coefficients(columns, target, decimals)
    fields = {"n": len(target), "r2": r2, "columns": Bulk(columns.values()), "y": Bulk(target)}
    a, *slopes = (row["b"] for row in figures)
    fitted = [a + sum(map(mul, slopes, row)) for row in zip(*columns.values(), strict=True)]
    fields |= {"fitted": Bulk(fitted), "residuals": Bulk(map(sub, target, fitted))}
    name = Verbatim(y)
    return _record(figures, fields | {"target": {"name": name, "label": name, "column": y}})


def _search(
    random: "RandomState",
    spec: dict[str, Any],
    k: int,
    n: int | None,
    significant: int | None,
    collinear: bool,
    decimals: int | None,
) -> Record | None:
    within("k", k, 2 if collinear else 1, len(spec["predictors"]))
    n = integers(random, 80, 200, step=10) if n is None else n
    within("n", n, 40, 500)
    if significant is None:
        significant = whole(random, 1, max(1, k - 1))
    within("significant", significant, 0, k)
    for _try in range(_TRIES):
        twins = [each for each in spec["predictors"] if collinear and each.get("twin")]
        others = [each for each in spec["predictors"] if each not in twins]
        predictors = shuffle(random, twins + sample(random, others, k - len(twins)))
        active = shuffle(random, [True] * significant + [False] * (k - significant))
        columns, y = _simulate(random, spec, predictors, active, n, collinear, decimals)
        rows, r2 = _fit(columns, y, decimals)
        if rows and _is_clear(rows, predictors, significant):
            for row, predictor in zip(rows[1:], predictors, strict=True):
                row |= named(predictor) | {"x": _new_case(random, *predictor["range"])}
            return _record(rows, described(spec) | {"n": n, "r2": r2, "columns": columns, "y": y})
    return None


def _simulate(
    random: "RandomState",
    spec: dict[str, Any],
    predictors: list[Any],
    active: list[bool],
    n: int,
    collinear: bool,
    decimals: int | None,
) -> tuple[list[Vector], Vector]:
    import numpy as np

    shared = random.standard_normal(n)
    y = spec["mean"] + spec["noise"] * random.standard_normal(n)
    columns: list[Vector] = []
    for predictor, matters in zip(predictors, active, strict=True):
        low, high = predictor["range"]
        loading = (0.98 if collinear else 0.5) if predictor.get("twin") else 0
        z = loading * shared + math.sqrt(1 - loading**2) * random.standard_normal(n)
        middle = (low + high) / 2
        x = np.clip(np.round(middle + z * (high - low) / 4), low, high)
        if matters:
            direction = -1 if predictor.get("either_sign") and random.random_sample() < 0.5 else 1
            y = y + direction * predictor["b"] * random.uniform(0.6, 1.3) * (x - middle)
        columns.append([int(value) for value in x])
    if decimals is not None:
        # Rounding a small slope such as 0.074 would distort its T, so tilt y to make it 0.07.
        centred = np.array(columns).T - np.mean(columns, axis=1)
        slopes = np.linalg.lstsq(centred, y, rcond=None)[0]
        y = y + centred @ (np.round(slopes, decimals) - slopes)
    return columns, np.round(np.clip(y, *spec["range"]), 1).tolist()


def _fit(
    columns: list[Vector], y: Vector, decimals: int | None
) -> tuple[list[dict[str, Value]], float]:
    """The rows as shown, the constant first, and R². No rows if rounding distorts T."""
    import numpy as np
    from sklearn.linear_model import LinearRegression

    x, target = np.array(columns, dtype=float).T, np.array(y)
    model = LinearRegression().fit(x, target)
    design = np.column_stack([np.ones(len(y)), x])
    b = np.append(model.intercept_, model.coef_)
    df, sse = len(y) - len(b), float(np.sum((target - design @ b) ** 2))
    se = np.sqrt(sse / df * np.diag(np.linalg.inv(design.T @ design)))
    beta = b * design.std(axis=0) / target.std()
    needed = min(4, max(2, 2 - math.floor(math.log10(se.min()))))
    decimals = needed if decimals is None else decimals
    rows = []
    for figures in zip(denoised(b), denoised(se), denoised(beta), strict=True):
        shown_b, shown_se = Fixed(figures[0], decimals), Fixed(figures[1], max(decimals, needed))
        t, exact = Fixed(shown_b / (shown_se or math.inf), 2), figures[0] / figures[1]
        if not shown_se or not math.isclose(t, exact, rel_tol=0.02, abs_tol=0.05):
            return [], 0
        p = p_value(t, df)
        rows.append(
            {
                "b": shown_b,
                "se": shown_se,
                "beta": Fixed(figures[2], 2),
                "t": t,
                "p": Fixed(p, 3),
                "exact_p": p,
            }
        )
    return rows, Fixed(denoised(1 - sse / float(np.sum((target - target.mean()) ** 2))), 2)


def _is_clear(rows: list[dict[str, Value]], predictors: list[Any], significant: int) -> bool:
    slopes = rows[1:]
    sizes = sorted((abs(row["beta"]) for row in slopes), reverse=True)
    found = [
        (row, spec) for row, spec in zip(slopes, predictors, strict=True) if row["exact_p"] < 0.05
    ]
    return (
        len(found) == significant
        and all(spec.get("either_sign") or row["b"] * spec["b"] > 0 for row, spec in found)
        and not any(low <= row["exact_p"] <= high for row in rows for low, high in _BOUNDARIES)
        and all(row["b"] and row["t"] and row["beta"] for row in slopes)
        and len({abs(row["b"]) for row in slopes}) == len(slopes)
        and sizes[0] <= 1
        and (len(sizes) == 1 or sizes[0] - sizes[1] >= _LEAST_LEAD)
    )


def _new_case(random: "RandomState", low: int, high: int) -> int:
    step, margin = (5 if high - low >= 40 else 1), (high - low) // 5
    return step * whole(random, -(-(low + margin) // step), (high - margin) // step)


def _record(figures: list[dict[str, Value]], data: dict[str, Value]) -> Record:
    for row in figures:
        p = row.pop("exact_p")
        row |= {"stars": stars(p), "significant": star_count(p) > 0}
    constant, *rows = figures
    constant |= {"name": label("constant"), "label": label("constant"), "beta": ""}
    constant.get("shown", {}).pop("beta", None)
    for position, row in enumerate(rows):
        row["position"] = position
    fields = data | {
        "k": len(rows),
        "df": data["n"] - len(figures),
        "rows": rows,
        "constant": constant,
        "a": constant["b"],
        "names": [row["name"] for row in rows],
        "strongest": max(rows, key=lambda row: abs(row["beta"])),
        "largest_b": max(rows, key=lambda row: abs(row["b"])),
    }  # fmt: skip
    fields |= {name: [row[name] for row in rows] for name in (*_COLUMNS, "x")}
    return Record(output_table(fields), **fields)


@function(cost=30)
def output_table(
    fit: Value,
    columns: list[Value] | None = None,
    blank: str = "",
    row: Value = None,
    stars: bool = True,
) -> Table:
    """A fit's table with only some of the columns `'b'`, `'se'`, `'beta'`, `'t'` and `'p'`.

    `blank` names a column whose cell in `row` (one of `fit.rows`, or its position) shows as `?`.

    >>> output_table(regression('salary', k=2), ['b', 'se', 't'], blank='t', row=0)
    """
    chosen = [one_of(column, _COLUMNS) for column in columns or _COLUMNS]
    hidden = None
    if blank:
        one_of(blank, chosen)
        hidden = fit["rows"][row["position"] if isinstance(row, dict) else row]

    def line(figures: dict[str, Value]) -> list[Value]:
        shown = figures | figures.get("shown", {})
        cells = ["?" if figures is hidden and name == blank else shown[name] for name in chosen]
        marks = "" if figures is hidden and blank == "p" else figures["stars"]
        return [figures["label"], *cells, *([marks] if starred else [])]

    starred = stars and "p" in chosen
    header = ["", *(_COLUMNS[column] for column in chosen), *([""] if starred else [])]
    return Table(header, [line(figures) for figures in (fit["constant"], *fit["rows"])])


@function(cost=30)
def prediction(fit: Value, x: Vector | None = None) -> Value:
    """A fit's ŷ for the values `x`, by default `fit.x`, from the coefficients as shown.

    >>> prediction(regression('car', k=2))
    """
    return predict(fit["a"], fit["b"], x or fit["x"])


@function(cost=30)
def case(fit: Value, x: Vector | None = None) -> Phrase:
    """Those values in words.

    >>> case(regression('car', k=2))
    """
    values = zip(fit["rows"], x or fit["x"], strict=True)
    return Phrase([Phrase([row["label"], value], " = ") for row, value in values], ", ")
