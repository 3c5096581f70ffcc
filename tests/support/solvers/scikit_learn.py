"""Solvers for the scikit-learn topic. Output that a snippet shows is first made to come true."""

import re
from math import isclose, sqrt
from statistics import mean
from types import SimpleNamespace

from support.course import numbers, solves
from support.solvers.snippets import (
    house_data,
    houses,
    imports,
    printed,
    run,
    saying,
    value,
)


def claimed(shown):
    """The numbers in each of the snippet's comments."""
    return [numbers(comment) for comment in re.findall(r"# (.*)", shown.blocks("python")[0])]


def data_scoring(residuals):
    """Folds of two rows each, and a model that misses both rows of a fold by its residual."""
    from sklearn.base import BaseEstimator, RegressorMixin

    class Echo(RegressorMixin, BaseEstimator):
        def fit(self, x, y):
            return self

        def predict(self, x):
            return [row[0] for row in x]

    x = [[y + residual] for residual in residuals for y in (-1, 1)]
    return {"model": Echo(), "X": x, "y": [-1, 1] * len(residuals)}


@solves("sk-split-shapes")
def shapes(shown):
    n, width = map(int, numbers(shown.prose))
    df = imports()["pd"].DataFrame(0, index=range(n), columns=["price", *range(width - 1)])
    return run(shown, pd=SimpleNamespace(read_csv=lambda _path: df))


@solves("sk-split-unpack")
def unpack(_shown):
    data = house_data()

    def is_named_rightly(option):
        names, call = option.strip("`").split(" = ")
        pieces = value(call.replace(")", ", random_state=0)"), data)
        named = zip(names.split(", "), pieces, strict=True)
        return all(data[name].equals(piece) for name, piece in named)

    return is_named_rightly


@solves("sk-fit-line", "sk-fit-intercept-option")
def expressions(shown):
    names = run(shown)
    return {part: value(prompt, names) for part, prompt in shown.parts.items()}


@solves("sk-fit-coefficients")
def coefficients(shown):
    (a,), b = claimed(shown)
    columns = re.findall(r'"(\w+)"', shown.blocks("python")[0].splitlines()[0])
    df = houses(20)
    df["price"] = a + df[columns] @ b
    model = run(shown, df=df)["model"]
    house = {name: [float(x)] for name, x in re.findall(r"`(\w+)` = (\d+)", shown.prose)}
    return model.predict(imports()["pd"].DataFrame(house)[columns])[0]


@solves("sk-score-output")
def score_output(shown):
    return printed(shown)[0]


@solves("sk-score-review")
def review(shown):
    rows = {}

    class Watched(imports()["LinearRegression"]):
        def fit(self, x, y):
            rows["fit"] = set(x.index)
            return super().fit(x, y)

        def score(self, x, y):
            rows["score"] = set(x.index)
            return super().score(x, y)

    test = set(run(shown, LinearRegression=Watched, **house_data(20))["X_test"].index)
    if rows["fit"] & test:
        return saying("also trains")
    return saying("Yes" if rows["score"] == test else "never uses")


def points(shown):
    (series,) = (series for series in shown.plots[0].series if series.kind == "points")
    return series


@solves("sk-diagnose-pattern")
def pattern(shown):
    series = points(shown)
    gaps = [y - x for x, y in zip(series.x, series.y, strict=True)]
    ends = tuple((gap > 0.25) - (gap < -0.25) for gap in (gaps[0], gaps[-1]))
    words = {(0, 0): "No systematic", (-1, -1): "bend", (1, 1): "throughout", (1, -1): "Cheap"}
    return saying(words[ends])


@solves("sk-diagnose-impossible")
def impossible(shown):
    assert points(shown).y[0] < -0.25
    assert value("LinearRegression().fit([[0], [1], [2]], [1, 1, 10]).predict([[0]])[0]", {}) < 0
    assert points(shown).y[-1] < points(shown).x[-1] - 0.25
    return saying("no lower limit", "cheapest", "dearest", "ln(price)")


@solves("sk-penalised-loop")
def loop(shown):
    scores = printed(shown, **house_data(4000))
    return lambda option: all(
        abs(shown - found) < 0.05 for shown, found in zip(numbers(option), scores, strict=True)
    )


@solves("sk-mask-count")
def mask_count(shown):
    (coef,) = claimed(shown)
    lasso = SimpleNamespace(coef_=imports()["np"].array(coef))
    return printed(shown, lasso=lasso, X=imports()["pd"].DataFrame([coef, coef]))[-1]


@solves("sk-mask-expression")
def mask_expression(_shown):
    data = house_data()
    data["lasso"] = value("Lasso(alpha=1e5).fit(X, y)", data)
    kept = [name for name, b in zip(data["X"], data["lasso"].coef_, strict=True) if b]
    assert kept == ["area", "age"]
    return lambda option: list(value(option, data)) == kept


@solves("sk-mask-table")
def mask_table(shown):
    header, *rows = shown.tables[0]
    alphas = [numbers(cell) for cell in header]
    before, after = (alphas.index([alpha]) for alpha in numbers(shown.prose)[-2:])
    return {row[0]: numbers(row[before]) != [0] == numbers(row[after]) for row in rows}.get


@solves("sk-cv-result")
def cv_result(shown):
    data = house_data(int(numbers(shown.prose)[0]))
    x, y = data["X"].to_numpy(), data["y"].to_numpy()
    scores = run(shown, X=x, y=y)["scores"]
    size = len(y) // len(scores)
    model = imports()["LinearRegression"]().fit(x[size:], y[size:])
    assert isclose(scores[0], imports()["r2_score"](y[:size], model.predict(x[:size])))
    content = saying("R² on the first test fold", "unseen rows", "no unit")
    return {"length": len(scores), "content": content}


@solves("sk-cv-summary")
def cv_summary(shown):
    (scores,) = claimed(shown)
    *found, spread = printed(shown, **data_scoring([sqrt(1 - r2) for r2 in scores]))
    assert found == scores
    return spread


@solves("sk-cv-rerun")
def rerun(shown):
    names = run(shown, **house_data())
    assert list(names["first"]) == list(names["second"])
    assert len(set(names["first"])) == 5
    tested = [row for _train, test in names["folds"].split(names["X"]) for row in test]
    assert sorted(tested) == list(range(len(names["X"])))
    names["folds"].random_state += 1
    reseeded = value("cross_val_score(LinearRegression(), X, y, cv=folds)", names)
    assert list(reseeded) != list(names["first"])
    return saying("equal", "Ten models", "other scores", "exactly once")


@solves("sk-cv-scoring")
def scoring(shown):
    (scores,) = claimed(shown)
    misses = [sqrt(-score) for score in scores]
    assert printed(shown, **data_scoring(misses)) == scores
    return mean(misses)
