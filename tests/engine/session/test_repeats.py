"""What a miss in a question with several parts brings back, and what is stored."""

import pytest

from examfit.engine.banks import grading
from examfit.engine.planning.memory import Rating
from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts
from support.students import FIXTURES

CASE = FIXTURES / "case"


@pytest.fixture
def sitting(open_desk):
    return Sitting.today(open_desk(CASE))


def answer(sitting, **wrong):
    """Answer the current question right but for these parts, and return what was asked."""
    answering = sitting.ask()
    given = grading.model_answer(answering.variant) | wrong
    sitting.record(answering, given, answering.grade(given, final=True))
    return answering.variant


def asked(sitting):
    return [part.id for part in sitting.ask().variant.parts]


def stored(sitting):
    found = attempts.everything(sitting.desk.store)
    return [(a.result.verdict, round(a.result.score, 6), a.rating) for a in found]


def test_a_miss_brings_back_its_part_and_what_that_is_calculated_from(sitting):
    first = answer(sitting, root="-1")
    repeat = sitting.ask().variant
    assert [part.id for part in repeat.parts] == ["total", "squared", "root"]
    assert repeat.solved == ("count",)
    assert repeat.prompt != first.prompt


def test_a_repeat_shows_nothing_that_gives_an_asked_part_away(sitting):
    answer(sitting, total="-1", advice="")
    assert asked(sitting) == ["total", "advice"]
    assert sitting.ask().variant.solved == ("count",)


def test_a_mostly_right_answer_is_no_lapse_but_its_miss_is_repeated(sitting):
    answer(sitting, count="-1")
    assert stored(sitting) == [("partial", 0.9, Rating.HARD)]
    assert asked(sitting) == ["count"]
    assert sitting.summary().right_at_once == 0


def test_a_right_repeat_earns_only_its_own_points(sitting):
    answer(sitting, count="-1", advice="")
    answer(sitting)
    assert stored(sitting) == [("partial", 0.6, Rating.AGAIN), ("partial", 0.4, Rating.HARD)]
    assert sitting.queue == []


def test_a_repeat_is_a_lapse_only_while_much_is_still_wrong(sitting):
    answer(sitting, count="-1", advice="")
    answer(sitting, advice="")
    assert asked(sitting) == ["advice"]
    assert stored(sitting)[-1] == ("partial", 0.1, Rating.AGAIN)
    sitting.undo()
    answer(sitting, count="-1")
    assert asked(sitting) == ["count"]
    assert stored(sitting)[-1] == ("partial", 0.3, Rating.HARD)


def test_again_with_new_numbers_asks_the_whole_question(sitting):
    answer(sitting, count="-1")
    sitting.again()
    assert len(asked(sitting)) == 5
    answer(sitting)
    assert stored(sitting)[-1] == ("correct", 1, Rating.GOOD)


def test_a_repeat_keeps_its_parts_in_the_other_language(sitting):
    answer(sitting, squared="-1")
    answering = sitting.ask()
    german = sitting.desk.stock.fetch(sitting.queue[0], "de", answering.variant.seed)
    assert answering.translate(german, {"total": "7"}) == {"total": "7", "squared": ""}
    assert answering.variant.lang == "de"
