"""Plain solutions of the questions on classification metrics."""

import warnings
from statistics import fmean, harmonic_mean

from support.course import numbers, solves
from support.matrices import against_rest, from_array, from_labels, pairs, rows


def scores(tp, fp, fn, _tn):
    p, r = tp / (tp + fp), tp / (tp + fn)
    return {"p": p, "r": r, "f": harmonic_mean([p, r])}


def positive(shown):
    return against_rest(pairs(shown), "positive")


@solves("accuracy-from-matrix")
def accuracy(shown):
    counts = pairs(shown)
    return sum(count for (a, b), count in counts.items() if a == b) / sum(counts.values())


@solves("accuracy-three-classes")
def accuracy_in_percent(shown):
    return 100 * accuracy(shown)


@solves("imbalance-lazy-model")
def lazy_model(shown):
    n, rare = map(int, numbers(shown.prose))
    tp, _fp, fn, tn = from_labels([1] * rare + [0] * (n - rare), [0] * n)
    return {"right": 100 * (tp + tn) / n, "found": 100 * tp / (tp + fn)}


@solves("imbalance-against-baseline")
def baseline(shown):
    tp, fp, fn, tn = positive(shown)
    return {"model": 100 * accuracy(shown), "baseline": 100 * (fp + tn) / (tp + fp + fn + tn)}


@solves("precision-from-matrix")
def precision(shown):
    return scores(*against_rest(pairs(shown), "spam"))["p"]


@solves("precision-no-alarm")
def no_alarm(shown):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        printed = shown.run()["printed"]
    has_warned = any("ill-defined" in str(warning.message) for warning in caught)
    return lambda text: f"`{printed}`" in text and ("warns" in text) == has_warned


@solves("recall-from-story")
def recall(shown):
    _n, ill, flagged, healthy = numbers(shown.prose)
    return (flagged - healthy) / ill


@solves("recall-transposed-matrix")
def from_matrix(shown):
    return scores(*positive(shown))


@solves("recall-back-to-counts")
def back_to_counts(shown):
    positives, r, p = numbers(shown.prose)
    return {"missed": positives * (1 - r), "alarms": positives * r * (1 - p) / p}


@solves("specificity-from-matrix")
def specificity(shown):
    _tp, fp, _fn, tn = positive(shown)
    return tn / (tn + fp)


@solves("specificity-rare-disease")
def rare_disease(shown):
    r, s, ill, healthy = numbers(shown.prose)
    tp, fp = ill * r / 100, healthy * (1 - s / 100)
    return {"alarms": fp, "p": tp / (tp + fp)}


@solves("threshold-direction")
def direction(shown):
    old, new = numbers(shown.prose)
    moves = ("rises", "falls") if new > old else ("falls", "rises")
    return lambda text: text == "Precision {}, recall {}".format(*moves)


@solves("threshold-move-by-hand")
def moved(shown):
    values, actual = rows(shown)
    solved = {}
    for part, prompt in shown.parts.items():
        called = [value >= numbers(prompt)[0] for value in values]
        solved[part] = scores(*from_labels(actual, called))[prompt[0].lower()]
    return solved


@solves("threshold-choose-from-table")
def chosen(shown):
    goal = numbers(shown.prose)[0] / 100
    table = [numbers(" ".join(row)) for row in shown.tables[0][1:]]
    _p, best = max((p, threshold) for threshold, p, r in table if r >= goal)
    return lambda text: float(text) == best


@solves("threshold-name-the-curves")
def curves(shown):
    (falling,) = (s for s in shown.plots[0].series if list(s.y) == sorted(s.y, reverse=True))
    return lambda text: f"{falling.label} = Recall" in text


@solves("threshold-read-the-plot")
def read_off(shown):
    (curve,) = (each for each in shown.plots[0].series if each.label == "Recall")
    (threshold,) = numbers(shown.prose)
    found = next(y for x, y in zip(curve.x, curve.y, strict=True) if x >= threshold)
    return lambda text: abs(numbers(text)[0] / 100 - (1 - found)) < 0.05


@solves("f1-from-two-metrics")
def f1(shown):
    return harmonic_mean(numbers(shown.prose))


@solves("f1-from-sklearn-matrix")
def f1_of_array(shown):
    return scores(*from_array(shown))


@solves("f1-from-labels")
def f1_of_labels(shown):
    return scores(*from_labels(*rows(shown)))


@solves("f1-best-model")
def best_model(shown):
    f = dict(zip("ABC", map(harmonic_mean, rows(shown)), strict=True))
    return lambda name: f[name] == max(f.values())


@solves("f1-which-class-is-positive")
def either_class(shown):
    n, faulty = numbers(shown.prose)[:2]
    counts = {("sound", "sound"): n - faulty, ("faulty", "sound"): faulty}
    solved = {}
    for part, prompt in shown.parts.items():
        tp, fp, fn, _tn = against_rest(counts, prompt.split()[-1])
        solved[part] = 2 * tp / (2 * tp + fp + fn)
    return solved


@solves("averaging-from-report")
def report(shown):
    f, sizes = zip(*rows(shown), strict=True)
    return {"plain": fmean(f), "by_size": fmean(f, sizes)}


@solves("averaging-precision-from-matrix")
def three_averages(shown):
    cells = [against_rest(pairs(shown), name) for name in "ABC"]
    p = [scores(*each)["p"] for each in cells]
    return {
        "plain": fmean(p),
        "by_size": fmean(p, [tp + fn for tp, _fp, fn, _tn in cells]),
        "pooled": scores(*map(sum, zip(*cells, strict=True)))["p"],
    }


@solves("averaging-macro-f1")
def macro_f1(shown):
    return fmean(scores(*against_rest(pairs(shown), name))["f"] for name in "AB")
