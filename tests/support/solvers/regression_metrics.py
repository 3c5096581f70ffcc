"""Plain solutions of the questions on regression metrics."""

from math import sqrt
from statistics import mean

from support.course import numbers, solves
from support.matrices import rows


def errors(y, yhat):
    return [a - b for a, b in zip(y, yhat, strict=True)]


def absolute(e):
    return mean(map(abs, e))


def squared(e):
    return mean(each * each for each in e)


def sums_of_squares(shown):
    y, yhat = rows(shown)
    return sum(e * e for e in errors(y, yhat)), sum((each - mean(y)) ** 2 for each in y)


@solves("mae-by-hand")
def mae(shown):
    return absolute(errors(*rows(shown)))


@solves("mae-one-error-grows")
def grown_error(shown):
    n, before, small, large = numbers(shown.prose)
    return (n * before - small + large) / n


@solves("mse-by-hand")
def mse(shown):
    return squared(errors(*rows(shown)))


@solves("mse-of-a-line")
def mse_of_line(shown):
    (a, b), (x, y) = numbers(shown.prose), rows(shown)
    return squared(errors(y, [a + b * each for each in x]))


@solves("mse-largest-share")
def largest_share(shown):
    sizes = [abs(e) for e in numbers(shown.prose)]
    squares = [size * size for size in sizes]
    return {"linear": 100 * max(sizes) / sum(sizes), "squared": 100 * max(squares) / sum(squares)}


@solves("rmse-by-hand")
def rmse(shown):
    return sqrt(mse(shown))


@solves("rmse-three-metrics")
def three_metrics(shown):
    return {"absolute": mae(shown), "squared": mse(shown), "root": rmse(shown)}


@solves("rmse-one-outlier")
def outlier(shown):
    before, after = rows(shown)
    assert absolute(before) == sqrt(squared(before)) == numbers(shown.prose)[0]
    return {"absolute": absolute(after), "root": sqrt(squared(after))}


@solves("rmse-change-of-unit")
def change_of_unit(shown):
    millimetres = 10 * sqrt(numbers(shown.prose)[0])
    return {"squared": millimetres**2, "root": millimetres}


@solves("metric-choice-two-models")
def two_models(shown):
    a, b = rows(shown)
    return {
        "linear": lambda name: (name == "A") == (a[0] < b[0]),
        "squared": lambda name: (name == "A") == (a[1] < b[1]),
    }


@solves("r2-from-sums")
def r2_from_sums(shown):
    total, left = numbers(shown.prose)
    return (total - left) / total


@solves("r2-shifted-predictions")
def r2(shown):
    left, total = sums_of_squares(shown)
    return (total - left) / total


@solves("r2-by-hand")
def r2_in_steps(shown):
    left, total = sums_of_squares(shown)
    return {"left": left, "total": total, "share": r2(shown)}


@solves("eval-pitfalls-price-ranges")
def pooled_mae(shown):
    return mean(error for size, error in rows(shown) for _case in range(int(size)))
