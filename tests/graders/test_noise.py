"""Text that makes no sense gets a verdict like any other."""

from random import Random

import pytest

from examfit import graders
from examfit.graders.keys import NumberKey, TextKey
from support.keys import BY_INTERCEPT, INTERCEPT

PIECES = [
    *"()[]{}|^_+-*/=,.;:%' \\$√Σ‖²ᵢ₁ȳ½\u0302\x00\ud800İ①٣∂⟨",
    *[r"\frac", r"\sum_{i=1}^{n}", r"\hat", r"\bar", r"\sqrt[", r"\left|", r"\text{", "log_"],
    *["sum(", "mean(", "exp(", "x", "a", "n", "i", "x_i", "x[", "e", "0", "2", "1e999", "1,000"],
]


@pytest.mark.parametrize(
    "key",
    [NumberKey(2.0, unit="%"), TextKey(("Lasso",)), BY_INTERCEPT, INTERCEPT],
    ids=lambda key: key.type,
)
def test_any_text_gets_a_verdict_that_can_be_shown(key):
    random = Random(0)
    for _turn in range(400):
        text = "".join(random.choices(PIECES, k=random.randint(1, 6)))
        result, reading = graders.grade(key, text), graders.read(key, text)
        assert 0 <= (result.position or 0) <= len(text)
        assert (result.feedback + reading.problem + reading.latex).isprintable(), ascii(text)


@pytest.mark.parametrize("piece", ["x", "{", "|", "Σx", "-", "a^", r"\hat{", "√", "a="])
def test_a_piece_repeated_up_to_the_length_limit_is_refused(piece):
    assert graders.grade(BY_INTERCEPT, piece * (1000 // len(piece))).verdict == "unreadable"


@pytest.mark.parametrize(
    "text", ["exp(-exp(999))", "a + sum(exp(1e300))", "sum_{k=1}^{1e300} k", "|a|^sum(1e300)"]
)
def test_a_value_out_of_reach_is_undecided(text):
    assert graders.grade(BY_INTERCEPT, text).verdict == "undecided"


@pytest.mark.parametrize(
    "term", ["exp(-99999)*((x_i/n)^1000)^sum(x_i^1000)", "exp(-99999)*((pi - xbar)^1000)^exp(a)"]
)
def test_algebra_is_not_given_what_it_would_take_long_over(term):
    result = graders.grade(BY_INTERCEPT, f"-2sum(y - a - bx) + {term}")
    assert result.verdict in ("wrong", "undecided")
