import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.exams.custom import from_objectives, from_topics
from examfit.engine.exams.paper import pick
from support.papers import entry

SECONDS = {"choice": 30.0, "number": 120.0, "derivation": 300.0, "parts": 240.0, "card": 10.0}
BANK = [
    entry(f"{topic}-{type}-{i}", type, topic, f"{topic}{i % 2}", seconds=seconds)
    for topic in "abc"
    for type, seconds in SECONDS.items()
    for i in range(10)
]


@pytest.mark.parametrize("minutes", [5, 20, 60, 90])
def test_the_paper_fills_most_of_the_time_from_the_chosen_topics(minutes):
    plan = from_topics(BANK, ["a", "c"], minutes)
    slots = pick(plan, BANK, 1)
    assert plan.minutes == minutes
    assert {slot.entry.topic for slot in slots} == {"a", "c"}
    assert 0.7 <= sum(slot.entry.seconds for slot in slots) / 60 / minutes <= 0.9


def test_longer_questions_are_worth_more():
    points = {slot.entry.type: slot.points for slot in pick(from_topics(BANK, "a", 30), BANK, 0)}
    assert points == {"choice": 1, "number": 2, "parts": 4, "derivation": 5}


def test_too_few_questions_shorten_the_exam():
    plan = from_objectives(BANK, ["b1"], 600)
    slots = pick(plan, BANK, 0)
    assert [slot.entry.objective for slot in slots] == ["b1"] * 20
    assert plan.minutes == 64


def test_a_very_short_exam_still_has_a_question():
    assert [slot.entry.type for slot in pick(from_topics(BANK, "a", 0.1), BANK, 0)] == ["choice"]


def test_cards_alone_make_no_exam():
    with pytest.raises(InputError, match="no auto-graded"):
        from_topics([entry("a", "card")], ["t"], 20)
