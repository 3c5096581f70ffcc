"""Reserved and extra questions in study, in mock exams and in the forecast."""

import pytest

from examfit.engine.session import custom_exams, goals
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.session.study import Sitting
from support.students import answer

QUESTIONS = {"a": "", "b": "", "r": "reserved: true", "s": "reserved: yes", "x": "tags: extra"}


@pytest.fixture
def desk(open_desk, tmp_path):
    lines = [
        f"- {{id: {name}, type: number, prompt: One?, answer: 1, {field}}}"
        for name, field in QUESTIONS.items()
    ]
    (tmp_path / "t.yaml").write_text("\n".join(["topic: t", "questions:", *lines]), "utf-8")
    (tmp_path / "e.yaml").write_text("exam: e\nminutes: 9\nsections: [{pick: 3}]", "utf-8")
    return open_desk(tmp_path)


def set_goal(desk, field, text):
    course = desk.course()
    goals.save(desk, "t", goals.changed(course.goal, field, text, course.today.day))


def studied(desk):
    return "".join(sorted(entry.id for entry in Sitting.today(desk).pool))


def sit(desk, right, blueprint=None):
    order = Order.place(desk, blueprint or desk.catalog.blueprint("e"))
    exam = MockExam.begin(desk, order.draw(lambda *_: None))
    for index, question in enumerate(exam.paper.questions):
        exam.enter(index, "1" if question.variant.id in right else "")
    return exam.finish(exam.grade())


def study_everything(desk):
    sitting = Sitting.today(desk)
    while sitting.queue:
        answer(sitting)


def test_a_mock_scores_new_questions_apart_and_opens_even_those_left_blank(desk):
    study_everything(desk)
    assert studied(desk) == "ab"
    outcome = sit(desk, right="abr").outcome
    assert (outcome.points, outcome.new_points, outcome.new_max_points) == (2, 1, 2)
    assert studied(desk) == "abrs"
    assert sit(desk, right="").outcome.new_max_points == 0
    tallies = [answer.tally for answer in desk.course().mocks]
    assert (sum(t.earned for t in tallies), sum(t.offered for t in tallies)) == (1, 2)


def test_the_reserve_opens_three_days_before_the_exam(desk, calendar):
    set_goal(desk, "exam", "+4")
    assert studied(desk) == "ab"
    calendar.advance(days=1)
    assert studied(desk) == "abrs"


def test_neither_a_drill_nor_an_exam_made_on_the_spot_touches_the_reserve(desk):
    drill = Sitting.drill(desk, desk.catalog.entries)
    assert [entry.id for entry in drill.queue] == ["a", "b", "x"]
    study_everything(desk)
    paper = sit(desk, "", custom_exams.on_topics(desk.course(), {"t"}, 60)).paper
    assert {question.variant.id for question in paper.questions} == {"a", "b"}


def test_one_switch_brings_in_the_extra_questions(desk):
    set_goal(desk, "extra", "Ja")
    assert studied(desk) == "abx"
    study_everything(desk)
    assert "x" in {item.id for item in desk.course().items}


@pytest.mark.parametrize(("right", "sign"), [("abrs", 1), ("ab", -1)])
def test_mastery_counts_the_reserve_as_unseen_and_goes_by_the_mock(desk, right, sign):
    study_everything(desk)
    [before] = desk.course().topic_mastery()
    assert before.proven < 0.5 < before.expected < 0.8
    sit(desk, right=right)
    assert sign * (desk.course().topic_mastery()[0].expected - before.expected) > 0.05
