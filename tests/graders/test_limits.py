"""Input past each stated limit is refused within a cap on memory and processor time."""

import subprocess
import sys

import pytest

PROGRAM = """
import resource
from examfit.graders import faults, grade
from examfit.graders.keys import DerivationKey, FormulaKey, NumberKey, TextKey
resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
real = {"x": "real"}
number, formula, term = NumberKey(1), FormulaKey("x", real), TextKey(("Lasso",))
derivation = DerivationKey("x = 2", real, "3x = 6", solve_for="x")
past = [
    ("1+" * 5_000_000 + "1", "1000"),
    ("(" * 490 + "1" + ")" * 490, "40"),
    ("|1|" * 101, "|"),
    ("9^9^9^9", "1000"),
    ("((9^999)^999)^999", "1000"),
    ("1e" + "9" * 900, "1000"),
]
for key, answer, said in [
    *((key, text, said) for key in (number, formula, derivation) for text, said in past),
    (term, "a" * 10_000_000, "500"),
    (number, "9e308", "too large"),
    (number, "exp(exp(exp(9)))", "too large"),
    (derivation, ["x = 2"] * 1_000_000, "50"),
]:
    result = grade(key, answer)
    assert result.verdict == "unreadable" and said in result.feedback, (answer[:20], result)
endless = "sum_{i=1}^{199} sum_{j=1}^{199} sum_{k=1}^{199} sum_{l=1}^{199} x"
assert grade(formula, endless).verdict == "undecided"
assert "60" in faults(FormulaKey("x", {f"x{n}": "real" for n in range(100_000)}))[0].message
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
def test_input_past_each_limit_is_refused_under_a_cap():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
