import pytest

from examfit import graders
from examfit.engine.model.variant import Part, Variant
from examfit.engine.session.answering import Answering
from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts
from examfit.graders.text import TextKey


def sitting_of(desk, *ids):
    return Sitting(desk, map(desk.catalog.find, ids), [])


def hand_in(sitting, answering, answer=None):
    answer = answer or graders.model_answer(answering.variant.parts[0].key)
    sitting.record(answering, answer, answering.grade(answer))


def ratings(desk):
    return [attempt.rating.name for attempt in attempts.everything(desk.store)]


def test_a_card_is_rated_by_its_answer(desk):
    sitting = sitting_of(desk, "alpha")
    hand_in(sitting, sitting.ask(), "easy")
    assert ratings(desk) == ["EASY"]


def test_a_hint_counts_when_the_question_is_left_and_asked_again_but_not_the_time_after(desk):
    sitting = sitting_of(desk, "rmse")
    first = sitting.ask()
    assert first.hint(first.variant.parts[0].key, "") == "Square, average, root."
    hand_in(sitting, sitting.ask())
    sitting.again()
    hand_in(sitting, sitting.ask())
    assert ratings(desk) == ["HARD", "GOOD"]


@pytest.mark.parametrize(("line", "helped"), [("a = 7", True), ("a = (", False)])
def test_a_refused_line_is_help_unless_it_was_only_unreadable(desk, line, helped):
    answering = sitting_of(desk, "intercept").ask()
    answering.check(answering.variant.parts[0].key, [line])
    assert answering.helped == helped


def test_undo_keeps_the_draw_and_does_not_count_the_time_spent_on_the_solution(desk, calendar):
    sitting = sitting_of(desk, "rmse")
    answering = sitting.ask()
    calendar.advance(seconds=20)
    hand_in(sitting, answering, "0")
    calendar.advance(seconds=60)
    assert sitting.undo() is answering
    calendar.advance(seconds=5)
    hand_in(sitting, answering)
    assert [(a.rating.name, a.seconds) for a in attempts.everything(desk.store)] == [("HARD", 25)]


@pytest.mark.parametrize(("first", "rating"), [("0", "HARD"), (None, "GOOD")])
def test_the_solution_to_a_miss_that_is_taken_back_was_help(open_desk, first, rating):
    sitting = sitting_of(open_desk(), "rmse")
    hand_in(sitting, sitting.ask(), first)
    sitting.undo()
    later = sitting_of(open_desk(), "rmse")
    hand_in(later, later.ask())
    assert ratings(later.desk) == [rating]


def test_a_hint_counts_in_the_next_run(open_desk):
    first = sitting_of(open_desk(), "rmse").ask()
    first.hint(first.variant.parts[0].key, "")
    later = sitting_of(open_desk(), "rmse")
    hand_in(later, later.ask())
    assert ratings(later.desk) == ["HARD"]


def test_a_part_checked_alone_may_echo_its_own_prompt(desk):
    part = Part(TextKey(("precision",)), "a", "Which metric suits the spam filter?")
    answering = Answering(desk, Variant("c", "t", "q", 0, "en", "A case.", (part,)))
    typed = "precision (spam filter)"
    assert answering.grade({"a": typed}).verdict == "correct"
    assert answering.check(part.key, typed).verdict == "correct"
