import pytest

from examfit import i18n
from examfit.engine.exams.scales import grade, grade_table

OWN = ((87.5, "A"), (62.3, "B"), (40.0, "C"))


@pytest.mark.parametrize(
    ("points", "scale", "shown", "passed"),
    [
        (0, "swiss", "1.0", False),
        (58.99, "swiss", "3.9", False),
        (59, "swiss", "4.0", True),
        (65, "swiss", "4.3", True),
        (100, "swiss", "6.0", True),
        (49.99, "german", "5.0", False),
        (50, "german", "4.0", True),
        (74.99, "german", "2.7", True),
        (75, "german", "2.3", True),
        (95, "german", "1.0", True),
        (66.65, "percent", "66.7 %", None),
        (100, "percent", "100 %", None),
    ],
)
def test_grades(points, scale, shown, passed):
    result = grade(points, 100, scale)
    assert (str(result), result.passed) == (shown, passed)


def test_float_noise_does_not_cost_a_grade():
    points = 0.7 + 0.1
    assert points < 0.8
    assert grade(points, 1.6, "german").passed
    assert str(grade(points, 1, "swiss", ((80, "good"), (0, "bad")))) == "good"


def test_own_thresholds_replace_the_scale():
    shown = [str(grade(points, 100, "swiss", OWN)) for points in (100, 87.49, 62.3, 39.9)]
    assert shown == ["A", "B", "B", "not passed"]


def test_german_readers_get_a_decimal_comma():
    i18n.activate("de")
    try:
        assert str(grade(70, 100, "swiss")) == "4,5"
    finally:
        i18n.activate("en")


@pytest.mark.parametrize(("scale", "own"), [("swiss", ()), ("german", ()), ("swiss", OWN)])
@pytest.mark.parametrize("max_points", [7, 20, 33.3, 90])
def test_the_table_gives_the_least_points_for_each_grade(max_points, scale, own):
    *steps, last = grade_table(max_points, scale, own)
    assert last.points == 0
    for step, worse in zip(steps, [*steps[1:], last], strict=True):
        assert grade(step.points, max_points, scale, own) == step.grade
        assert grade(step.points - 0.01, max_points, scale, own) == worse.grade
