import pytest

from examfit.engine.model.entries import Blueprint, Entry, Section
from examfit.engine.planning.items import items
from support.planning import seen


def entry(id, topic="t", objective="o", type="number", tags=(), seconds=60.0):
    return Entry("c", topic, id, type, objective, tags, "", False, type == "card", 0.0, seconds)


def section(pick, points, **filters):
    return Section({}, pick, points, {field: (value,) for field, value in filters.items()})


def blueprint(*sections, minutes=60, course=None):
    return Blueprint("exam", {}, minutes, sections, course=course)


def weights(entries, *blueprints):
    return [each.weight for each in items(entries, blueprints, {}, {})]


def test_without_a_blueprint_or_answers_entries_pass_through():
    first, second = items([entry("a"), entry("b", seconds=9)], [], {"b": seen(1)}, {})
    assert (first.weight, first.seconds, first.memory) == (1, 60, None)
    assert (second.weight, second.seconds, second.memory) == (1, 9, seen(1))
    assert items([], [blueprint(section(1, 1))], {}, {}) == []


def test_a_weight_is_the_points_expected_from_each_section_that_can_draw_it():
    entries = [entry("a", "x"), entry("b", "x", tags=("hard",)), entry("c", "y"), entry("d", "y")]
    sections = section(1, 6, topic="x"), section(1, 2, topic="y"), section(1, 1, tag="hard")
    assert weights(entries, blueprint(*sections)) == [3, 4, 1, 1]
    assert weights(entries, blueprint(section(2, 2), section(1, 5, id="d"))) == [1, 1, 1, 6]


def test_the_longest_blueprint_that_draws_from_this_course_counts():
    short = blueprint(section(1, 1), minutes=10)
    long = blueprint(section(1, 7), minutes=90, course="c")
    foreign = blueprint(section(1, 9), minutes=200, course="other")
    empty = blueprint(section(1, 9, topic="elsewhere"), minutes=300)
    assert weights([entry("a")], short, foreign, long, empty) == [7]


def test_cards_share_their_objectives_points_but_never_take_most():
    exam = blueprint(section(1, 12))
    assert weights([entry("a"), entry("b"), entry("c", type="card")], exam) == pytest.approx(
        [4] * 3
    )
    many = [entry("a"), *(entry(f"c{n}", type="card") for n in range(6))]
    assert weights(many, exam) == pytest.approx([6, 1, 1, 1, 1, 1, 1])


def test_an_objective_that_the_exam_never_asks_keeps_a_little_weight():
    entries = [entry("a"), entry("b", objective="other")]
    asked, other = weights(entries, blueprint(section(1, 4, objective="o")))
    assert 0 < other < asked / 10


def test_seconds_move_towards_the_students_own_times():
    def seconds(times):
        return [each.seconds for each in items([entry("a"), entry("b")], [], {}, times)]

    once, often = seconds({"a": (1, 180.0)}), seconds({"a": (50, 9000.0)})
    assert 60 < once[1] < once[0] < often[0] <= 180
    assert often == pytest.approx([180, 180], rel=0.1)  # the pace carries over to the unseen
