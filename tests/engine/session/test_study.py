import shutil
from datetime import timedelta, timezone

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.planning.model import Goal
from examfit.engine.session import progress
from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts, records, settings
from examfit.graders.result import Result
from support.students import BANK, answer, record


def ids(sitting):
    return [entry.id for entry in sitting.queue]


def finish(sitting):
    while sitting.queue:
        answer(sitting)


def test_new_questions_come_in_teaching_order(desk):
    assert ids(Sitting.today(desk)) == [entry.id for entry in desk.catalog.entries]


def test_a_missed_question_comes_back_with_new_numbers(desk):
    sitting = Sitting.today(desk)
    first = answer(sitting, right=False)
    asked = [answer(sitting) for _ in range(5)]
    assert asked[-1].id == first.id
    assert asked[-1].prompt != first.prompt
    assert [entry.id for entry in sitting.summary().missed] == [first.id]


def test_progress_is_there_after_a_restart_and_comes_due(open_desk, calendar):
    finish(Sitting.today(open_desk()))
    desk = open_desk()
    assert ids(Sitting.today(desk)) == []
    calendar.advance(days=3)
    assert len(ids(Sitting.today(desk))) == 9


def test_a_miss_that_was_not_put_right_is_still_open_after_a_restart(open_desk):
    sitting = Sitting.today(open_desk())
    answer(sitting, right=False)
    assert "rmse" in ids(Sitting.today(open_desk()))


def test_answers_23_hours_apart_are_a_day_apart(desk, calendar):
    entry = desk.catalog.find("rmse")
    answer(Sitting(desk, [entry], []))
    calendar.advance(hours=23)
    answer(Sitting(desk, [entry], []))
    assert desk.course().records["rmse"].memory.stability > 6


def test_flying_west_does_not_take_a_day_back(desk, calendar):
    entry = desk.catalog.find("rmse")
    answer(Sitting(desk, [entry], []))
    before = desk.course().records["rmse"].memory
    calendar.now = calendar.now.astimezone(timezone(timedelta(hours=-10)))
    answer(Sitting(desk, [entry], []))
    after = desk.course().records["rmse"].memory
    assert (after.day, after.stability) == (before.day, before.stability)


def test_an_answer_under_a_clock_years_ahead_does_not_bury_its_question(desk, calendar):
    entry = desk.catalog.find("rmse")
    calendar.advance(days=3000)
    answer(Sitting(desk, [entry], []))
    calendar.advance(days=-3000)
    assert "rmse" in ids(Sitting.today(desk))
    answer(Sitting(desk, [entry], []))
    assert desk.course().records["rmse"].memory.day == desk.course().today.day


def test_undo_restores_the_memory_and_the_queue(desk):
    sitting = Sitting.today(desk)
    answer(sitting)
    queue, known = ids(sitting), records.of_course(desk.store, "sample")
    answer(sitting, right=False)
    sitting.undo()
    assert (ids(sitting), records.of_course(desk.store, "sample")) == (queue, known)
    assert attempts.count(desk.store) == len(list(attempts.everything(desk.store))) == 1


def test_rewording_and_moving_a_question_keeps_its_progress(open_desk, tmp_path):
    question = "questions:\n  - {id: a, type: number, prompt: %s, answer: 1}\n"
    (tmp_path / "one.yaml").write_text("course: c\ntopic: one\n" + question % "Old", "utf-8")
    answer(Sitting.today(open_desk(tmp_path)))
    (tmp_path / "one.yaml").unlink()
    (tmp_path / "two.yaml").write_text("course: c\ntopic: two\n" + question % "New", "utf-8")
    desk = open_desk(tmp_path)
    assert desk.course().items[0].memory.reviews == 1
    assert desk.stock.fetch(desk.catalog.find("a"), "en").prompt == "New"


def test_a_bank_edited_or_deleted_in_mid_sitting_changes_nothing(open_desk, tmp_path):
    shutil.copytree(BANK, tmp_path / "bank")
    sitting = Sitting.today(open_desk(tmp_path / "bank"))
    answer(sitting, right=False)
    (tmp_path / "bank" / "bank.yaml").write_text("topic: [", "utf-8")
    answer(sitting)
    shutil.rmtree(tmp_path / "bank")
    finish(sitting)
    assert attempts.count(sitting.desk.store) == 10


def test_a_suspended_question_is_not_planned_until_it_is_brought_back(desk):
    sitting = Sitting.today(desk)
    entry = sitting.queue[0]
    sitting.suspend(entry)
    assert entry not in sitting.queue + Sitting.today(desk).queue
    settings.set_suspended(desk.store, entry, False, desk.clock())
    assert entry in Sitting.today(desk).queue


def test_the_real_plan_replaces_the_stand_in_but_not_the_current_question(desk):
    day = desk.course().today.day
    settings.set_goal(desk.store, "sample", Goal(day + 5, minutes=8), desk.clock())
    sitting = Sitting.today(desk)
    current, (course,) = sitting.queue[0], sitting.unplanned
    plan = desk.plan(course)
    sitting.replan(course, plan.ids)
    assert ids(sitting) == [current.id, *(name for name in plan.ids if name != current.id)]
    assert not Sitting.today(desk).unplanned


def test_an_unknown_topic_names_the_nearest(desk):
    with pytest.raises(InputError, match="Did you mean: sample"):
        Sitting.today(desk, topics=["sampel"])


def test_a_mistake_recurs_from_its_second_time(desk):
    sitting = Sitting(desk, [desk.catalog.find("rmse")], [])
    for expected in ([], [("no-root", 2, ("rmse",))]):
        record(sitting, "9", Result("wrong", 0, "no-root", "Root!"))
        found = progress.recurring_mistakes(desk, "sample")
        assert [(m.mistake, m.count, m.questions) for m in found] == expected


def test_the_standing_is_never_stale(open_desk, calendar):
    def seen():
        standing = progress.standing(open_desk(), None)
        return standing.topics[0].seen, standing.goal.minutes, len(standing.plan.ids)

    sitting = Sitting.today(open_desk())
    assert seen() == (0, 30, 9)
    answer(sitting)
    answer(sitting)
    assert seen() == (2, 30, 7)
    sitting.undo()
    assert seen() == (1, 30, 8)
    settings.set_goal(sitting.desk.store, "sample", Goal(minutes=5), calendar())
    assert seen() == (1, 5, 8)
    calendar.advance(days=9)
    assert seen() == (1, 5, 9)


def test_a_miss_is_not_mastery(desk):
    before = progress.standing(desk, None).topics[0].expected
    for entry in desk.catalog.entries:
        answer(Sitting(desk, [entry], []), right=False)
    after = progress.standing(desk, None).topics[0]
    assert after.proven == after.expected == 0 < before


def test_the_exam_day_is_a_warm_up_within_the_daily_minutes(desk, calendar):
    sitting = Sitting.today(desk)
    for _ in range(6):
        answer(sitting, seconds=60)
    calendar.advance(days=30)
    goal = Goal(exam_day=desk.course().today.day, minutes=3)
    settings.set_goal(desk.store, "sample", goal, desk.clock())
    plan = desk.plan(desk.course())
    assert 0 < plan.seconds <= 180
    assert desk.course().new_in(plan) == 0
    calendar.advance(days=1)
    assert 0 < desk.course().quick_plan().seconds <= 60 * desk.course().goal.minutes
