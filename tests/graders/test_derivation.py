import pytest
from msgspec.structs import replace

from examfit import graders
from examfit.graders.keys import DerivationKey, Mistake
from support.keys import DATA, F1, INTERCEPT, LINE, SPREADS, positives, reals

HARMONIC = DerivationKey("2*P*R/(P + R)", positives("P R"), "2/(1/P + 1/R)", ("2/((R + P)/(P*R))",))
BY_SLOPE = DerivationKey(
    "-2*sum(x_i*(y_i - a - b*x_i))",
    LINE,
    "diff(sum((y_i - a - b*x_i)^2), b)",
    ("sum(2*(y_i - a - b*x_i)*(-x_i))",),
)
SLOPE = DerivationKey(
    "b = sum((x_i - xbar)*(y_i - ybar))/sum((x_i - xbar)^2)",
    LINE,
    "sum(x_i*(y_i - a - b*x_i)) = 0",
    (
        "sum(x_i*(y_i - ybar + b*xbar - b*x_i)) = 0",
        "sum(x_i*(y_i - ybar)) = b*sum(x_i*(x_i - xbar))",
    ),
    {"a": "ybar - b*xbar"},
    "b",
)
RESIDUALS = DerivationKey(
    "0",
    {**DATA, "b": "real"},
    "sum(e_i)",
    ("sum(y_i) - n*a - b*sum(x_i)", "n*ybar - n*(ybar - b*xbar) - b*n*xbar"),
    {"a": "ybar - b*xbar", "e_i": "y_i - a - b*x_i"},
)
RIDGE = DerivationKey(
    "sum(x_i*y_i)/(sum(x_i^2) + lambda)",
    {**DATA, "b": "real", "lambda": "positive"},
    "diff(sum((y_i - b*x_i)^2) + lambda*b^2, b) = 0",
    ("-2*sum(x_i*y_i) + 2*b*sum(x_i^2) + 2*lambda*b = 0", "b*(sum(x_i^2) + lambda) = sum(x_i*y_i)"),
    solve_for="b",
)
BETA = DerivationKey(
    "Sxy/sqrt(Sxx*Syy)",
    DATA,
    "b*sx/sy",
    ("Sxy/Sxx*sqrt(Sxx/(n - 1))/sqrt(Syy/(n - 1))", "Sxy/Sxx*sqrt(Sxx)/sqrt(Syy)"),
    {**SPREADS, "b": "Sxy/Sxx"},
)
STANDARDISED = DerivationKey(
    "b*s",
    {**DATA, "s": "positive"},
    "sum(z_i*(y_i - ybar))/sum(z_i^2)",
    ("(Sxy/s)/(Sxx/s^2)", "s*Sxy/Sxx"),
    {**SPREADS, "b": "Sxy/Sxx", "z_i": "(x_i - xbar)/s"},
)
LOGIT = DerivationKey(
    "z = log(p/(1 - p))",
    {"p": "positive", "z": "real"},
    "p = 1/(1 + exp(-z))",
    ("exp(-z) = 1/p - 1",),
    solve_for="z",
)
ROOT = DerivationKey("s = sqrt(v)", positives("s v"), "s^2 = v", solve_for="s")
GROWTH = DerivationKey("(a - b)/(b*c)", positives("a b c"), "a*a/(a*b*c) - c/(c*c)")
COURSE = [
    F1,
    HARMONIC,
    BY_SLOPE,
    INTERCEPT,
    SLOPE,
    RESIDUALS,
    RIDGE,
    BETA,
    STANDARDISED,
    LOGIT,
    ROOT,
]


@pytest.mark.parametrize("key", COURSE, ids=lambda key: key.start)
def test_a_model_solution_is_sound_and_hints_lead_through_it(key):
    prepared = graders.prepare(key)
    assert graders.faults(key) == graders.faults(prepared) == []
    assert graders.prepare(prepared) == prepared
    lines = []
    while hint := graders.next_step(prepared, lines):
        assert hint not in lines
        lines.append(hint)
        assert graders.grade(prepared, lines).line is None
    assert lines == graders.model_answer(prepared)[: len(lines)]
    assert graders.grade(prepared, lines).verdict == "correct"
    assert graders.grade(prepared, graders.model_answer(prepared)).verdict == "correct"


@pytest.mark.parametrize(
    ("key", "lines"),
    [
        (F1, ["2/(1/P + 1/R)", "= 2/((TP+FP)/TP + (TP+FN)/TP)", "= 2TP/(2TP+FP+FN)"]),
        (F1, ["2*TP^2/(TP*(TP+FN) + TP*(TP+FP))", "TP/(TP + (FP+FN)/2)"]),
        (F1, ["F1 = 2PR/(P+R) = 2/(1/P + 1/R) = TP/(TP + 1/2 FP + 1/2 FN)"]),
        (F1, "2/(1/P + 1/R)\r\n\r\n2TP/(2TP+FP+FN)\n"),
        (HARMONIC, ["2/((P+R)/(RP))", "2RP/(R+P)"]),
        (BY_SLOPE, ["∂SSE/∂b = Σ2(a + bx_i - y_i)x_i = 2Σ(a + bx_i - y_i)x_i"]),
        (INTERCEPT, ["Σy_i − n a − bΣx_i = 0", "n*a = sum(y_i) - b*sum(x_i)", "a = ȳ − b x̄"]),
        (INTERCEPT, ["⇔ Σy - Σa - Σbx = 0", "=> (Σy - bΣx)/n = a"]),
        (INTERCEPT, ["∂SSE/∂a = -2Σ(y - a - bx) = 0", "a = Σy/n - bΣx/n = ȳ - bx̄"]),
        (INTERCEPT, ["aΣx/Σx = ȳ - bx̄", "(ȳ - bx̄)/a = 1", "(n-2)a = (n-2)(ȳ - bx̄)", "a = ȳ - bx̄"]),
        (
            INTERCEPT,
            ["a^3 = (ȳ - bx̄)^3", "exp(a) = exp(ȳ - bx̄)", "(a - ȳ + bx̄)^2 = 0", "a = ȳ - bx̄"],
        ),
        (SLOPE, ["Σxy - aΣx - bΣx² = 0", "b = (Σxy - n x̄ ȳ)/(Σx² - n x̄²)"]),
        (RESIDUALS, ["Σy - na - bΣx", "= 0"]),
        (BETA, ["Sxy/Sxx √(Sxx/Syy)", "Sxy/(√Sxx √Syy)"]),
        (LOGIT, ["1 + e^-z = 1/p", "-z = ln(1/p - 1)", "z = ln p - ln(1-p)"]),
        (ROOT, ["s^4 = v^2", "s = v^0.5"]),
    ],
)
def test_any_valid_route_counts(key, lines):
    result = graders.grade(graders.prepare(key), lines)
    assert (result.verdict, result.score, result.line) == ("correct", 1, None), result.feedback


@pytest.mark.parametrize(
    ("key", "lines", "line", "said"),
    [
        (F1, ["2/(1/P + 1/R)", "2/((TP+FP+FN)/TP)", "2TP/(TP+FP+FN)"], 2, "the line before gives"),
        (F1, ["", "2/(1/P + 1/R) = 2(P + R) = 2TP/(2TP+FP+FN)"], 2, "yours gives"),
        (F1, ["PR/(P+R)", "2TP/(2TP+FP+FN)"], 1, "$0.5$ times"),
        (
            INTERCEPT,
            ["sum(y_i) - a - b*sum(x_i) = 0", "a = sum(y_i) - b*sum(x_i)"],
            1,
            "Σa is n·a.",
        ),
        (INTERCEPT, ["a = ȳ + bx̄"], 1, "your sides are"),
        (INTERCEPT, ["a = ȳ - bx̄ + 1e-40"], 1, "close, but not the same"),
        (INTERCEPT, ["a = ȳ - bx̄ + exp(-10^4)"], 1, "solution"),
        (INTERCEPT, ["a = y_i - b x_i"], 1, "your sides are"),
        (INTERCEPT, ["a = ȳ - bx̄ = 0"], 1, "your sides are"),
        (INTERCEPT, ["a = sqrt(ȳ - bx̄)^2"], 1, "not defined"),
        (INTERCEPT, ["aΣ(y - a - bx) = 0"], 1, "also has $a = 0$"),
        (INTERCEPT, ["a^2 = (ȳ - bx̄)^2"], 1, "also has"),
        (INTERCEPT, ["|a| = |ȳ - bx̄|"], 1, "also has"),
        (INTERCEPT, ["(a - 17b)^2 (a - ȳ + bx̄) = 0"], 1, "also has"),
        (INTERCEPT, ["(a² - 2)(a - ȳ + bx̄) = 0"], 1, "also has"),
        (INTERCEPT, ["(exp(a) - 77)(a - ȳ + bx̄) = 0"], 1, "also has"),
        (INTERCEPT, ["(b + |b|)(a - ȳ + bx̄) = 0"], 1, "also has"),
        (RIDGE, ["bΣx² = Σxy"], 1, "your sides are"),
        (ROOT, ["s = -sqrt(v)"], 1, "your sides are"),
    ],
)
def test_the_first_line_that_does_not_follow_is_named(key, lines, line, said):
    result = graders.grade(key, lines)
    assert result.verdict in ("partial", "wrong"), result.feedback
    assert result.line == line
    assert said in result.feedback


def multiplied(factor):
    return [f"({factor})*(a - ȳ + bx̄) = 0", f"({factor})*a = ({factor})*(ȳ - bx̄)"]


@pytest.mark.parametrize(
    ("factor", "root"),
    [
        ("(a - 1.3)^2 e^a", "1.3"),
        ("(a - 40)^2 e^a", "40"),
        ("|a - 4.1|", "4.1"),
        ("(exp(a) - 77)^2", "4.344"),
        ("(a^2 - 2)^2 e^a", "1.414"),
        ("a^2 - 2 sqrt(3) a + 3", "1.732"),
        ("exp(a - 1.7) - a + 0.7", "1.7"),
        ("ln(1 + (a - 6.5)^2)", "6.5"),
        ("(a - 3.5)(a - 4.5) sqrt(2)", ".5"),
        ("(a - 1e9) pi", "1000000000"),
    ],
)
def test_a_solution_is_gained_also_where_the_sides_only_touch(factor, root):
    for line in multiplied(factor):
        result = graders.grade(INTERCEPT, [line])
        assert result.line == 1
        assert root in result.feedback.split("also has")[1]


@pytest.mark.parametrize(
    "factor",
    [
        "exp(-a^2)",
        "|a - 1| + 1e-30",
        "((a - 4)^2 + 1e-9) e^a",
        "exp(100(a - 4)^2)",
        "exp(a - 1.7) - a + 0.701",
        "e^a/(a - 1.3)^2",
        "a^2/|a|",
        "pi (a - 4.1)^3/(a - 4.1)",
    ],
)
def test_a_valley_a_pole_or_a_gap_is_no_solution(factor):
    for line in multiplied(factor):
        assert graders.grade(INTERCEPT, [line, "a = ȳ - bx̄"]).verdict == "correct"


@pytest.mark.parametrize(
    ("key", "lines"),
    [
        (F1, ["2PR/(P+R)"]),
        (F1, ["2RP/(R+P)", "4PR/(2P+2R)", "2PR/(P+R) + TP - TP", "2PR/(P+R)*FP/FP"]),
        (HARMONIC, ["2/(1/R + 1/P)"]),
        (HARMONIC, ["1/(0.5/P + 0.5/R) + 0"]),
        (HARMONIC, ["2/(P^-1 + R^-1)"]),
        (INTERCEPT, ["0 = Σ(y - a - bx)"]),
        (RESIDUALS, ["Σe"]),
        (INTERCEPT, ["0 = 0", "a = a", "Σy = nȳ"]),
        (SLOPE, ["a = ȳ - bx̄"]),
    ],
)
def test_restating_or_padding_the_start_earns_nothing(key, lines):
    result = graders.grade(key, lines)
    assert (result.verdict, result.score, result.line) == ("wrong", 0, None)


@pytest.mark.parametrize(
    ("key", "lines"),
    [
        (F1, ["2/(1/P + 1/R)"]),
        (F1, ["2/((TP+FP)/TP + (TP+FN)/TP)"]),
        (F1, ["2*TP^2/(TP*(TP+FN) + TP*(TP+FP))"]),
        (F1, ["2TP/(2TP+FP+FN)", "2/(1/P + 1/R)"]),
        (INTERCEPT, ["na = Σy - bΣx"]),
        (SLOPE, ["b = (Σxy - aΣx)/Σx²"]),
        (RESIDUALS, ["nȳ - nȳ"]),
        (HARMONIC, ["2P/(P/P + P/R)"]),
        (STANDARDISED, ["s Sxy/Sxx"]),
    ],
)
def test_valid_lines_short_of_the_goal_earn_part(key, lines):
    result = graders.grade(key, lines)
    assert (result.verdict, result.line) == ("partial", None)
    assert 0 < result.score < 1


@pytest.mark.parametrize(
    ("key", "line"),
    [
        (HARMONIC, "2/((P+R)/(PR))"),
        (HARMONIC, "1/((P+R)/(2PR))"),
        (HARMONIC, "((P+R)/(2PR))^-1"),
        (HARMONIC, "2/((P+R)(PR)^-1)"),
        (HARMONIC, "2R/(1 + R/P)"),
        (F1, "2/((2*TP+FP+FN)/TP)"),
        (F1, "2/(2 + (FP+FN)/TP)"),
        (GROWTH, "(a/b - 1)/c"),
    ],
)
def test_a_double_fraction_is_short_of_the_goal(key, line):
    key = replace(key, start="1/((1/P + 1/R)/2)") if key is HARMONIC else key
    result = graders.grade(key, [line])
    assert result.verdict != "correct"
    assert (result.line, "not yet in the form" in result.feedback) == (None, True)
    assert graders.next_step(key, [line]) is not None
    assert graders.grade(key, [line, key.answer]).verdict == "correct"


@pytest.mark.parametrize(
    ("key", "line"),
    [
        (F1, "TP/(TP + (FP+FN)/2)"),
        (F1, "TP/(TP + 1/2*(FP+FN))"),
        (F1, "2TP(2TP+FP+FN)^-1"),
        (HARMONIC, "2P/(P+R)*R"),
        (GROWTH, "(a - b)/b/c"),
        (replace(GROWTH, answer="(a/b - 1)/c"), "(-1 + a/b)/c"),
    ],
)
def test_halves_chained_divisions_and_the_keys_own_tiers_are_finished(key, line):
    assert graders.grade(key, [*key.steps, line]).verdict == "correct"


def test_feedback_says_what_the_goal_does_without():
    assert "without $P$, $R$" in graders.grade(F1, ["2/(1/P + 1/R)"]).feedback


def test_credit_grows_with_progress_and_survives_a_later_slip():
    lines = graders.model_answer(F1)
    scores = [graders.grade(F1, lines[:count]).score for count in (1, 2, 3)]
    assert scores == pytest.approx([1 / 3, 2 / 3, 1])
    assert graders.grade(F1, [*lines[:2], "TP"]).score == scores[1]


@pytest.mark.parametrize(
    ("key", "lines", "line"),
    [
        (F1, ["2/(1/P + 1/R)", "2/(Q"], 2),
        (INTERCEPT, ["ybar - b*xbar"], 1),
        (F1, [], None),
        (F1, ["", " "], None),
        (F1, ["2PR/(P+R)"] * 51, None),
    ],
)
def test_an_unreadable_line_is_named(key, lines, line):
    result = graders.grade(key, lines)
    assert (result.verdict, result.line) == ("unreadable", line)


def test_a_mistake_is_recognised_in_any_arrangement():
    assert graders.grade(INTERCEPT, ["a = Σy - bΣx"]).mistake == "no-n"
    key = replace(F1, mistakes=(Mistake("mean", "(P + R)/2", "Not the plain mean."),))
    assert graders.grade(key, ["P/2 + R/2"]).mistake == "mean"


def test_a_hint_picks_up_from_the_students_own_route():
    assert graders.next_step(F1, ["nonsense"]) == F1.steps[0]
    assert graders.next_step(F1, ["2/((FN+TP)/TP + (FP+TP)/TP)"]) == F1.answer
    assert graders.next_step(F1, ["2/(1/P + 1/R)", "2TP/(2TP+FP+FN)"]) is None


def test_after_the_goal_alone_the_hints_lead_through_the_steps():
    lines = ["2TP/(2TP+FP+FN)"]
    assert graders.grade(F1, lines).score == 0.5
    while hint := graders.next_step(F1, lines):
        lines.append(hint)
    assert lines[1:] == graders.model_answer(F1)


def test_a_line_is_read_with_the_names_before_it_and_without_the_goal():
    assert graders.read(F1, "TP/m").problem
    assert graders.read(F1, "m = TP + FN\nTP/m").latex == r"\frac{\mathrm{TP}}{m}"
    other = replace(BY_SLOPE, answer="0", steps=())
    for line in ("∂SSE/∂b = 2Σx", "Kettenregel", "∂/∂b Σ(y - a - bx)²", "also Σq"):
        assert graders.read(BY_SLOPE, line) == graders.read(other, line)
    assert r"\partial" in graders.read(BY_SLOPE, "∂/∂b Σ(y - a - bx)²").latex


def test_a_derivative_in_the_start_is_shown_not_worked_out():
    key = graders.prepare(BY_SLOPE)
    assert "diff" not in key.start
    assert r"\frac{\partial}{\partial b}" in graders.givens(key)


@pytest.mark.parametrize(
    ("key", "field"),
    [
        (replace(F1, steps=("2/(1/P + 1/R)", "2/(P + R)")), "steps.1"),
        (replace(F1, steps=("2/(1/P +",)), "steps.0"),
        (replace(F1, answer="TP/(TP + FP + FN)"), "answer"),
        (replace(F1, start="2*TP/(FN + FP + 2*TP)"), "start"),
        (replace(F1, mistakes=(Mistake("m", "2PR/(P+R)", ""),)), "mistakes.m"),
        (replace(INTERCEPT, answer="a = ybar"), "answer"),
        (replace(INTERCEPT, answer="n*a = sum(y) - b*sum(x)"), "answer"),
        (replace(INTERCEPT, start="a = mean(y - b*x)"), "start"),
        (replace(INTERCEPT, start="sum(y - a - b*x)"), "start"),
        (replace(INTERCEPT, steps=("0 = 0",)), "steps.0"),
        (replace(INTERCEPT, steps=("ybar",)), "steps.0"),
        (replace(INTERCEPT, solve_for="c"), "solve_for"),
        (replace(ROOT, symbols={**reals("s"), **positives("v")}), "answer"),
    ],
)
def test_check_finds_a_faulty_model(key, field):
    assert [fault.field for fault in graders.faults(key)] == [field]
