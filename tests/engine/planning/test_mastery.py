from msgspec.structs import replace
from pytest import approx

from examfit.engine.planning import mastery
from examfit.engine.planning.model import Mastery
from examfit.graders.base import Skill
from support.planning import item, seen

KNOWN = [
    (item("a", seen(2, 2), topic="z", objective="1", weight=3), 0.9),
    (item("b", topic="z", objective="2", guess=0.5, held_back=True), 0.3),
    (item("c", topic="a", weight=0), 0.3),
]


def test_topics_stand_in_teaching_order_with_their_weighted_share():
    assert mastery.by_topic(KNOWN) == [
        Mastery("z", None, 1, 1, approx((3 * 0.9 + 0.65) / 4), approx(3 * 0.9 / 4), 4),
        Mastery("a", None, 0, 1, approx(0.3), 0, 0),
    ]


def test_questions_without_an_objective_get_a_row_of_their_own():
    rows = [(row.topic, row.objective, row.expected) for row in mastery.by_objective(KNOWN)]
    assert rows == [("z", "1", approx(0.9)), ("z", "2", approx(0.65)), ("a", None, approx(0.3))]


def test_only_what_examfit_marked_right_at_the_first_try_is_proven():
    unproven = [
        item("unseen"),
        item("missed", seen(1, missed=True)),
        item("put right", replace(seen(1), shaky=True)),
        item("self-marked", replace(seen(1), own=1.0)),
        item("card", seen(1), skill=Skill.CARD),
    ]
    assert mastery.overall([(each, 0.8) for each in unproven]).proven == 0


def test_the_weakest_leave_out_what_sits_and_what_was_never_met():
    known = [
        (item("sits", seen(1)), 0.8),
        (item("put right", replace(seen(1), shaky=True)), 0.6),
        (item("faded", seen(90)), 0.4),
        (item("unseen"), 0.1),
        (item("missed", seen(1, missed=True)), 0.3),
    ]
    assert [each.id for each in mastery.weakest(known)] == ["missed", "faded", "put right"]
