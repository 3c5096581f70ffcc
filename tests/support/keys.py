"""Keys that the graders' tests share."""

from examfit.graders.keys import DerivationKey, FormulaKey, Mistake

COUNTS = dict.fromkeys(["TP", "FP", "FN", "TN"], "positive")
ERRORS = {"y": "vector(n)", "yhat": "vector(n)"}
DATA = {"x": "vector(n)", "y": "vector(n)"}
LINE = {**DATA, "a": "real", "b": "real"}
PENALTY = {**ERRORS, "beta": "vector(p)", "lambda": "positive"}
SPREADS = {
    "Sxy": "sum((x_i - xbar)*(y_i - ybar))",
    "Sxx": "sum((x_i - xbar)^2)",
    "Syy": "sum((y_i - ybar)^2)",
    "sx": "sqrt(Sxx/(n - 1))",
    "sy": "sqrt(Syy/(n - 1))",
}


def reals(names):
    return dict.fromkeys(names.split(), "real")


def positives(names):
    return dict.fromkeys(names.split(), "positive")


PRECISION = FormulaKey(
    "TP/(TP + FP)", COUNTS, mistakes=(Mistake("as-recall", "TP/(TP + FN)", "That is the recall."),)
)
MAE = FormulaKey("sum(abs(y_i - yhat_i))/n", ERRORS, name="MAE")
RMSE = FormulaKey("sqrt(sum((y_i - yhat_i)^2)/n)", ERRORS)
RIDGE = FormulaKey("sum((y_i - yhat_i)^2) + lambda*sum(beta_j^2)", PENALTY)
BY_INTERCEPT = FormulaKey("diff(sum((y_i - a - b*x_i)^2), a)", LINE)
SLOPE = FormulaKey("Sxy/Sxx", DATA, SPREADS)
X = FormulaKey("x", reals("x"))
TOTAL = FormulaKey("sum(x_i)", DATA)
SPREAD = FormulaKey("sqrt(v)/s", positives("v s"))
STEEP = FormulaKey("70000*x", reals("x"))

F1 = DerivationKey(
    "2*TP/(2*TP + FP + FN)",
    positives("TP FP FN"),
    "2*P*R/(P + R)",
    ("2/(1/P + 1/R)", "2/((TP + FP)/TP + (TP + FN)/TP)"),
    {"P": "TP/(TP + FP)", "R": "TP/(TP + FN)"},
)
INTERCEPT = DerivationKey(
    "a = ybar - b*xbar",
    LINE,
    "sum(y_i - a - b*x_i) = 0",
    ("sum(y_i) - n*a - b*sum(x_i) = 0",),
    solve_for="a",
    mistakes=(Mistake("no-n", "sum(y_i) - a - b*sum(x_i) = 0", "Σa is n·a."),),
)
