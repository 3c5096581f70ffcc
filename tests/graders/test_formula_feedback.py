"""What is said about a formula: feedback, the preview, and the faults of a key."""

import pytest

from examfit import graders
from examfit.graders.keys import FormulaKey, Mistake
from support.keys import (
    BY_INTERCEPT,
    COUNTS,
    DATA,
    INTERCEPT,
    LINE,
    MAE,
    PRECISION,
    RIDGE,
    RMSE,
    SLOPE,
    SPREAD,
    STEEP,
    TOTAL,
    X,
    positives,
    reals,
)


@pytest.mark.parametrize("answer", ["TP/(FN+TP)", "1 - FN/(TP+FN)"])
def test_a_mistake_is_named_in_any_form(answer):
    result = graders.grade(PRECISION, answer)
    assert (result.verdict, result.mistake) == ("wrong", "as-recall")
    assert result.feedback == "That is the recall."


def test_the_counter_example_is_small_and_true():
    assert graders.grade(MAE, "sum(abs(y_i - yhat_i))/(n - 1)").feedback == (
        r"For $y = (3,\, 2)$, $\hat{y} = (1,\, 5)$, yours gives $5$, and MAE gives $2.5$."
    )


@pytest.mark.parametrize(
    ("key", "answer", "said"),
    [
        (BY_INTERCEPT, "2*sum(y_i - a - b*x_i)", "The sign is wrong."),
        (BY_INTERCEPT, "-sum(y_i - a - b*x_i)", "$0.5$ times"),
        (SPREAD, "sqrt(v)/(3s)", r"$\frac{1}{3}$ times"),
        (MAE, "Σ|y-ŷ|", "$n$ times"),
        (TOTAL, "xbar", "A factor of $n$ is missing."),
        (STEEP, "70000x + 1", "off by the constant $1$"),
        (SLOPE, "Sxx/Sxy", "upside down"),
        (MAE, "abs(y_i - yhat_i)", "No sum runs over the index $i$"),
        (X, "sqrt(x)^2", "not defined"),
        (RMSE, "sqrt((sum(y - yhat))^2/n)", "Check the brackets"),
        (FormulaKey("sum(x)/(2*n)", DATA), "1/2*n Σx", "Check the brackets"),
        (X, "x + 1e-30", r"off by $1 \cdot 10^{-30}$"),
    ],
)
def test_feedback_names_the_pattern(key, answer, said):
    assert said in graders.grade(key, answer).feedback


@pytest.mark.parametrize(
    ("key", "answer", "position", "suggestion"),
    [
        (PRECISION, "TP/(TP+FPP)", 7, "FP"),
        (RIDGE, r"\frac{1}{n} + lamda", 14, "lambda"),
        (MAE, "Σ|yᵢ − yhta_i|", 7, "yhat"),
        (SPREAD, "sqr(v)/s", 0, "sqrt"),
    ],
)
def test_an_unknown_name_is_located_and_the_nearest_suggested(key, answer, position, suggestion):
    result = graders.grade(key, answer)
    assert result.position == position
    assert f"Did you mean `{suggestion}`?" in result.feedback


@pytest.mark.parametrize("answer", ["SSE", "keine Ahnung", "q"])
def test_a_name_that_is_not_close_is_not_suggested(answer):
    assert graders.grade(MAE, answer).feedback.endswith("Use these symbols: `y, yhat, n`.")


def test_a_number_that_is_used_as_a_vector_is_named():
    feedback = graders.grade(BY_INTERCEPT, "Σ(y_i - a - b x_i) + Σ|b_j|").feedback
    assert feedback == "`b` is a single number here, so it takes no index."


@pytest.mark.parametrize(
    ("written", "name", "left", "verdict"),
    [
        ("a - b", "", "y", "correct"),
        ("a - b", "", "ln y", "unreadable"),
        ("a - b", "ln y", "ln(y)", "correct"),
        ("a - b", "Prediction y", "ln y", "wrong"),
        ("a - b", "Gap g", "y", "unreadable"),
        ("a - b", "Gap g", "a", "wrong"),
        ("a - b", "", "a", "unreadable"),
        ("a = a - b", "Update", "a", "correct"),
    ],
)
def test_a_left_side_must_be_what_is_asked_for(written, name, left, verdict):
    key = FormulaKey(written, reals("a b y"), name=name)
    assert graders.grade(key, f"{left} = a - b").verdict == verdict


def test_an_unknown_word_is_quoted_whole():
    assert graders.grade(MAE, "mean|y_raw - yhat|").feedback.startswith("`y_raw` is not known")
    assert "functions are `sqrt, abs" in graders.grade(MAE, "median(|y - yhat|)").feedback


@pytest.mark.parametrize(
    ("key", "answer", "position", "quoted"),
    [
        (FormulaKey("sum(x)/(2*n)", DATA), "1/2n Σx", 2, "`2n` after `/`"),
        (FormulaKey("a/(b*c)", reals("a b c")), r"y = a/bc", 6, "`bc`"),
        (FormulaKey("exp(-b*x)", reals("b x")), "e^-bx", 2, "`-bx` after `^`"),
        (FormulaKey("1/(2*sqrt(x))", reals("x")), "1/2√x", 2, "`2√x`"),
        (INTERCEPT, ["a = (2Σy - 2bΣx)/2n"], 17, "`2n`"),
    ],
)
def test_missing_brackets_are_asked_for_where_they_decide(key, answer, position, quoted):
    result = graders.grade(key, answer)
    assert (result.verdict, result.position) == ("unreadable", position)
    assert result.feedback.startswith(quoted)
    assert "can be read in two ways" in result.feedback


def test_an_authors_divisor_must_be_clear():
    [fault] = graders.faults(FormulaKey("a/2b", reals("a b")))
    assert (fault.field, "two ways" in str(fault)) == ("answer", True)
    assert graders.faults(FormulaKey("1/(a - 1)b + e^{a}b + a^2b", reals("a b"))) == []


def test_too_much_work_is_undecided():
    answer = "Σ_i Σ_j Σ_k Σ_l Σ_m Σ_t (x_i + 0(x_j + x_k + x_l + x_m + x_t))/n^5"
    assert graders.grade(TOTAL, answer).verdict == "undecided"


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("1/2a", r"\frac{1}{2} a"),
        ("Σx_i y_i + b", r"\sum_{i=1}^{n} \left(x_i y_i\right) + b"),
        ("sum(x)^2", r"\left(\sum_{i=1}^{n} x_i\right)^{2}"),
        ("sum(x)*b", r"\left(\sum_{i=1}^{n} x_i\right) b"),
        ("Σx/Σy", r"\frac{\sum_{i=1}^{n} x_i}{\sum_{i=1}^{n} y_i}"),
        ("a-(b-xbar)*2", r"a - \left(b - \bar{x}\right) \cdot 2"),
        ("-a^2", "-a^{2}"),
        ("(-a)^2", r"\left(-a\right)^{2}"),
        ("ln 2a", r"\ln\left(2 a\right)"),
        ("2,500a", r"2.5 a \quad \mathrm{or} \quad 2500 a"),
    ],
)
def test_the_preview_shows_what_the_reading_implies(text, latex):
    assert graders.read(BY_INTERCEPT, text).latex == latex


@pytest.mark.parametrize(
    ("formula", "tidy"),
    [
        ("diff(sum((y_i - a - b*x_i)^2), a)", "-2*sum(y_i - a - b*x_i)"),
        ("diff(sum((y_i - a - b*x_i)^2), b)", "-2*sum(x_i*(y_i - a - b*x_i))"),
        ("diff(sum((y_i - b*x_i)^2)/(2*n) + a*b^2, b)", "-sum(x_i*(y_i - b*x_i))/n + 2*a*b"),
        ("diff(diff(sum((y_i - a - b*x_i)^2), a), a)", "2*n"),
        ("diff(sum(r_j^2), b)", "-2*sum(x_j*r_j)"),
        ("diff(log(1 + exp(a)), a)", "exp(a)/(1 + exp(a))"),
        ("diff(a^3, b)", "0"),
    ],
)
def test_a_derivative_is_worked_out_tidily(formula, tidy):
    key = FormulaKey(formula, LINE, {"r_i": "y_i - a - b*x_i"})
    assert graders.prepare(key).answer == graders.model_answer(key) == tidy
    assert graders.grade(key, tidy).verdict == "correct"


def test_symbols_say_how_to_type_them():
    assert graders.symbols(MAE) == [
        ("y_i", "y_i"),
        ("yhat_i", r"\hat{y}_i"),
        ("n", "n"),
        ("ybar", r"\bar{y}"),
    ]


def test_definitions_are_given_and_the_key_is_shown():
    key = FormulaKey("sum(z_i^2)", {**DATA, "s": "positive"}, {"z_i": "(x_i - xbar)/s"})
    assert graders.givens(key) == r"$z_i = \frac{x_i - \bar{x}}{s}$"
    assert graders.solution(key) == r"$$\sum_{i=1}^{n} z_i^{2}$$"


@pytest.mark.parametrize(
    ("key", "field"),
    [
        (FormulaKey("TP/(TP + X)", COUNTS), "answer"),
        (FormulaKey("x", {"x": "complex"}), "symbols.x"),
        (FormulaKey("x", {"x": "real", "2y": "real"}), "symbols.2y"),
        (FormulaKey("x", {"x": "vector(y)", "y": "vector(n)"}), "symbols.x"),
        (FormulaKey("u", reals("x"), {"u": "v", "v": "x"}), "where.u"),
        (FormulaKey("diff(sum(x), x)", DATA), "answer"),
        (FormulaKey("diff(" * 9 + "x^x^x" + ", x)" * 9, reals("x")), "answer"),
        (FormulaKey("x", reals("x"), mistakes=(Mistake("m", "x +", ""),)), "mistakes.m"),
    ],
)
def test_a_key_that_cannot_be_read_is_a_fault(key, field):
    with pytest.raises(graders.KeyFault) as raised:
        graders.prepare(key)
    assert raised.value.field == field
    assert [fault.field for fault in graders.faults(key)] == [field]


@pytest.mark.parametrize(
    ("key", "field"),
    [
        (FormulaKey("sqrt(-v)", positives("v")), "answer"),
        (FormulaKey("2x = x", reals("x")), "answer"),
        (FormulaKey("x", reals("x"), mistakes=(Mistake("m", "2x/2", ""),)), "mistakes.m"),
        (FormulaKey("b1", reals("b1 b_1")), "symbols.b_1"),
        (FormulaKey("b1", {"b": "vector(p)", "b1": "real"}), "symbols.b1"),
        (FormulaKey("xbar", {**DATA, "xbar": "real"}), "symbols.xbar"),
    ],
)
def test_check_finds_faults_in_a_readable_key(key, field):
    assert [fault.field for fault in graders.faults(key)] == [field]


def test_a_faulty_key_never_counts_against_the_student():
    assert graders.grade(FormulaKey("sqrt(-v)", positives("v")), "v").verdict == "undecided"
