"""Seeded formulas whose digits cancel at large values, with sympy as the judge."""

from random import Random

import pytest
import sympy

from examfit import graders
from examfit.graders.keys import FormulaKey

T = sympy.Symbol("t", real=True)
PLACES = [sympy.Rational(n, 7) for n in (-30, -3, 2, 45)]


def pairs(random):
    """A key and an answer. The answer's terms cancel, and its sign may be off."""
    u = f"({random.randint(1, 9)}*t**{random.choice((1, 3))} + {random.randint(-5, 5)})"
    c, sign = random.randint(1, 9), random.choice("+-")
    root = f"sqrt({c} + {u}**2)"
    square = f"({c} + 2*{u}**2 {sign} 2*{u}*{root})"
    yield f"{root} + {u}", f"sqrt{square}"
    yield f"{root} + {u}", f"{square}**(1/4)*sqrt({root} + {u})"
    yield f"({root} - {u})/{c}", f"1/sqrt{square}"
    yield f"({root} - {u})**2/{c * c}", f"1/{square}"
    yield f"2*log({root} + {u})", f"log{square}"


def is_equal(key, answer):
    one, other = (sympy.sympify(text, {"t": T}) for text in (key, answer))
    return all(abs(one.evalf(60, {T: at}) - other.evalf(60, {T: at})) < 1e-30 for at in PLACES)


def test_where_terms_cancel_the_verdict_is_sympys():
    verdicts = []
    for seed in range(10):
        for key, answer in pairs(Random(seed)):
            expected = "correct" if is_equal(key, answer) else "wrong"
            for one, other in ((key, answer), (answer, key)):
                result = graders.grade(FormulaKey(one, {"t": "real"}), other)
                assert result.verdict == expected, (one, other, result.feedback)
            verdicts.append(expected)
    assert min(map(verdicts.count, ("correct", "wrong"))) >= 10


@pytest.mark.parametrize(
    "answer",
    ["5000 - abs(5000 - t)", "sqrt(5000 - t)^2 + 2t - 5000"],
)
def test_a_difference_far_out_is_shown_at_a_round_number(answer):
    feedback = graders.grade(FormulaKey("t", {"t": "real"}), answer).feedback
    shown = feedback.split("t = ")[1].split("$")[0]
    assert float(shown) > 5000
    assert len(shown.rstrip("0")) == 1
