"""What holds for every answer type."""

import subprocess
import sys

import pytest

from examfit import graders
from examfit.graders.keys import CardKey, ChoiceKey, MatchKey, NumberKey, Option, TextKey
from support.keys import BY_INTERCEPT, F1, INTERCEPT, MAE

KEYS = [
    CardKey("again"),
    ChoiceKey((Option("a"), Option("b", True))),
    ChoiceKey((Option("a"), Option("b")), multiple=True),
    TextKey(("Lasso",)),
    MatchKey(("x", "y"), ("1", "2"), (1, 0)),
    NumberKey(2 / 3),
    MAE,
    BY_INTERCEPT,
    F1,
    INTERCEPT,
]


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key.type)
def test_a_key_accepts_its_model_answer(key):
    assert graders.grade(key, graders.model_answer(graders.prepare(key))).verdict == "correct"
    assert graders.solution(key)
    assert graders.faults(key) == []


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key.type)
@pytest.mark.parametrize("answer", [None, 3, {"a": "b"}, [1, 2], [["x"]]])
def test_an_answer_of_another_shape_is_unreadable(key, answer):
    assert graders.grade(key, answer).verdict == "unreadable"


def test_quoted_text_stays_inside_its_code_span():
    feedback = graders.grade(KEYS[1], "`**[/]\x1b\n").feedback
    assert feedback == "`ˋ**[/]\ufffd\ufffd` is not one of the options."


def test_everyday_work_does_not_import_sympy():
    script = """
import sys
from examfit import graders
from examfit.graders.keys import DerivationKey, FormulaKey, NumberKey, TextKey
assert not {"mpmath", "rapidfuzz"} & set(sys.modules)
names = {"x": "vector(n)", "a": "real"}
slope = "diff(sum((x - a)^2), a)"
derivation = DerivationKey("a = xbar", names, slope + " = 0", solve_for="a")
for key in NumberKey(2.0), TextKey(("Lasso",)), FormulaKey(slope, names), derivation:
    key = graders.prepare(key)
    graders.read(key, "sqrt(2)"), graders.solution(key), graders.givens(key), graders.symbols(key)
    graders.grade(key, graders.model_answer(key)), graders.grade(key, "2 = 3")
assert "sympy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
