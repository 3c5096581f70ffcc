"""Plain solutions to the questions on foundations."""

import math
import re
from statistics import correlation

from support.course import numbers, solves


def starting(words):
    return lambda option: option.startswith(words)


def rows(shown):
    """The numbers in each row of the table."""
    return [numbers(" ".join(row)) for row in shown.tables[0][1:]]


def columns(shown):
    return list(zip(*rows(shown), strict=True))


def points(shown):
    return next(series for series in shown.plots[0].series if series.kind == "points")


def shape(x, y):
    """What a cloud looks like: rising, falling, curved or shapeless."""
    r, middle = correlation(x, y), (min(x) + max(x)) / 2
    if abs(r) > 0.8:
        return "rising" if r > 0 else "falling"
    assert abs(r) < 0.1
    bend = abs(correlation([(value - middle) ** 2 for value in x], y))
    assert not 0.4 < bend < 0.85, "neither clearly curved nor clearly shapeless"
    return "curved" if bend > 0.5 else "shapeless"


@solves("reg-types-choose")
def kind_of_regression(shown):
    if "high" in shown.prose:
        return starting("Logistic")
    return starting("Multiple" if "," in re.search(r"from: (.*?)\.", shown.prose)[1] else "Simple")


@solves("reg-scales-data")
def method_for_column(shown):
    header, *cases = shown.tables[0]
    column = header.index(re.search(r"\*\*(.*?)\*\*", shown.prose)[1])
    values = {row[column] for row in cases}
    if all(map(numbers, values)):
        return starting("Multiple")
    return starting("Binary" if len(values) == 2 else "Multinomial")


@solves("reg-roles-study")
def dependent_variable(shown):
    return starting(re.search(r"(?:how well|affect) \*(.*?)\*", shown.prose)[1])


@solves("corr-direction-plot", "corr-nonlinear-plot")
def cloud(shown):
    words = {
        "rising": "positive|rising",
        "falling": "negative|falling",
        "curved": "close",
        "shapeless": "none|no visible",
    }[shape(points(shown).x, points(shown).y)]
    return lambda option: re.search(words, option)


@solves("corr-compute-from-sums")
def r_from_sums(shown):
    sxy, sxx, syy = numbers(shown.prose)
    return sxy / math.sqrt(sxx * syy)


@solves("corr-compute-by-hand")
def r_by_hand(shown):
    return correlation(*columns(shown))


@solves("corr-compute-strongest")
def strongest(shown):
    best = max((r for r in numbers(shown.prose) if abs(r) <= 1), key=abs)
    return lambda option: numbers(option) == [best]


@solves("corr-compute-from-square")
def r_from_square(shown):
    return math.sqrt(numbers(shown.prose)[0]) * (-1 if "falls" in shown.prose else 1)
