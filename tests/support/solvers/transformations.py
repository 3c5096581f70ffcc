"""Solvers for the topic on standardising and logs."""

from math import exp, isclose
from statistics import linear_regression, mean

from support.course import numbers, solves
from support.solvers.snippets import house_data, naming, printed, run, saying, value


@solves("std-coefs-by-hand")
def refit(shown):
    a, b, _unit, xbar, s = numbers(shown.prose)
    line = linear_regression([-1, 1], [a + b * (xbar - s), a + b * (xbar + s)])
    return {"d": line.slope, "c": line.intercept}


@solves("std-predictions-models")
def models(shown):
    data = house_data()
    return lambda option: float(run(shown, model=value(option, {}), **data)["printed"]) < 1e-4


@solves("std-predictions-new-case")
def new_case(shown):
    c, d, _unit, x = numbers(shown.prose)
    xbar, s = next(map(float, row[1:]) for row in shown.tables[0] if row[0] == "Training")
    return {"z": (x - xbar) / s, "price": c + d * (x - xbar) / s}


@solves("std-predictions-scaler")
def scaler(shown):
    data = house_data()
    train = data["X_train"]
    wanted = ((data["X_test"] - train.mean()) / train.std(ddof=0)).to_numpy()
    return lambda option: (abs(value(option, run(shown, **data)) - wanted) < 1e-9).all(axis=None)


@solves("log-target-histogram")
def histogram(shown):
    (bars,) = shown.plots[0].series
    values = [x for x, count in zip(bars.x, bars.y, strict=True) for _ in range(int(count))]
    if min(values) <= 0:
        return saying("negative")
    centre = mean(values)
    is_right_skewed = sum((x - centre) ** 3 for x in values) > 0
    return saying("to the right" if is_right_skewed else "No, y is skewed")


@solves("log-target-by-hand")
def log_by_hand(shown):
    a, b, _unit = numbers(shown.prose)
    (x,) = numbers(shown.parts["price"])
    price, larger = exp(a + b * x), exp(a + b * (x + 1))
    return {"price": price, "rise": 100 * (larger - price) / price}


@solves("log-target-output")
def log_output(shown):
    return printed(shown)[0]


@solves("log-score-expression")
def score_expression(shown):
    names = run(shown, **house_data())
    y = list(names["y_test"])
    sse = sum((price - exp(log)) ** 2 for price, log in zip(y, names["pred"], strict=True))
    r2 = 1 - sse / sum((price - mean(y)) ** 2 for price in y)
    return lambda option: isclose(value(option, names), r2)


@solves("log-score-by-hand")
def back_transformed_mae(shown):
    _header, prices, logs = (row[1:] for row in shown.tables[0])
    return mean(abs(float(y) - exp(float(log))) for y, log in zip(prices, logs, strict=True))


@solves("log-score-verdict")
def verdict(shown):
    r2 = {model: float(r2) for model, _on, against, r2 in shown.tables[0][1:] if against == "y"}
    return naming(f"{max(r2, key=r2.get)}, by {abs(r2['A'] - r2['B']):.2f}")
