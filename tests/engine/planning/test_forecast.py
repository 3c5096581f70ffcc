import pytest

from examfit.engine.planning.evidence import Evidence
from examfit.engine.planning.forecast import forecast
from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Forecast, Goal, Item, Load, Today
from examfit.engine.planning.planner import plan
from support.learners import START, Student, course
from support.planning import TODAY, as_fsrs_says, exam_in, first_answers, item, seen

AS_EXPECTED = as_fsrs_says()


@pytest.fixture
def any_breadth(monkeypatch):
    """For evidence that is made up beside a course in which nothing has been seen."""
    monkeypatch.setattr("examfit.engine.planning.student.LEAST_BREADTH", 0)


def follow(items, goal, today, _evidence=None):
    return plan(items, goal, today, AS_EXPECTED).ids


@pytest.mark.usefixtures("any_breadth")
def test_few_answers_are_too_little_data_for_a_score_but_not_for_the_load():
    said = forecast(course(), exam_in(7, 30), TODAY, first_answers(19, 6))
    assert (said.today, said.exam, len(said.load)) == (None, None, 7)
    assert forecast([], exam_in(7, 30), TODAY, AS_EXPECTED) == Forecast(None, None, ())


def test_todays_score_is_weighted_and_counts_luck():
    items = [item("a", seen(2, 2), weight=3), item("b", guess=0.5)]
    said = forecast(items, Goal(), TODAY, AS_EXPECTED)
    assert said.today.expected == pytest.approx((3 * 0.9 + 0.65) / 4, abs=0.005)
    assert said.exam is None


@pytest.mark.usefixtures("any_breadth")
def test_more_answers_narrow_the_range_and_a_short_paper_widens_it():
    few, many, on_paper = (
        forecast(course(), Goal(), TODAY, first_answers(n, 0.5 * n), paper).today
        for n, paper in [(20, None), (200, None), (200, 5)]
    )
    assert on_paper.low < few.low < many.low < many.expected < many.high < few.high


def test_what_is_held_back_counts_as_unseen_on_the_day_too():
    items = [item(n, seen(1, 50)) for n in range(10)] + [item("kept", weight=10, held_back=True)]
    said = forecast(items, exam_in(10, 30), TODAY, AS_EXPECTED)
    assert said.exam.expected == pytest.approx(0.65, abs=0.01)
    assert "kept" not in said.plan.ids


def test_after_the_exam_the_load_keeps_to_the_minutes():
    said = forecast([item(n, seen(30)) for n in range(200)], exam_in(-1, 10), TODAY, AS_EXPECTED)
    assert all(500 < load.seconds <= 600 for load in said.load[:20])


@pytest.mark.parametrize("minutes", [15, 50])
@pytest.mark.usefixtures("any_breadth")
def test_the_forecast_comes_true_for_a_student_who_follows_the_plan(minutes):
    goal, student = exam_in(14, minutes), Student("fsrs", course(200), 0)
    said = forecast(student.items, goal, TODAY, AS_EXPECTED)
    counts = [len(ids) for _day, ids in student.study(follow, goal)]
    assert said.exam.expected == pytest.approx(student.score(goal.exam_day), abs=0.03)
    assert [load.questions for load in said.load] == counts


@pytest.mark.usefixtures("any_breadth")
def test_short_time_is_named_with_what_more_minutes_would_buy():
    said = forecast(course(), exam_in(2, 10), TODAY, AS_EXPECTED)
    assert said.short
    assert len(said.unseen) == 10
    assert [gain.minutes for gain in said.gains] == [15, 30]
    longer = forecast(course(), exam_in(2, 40), TODAY, AS_EXPECTED)
    assert 0 < said.gains[0].score < said.gains[1].score
    assert said.gains[1].score == pytest.approx(
        longer.exam.expected - said.exam.expected, abs=0.005
    )


def test_the_objectives_said_to_go_unseen_are_those_that_do():
    items = [item(n, objective=f"o{n // 3}", weight=1 + n // 3) for n in range(36)]
    goal, student = exam_in(3, 3), Student("fsrs", items, 0)
    said = forecast(items, goal, TODAY, Evidence())
    list(student.study(follow, goal))
    assert said.unseen == (("t", "o0"), ("t", "o1"), ("t", "o2"))
    assert {i.objective for i in student.items if i.memory} == {f"o{n}" for n in range(3, 12)}


def test_ample_time_is_not_short_and_is_not_all_used():
    said = forecast(course(20), exam_in(10, 60, days_off=(1,)), TODAY, AS_EXPECTED)
    assert (said.short, said.unseen) == (False, ())
    assert said.gains[1].score < 0.005
    assert said.load[1] == Load(START + 1, 0, 0)
    assert said.load[2] == Load(START + 2, 20, pytest.approx(1200))


@pytest.mark.filterwarnings("error")
def test_without_any_study_time_left_the_score_only_fades():
    items = [item(n, seen(1)) for n in range(30)]
    said = forecast(items, exam_in(3, 30, days_off=tuple(range(7))), TODAY, AS_EXPECTED)
    assert said.exam.expected < said.today.expected
    assert [load.seconds for load in said.load] == [0, 0, 0]
    done = [item(n, seen(0)) for n in range(30)]
    assert forecast(done, exam_in(1, 30), TODAY, AS_EXPECTED).load == (Load(START, 0, 0),)


def test_the_load_of_plain_fsrs_includes_the_reviews_that_new_questions_bring():
    goal, student = Goal(repeats=False), Student("fsrs", course(), 0)
    said = forecast(student.items, goal, TODAY, AS_EXPECTED)
    asked = 0
    for load in said.load:
        for id in follow(student.items, goal, Today(load.day)):
            student.answer(id, load.day)
            asked += 1
    assert [load.day for load in said.load] == list(range(START, START + 28))
    assert sum(load.questions for load in said.load) == pytest.approx(asked, rel=0.08)


@pytest.mark.parametrize(("topics_met", "is_enough"), [(1, False), (3, True)])
def test_answers_in_one_corner_of_the_course_are_too_little_data(topics_met, is_enough):
    known = Memory(5.0, 5.0, 99, False, 1, 0)
    items = [
        Item(f"q{n}", f"t{n % 4}", None, 1, 30, 0, known if n % 4 < topics_met else None)
        for n in range(100)
    ]
    found = forecast(items, Goal(), Today(100), first_answers(25, 25))
    assert (found.today is not None) == is_enough
