import shutil
from datetime import timedelta

import pytest

from examfit.engine.banks import grading
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts, backups, exams
from examfit.graders.result import Result
from examfit.tui.commands.plain_exam import PlainExam
from support.students import BANK, answer


def begin(desk, calendar, seed=1, extra=0):
    paper = Order.place(desk, desk.catalog.blueprint("all"), seed, extra).draw(lambda *_: None)
    exam = MockExam.begin(desk, paper, calendar.exam_clock)
    exam.start_clock()
    return exam


def answer_right(exam, *indexes):
    for index in indexes:
        exam.enter(index, grading.model_answer(exam.paper.questions[index].variant))


def test_points_with_carried_error_give_the_grade_and_feed_the_schedule(desk, calendar):
    exam = begin(desk, calendar)
    answer_right(exam, 0, 1, 2, 4)
    exam.enter(3, {"p": "0.5", "r": "0.75", "f": "0.6"})
    outcome = exam.finish(exam.grade()).outcome
    assert (outcome.points, outcome.max_points, str(outcome.grade)) == (11, 16, "4.4")
    known = desk.course().records
    assert {name: record.memory.missed for name, record in known.items()} == {
        **dict.fromkeys(("rmse", "selects", "mae", "intercept"), False),
        "scores": True,
    }


def test_the_clock_waits_for_the_first_question_and_takes_extra_time(desk, calendar):
    paper = Order.place(desk, desk.catalog.blueprint("all"), 1, 25).draw(lambda *_: None)
    exam = MockExam.begin(desk, paper, calendar.exam_clock)
    calendar.advance(minutes=5)
    exam.start_clock()
    calendar.advance(seconds=50)
    assert exam.left() == 700


def test_it_resumes_whole_after_the_bank_was_edited(open_desk, calendar, tmp_path):
    shutil.copytree(BANK, tmp_path / "bank")
    exam = begin(open_desk(tmp_path / "bank"), calendar)
    answer_right(exam, 0, 3)
    exam.toggle_flag()
    exam.save()
    other = "topic: other\nquestions: [{id: rmse, type: number, prompt: One, answer: 1}]"
    (tmp_path / "bank" / "bank.yaml").write_text(other, "utf-8")
    calendar.advance(minutes=4)
    resumed = MockExam.resume(open_desk(tmp_path / "bank"), calendar.exam_clock)
    assert (resumed.paper, resumed.sheet, resumed.left()) == (exam.paper, exam.sheet, 360)
    assert resumed.finish(resumed.grade()).outcome.points == 5


def test_after_the_time_nothing_more_is_taken(open_desk, calendar):
    exam = begin(open_desk(), calendar)
    answer_right(exam, 0)
    exam.save()
    calendar.advance(minutes=11)
    late = MockExam.resume(open_desk(), calendar.exam_clock)
    answer_right(late, 1)
    assert late.left() == 0
    assert late.finish(late.grade()).outcome.points == 2
    assert MockExam.resume(late.desk) is None


def test_setting_the_clock_back_gains_no_time(open_desk, calendar):
    exam = begin(open_desk(), calendar)
    calendar.advance(minutes=6)
    exam.save()
    calendar.advance(hours=-2)
    assert exam.left() == MockExam.resume(open_desk(), calendar.exam_clock).left() == 240


def test_two_copies_keep_each_others_answers_and_hand_in_once(open_desk, calendar):
    one = begin(open_desk(), calendar)
    two = MockExam.resume(open_desk(), calendar.exam_clock)
    answer_right(one, 0)
    answer_right(two, 1)
    for exam in (one, two, one):
        exam.save()
    assert one.finish(one.grade()).outcome.points == 3
    two.save()
    assert two.left() == 0
    assert two.finish(two.grade()).outcome.points == 3
    assert (attempts.count(one.desk.store), len(exams.summaries(one.desk.store))) == (2, 1)


def test_an_undecided_answer_is_listed_and_leaves_the_schedule_alone(desk, calendar):
    exam = begin(desk, calendar)
    answer_right(exam, 2)
    results = exam.grade()
    results[2] = Result("undecided")
    outcome = exam.finish(results).outcome
    assert [(u.question, u.points) for u in outcome.undecided] == [(2, 2)]
    assert attempts.count(desk.store) == 0


@pytest.mark.parametrize(("seed", "same"), [(7, True), (None, False)])
def test_a_seed_fixes_the_paper_and_none_gives_a_fresh_one(desk, calendar, seed, same):
    first = begin(desk, calendar, seed)
    first.renew_stock()
    second = begin(desk, calendar, seed)
    assert (first.paper.questions[0] == second.paper.questions[0]) == same


def test_the_next_fresh_paper_is_drawn_ahead(open_desk, monkeypatch):
    monkeypatch.setattr("examfit.engine.session.desk.STOCK", 7)
    desk = open_desk()
    desk.get_ready(desk.course())
    later = open_desk()
    assert Order.place(later, later.catalog.blueprint("all")).ready()


def test_two_copies_keep_each_others_parts_of_one_question(open_desk, calendar):
    one = begin(open_desk(), calendar)
    two = MockExam.resume(open_desk(), calendar.exam_clock)
    blank = {"p": "", "r": "", "f": ""}
    one.enter(3, blank | {"p": "0.6"}, blank)
    two.enter(3, blank | {"r": "0.7"}, blank)
    for exam in (one, two):
        exam.save()
    two.enter(3, blank | {"r": "0.75"}, blank | {"r": "0.7"})
    for exam in (two, one):
        exam.save()
    assert one.sheet.answers[3] == {"p": "0.6", "r": "0.75", "f": ""}


@pytest.mark.parametrize("restarted", [True, False])
def test_an_exam_left_open_is_dated_when_its_time_ran_out(open_desk, calendar, restarted):
    exam = begin(open_desk(), calendar)
    deadline = calendar.now + timedelta(minutes=10)
    answer_right(exam, 0)
    exam.save()
    calendar.advance(days=180)
    if restarted:
        exam = MockExam.resume(open_desk(), calendar.exam_clock)
    exam.save()
    assert exam.finish(exam.grade()).finished == deadline
    assert [attempt.at for attempt in attempts.everything(exam.desk.store)] == [deadline]
    assert "rmse" in exam.desk.course().quick_plan().ids


def test_an_old_exams_answer_does_not_put_a_later_miss_right(desk, calendar):
    exam = begin(desk, calendar)
    answer_right(exam, 0)
    calendar.advance(days=1)
    answer(Sitting(desk, [desk.catalog.find("rmse")], []), right=False)
    exam.finish(exam.grade())
    memory = desk.course().records["rmse"].memory
    assert (memory.reviews, memory.missed) == (2, True)


def test_what_a_second_window_takes_during_the_grading_is_graded_too(open_desk, calendar):
    one = begin(open_desk(), calendar)
    two = MockExam.resume(open_desk(), calendar.exam_clock)
    answer_right(one, 0)
    grade = one.grade

    def grade_meanwhile():
        answer_right(two, 1)
        two.save()
        return grade()

    one.grade = grade_meanwhile
    assert PlainExam(one).run(hand_in=True).outcome.points == 3


def test_a_finished_exam_passes_its_checksum(desk, calendar):
    exam = begin(desk, calendar)
    assert backups.damage_in(desk.store) == []
    exam.finish(exam.grade())
    assert backups.damage_in(desk.store) == []
