import subprocess
import sys
from datetime import UTC, datetime

import fsrs
import pytest

from examfit.engine.planning import quick
from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Goal, Today
from support.learners import START, course
from support.planning import TODAY, exam_in, item, seen


def test_due_reviews_come_lowest_recall_first():
    items = [item("a", seen(4, 3)), item("early", seen(2, 9)), item("b", seen(3, 0.5))]
    assert quick.plan(items, Goal(), TODAY).ids == ("b", "a")


@pytest.mark.parametrize("retention", [0.8, 0.9, 0.95])
def test_a_review_is_due_on_the_day_that_the_library_says(retention):
    scheduler = fsrs.Scheduler(desired_retention=retention, learning_steps=(), enable_fuzzing=False)
    card, moment = fsrs.Card(), datetime.fromordinal(START).replace(tzinfo=UTC)
    for _review in range(4):
        card, _log = scheduler.review_card(card, fsrs.Rating.Good, moment)
        items = [
            item("a", Memory(card.stability, card.difficulty, moment.toordinal(), False, 1, 0))
        ]
        goal, due = Goal(retention=retention), card.due.toordinal()
        assert quick.plan(items, goal, Today(due - 1)).ids == ()
        assert quick.plan(items, goal, Today(due)).ids == ("a",)
        moment = card.due


@pytest.mark.parametrize("days_ago", [0, 1])
def test_a_miss_stays_open_however_stable_the_memory(days_ago):
    items = [item("missed", seen(days_ago, 30, missed=True)), item("right", seen(0, 0.2))]
    assert quick.plan(items, Goal(), TODAY).ids == ("missed",)


def test_new_questions_are_limited_in_teaching_order_and_mixed_in():
    items = [item(f"n{n}") for n in range(9)] + [item(f"r{n}", seen(9 - n)) for n in range(3)]
    plan = quick.plan(items, Goal(new_per_day=5), Today(START, new=2))
    assert plan.ids == ("r0", "n0", "r1", "n1", "r2", "n2")
    assert quick.plan(items, Goal(new_per_day=5), Today(START, new=7)).ids == ("r0", "r1", "r2")


def test_after_the_exam_a_backlog_keeps_to_the_daily_minutes():
    items = [*course(), *(item(f"due{n}", seen(10 + n)) for n in range(200))]
    plan = quick.plan(items, exam_in(-5, 10), Today(START, seconds=420))
    assert (plan.ids, plan.seconds) == (("due199", "due198", "due197"), 180)
    assert quick.plan(course(), exam_in(-5, 2), TODAY).ids == ("q0", "q1")
    assert len(quick.plan(items, Goal(minutes=10), TODAY).ids) == 220


def test_the_stand_in_keeps_to_the_budget_and_mixes_topics_and_reviews():
    items = [*course(), item("weak", seen(9)), item("done", seen(0)), item("fresh", seen(1, 50))]
    plan = quick.plan(items, exam_in(9, 6), Today(START, seconds=120))
    assert sorted(plan.ids) == ["q0", "q30", "q60", "weak"]
    assert plan.seconds == 240
    assert quick.plan(items, exam_in(9, 6, days_off=(0,)), TODAY).ids == ()


def test_extra_holds_everything_with_the_weakest_first():
    items = [
        item("right today", seen(0, 0.3)),
        item("fresh", seen(1, 50)),
        item("unseen"),
        item("fading", seen(9)),
        item("missed", seen(0, 3, missed=True)),
    ]
    assert quick.extra(items, TODAY) == ["missed", "fading", "unseen", "fresh", "right today"]


def test_the_first_question_waits_for_neither_numpy_nor_fsrs():
    script = """
import sys
from examfit.engine.planning.memory import Memory
from examfit.engine.planning import items, mastery, quick
from examfit.engine.planning.model import Goal, Item, Today
some = [Item("a", "t", None, 1, 9, 0, Memory(2, 5, 700000, False, 1, 0))]
for goal in Goal(), Goal(exam_day=700020):
    assert quick.plan(some, goal, Today(700009)).ids == ("a",)
assert not {"numpy", "fsrs"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
