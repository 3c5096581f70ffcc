import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

from examfit.engine.planning import planner, quick
from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Goal, Plan, Today
from support.learners import START, Student, course
from support.planning import TODAY, as_fsrs_says, exam_in, item, seen


def plan(items, goal, today, evidence=None):
    return planner.plan(items, goal, today, evidence or as_fsrs_says())


def follow(items, goal, today, evidence=None):
    return plan(items, goal, today, evidence).ids


def test_without_an_exam_ahead_it_is_plain_fsrs():
    for goal in Goal(), exam_in(0, 5):
        assert plan(course(), goal, TODAY) == quick.plan(course(), goal, TODAY)


def test_it_spends_what_is_left_of_the_day():
    assert plan(course(), exam_in(21, 30), TODAY).seconds == 1800
    assert len(plan(course(), exam_in(21, 30), Today(START, seconds=1200)).ids) == 10


@pytest.mark.parametrize(
    ("items", "goal", "today"),
    [
        (course(), exam_in(9, 30, days_off=(0,)), TODAY),
        (course(), exam_in(9, 30, dates_off=(START,)), TODAY),
        (course(), exam_in(9, 30), Today(START, seconds=1790)),
        (course(), exam_in(9, 30), Today(START, seconds=5000)),
        (course(), exam_in(9, 0), TODAY),
        ([], exam_in(9, 30), TODAY),
        ([item("a", seen(0)), item("b", seen(0, missed=True))], exam_in(1, 30), TODAY),
    ],
)
def test_nothing_is_planned_without_time_or_open_questions(items, goal, today):
    assert plan(items, goal, today) == Plan((), 0)


def test_a_question_longer_than_the_day_is_still_asked():
    assert follow([item("a", seconds=900), item("b", seconds=900)], exam_in(9, 5), TODAY) == ("a",)


def test_time_is_kept_for_repeating_misses():
    planned = plan(course(), exam_in(21, 17, repeats=True), TODAY)
    assert len(planned.ids) == 10  # seven in ten new questions are missed
    assert planned.seconds == pytest.approx(17 * 60, rel=0.002)


@pytest.mark.parametrize("memory", [None, seen(8)])
@pytest.mark.parametrize("worse", [{"weight": 0.3}, {"seconds": 180.0}, {"guess": 0.5}])
def test_scarce_time_goes_to_the_most_points_a_minute(worse, memory):
    items = [item("opened", seen(1, 90))]
    items += [item(f"worse{n}", memory, **worse) for n in range(30)]
    items += [item(f"better{n}", memory) for n in range(30)]
    assert follow(items, exam_in(2, 6), TODAY) == tuple(f"better{n}" for n in range(6))


def test_it_leaves_alone_what_will_last_until_the_exam():
    items = [item(f"safe{n}", seen(60, 400)) for n in range(20)]
    items += [item(f"fragile{n}", seen(2, 1)) for n in range(20)]
    assert all(id.startswith("fragile") for id in follow(items, exam_in(5, 8), TODAY))


def test_days_off_ahead_make_today_the_last_chance():
    items = [item(f"new{n}") for n in range(10)] + [item(n, seen(3, 1)) for n in range(10)]
    off = tuple(range(START + 1, START + 10))
    new = {f"new{n}" for n in range(10)}
    assert set(follow(items, exam_in(10, 10, dates_off=off), TODAY)) == new
    assert set(follow(items, exam_in(10, 10), TODAY)) != new


def test_missed_days_leave_no_mountain():
    items = [replace(each, memory=seen(40)) for each in course()]
    assert plan(items, exam_in(14, 20), TODAY).seconds == 1200


def test_topics_are_interleaved():
    items = [item(n, seen(5), topic=f"t{n // 10}") for n in range(30)]
    topics = [int(id) // 10 for id in follow(items, exam_in(1, 30), TODAY)]
    assert len(topics) == 30
    assert all(a != b for a, b in pairwise(topics))


def test_new_questions_come_in_teaching_order_within_a_topic():
    rng = random.Random(1)
    items = [item(n, topic=f"t{n // 20}", seconds=rng.uniform(20, 90)) for n in range(60)]
    days = Student("fsrs", items, 0).study(follow, exam_in(10, 25))
    first_sights = list(dict.fromkeys(int(id) for _day, ids in days for id in ids))
    for topic in range(3):
        assert [n for n in first_sights if n // 20 == topic] == list(
            range(20 * topic, 20 * topic + 20)
        )


def test_even_a_dear_objective_of_little_weight_is_seen_early():
    items = [*course(120), item("dear", topic="t3", objective="last", weight=0.1, seconds=240)]
    student = Student("fsrs", items, 0)
    for day, _ids in student.study(follow, exam_in(16, 10)):
        if day == START + 7:
            break
    assert {each.objective for each in student.items if each.memory} == {i.objective for i in items}


def test_planning_again_in_a_sitting_opens_no_further_objectives():
    items = [item(n, objective=f"o{n // 10}") for n in range(120)]
    student, goal = Student("fsrs", items, 0), exam_in(16, 10)
    first = follow(items, goal, TODAY)
    assert {"0", "10", "20"} <= set(first)
    for id in "0", "10", "20":
        student.answer(id, START)
    assert follow(student.items, goal, Today(START, seconds=180, new=3)) == tuple("1234567")


def test_it_beats_asking_the_weakest_first():
    def weakest_first(items, goal, today, _evidence):
        unseen = [each.id for each in items if not each.memory]
        return list(dict.fromkeys(unseen + quick.extra(items, today)))[: int(goal.minutes)]

    def score(policy):
        students = [Student("fsrs", course(100), seed) for seed in range(2)]
        for student in students:
            list(student.study(policy, exam_in(30, 12)))
        return sum(student.score(START + 30) for student in students) / 2

    assert score(follow) > score(weakest_first) + 0.015


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(12))
def test_any_course_gets_the_same_valid_plan_twice(seed):
    rng = random.Random(seed)

    def memory():
        day = START - rng.choice([-2, 0, 1, 5, 3000])
        return Memory(10 ** rng.uniform(-3, 5), rng.uniform(1, 10), day, rng.random() < 0.3, 3, 1)

    items = [
        item(
            n,
            rng.choice([None, memory()]),
            topic=f"t{n % 4}",
            objective=rng.choice([None, "a", "b"]),
            weight=rng.choice([0, 0.01, 1, 50]),
            seconds=rng.choice([0, 5, 60, 280]),
            guess=rng.choice([0, 0.5, 1]),
        )
        for n in range(rng.choice([1, 3, 40, 900]))
    ]
    goal = exam_in(rng.choice([1, 2, 30, 2000]), rng.choice([10, 600]), repeats=True, days_off=(2,))
    planned = plan(items, goal, TODAY)
    still_open = {
        each.id for each in items if not each.memory or each.memory.day < START or each.is_missed
    }
    assert planned == plan(items, goal, TODAY)
    assert len(set(planned.ids)) == len(planned.ids)
    assert set(planned.ids) <= still_open
    assert planned.seconds <= goal.minutes * 60 + 1e-3
    assert set(planned.ids) == still_open or planned.seconds > goal.minutes * 60 - 2 * 280
