"""Solvers for the cross-validation topic."""

from statistics import mean, pstdev

from support.course import numbers, solves
from support.solvers.snippets import houses, imports, naming, printed, run, saying, value


def dealt(n, k):
    """The fold sizes when the rows are dealt out like cards."""
    return [len(range(fold, int(n), int(k))) for fold in range(int(k))]


def fold_scores(shown):
    return [float(cell) for cell in shown.tables[0][1][1:]]


@solves("cv-purpose-compare-models")
def compare_models(shown):
    rows = [(name, float(train), float(cv)) for name, train, cv in shown.tables[0][1:]]
    assert all(cv < train <= 1 for _name, train, cv in rows)
    return {
        "overfit": naming(max(rows, key=lambda row: row[1] - row[2])[0]),
        "use": naming(max(rows, key=lambda row: row[2])[0]),
    }


@solves("cv-steps-sizes")
def sizes(shown):
    k, n = numbers(shown.prose)
    tested, *others = dealt(n, k)
    return {"tested": tested, "trained": sum(others), "times": len(others)}


@solves("cv-steps-uneven")
def uneven(shown):
    folds = dealt(*numbers(shown.prose))
    return {"largest": max(folds), "larger": folds.count(max(folds))}


@solves("cv-steps-fold-sizes")
def fold_sizes(shown):
    return sorted(dealt(*numbers(shown.prose)), reverse=True)


@solves("cv-steps-overall-score")
def overall_score(shown):
    return mean(fold_scores(shown))


@solves("cv-steps-check-plan")
def check_plan(shown):
    rounds = [(set(numbers(train)), float(test)) for _round, train, test in shown.tables[0][1:]]
    faults = {
        "never tested": len({test for _train, test in rounds}) < 4,
        "own test fold": any(test in train for train, test in rounds),
        "unused": any(len(train | {test}) < 4 for train, test in rounds),
    }
    faults["sound"] = not any(faults.values())
    return lambda option: any(holds and words in option for words, holds in faults.items())


@solves("cv-k-cost")
def cost(shown):
    models, k, seconds = numbers(shown.prose)
    return {"fits": models * k, "time": models * k * seconds / 60}


@solves("cv-leakage-find-line")
def find_line(shown):
    df = houses()
    before = run(shown, df=df)
    train, test = next(before["folds"].split(df))
    changed = df.copy()
    changed.loc[test, "area"] *= 2
    assert (run(shown, df=changed)["X"][train] != before["X"][train]).any()
    return saying("fit_transform")


@solves("cv-leakage-noise")
def noise(shown):
    names = run(shown)
    assert float(names["printed"]) > numbers(shown.prose)[-1]
    names["X"] = value("np.random.RandomState(0).normal(size=(100, 5000))", names)
    pipeline = "make_pipeline(SelectKBest(f_regression, k=20), LinearRegression())"
    assert value(f"cross_val_score({pipeline}, X, y).mean()", names) < 0
    return saying("already seen", "fresh data", "in each round", "by chance")


@solves("cv-time-splitter")
def splitter(shown):
    days = [(day, day % 11, day % 7, 50 + day % 13) for day in range(60)]
    df = imports()["pd"].DataFrame(days, columns=["date", "temperature", "weekday", "demand"])

    def keeps_to_the_past(option):
        names = run(shown, df=df, splitter=value(option, {}))
        return all(max(train) < min(test) for train, test in names["splitter"].split(names["X"]))

    return keeps_to_the_past


@solves("cv-time-unshuffled")
def unshuffled(shown):
    return printed(shown)[0]


@solves("cv-time-windows")
def windows(shown):
    return dict(zip(("first", "second"), run(shown)["sizes"], strict=False))


@solves("cv-stability-by-hand")
def by_hand(shown):
    return {"m": mean(fold_scores(shown)), "s": pstdev(fold_scores(shown))}


@solves("cv-stability-table")
def table(shown):
    columns = list(zip(*shown.tables[0], strict=True))[1:]
    scores = {name: [float(cell) for cell in cells[:-2]] for name, *cells in columns}
    return {
        "best": naming(max(scores, key=lambda name: mean(scores[name]))),
        "steadiest": naming(min(scores, key=lambda name: pstdev(scores[name]))),
    }


@solves("cv-stability-box-median")
def box_median(shown):
    return naming(max(shown.plots[0].boxes, key=lambda box: box.median).label)


@solves("cv-stability-box-spread")
def box_spread(shown):
    narrow, wider, _widest = sorted(shown.plots[0].boxes, key=lambda box: box.q3 - box.q1)
    assert wider.q3 - wider.q1 > 2 * (narrow.q3 - narrow.q1)
    return naming(narrow.label)
