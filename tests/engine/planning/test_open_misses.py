"""A miss that was not put right is not knowledge."""

from functools import partial

import pytest

from examfit.engine.planning import planner, quick
from examfit.engine.planning.forecast import forecast
from examfit.engine.planning.memory import Rating, review
from examfit.engine.planning.model import Today
from support.planning import TODAY, exam_in, first_answers, item

MISSED = review(None, Rating.AGAIN, TODAY.day)
PUT_RIGHT = review(MISSED, Rating.GOOD, TODAY.day)
ALL_MISSED = first_answers(30, 0, topic="t")
TOMORROW = exam_in(1, 30, repeats=True)


def cards(*memories):
    return [item(number, memory, seconds=10) for number, memory in enumerate(memories)]


@pytest.mark.parametrize("spent", [300, 1800])
def test_thirty_misses_promise_next_to_nothing_for_tomorrow(spent):
    today = Today(TODAY.day, spent)
    missed = forecast(cards(*[MISSED] * 30), TOMORROW, today, ALL_MISSED)
    put_right = forecast(cards(*[PUT_RIGHT] * 30), TOMORROW, today, ALL_MISSED)
    assert missed.exam.expected < min(0.15, put_right.exam.expected)


def test_with_weeks_to_go_a_few_open_misses_hardly_count():
    goal = exam_in(21, 30, repeats=True)
    few_open = forecast(cards(*[MISSED] * 5, *[PUT_RIGHT] * 25), goal, TODAY, ALL_MISSED)
    none_open = forecast(cards(*[PUT_RIGHT] * 30), goal, TODAY, ALL_MISSED)
    assert few_open.exam.expected == pytest.approx(none_open.exam.expected, abs=0.02)


@pytest.mark.parametrize("plan", [partial(planner.plan, evidence=ALL_MISSED), quick.plan])
def test_open_misses_are_planned_again_on_the_same_day_and_first(plan):
    items = cards(*[None] * 200, *[PUT_RIGHT] * 5, *[MISSED] * 30)
    ids = plan(items, TOMORROW, Today(TODAY.day, 1200)).ids
    assert len(ids) == len(set(ids))
    assert {int(name) for name in ids if int(name) >= 200} == set(range(205, 235))
