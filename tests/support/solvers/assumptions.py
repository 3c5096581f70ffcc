"""Plain solvers for the topic of assumptions and pitfalls."""

from itertools import combinations
from statistics import linear_regression, mean, pstdev

from support.course import numbers, solves


def starts(words):
    return lambda option: option.startswith(words)


def figures(row):
    return numbers(" ".join(row))


def correlations(shown):
    """The correlation of each two variables, by their names."""
    rows = shown.tables[0][1:]
    return {
        (rows[i][1], rows[j][1]): figures(rows[i][2:])[j]
        for i, j in combinations(range(len(rows)), 2)
    }


def points(shown):
    series = shown.plots[0].series[0]
    return sorted(zip(series.x, series.y, strict=True))


def line_through(pairs):
    return linear_regression(*zip(*pairs, strict=True))


def fifths(values):
    """The first, the middle and the last fifth."""
    size = len(values) // 5
    return values[:size], values[2 * size : 3 * size], values[-size:]


def residual_pattern(shown):
    left, middle, right = fifths([residual for _fitted, residual in points(shown)])
    if abs(mean(middle) - mean(left + right)) > 2 * pstdev(middle):
        return "arch" if mean(middle) > 0 else "bowl"
    return "funnel" if pstdev(right) > 2 * pstdev(left) else "even"


@solves("mlr-assumptions-rule-of-thumb")
def rule_of_thumb(shown):
    high = [pair for pair, r in correlations(shown).items() if "Price" not in pair and abs(r) > 0.8]
    if not high:
        return starts("Yes")
    return lambda option: any(f"{a} and {b}".lower() in option for a, b in high)


@solves("homoscedasticity-residual-plot")
def residual_plot(shown):
    return starts({"even": "No visible", "funnel": "Hetero"}.get(residual_pattern(shown), "Nonl"))


@solves("homoscedasticity-test-result")
def levene(shown):
    p, percent = numbers(shown.prose)
    return starts(f"Homoscedasticity is {'rejected' if p < percent / 100 else 'not'}")


@solves("homoscedasticity-consequence")
def consequence(shown):
    assert residual_pattern(shown) == "funnel"
    right = fifths([residual for _fitted, residual in points(shown)])[2]
    assert min(right) < 0 < max(right)
    return starts(
        ("Standard errors", "Low predictions", "Homoscedasticity does not", "On the right")
    )


@solves("outliers-one-typo")
def one_typo(shown):
    x, y = map(figures, shown.tables[0][1:])
    return linear_regression(x, y).slope


@solves("outliers-removed")
def outlier_removed(shown):
    pairs = points(shown)
    b, a = line_through(pairs)
    pairs.remove(max(pairs, key=lambda pair: abs(pair[1] - a - b * pair[0])))
    without = line_through(pairs).slope
    assert without / b > 1.3
    return starts("It rises" if without > 0 else "It falls")


@solves("outliers-new-point")
def new_point(shown):
    n, low, high, _xbar, a, b = numbers(shown.prose)
    xs = [low + (high - low) * i / (n - 1) for i in range(int(n))]
    pairs = [(x, a + b * x) for x in xs]
    # Only one option may tilt the line by a visible amount.
    return lambda option: abs(line_through([*pairs, numbers(option)]).slope - b) > 0.1


@solves("multicollinearity-find-pair")
def find_pair(shown):
    found = correlations(shown)
    return starts(" and ".join(max(found, key=lambda pair: abs(found[pair]))))


@solves("multicollinearity-two-models")
def two_models(shown):
    *_rest, area, rooms = numbers(shown.prose)
    first, second = (a + b1 * area + b2 * rooms for a, b1, b2 in map(figures, shown.tables[0][1:]))
    assert first == second
    return {
        "first": first,
        "second": second,
        "verdict": starts(("It cannot", "Any value", "Just its sum")),
    }


@solves("multicollinearity-lost-stars")
def lost_stars(shown):
    (_b, se_alone, p_alone), (_b, se_joint, p_joint), _other = map(figures, shown.tables[0][1:])
    assert p_alone < 0.05 < p_joint
    assert se_joint > 2 * se_alone
    return starts(("The two IVs", "Taken alone", "Its coefficient is less", "It explains little"))


@solves("nonlinearity-income-by-age")
def income_by_age(shown):
    pairs = points(shown)
    b, a = line_through(pairs)
    young, middle, old = fifths([y - a - b * x for x, y in pairs])
    assert max(mean(young), mean(old)) < 0 < min(middle)
    return starts("For the youngest" if "too high" in shown.prose else "For people in middle")


@solves("nonlinearity-read-residuals")
def read_residuals(shown):
    side = {"arch": "low", "bowl": "high"}[residual_pattern(shown)]
    return {
        "middle": starts(f"mostly too {side}"),
        "remedy": starts(("Adding x²", "Fitting a parabola")),
    }


@solves("over-underfit-score-table")
def score_table(shown):
    scores = {row[0]: figures(row[1:]) for row in shown.tables[0][1:]}
    return {
        "overfit": lambda name: scores[name][0] - scores[name][1] > 0.2,
        "underfit": lambda name: max(scores[name]) < 0.5,
    }


@solves("over-underfit-error-curves")
def error_curves(shown):
    asked = int(numbers(shown.prose)[-1]) - 1
    train, test = (series.y for series in shown.plots[0].series)
    if test[asked] == min(test):
        return starts("The complexity")
    return starts("The model over" if test[asked] > 2 * train[asked] else "The model under")


@solves("data-choice-size-of-bias")
def size_of_bias(shown):
    a, b1, b2, less = numbers(shown.prose)
    return line_through([(x, a + b1 * x + b2 * (20 - less * x)) for x in range(10)]).slope


@solves("interpretability-choose-model")
def choose_model(shown):
    test = {row[0]: float(row[2]) for row in shown.tables[0][1:]}
    allowed = [name for name in test if "must justify" not in shown.prose or "Linear" in name]
    return starts(max(allowed, key=test.get))
