"""How computed values compare, and what is said of those that differ."""

import pytest

from examfit.engine.text.blocks import Code, read_blocks
from examfit.graders.python.listing import account, variables
from examfit.graders.python.runs import Run, Variable
from examfit.graders.python.values import agree, difference, noise_of

NAN = float("nan")


@pytest.mark.parametrize(
    ("found", "wanted", "same"),
    [
        (1.0000009, 1.0, True),
        (1.000002, 1.0, False),
        (2e-9, 1e-9, False),
        (3e-17, -1e-16, True),
        (10_000_001, 10_000_000, False),
        ([[1], [2]], [1, 2], True),
        ([2.5], 2.5, True),
        ([True, False], [1, 0], True),
        ([1, 2], [1, 2, 3], False),
        ([1, 2, 3, 4], [[1, 2], [3, 4]], False),
        ([], [[]], True),
        ([], 0, False),
        (NAN, 1.0, False),
        (NAN, NAN, True),
        (float("inf"), 1e300, False),
        ("1", 1, False),
        (None, 0, False),
        ({"a": 1.0, "b": 2}, {"b": 2, "a": 1}, True),
        ({"a": 1}, {"b": 1}, False),
    ],
)
def test_agreement(found, wanted, same):
    assert agree(found, wanted, noise_of([30])) == same


@pytest.mark.parametrize(
    ("found", "wanted", "said"),
    [
        ([1, 2, 3], [1, 2], "is an array of the shape `(3,)`, but should be an array of"),
        ([1, 2], 1.5, "should be a single number"),
        ([-1, 2], [1, -2], "has the wrong sign. `v[0]` is `-1`, but should be `1`."),
        (75.0, 0.75, "off by a factor of 100."),
        ([1.1, 2.2], [1, 2], "off by a factor of 1.1."),
        ([2, 1], [1, 2], "in another order"),
        ([[1, 3], [2, 4]], [[1, 2], [3, 4]], "rows and columns swapped"),
        ([[1, 3], [2, 4], [0, 0]], [[1, 2, 0], [3, 4, 0]], "the shape `(3, 2)`"),
        ([[1, 2], [7, 4]], [[1, 2], [3, 4]], "`v[1, 0]` is `7`, but should be `3`."),
        (3.14, 3.14159, "is rounded"),
        ({"": "method"}, 2.5, "an object of the class `method`"),
        (None, 2.5, "`v` is `None`, but should be `2.5`."),
        (["a`b"], ["c"], "`v[0]` is `'aˋb'`"),
    ],
)
def test_a_difference_is_named(found, wanted, said):
    assert said in difference("v", found, wanted, 1e-12)


@pytest.mark.parametrize(("found", "wanted"), [(3.7, 2.9), (0, 0.3), (3, 2.6)])
def test_no_pattern_is_read_into_an_unrelated_number(found, wanted):
    assert difference("v", found, wanted, 1e-12).startswith(f"`v` is `{found}`")


def test_what_a_program_prints_stays_text():
    printed = "```\n# title\n````plot\n$x$"
    shown = account(Run("done", {"z": [1, 2]}, printed=printed), ("z", "w"))
    assert list(read_blocks(shown)) == [Code(f"{printed}\n→ z = [1, 2]  (2,)\n→ w is not set", "")]


def test_wide_data_are_listed_within_the_screen():
    table = Variable("X", "table", [[123456.789] * 30] * 9, tuple(f"c{i}" for i in range(30)))
    listed = variables((table, Variable("y", "array", list(range(99))), Variable("k", "plain", 5)))
    assert max(map(len, listed.splitlines())) <= 74
    assert all(text in listed for text in ("DataFrame (9, 30)", "array (99,)", "[0, 1, 2,", "int"))
