"""Plain solutions to the questions on simple regression."""

import re
from statistics import correlation, linear_regression, median, pstdev

from support.course import numbers, solves
from support.solvers.foundations import columns, points, rows, starting


def figures(text):
    """The numbers in a text, where a minus may stand apart from its number."""
    return numbers(re.sub(r"[-−] (?=\d)", "-", text))


def drawn_line(shown):
    line = next(series for series in shown.plots[0].series if series.kind == "line")
    b, a = linear_regression(line.x, line.y)
    return round(a, 6), round(b, 6)


@solves("ols-equation-plot")
def equation_of_the_line(shown):
    return lambda option: tuple(figures(option)) == drawn_line(shown)


@solves("ols-equation-slope-meaning")
def slope_meaning(shown):
    a, b, thousand = figures(shown.prose)
    assert b < 0
    return starting(
        (
            f"The expected price falls by CHF {-b * thousand:.0f} a year",
            f"A new car is estimated at CHF {a * thousand:.0f}",
            "Age and price are negatively correlated",
            "The second year lowers the estimate by as many francs",
        )
    )


@solves("ols-predict-line")
def prediction(shown):
    a, b, x = figures(shown.prose)
    return a + b * x


@solves("ols-predict-units")
def prediction_in_francs(shown):
    a, b, thousand, months = figures(shown.prose)
    return thousand * (a + b * months / 12)


@solves("ols-predict-backwards")
def x_for_a_prediction(shown):
    a, b, goal = figures(shown.prose)
    return (goal - a) / b


@solves("ols-residual-by-hand")
def residual(shown):
    a, b, x, y, _mean = figures(shown.prose)
    return {"yhat": a + b * x, "gap": y - a - b * x}


@solves("ols-residual-column")
def residual_column(shown):
    a, b = figures(shown.prose)
    cases = [(float(x), float(y)) for x, y in shown.tables[0][1:]]
    return {
        "fitted": [a + b * x for x, _y in cases],
        "residuals": [y - a - b * x for x, y in cases],
    }


@solves("ols-residual-plot")
def largest_residual(shown):
    (a, b), cloud = drawn_line(shown), points(shown)
    gaps = {x: y - a - b * x for x, y in zip(cloud.x, cloud.y, strict=True)}
    x = max(gaps, key=lambda at: abs(gaps[at]))
    return starting(f"At x = {x:.0f}, {'positive' if gaps[x] > 0 else 'negative'}")


@solves("ols-residual-observed")
def observed_value(shown):
    a, b, _thousand, x, e = figures(shown.prose)
    return a + b * x + e


@solves("ols-criterion-compare")
def better_line(shown):
    pairs, lines = rows(shown), figures(shown.prose)
    first, second = (sum((y - a - b * x) ** 2 for x, y in pairs) for a, b in (lines[:2], lines[2:]))
    return {"sse_a": first, "sse_b": second, "better": starting("A" if first < second else "B")}


@solves("ols-fit-by-hand")
def line_by_hand(shown):
    b, a = linear_regression(*columns(shown))
    return {"b": b, "a": a}


@solves("ols-fit-from-summary")
def line_from_summary(shown):
    (xbar, sx), (ybar, sy) = rows(shown)
    b = figures(shown.prose)[0] * sy / sx
    return {"b": b, "a": ybar - b * xbar}


@solves("ols-fit-missing-residual")
def missing_residual(shown):
    return -sum(figures(shown.prose))


@solves("ols-assumptions-plot")
def objection(shown):
    x, y = points(shown).x, points(shown).y
    b, a = linear_regression(x, y)
    e = [value - a - b * at for at, value in zip(x, y, strict=True)]
    third, middle = len(e) // 3, median(x)
    if correlation([(at - middle) ** 2 for at in x], e) ** 2 > 0.7:
        return starting("The relationship is curved")
    if max(map(abs, e)) > 5 * pstdev(e):
        return starting("A single point")
    widening = pstdev(e[-third:]) / pstdev(e[:third])
    assert not 1.5 < widening < 2.2, "neither clearly a funnel nor clearly even"
    return starting("The spread grows" if widening > 2 else "None")
