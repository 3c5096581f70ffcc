"""Plain solvers for the topic of Lasso and Ridge."""

import re
from statistics import correlation, mean

from support.course import numbers, solves
from support.solvers.foundations import starting


def named(text):
    return lambda option: option == text


def columns(shown):
    """The figures in each column of the table but the first, by the column's heading."""
    _labels, *found = zip(*shown.tables[0], strict=True)
    return {heading: numbers(" ".join(cells)) for heading, *cells in found}


def rows(shown):
    return {label: numbers(" ".join(cells)) for label, *cells in shown.tables[0][1:]}


def coefficients(shown):
    """The intercept and the slopes of the equation for ŷ."""
    equation = re.search(r"\\hat y = (.*?)\$", shown.prose)[1]
    return numbers(re.sub(r"[-−] ", "-", equation))


def after(label, text):
    return numbers(text.split(label)[-1])[0]


def l1(slopes):
    return sum(map(abs, slopes))


def l2(slopes):
    return sum(b * b for b in slopes)


@solves("penalty-idea-three-candidates")
def three_candidates(shown):
    costs = rows(shown)
    return {
        "plain": named(min(costs, key=lambda name: costs[name][0])),
        "penalised": named(min(costs, key=lambda name: sum(costs[name]))),
    }


@solves("lasso-loss-from-model", "ridge-loss-from-model")
def loss_from_model(shown):
    norm = l1 if "Lasso" in shown.prose else l2
    _a, *slopes = coefficients(shown)
    return after("SSE =", shown.prose) + after("λ =", shown.prose) * norm(slopes)


@solves("lasso-loss-from-data")
def loss_from_data(shown):
    a, b1, b2 = coefficients(shown)
    sse = sum((y - a - b1 * x1 - b2 * x2) ** 2 for x1, x2, y in columns(shown).values())
    return {"errors": sse, "loss": sse + after("λ =", shown.parts["loss"]) * l1([b1, b2])}


@solves("lasso-loss-break-even")
def break_even(shown):
    (*first, first_sse), (*second, second_sse) = rows(shown).values()
    return (second_sse - first_sse) / (l1(first) - l1(second))


@solves("ridge-loss-identical-features")
def identical_features(shown):
    *first, shared, lam = numbers(shown.prose)
    second = [shared, shared]
    norm = l1 if "Lasso" in shown.parts["other"] else l2
    assert norm(first) >= norm(second)
    return {
        "first": lam * l2(first),
        "second": lam * l2(second),
        "other": starting("Both" if norm(first) == norm(second) else "B,"),
    }


@solves("lasso-traits-read-a-zero")
def read_a_zero(shown):
    asked = re.search(r'zeros for "(.*?)"', shown.prose)[1]
    assert after("r =", shown.prose) > 0.8
    assert [name for name, path in rows(shown).items() if path[-1] == 0] == [asked]
    return starting(("The feature adds too little", "Where it has a 0", "Without the other"))


@solves("ridge-traits-spot-the-method")
def spot_the_method(shown):
    slopes = columns(shown)
    (lasso,) = (name for name in slopes if 0 in slopes[name])
    ridge = min(slopes.keys() - {lasso}, key=lambda name: l2(slopes[name]))
    (plain,) = slopes.keys() - {lasso, ridge}
    assert all(0 < b / free < 1 for b, free in zip(slopes[ridge], slopes[plain], strict=True))
    return {"with-ridge": named(ridge), "with-lasso": named(lasso)}


@solves("ridge-traits-two-samples")
def two_samples(shown):
    for ols_1, ols_2, ridge_1, ridge_2 in rows(shown).values():
        assert abs(ols_1 - ols_2) > 2 * abs(ridge_1 - ridge_2)
        assert ridge_1 * ridge_2 > 0
    return starting(
        ("Ridge is more stable", "Ridge keeps", "A single OLS", "With Ridge, the signs")
    )


@solves("lambda-effect-huge")
def huge_lambda(shown):
    return mean(rows(shown)["y"])


@solves("lambda-effect-name-the-path")
def name_the_path(shown):
    left = [path.y[-1] / path.y[0] for path in shown.plots[0].series]
    assert not any(left) or 0.1 < min(left) <= max(left) < 0.5
    return named("Ridge" if any(left) else "Lasso")


@solves("lambda-effect-first-to-go")
def first_to_go(shown):
    (first, name), (second, _name), _last = sorted(
        (path.x[path.y.index(0)], path.label) for path in shown.plots[0].series
    )
    assert second > 1.2 * first
    return named(name)


@solves("lambda-effect-choose")
def choose_lambda(shown):
    scores = {float(lam): pair for lam, pair in rows(shown).items()}
    train, valid = scores[after("λ =", shown.parts["fault"])]
    return {
        "chosen": max(scores, key=lambda lam: scores[lam][1]),
        "fault": named("Overfitting" if train - valid > 0.2 else "Underfitting"),
    }


@solves("lambda-alpha-two-fits")
def two_fits(shown):
    return named(f"`{shown.run()['printed']}`")


@solves("lambda-alpha-objective-value")
def objective_value(shown):
    _a, *slopes = coefficients(shown)
    *_rest, sse, n = numbers(shown.prose)
    return sse / (2 * n) + after("alpha=", shown.prose) * l1(slopes)


@solves("penalty-limits-change-of-unit")
def change_of_unit(shown):
    b, _one, factor = numbers(shown.prose)
    new = b * factor
    return {"new": new, "linear": l1([new]) / l1([b]), "square": l2([new]) / l2([b])}


@solves("penalty-limits-prediction")
def prediction(shown):
    _lam, a, b1, b2, x1, x2 = numbers(shown.prose)
    return a + b1 * x1 + b2 * x2


@solves("penalty-limits-curved-data")
def curved_data(shown):
    points = shown.plots[0].series[0]
    assert abs(correlation(points.x, points.y)) < 0.1
    assert abs(correlation([(x - mean(points.x)) ** 2 for x in points.x], points.y)) > 0.9
    return starting(
        ("With x²", "The least-squares line misses", "The model under", "The residuals")
    )
