"""Answers as students type them in other subjects, in numpy, and at German schools."""

import pytest

from examfit import graders
from examfit.graders.keys import DerivationKey, FormulaKey, NumberKey, TextKey
from support.keys import DATA, INTERCEPT, MAE, positives, reals

PRESENT_VALUE = FormulaKey("sum_{t=1}^T C_t/(1 + r)^t", {"C": "vector(T)", "r": "positive"})
PRODUCTS = FormulaKey("sum(x_i*y_i)", DATA)
SOFTMAX = FormulaKey("exp(z_i)/sum(exp(z_j))", {"z": "vector(n)"})
T_VALUE = FormulaKey("b/SE", {"b": "real", "SE": "positive"})
SPEED = FormulaKey("Delta_x/Delta_t", positives("Delta_x Delta_t"))
LINEAR = DerivationKey("x = 2", reals("x"), "3x + 4 = 10", solve_for="x")
EXPAND = DerivationKey("a^2 + 2ab + b^2", reals("a b"), "(a + b)^2")
FACTORISE = DerivationKey("(x - 2)(x - 3)", reals("x"), "x^2 - 5x + 6")

CASES = {
    "correct": [
        (PRESENT_VALUE, r"\sum_{k=1}^T C_k/(1+r)^k", "Σ C_t/(1+r)^t", "Σ C_k (1+r)^(-k)"),
        (PRODUCTS, "sum_{i=1}^n xi yi", "Σ x_i yi", "N sum_{n=1}^N x_n y_n/N"),
        (FormulaKey("sum_{i=1}^n i", {"n": "integer"}), "n(n + 1)/2"),
        (NumberKey(0.75), r"30/40 \approx 0.75"),
        (SOFTMAX, "e^z_k/Σe^z_j"),
        (MAE, "np.abs(y - y_pred).mean()", "np.absolute(y - yhat).sum()/len(y)"),
        (MAE, "Summe(Betrag(y - y_dach))/n", "1/n ∑_(i=1)^n▒〖|y_i−ŷ_i |〗"),
        (MAE, r"{\displaystyle \mathrm {MAE} ={\frac {\sum _{i}|y_{i}-{\hat {y}}_{i}|}{n}}}"),
        (FormulaKey("ln(c)/ln(10)", positives("c")), "np.log10(c)"),
        (FormulaKey("beta*x", reals("beta x")), "ßx", r"\dot{x} = βx", "y^ = βx", "f(x|β^2) = βx"),
        (SPEED, r"\frac{\Delta x}{\Delta t}"),
        (LINEAR, "3x = 6 <=> x = 2", r"$\Rightarrow 3x = 6 \iff x = 2$", "3x = 6 | :3\nx = 2"),
        (LINEAR, "x = |-1| + 1\nx = 2", "1. 3x = 6\n2. x = 2"),
        (INTERCEPT, "Σ(y - a - bx) \\overset{!}{=} 0\nna = Σy - bΣx\na = y_quer - b x.mean()"),
        (INTERCEPT, "Σy - na - bΣx = 0\na = ȳ - b x̄"),
        (NumberKey(5), "log(32,2)", "log(32, 2)"),
        (FormulaKey("sum(x_i*y_i)", DATA), "x·y", "x'y", "x.dot(y)"),
        (FormulaKey("s*(1 - s)", reals("z"), {"s": "1/(1 + exp(-z))"}), "s(z)(1 - s(z))"),
        (EXPAND, "b² + a² + 2ba", "(a² + b²) + 2ab"),
        (FormulaKey("-sum(p_i*ln(p_i))", {"p": "vector(n)"}), "-Σ pi ln(pi)"),
        (FormulaKey("sum(p_i)*π", {"p": "vector(n)"}), "sum(p_i)*pi", "sum(p*pi)"),
        (FACTORISE, "(3 - x)(2 - x)"),
        (NumberKey(2.7386), "ca. 2,74", "2.7386...", "2.7386…", "np.float64(2.7386)"),
        (NumberKey(250_000), "250'000.-", "250.000,–"),
        (NumberKey(6.674e-11, 20, 0.01, relative=True), "6.67 e-11", "6,67 E-11"),
        (NumberKey(0.75), "0,75 (75%)", "0.75 (= 30/40)", "75 Prozent", "0.25 (1 + 2)"),
        (TextKey(("café",)), "cafe"),
    ],
    "wrong": [
        (PRESENT_VALUE, "sum(C_t)/(1+r)^T", "sum_{t=1}^T C_t/(1+r)^T"),
        (PRODUCTS, "Σ i x_i y_i", "(x.sum()*y).sum()"),
        (LINEAR, "3x = 9 <=> x = 2"),
        (EXPAND, "(a + b)(a + b)"),
        (NumberKey(0.75), "0.75 (0.5)", "0.5 (0.75)"),
        (TextKey(("Varianzgleichheit",)), "Varianzungleichheit"),
        (TextKey(("Varianzhomogenität",)), "Varianzinhomogenität"),
        (TextKey(("zu erklärende Variable",)), "erklärende Variable"),
        (TextKey(("Natriumsulfat",)), "Natriumsulfit", "Natriumsulfid"),
    ],
    "partial": [
        (EXPAND, "a(a + 2b) + b^2"),
        (LINEAR, "3x = 6 <=> x = 3", "x = 6/3"),
        (FACTORISE, "x(x - 5) + 6"),
    ],
    "unreadable": [
        (T_VALUE, "b/SE(b)", "b.mean()/SE"),
        (NumberKey(3), "(3).sum()", ".sum()", r"6\frac{1}{2}"),
    ],
}


@pytest.mark.parametrize(
    ("verdict", "key", "answer"),
    [
        pytest.param(verdict, key, answer, id=answer[:50])
        for verdict, groups in CASES.items()
        for key, *answers in groups
        for answer in answers
    ],
)
def test_the_verdict(verdict, key, answer):
    result = graders.grade(key, answer)
    assert result.verdict == verdict, result.feedback


def test_each_step_of_a_line_is_previewed_and_keeps_its_places():
    assert graders.read(LINEAR, "3x = 6 ⇔ x = 2").latex == r"3 x = 6;\quad x = 2"
    assert graders.grade(LINEAR, "3x = 6 ⇔ x = q").position == 13
