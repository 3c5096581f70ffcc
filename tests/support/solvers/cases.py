"""Plain solutions of the case studies. For a written part: what its model answer must say."""

import re
from math import sqrt
from statistics import mean

from support.course import numbers, solves
from support.matrices import against_rest, pairs


def figure(text, before):
    """The number that follows these words."""
    return numbers(text.split(before, 1)[1])[0]


def labelled(shown, table=0):
    """Each row's numbers, by the text of its first cell."""
    return {row[0]: numbers(" ".join(row[1:])) for row in shown.tables[table][1:]}


def line(shown):
    a, sign, b = re.search(r"ŷ = (\S+) ([+−]) (\S+)·x", shown.prose).groups()
    return lambda x: float(a) + float(b) * x * (1 if sign == "+" else -1)


def mae(y, yhat):
    return mean(abs(a - b) for a, b in zip(y, yhat, strict=True))


def rmse(y, yhat):
    return sqrt(mean((a - b) ** 2 for a, b in zip(y, yhat, strict=True)))


def dot(b, x):
    return sum(weight * value for weight, value in zip(b, x, strict=True))


def verdict(holds):
    return "Yes" if holds else "No"


class Output:
    """A regression table with the columns b, β, T and Sig., and the new case beneath it."""

    def __init__(self, shown):
        self.shown, rows = shown, labelled(shown)
        constant = rows.pop("Constant")[0]
        self.b, self.beta, _t, self.p = (
            dict(zip(rows, column, strict=True)) for column in zip(*rows.values(), strict=True)
        )
        self.yhat = constant + sum(b * figure(shown.prose, f"{x} = ") for x, b in self.b.items())
        self.strongest = max(rows, key=lambda label: abs(self.beta[label])).split(" (")[0]

    def label(self, name):
        return next(label for label in self.b if label.startswith(name))

    def named(self, part):
        return [self.label(name) for name in re.findall(r"\*(.+?)\*", self.shown.parts[part])]


@solves("case-house-valuation")
def house(shown):
    fit = Output(shown)
    miss = figure(shown.prose, "sold for") - fit.yhat
    b = fit.b[fit.named("meaning")[0]]
    assert abs(miss) > 10
    return {
        "strongest": lambda name: name == fit.strongest,
        "change": fit.b[fit.named("change")[0]] * figure(shown.parts["change"], "rises by"),
        "meaning": f"{abs(b):.2f} thousand francs {'higher' if b > 0 else 'lower'}",
        "yhat": fit.yhat,
        "miss": miss,
        "rest": 100 - 100 * figure(shown.prose, "R² ="),
        "advice": "against it",
    }


@solves("case-used-cars")
def cars(shown):
    fit, (a, b) = Output(shown), labelled(shown, 1).values()
    assert fit.yhat > 0
    assert b[0] > a[0] > a[1] > b[1] > 0
    (unproven,) = [p for p in fit.p.values() if p > 0.05]
    return {
        "unproven": unproven,
        "ranking": fit.strongest,
        "yhat": fit.yhat,
        "offer": fit.yhat * (100 - numbers(shown.parts["offer"])[0]) / 100,
        "drop_a": a[0] - a[1],
        "drop_b": b[0] - b[1],
        "advice": "Model A,",
    }


@solves("case-salary-review")
def salary(shown):
    fit = Output(shown)
    miss = figure(shown.prose, "earns") - fit.yhat
    steps = map(int, re.findall(r"by (\d)", shown.parts["gap"]))
    assert fit.p[fit.named("evidence")[0]] > 0.05
    return {
        "stars": sum(fit.p[fit.named("stars")[0]] < limit for limit in (0.05, 0.01, 0.001)),
        "evidence": "not significant",
        "gap": dot([fit.b[label] for label in fit.named("gap")], steps),
        "yhat": fit.yhat,
        "miss": miss,
        "advice": verdict(-miss > figure(shown.prose, "more than")),
    }


@solves("case-credit-score")
def credit(shown):
    fit = Output(shown)
    link = max(abs(r) for row in labelled(shown, 1).values() for r in row if r != 1)
    step = figure(shown.parts["corrected"], "too low by")
    assert link > 0.8
    return {
        "proven": lambda name: fit.p[fit.label(name)] < 0.05,
        "yhat": fit.yhat,
        "room": fit.yhat - figure(shown.prose, "Approval takes"),
        "corrected": fit.yhat + step * fit.b[fit.named("corrected")[0]],
        "fit_meaning": f"{figure(shown.prose, 'R² ='):.0%}",
        "link": link,
        "advice": f"correlate at {link:.2f}",
    }


@solves("case-bakery-demand")
def bakery(shown):
    x, y, a, b = labelled(shown).values()
    a = [*a, line(shown)(x[-1])]
    by_mae = "A" if mae(y, a) < mae(y, b) else "B"
    by_rmse = "A" if rmse(y, a) < rmse(y, b) else "B"
    return {
        "missing": a[-1],
        "mae_a": mae(y, a),
        "rmse_a": rmse(y, a),
        "mae_b": mae(y, b),
        "rmse_b": rmse(y, b),
        "why": f"{by_mae} leads on MAE, and {by_rmse} on RMSE",
        "advice": f"model {by_rmse if 'very costly' in shown.prose else by_mae},",
    }


@solves("case-heating-energy")
def heating(shown):
    x, y = labelled(shown).values()
    yhat, usual = list(map(line(shown), x)), [figure(shown.prose, "fixed value")] * len(y)
    assert mae(y, usual) > mae(y, yhat)
    return {
        "miss": y[0] - yhat[0],
        "absolute": mae(y, yhat),
        "squared": rmse(y, yhat) ** 2,
        "root": rmse(y, yhat),
        "baseline": mae(y, usual),
        "meaning": f"{mae(y, yhat):g} kWh",
        "advice": verdict(rmse(y, yhat) < figure(shown.prose, "is below")),
    }


@solves("case-delivery-times")
def deliveries(shown):
    (a, b), (y, yhat) = labelled(shown).values(), labelled(shown, 1).values()
    mean_a = mean([*a, rmse(y, yhat)])
    return {
        "trained": figure(shown.prose, "models on") - len(y),
        "absolute": mae(y, yhat),
        "root": rmse(y, yhat),
        "mean_a": mean_a,
        "mean_b": mean(b),
        "why": "five folds",
        "advice": "Model A" if mean_a < mean(b) else "Model B",
    }


@solves("case-bike-rentals")
def bikes(shown):
    (simple, rival), (x, y, yhat) = labelled(shown).values(), labelled(shown, 1).values()
    yhat = [*yhat, line(shown)(x[-1])]
    mean_line = mean([*simple, rmse(y, yhat)])
    return {
        "missing": yhat[-1],
        "absolute": mae(y, yhat),
        "root": rmse(y, yhat),
        "mean_line": mean_line,
        "gap": mean(rival) - figure(shown.prose, "in training is"),
        "split": "No.",
        "advice": "The line," if mean_line < mean(rival) else "The complex model,",
    }


def scores(tp, fp, fn):
    return {"p": tp / (tp + fp), "r": tp / (tp + fn), "f": 2 * tp / (2 * tp + fp + fn)}


@solves("case-fraud-alerts")
def fraud(shown):
    tp, fp, fn, tn = against_rest(pairs(shown), "positive")
    n = tp + fp + fn + tn
    return scores(tp, fp, fn) | {
        "right": (tp + tn) / n,
        "idle": (tn + fp) / n,
        "flaw": f"only {tp + fn} of {n}",
        "advice": verdict(100 * tp / (tp + fn) >= figure(shown.prose, "at least")),
    }


@solves("case-spam-filter")
def spam(shown):
    tp, fp, fn, _tn = against_rest(pairs(shown), "positive")
    a, (p, r) = scores(tp, fp, fn), numbers(shown.prose)
    assert (p > a["p"]) == (r < a["r"])
    return a | {
        "lost": fp,
        "f_b": 2 / (1 / p + 1 / r),
        "limits": "equally",
        "advice": "filter B" if p > a["p"] else "filter A",
    }


@solves("case-diabetes-screening")
def screening(shown):
    tp, fp, fn, _tn = against_rest(pairs(shown), "positive")
    *_thresholds, found, alarms = numbers(shown.prose)
    high, low = scores(tp, fp, fn), scores(tp + found, fp + alarms, fn - found)
    assert low["p"] < high["p"]
    return high | {
        "p_low": low["p"],
        "r_low": low["r"],
        "meaning": "classes as ill",
        "advice": f"{alarms:g} more false alarms",
    }


@solves("case-customer-churn")
def churn(shown):
    tp, fp, fn, _tn = against_rest(pairs(shown), "positive")
    voucher, worth = numbers(shown.prose)
    gain = tp * worth / 4 - (tp + fp) * voucher
    return scores(tp, fp, fn) | {
        "flagged": tp + fp,
        "gain": gain,
        "meaning": "really cancel",
        "advice": verdict(gain > 0),
    }


@solves("case-weld-inspection")
def welds(shown):
    (tp,), (tn,) = labelled(shown).values()
    n, faulty, miss_cost, alarm_cost, by_eye = numbers(shown.prose)
    fn, fp = faulty - tp, n - faulty - tn
    cost = fn * miss_cost + fp * alarm_cost
    return scores(tp, fp, fn) | {
        "missed": fn,
        "alarms": fp,
        "cost": cost,
        "kinds": "type I (FP)",
        "advice": verdict(cost < by_eye),
    }


def against_ols(shown, size):
    """A table of OLS beside a penalised model, whose penalty sums `size` of each coefficient."""
    (_a, *ols, sse_ols, cv_ols), (a, *b, sse, cv) = zip(*labelled(shown).values(), strict=True)
    lam = figure(shown.prose, "λ =")
    penalty, loss_ols = lam * sum(map(size, b)), sse_ols + lam * sum(map(size, ols))
    assert sse_ols < sse < loss_ols - penalty
    assert cv < cv_ols
    return {
        "yhat": a + dot(b, numbers(shown.parts["yhat"])),
        "penalty": penalty,
        "loss": sse + penalty,
        "loss_ols": loss_ols,
        "saved": loss_ols - sse - penalty,
        "advice": f"{cv:.1f} against {cv_ols:.1f}",
    }


@solves("case-advertising-budget")
def advertising(shown):
    (gone,) = [name for name, (_ols, b) in labelled(shown).items() if b == 0]
    return against_ols(shown, abs) | {"zero": f"removed *{gone}*"}


@solves("case-flat-rents")
def rents(shown):
    ols, ridge = labelled(shown)["Rooms"]
    assert ols < 0 < ridge
    return against_ols(shown, lambda b: b * b) | {"cause": "multicollinearity"}


@solves("case-gene-panel")
def genes(shown):
    _a, (lam, *b, sse), (strong, *c, sse_c) = zip(*labelled(shown).values(), strict=True)
    cv_a, cv_c, *folds = numbers(shown.prose)
    kept, penalty = sum(map(bool, b)), lam * sum(map(abs, b))
    assert sum(map(bool, c)) == 1 < kept < len(b)
    return {
        "kept": kept,
        "penalty": penalty,
        "loss": sse + penalty,
        "loss_strong": sse_c + strong * sum(map(abs, c)),
        "validated": mean(folds),
        "effect": f"first {kept} remain",
        "advice": f"Model {min((cv_a, 'A'), (mean(folds), 'B'), (cv_c, 'C'))[1]},",
    }


@solves("case-wheat-yield")
def wheat(shown):
    (*x, y), (ols, ridge) = labelled(shown).values(), labelled(shown, 1).values()
    lam = figure(shown.prose, "λ =")

    def fitted(model):
        return [model[0] + dot(model[1:3], field) for field in zip(*x, strict=True)]

    def misfit(model):
        return sum((a - b) ** 2 for a, b in zip(y, fitted(model), strict=True))

    loss, loss_ols = (misfit(m) + lam * dot(m[1:3], m[1:3]) for m in (ridge, ols))
    assert misfit(ols) == figure(shown.prose, "squared errors")
    assert loss < loss_ols
    return {
        "first": fitted(ridge)[0],
        "misfit": misfit(ridge),
        "loss": loss,
        "loss_ols": loss_ols,
        "scaling": "unit",
        "advice": "Ridge, as" if ridge[3] < ols[3] else "OLS, as",
    }
