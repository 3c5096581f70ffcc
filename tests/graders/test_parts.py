import pytest

from examfit.graders.parts import combine, settle
from examfit.graders.result import Result

RIGHT = Result("correct", 1.0)
WRONG = Result("wrong", mistake="no-root", feedback="Take the root.")
UNREADABLE = Result("unreadable", feedback="What?")
UNDECIDED = Result("undecided")


@pytest.mark.parametrize(
    ("second", "verdict", "score"),
    [
        (RIGHT, "correct", 1),
        (WRONG, "partial", 0.75),
        (UNREADABLE, "unreadable", 0.75),
        (UNDECIDED, "undecided", 0.75),
    ],
)
def test_parts_are_weighted(second, verdict, score):
    result = combine({"a": RIGHT, "b": second}, {"a": 3, "b": 1})
    assert (result.verdict, result.score, result.parts["b"]) == (verdict, score, second)


def test_the_first_mistake_and_all_feedback_are_kept():
    result = combine({"a": WRONG, "b": Result("wrong", mistake="other", feedback="No.")}, {})
    assert (result.verdict, result.mistake) == ("wrong", "no-root")
    assert result.feedback == "Take the root.\n\nNo."


def test_settling_makes_unreadable_wrong_and_leaves_undecided():
    assert settle(UNREADABLE, {}).verdict == "wrong"
    assert settle(UNDECIDED, {}) == UNDECIDED
    settled = settle(combine({"a": RIGHT, "b": UNREADABLE}, {}), {"a": 1, "b": 1})
    assert (settled.verdict, settled.score, settled.parts["b"].verdict) == ("partial", 0.5, "wrong")


def test_settling_keeps_what_earlier_lines_earned():
    settled = settle(Result("unreadable", 0.5, line=2), {})
    assert (settled.verdict, settled.score) == ("partial", 0.5)
