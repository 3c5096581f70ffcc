import pytest

from examfit.engine.planning import mastery
from examfit.engine.planning.model import Mastery
from support.planning import TODAY, item, seen

ITEMS = [
    item("a", seen(2, 2), topic="z", objective="1", weight=3),
    item("b", topic="z", objective="2", guess=0.5),
    item("c", topic="a", weight=0),
]


def test_topics_stand_in_teaching_order_with_their_weighted_share():
    assert mastery.by_topic(ITEMS, TODAY) == [
        Mastery("z", None, 1, 2, pytest.approx((3 * 0.9 + 0.65) / 4)),
        Mastery("a", None, 0, 1, pytest.approx(0.3)),
    ]


def test_questions_without_an_objective_get_a_row_of_their_own():
    assert mastery.by_objective(ITEMS, TODAY) == [
        Mastery("z", "1", 1, 1, pytest.approx(0.9)),
        Mastery("z", "2", 0, 1, pytest.approx(0.65)),
        Mastery("a", None, 0, 1, pytest.approx(0.3)),
    ]
