"""Matrices, products, extremes and narrow domains, on textbook formulas (model-labelled)."""

from random import Random

import numpy as np
import pytest

from examfit import graders
from examfit.graders import notation
from examfit.graders.derivation import DerivationKey
from examfit.graders.formula import FormulaKey
from examfit.graders.maths import matrix, points
from examfit.graders.maths.evaluate import evaluate
from examfit.graders.maths.plain import plain

DATA = {"X": "matrix(n,p)", "y": "vector(n)", "b": "vector(p)", "lambda": "positive"}
SQUARE = {"A": "matrix(n,n)", "B": "matrix(n,n)", "x": "vector(n)"}
LOGISTIC = {"X": "matrix(n,d)", "y": "binary(n)", "w": "vector(d)"}
LABELS = {"y": "binary(n)", "p": "probabilities(n)"}
COIN = {"n": "integer", "k": "integer", "p": "probability"}

# Symbols, the key, right answers and wrong ones. Those are set apart by " & ".
TEXTBOOK = {
    "least squares": (
        DATA,
        "(X^T X)^-1 X^T y",
        r"b̂ = (X'X)⁻¹X'y & inv(X.T @ X) @ X.T @ y & np.linalg.solve(X.T @ X, X.T @ y)"
        r" & (XtX)^-1 Xty & solve(t(X) %*% X) %*% t(X) %*% y & inv(X.T.dot(X)).dot(X.T).dot(y)"
        r" & \left(\mathbf{X}^{\mathsf{T}}\mathbf{X}\right)^{-1}\mathbf{X}^{\top}\mathbf{y}"
        r" & (X^TX)^{-1}X^Ty & inv(X'*X)*X'*y & (sum_i x_i x_i^T)^-1 sum_i x_i y_i",
        "X^T y & (X^T X) X^T y & (X^T X)^-2 X^T y & (X^T X)^-1 X^T & y^T X (X^T X)^-1",
    ),
    "ridge": (
        DATA,
        "(X^T X + lambda I)^-1 X^T y",
        r"X^T (X X^T + λI)^-1 y & (λ I_p + X'X)^(-1) X'y & inv(X.T@X + lambda*np.eye(p)) @ X.T @ y"
        r" & (X^\top X + \lambda \mathbf{I}_{p})^{-1} X^\top y",
        "(X'X - λI)^-1 X'y & (X'X + nλI)^-1 X'y & (X'X + λ²I)^-1 X'y & ((X'X)^-1 + λI) X'y",
    ),
    "ridge loss": (
        DATA,
        "||y - X b||^2 + lambda ||b||^2",
        r"(y-Xb)'(y-Xb) + λ b'b & np.sum((y - X @ b)**2) + lambda * b @ b & |y - Xb|² + λ|b|²"
        r" & Σ(y_i - x_i^T b)² + λΣ b_j² & \|y - Xb\|_2^2 + \lambda \|b\|_2^2"
        r" & \sum_i (y_i - \sum_j X_{ij} b_j)^2 + \lambda \sum_j b_j^2"
        r" & Σ (y - Xb)_i^2 + λ b·b & min_b ‖y - Xb‖² + λ‖b‖²",
        "‖y - Xb‖ + λ‖b‖² & ‖y - Xb‖² + λ‖b‖_1 & ‖y - Xb‖²/n + λ‖b‖² & (y - Xb)(y - Xb)",
    ),
    "hat matrix": (
        DATA,
        "X (X^T X)^-1 X^T",
        "H = X(X'X)^-1X' & X @ inv(X.T @ X) @ X.T & (X (X'X)^-1 X')^2",
        "I & X X^T & (X'X)^-1 X' & I - X(X'X)^-1X'",
    ),
    "degrees of freedom": (DATA, "tr(I - X (X^T X)^-1 X^T)", "n - p", "n - 1 & n - 2 & p & 1"),
    "residuals": (DATA, "y - X b", "-(Xb - y) & y_i - x_i^T b & y - b @ X.T", "Xb - y & y & 0"),
    "gradient": (
        DATA,
        "-2 X^T (y - X b) + 2 lambda b",
        r"2(X'X + λI)b - 2X'y & \nabla_b L = 2X^T(Xb - y) + 2\lambda b",
        "2X'(y - Xb) + 2λb & -2X'(y - Xb) + λb & -2X'(y - Xb) + 2λ",
    ),
    "logistic gradient": (
        LOGISTIC,
        "X^T (1/(1 + exp(-X w)) - y)",
        "X.T @ (np.exp(X @ w)/(1 + np.exp(X @ w)) - y) & Σ (1/(1 + e^(-w^T x_i)) - y_i) x_i",
        "X^T (y - 1/(1 + exp(-X w))) & X^T (1/(1 + exp(X w)) - y)",
    ),
    "order": (SQUARE, "(A B)^-1", "B^-1 A^-1 & inv(B) @ inv(A)", "A^-1 B^-1 & (BA)^-1"),
    "quadratic form": (SQUARE, "(A + A^T) x", "Ax + A'x", "2Ax"),
    "determinant": (SQUARE, "det(A B)", r"\det(B)\det(A) & |A| |B|", "det(A) + det(B)"),
    "gini": ({"p": "shares(K)"}, "1 - sum(p_k^2)", "Σ p_k(1 - p_k)", "2 p_1 p_2 & 1 - max(p)"),
    "error rate": ({"p": "shares(K)"}, "1 - max_k p_k", "min(1 - p_k) & 1 - p.max()", "min(p)"),
    "entropy": (
        {"p": "shares(K)"},
        "-sum(p_k log2(p_k))",
        r"\sum_{k=1}^K p_k \log_2 \frac{1}{p_k} & -log2(∏ p_k^p_k)",
        "-Σ p_k ln(p_k) & Σ p_k log2(p_k)",
    ),
    "log loss": (
        LABELS,
        "-1/n sum(y_i ln(p_i) + (1 - y_i) ln(1 - p_i))",
        "-mean(ln(1 - |y_i - p_i|)) & -ln(Π p_i^y_i (1-p_i)^(1-y_i))/n"
        " & -np.mean(y*np.log(p) + (1-y)*np.log(1-p))",
        "-1/n Σ y_i ln(p_i) & -1/n Σ(y_i ln(1 - p_i) + (1 - y_i) ln(p_i))",
    ),
    "one label": (
        {"y": "binary", "p": "probability"},
        "p^y (1 - p)^(1 - y)",
        "y p + (1 - y)(1 - p)",
        "p & 1 - p & p^y",
    ),
    "bernoulli": (
        {"y": "binary(n)", "p": "probability"},
        "prod(p^y_i (1 - p)^(1 - y_i))",
        "p^(Σy_i) (1-p)^(n - Σy_i) & np.prod(p**y * (1-p)**(1-y))",
        "p^n (1-p)^(n - Σy_i) & Σ p^y_i (1-p)^(1-y_i)",
    ),
    "poisson": (
        {"x": "counts(n)", "lambda": "positive"},
        "prod(lambda^x_i exp(-lambda)/x_i!)",
        r"e^{-n\lambda} \frac{\lambda^{\sum x_i}}{\prod x_i!} & exp(-nλ) ∏ λ^x_i / ∏ x_i!",
        "exp(-λ) λ^(Σx_i)/∏ x_i! & exp(-nλ) λ^(Σx_i)/(Σx_i)!",
    ),
    "hinge": (
        {"y": "vector(n)", "f": "vector(n)"},
        "mean(max(0, 1 - y_i f_i))",
        r"1/n Σ max(0,1-y_i f_i) & np.maximum(0, 1 - y*f).mean() & Σ(1 - y_i f_i)_+ / n"
        r" & L = \frac1n \sum_i \max\{1 - y_i f_i, 0\} & -mean(min(0; y_i f_i - 1))",
        "max(0, 1 - mean(y_i f_i)) & mean(max(0, -y_i f_i)) & mean(min(0, 1 - y_i f_i))",
    ),
    "soft threshold": (
        {"z": "real", "lambda": "positive"},
        "sign(z) max(|z| - lambda, 0)",
        r"\operatorname{sgn}(z)(|z| - \lambda)_+ & z max(0; 1 - λ/|z|) & z - max(-λ, min(z, λ))",
        "sign(z)(|z| - λ) & max(z - λ, 0) & sign(z) max(|z| - λ/2, 0) & b = min(z, λ)",
    ),
    "min-max scaling": (
        {"x": "vector(n)"},
        "(x_i - min(x))/(max(x) - min(x))",
        "(x - x.min())/(x.max() - x.min()) & 1 - (max_j x_j - x_i)/(max(x) - min(x))",
        "x_i/max(x) & (x_i - min(x))/max(x)",
    ),
    "binomial": (
        COIN,
        "binom(n, k) p^k (1 - p)^(n - k)",
        r"n!/(k!(n-k)!) p^k (1-p)^(n-k) & \binom{n}{n-k} p^k (1-p)^{n-k} & C(n,k) p^k (1-p)^(n-k)"
        r" & {n \choose k} p^k (1-p)^{n-k} & (n über k) p^k (1-p)^(n-k)"
        r" & math.comb(n, k) * p**k * (1-p)**(n-k)",
        "p^k (1-p)^(n-k) & n!/k! p^k (1-p)^(n-k) & binom(n, k) p^(n-k) (1-p)^k"
        " & binom(k, n) p^k (1-p)^(n-k)",
    ),
    "pascal": (COIN, "binom(n, k)", "binom(n-1, k-1) + binom(n-1, k)", "n!/(n-k)! & n^k/k!"),
}


@pytest.mark.parametrize("name", TEXTBOOK)
def test_textbook_formulas(name):
    symbols, formula, right, wrong = TEXTBOOK[name]
    key = FormulaKey(formula, symbols)
    assert not graders.faults(key)
    expected = dict.fromkeys([formula, *right.split(" & ")], "correct")
    expected |= dict.fromkeys(wrong.split(" & "), "wrong")
    assert {answer: graders.grade(key, answer).verdict for answer in expected} == expected


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("X y", "multiplies a matrix (n×p) by a vector (n×1)"),
        ("X^-1 y", "needs a square matrix, and has a matrix (n×p)"),
        ("(X'X + λ)^-1 X'y", "adds or equates a matrix (p×p) and a number"),
        ("(X'X)^-1' X'y", "sum of elements"),
        ("X'y/(X'X)", "cannot divide by a matrix"),
        ("(X'X + λ I_n)^-1 X'y", "a matrix (p×p) and a matrix (n×n)"),
        (
            "X (X'X)^-1 X'y",
            "Yours gives a vector (n×1), and the right formula gives a vector (p×1)",
        ),
    ],
)
def test_shapes_that_do_not_fit_are_named(answer, said):
    result = graders.grade(FormulaKey("(X^T X)^-1 X^T y", DATA), answer)
    assert result.score == 0
    assert said in result.feedback


def test_a_counter_example_has_a_small_matrix():
    feedback = graders.grade(FormulaKey("(X^T X)^-1 X^T y", DATA), "X'y").feedback
    rows = feedback.split("pmatrix}")[1].split(r"\\")
    assert [row.count("&") + 1 for row in rows] == [2, 2, 2]


def test_every_point_lies_inside_the_domains():
    symbols = {"s": "shares(K)", "c": "counts(n)", "q": "probability", **LABELS}
    setting = notation.setting(FormulaKey("q", symbols))
    kinds = (points.simple, points.moderate, points.extreme, points.halves)
    drawn = [kind(setting, turn) for kind in kinds for turn in range(20)]
    drawn += [near for point in drawn[::7] for near in points.round_towards(setting, point)]
    for point in drawn + [points.nudged(setting, point) for point in drawn]:
        values = point.values
        assert sum(values["s"]) == 1
        assert all(0 < v < 1 for v in (*values["s"], *values["p"], values["q"]))
        assert set(values["y"]) <= {0, 1}
        assert all(v >= 0 and v.denominator == 1 for v in values["c"])


def test_a_defined_matrix_can_be_used_and_a_wide_one_is_drawn_where_it_must_be():
    key = FormulaKey("(I - H) y", DATA, {"H": "X (X^T X)^-1 X^T", "e": "y - H y"})
    assert graders.grade(key, "y - X (X'X)^-1 X' y").verdict == "correct"
    assert graders.grade(key, "e_i").verdict == "correct"
    shortest = FormulaKey("X^T (X X^T)^-1 y", DATA)
    assert graders.grade(shortest, "((X X')^-1 X)' y").verdict == "correct"
    assert graders.grade(shortest, "X' y").verdict == "wrong"


RIDGE = DerivationKey(
    "b = (X^T X + lambda I)^-1 X^T y",
    DATA,
    "-2 X^T (y - X b) + 2 lambda b = 0",
    ("X^T X b + lambda b = X^T y", "(X^T X + lambda I) b = X^T y"),
    solve_for="b",
)
EXPANDED = DerivationKey(
    "y^T y - 2 b^T X^T y + b^T X^T X b",
    DATA,
    "(y - X b)^T (y - X b)",
    ("y^T y - y^T X b - b^T X^T y + b^T X^T X b",),
)
SCORE = DerivationKey(
    "p = ybar",
    {"y": "binary(n)", "p": "probability"},
    "diff(sum(y_i ln(p) + (1 - y_i) ln(1 - p)), p) = 0",
    ("(1 - p) sum(y_i) = p (n - sum(y_i))",),
    solve_for="p",
)
GOAL = "b = (X'X + λI)^-1 X'y"


@pytest.mark.parametrize(
    ("key", "lines", "verdict", "line"),
    [
        (RIDGE, ["X'Xb + λb = X'y", "b̂ = inv(X.T @ X + λI) @ X.T @ y"], "correct", None),
        (RIDGE, ["A = X'X + λI", "A b = X'y", "b = A^-1 X'y", GOAL], "correct", None),
        (RIDGE, ["(Xb)' = b'X'", "X'Xb + λb = X'y", GOAL], "correct", None),
        (RIDGE, [GOAL], "partial", None),
        (RIDGE, ["X'Xb + λb = X'y", "b = (X'X + λI)^-1 I X'y"], "partial", None),
        (RIDGE, ["X'Xb - λb = X'y", GOAL], "wrong", 1),
        (RIDGE, ["y'X(X'X + λI)b = y'XX'y", GOAL], "wrong", 1),  # it has other solutions
        (RIDGE, ["(X'X + λ) b = X'y", GOAL], "unreadable", 1),
        (RIDGE, ["X b = X'y", GOAL], "unreadable", 1),
        (EXPANDED, ["(y' - b'X')(y - Xb)", "y'y - 2y'Xb + b'X'Xb"], "correct", None),
        (EXPANDED, ["y'y - y'Xb - b'X'y + b'X'Xb"], "partial", None),
        (EXPANDED, ["y'y - b'X'Xb"], "wrong", 1),
        (SCORE, ["Σy_i/p = (n - Σy_i)/(1 - p)", "Σy_i = n p", "p = Σy_i/n"], "correct", None),
    ],
)
def test_derivations(key, lines, verdict, line):
    key = graders.prepare(key)
    result = graders.grade(key, lines)
    assert (result.verdict, result.line) == (verdict, line), result.feedback
    assert not graders.faults(key)


@pytest.mark.parametrize("label", ["SSE", "L(a, b)"])
def test_a_derivative_under_the_name_of_its_function_is_asked_about(label):
    symbols = {"x": "vector(n)", "y": "vector(n)", "a": "real", "b": "real"}
    slope = "-2 sum(y_i - a - b x_i)"
    start, step = "diff(sum((y_i - a - b x_i)^2), a)", "sum(2 (y_i - a - b x_i) (-1))"
    key = graders.prepare(DerivationKey(slope, symbols, start, (step,)))
    loss = f"{label} = sum((y_i - a - b x_i)^2)"
    for before in ([step], [loss, step]):
        assert graders.grade(key, [*before, f"{label} = {slope}"]).verdict != "correct"
        assert graders.grade(key, [*before, f"∂{label}/∂a = {slope}"]).verdict == "correct"


LEAVES = {"np": "X", "n1": "y", "p1": "b", "11": "lambda"}


def grown(random, size, depth):
    """A formula with these rows and columns, as typed and as numpy."""
    rows, columns = size
    if depth <= 0 and size in LEAVES:
        return LEAVES[size], f"v[{LEAVES[size]!r}]"
    way = random.choice("+*T/") if depth > 0 else "T" if columns + rows in LEAVES else "*"
    if way == "T":
        text, code = grown(random, columns + rows, depth - 1)
        return f"({text})" + random.choice(["'", "^T", ".T", "ᵀ", r"^\top "]), f"({code}).T"
    if way == "+":
        (a, u), (b, w) = (grown(random, size, depth - 1) for _side in "ab")
        return f"({a} - {b})", f"({u} - {w})"
    if way == "/" and rows == columns:
        text, code = grown(random, rows + "n", depth - 2)
        regular = f"({text})({text})' + {'1' if rows == '1' else 'I'}"
        inverse = random.choice(["inv({})", "({})^-1", "({})⁻¹"]).format(regular)
        return inverse, f"np.linalg.inv(({code}) @ ({code}).T + np.eye(len({code})))"
    inner = random.choice([k for k in "np1" if depth > 0 or k not in size])
    (a, u), (b, w) = (
        grown(random, rows + inner, depth - 1),
        grown(random, inner + columns, depth - 1),
    )
    return f"({a}){random.choice(['', '*', ' '])}({b})", f"({u}) @ ({w})"


def test_random_formulas_agree_with_numpy():
    random, verdicts = Random(7), []
    setting = notation.setting(FormulaKey("y", DATA))
    point = points.moderate(setting, 1)
    values = {
        "X": np.array(point.values["X"].rows, float),
        **{
            name: np.array(point.values[name], float).reshape(-1, 1)
            for name in ("y", "b", "lambda")
        },
    }
    for _case in range(40):
        size = random.choice(["11", "n1", "p1", "pp", "np", "1n"])
        (text, code), (other, other_code) = (grown(random, size, 2) for _formula in "ab")
        expected, theirs = (eval(c, {"np": np, "v": values}) for c in (code, other_code))  # noqa: S307
        [read] = setting.written(text, "answer")
        found = np.array(matrix.entries(evaluate(read, point)), float)
        assert np.allclose(found, expected.ravel()), text
        key = FormulaKey(text, DATA)
        assert graders.grade(key, f"2({plain(read.tree)})/2").verdict == "correct", text
        verdicts.append(graders.grade(key, other).verdict)
        assert verdicts[-1] == ("correct" if np.allclose(expected, theirs) else "wrong"), other
    assert verdicts.count("wrong") > 25
