"""In an exam, the line under the input must not help to find the key."""

import pytest
from msgspec.structs import replace

from examfit import graders
from examfit.graders.keys import DerivationKey, FormulaKey, Mistake, NumberKey, TextKey

SYMBOLS = {"x": "vector(n)", "y": "vector(n)", "a": "real", "b": "real"}
TYPED = (
    *("27,600", "27.6", "0.951", "95,1 %", "27'600 CHF", "+-0,91", "2,89", "1,5", "x y z"),
    *("Lasso", "kein Lasso", "vielleicht Lasso", "Laso", "SSE", "ln y = a", "a = b*xbar"),
    *("a = ybar - b*xbar", "ybar - b xbar", "sum(y_i - a)^2", "e^a+b", "sum(x_i*y_i)/n", "q"),
)
FORMULA = FormulaKey("ybar - b*xbar", SYMBOLS)
SOLVED = DerivationKey("a = ybar - b*xbar", SYMBOLS, "sum(y_i - a - b*x_i) = 0", solve_for="a")


@pytest.mark.parametrize(
    ("key", "other"),
    [
        (NumberKey(27.6, unit="Tsd. CHF"), {"value": 27600}),
        (NumberKey(95.1, unit="%"), {"value": 0.951, "mistakes": (Mistake("m", 95.1, "No."),)}),
        (NumberKey(2.898), {"value": -0.91}),
        (TextKey(("Lasso",)), {"accepted": ("Ridge",), "rivals": ("Lasso",)}),
        (FORMULA, {"answer": "sum((y_i - a)^2)"}),
        (FORMULA, {"answer": "exp(a + b)", "mistakes": (Mistake("m", FORMULA.answer, "No."),)}),
        (SOLVED, {"answer": "a = b*xbar", "steps": ("n*a = b*sum(x_i)",)}),
    ],
)
def test_another_key_gives_the_same_line(key, other):
    def lines(key):
        return [key.instruction("screen"), *(graders.read(key, text) for text in TYPED)]

    assert lines(replace(key, **other)) == lines(key)
