from examfit.engine.exams.scoring import Loss, Undecided, score
from examfit.engine.exams.sitting import Sheet
from examfit.engine.model.variant import Part
from examfit.graders.keys import Mistake, NumberKey
from examfit.graders.result import Result
from support.papers import paper, variant

RIGHT, WRONG = Result("correct", 1.0), Result("wrong")
KEY = NumberKey(2, mistakes=(Mistake("no-root", 4, "Take the root."), Mistake("sign", -2, "Sign!")))
PARTS = variant("p", Part(KEY, "a"), Part(KEY, "b", points=2), Part(KEY, "c"), topic="u")
TYPED = {"a": "1", "b": "1", "c": "1"}


def outcome(*rows, points=4.0, scale="swiss"):
    variants, answers, results = zip(*rows, strict=True)
    sheet = Sheet(answers, tuple(10.0 * i for i in range(len(rows))))
    return score(paper(*variants, points=points, scale=scale), sheet, results)


def parts(a, b, c):
    return Result("partial", parts={"a": a, "b": b, "c": c})


def test_points_grade_topics_and_times():
    carried = Result("correct", 1.0, carried=True)
    result = outcome(
        (variant("a"), "1", RIGHT),
        (PARTS, TYPED, parts(WRONG, RIGHT, carried)),
        (variant("b"), "1", Result("partial", 0.5)),
    )
    assert (result.points, result.max_points, str(result.grade)) == (9, 12, "4.8")
    assert [(t.topic, t.points, t.max_points) for t in result.topics] == [("t", 6, 8), ("u", 3, 4)]
    assert [q.seconds for q in result.questions] == [0, 10, 20]
    assert [q.missed for q in result.questions] == [False, True, True]


def test_blank_and_unreadable_earn_nothing_and_leave_the_other_parts_their_points():
    unreadable = Result("unreadable")
    result = outcome(
        (variant("a"), "", unreadable),
        (variant("b"), "((", unreadable),
        (PARTS, {"a": "((", "b": "2"}, parts(unreadable, RIGHT, unreadable)),
    )
    assert [q.points for q in result.questions] == [0, 0, 2]
    assert [q.progress for q in result.questions] == ["open", "answered", "partly"]
    assert (result.undecided, result.best_grade) == ((), result.grade)


def test_the_lines_before_an_unreadable_one_keep_their_credit():
    assert outcome((variant("a"), ["x", "(("], Result("unreadable", 0.25))).points == 1


def test_undecided_answers_are_listed_apart_with_the_range_of_grades():
    undecided = Result("undecided")
    result = outcome((variant("a"), "x", undecided), (PARTS, TYPED, parts(RIGHT, undecided, WRONG)))
    assert result.undecided == (Undecided(0, "", 4), Undecided(1, "b", 2))
    assert (result.points, result.at_stake) == (1, 6)
    assert (str(result.grade), str(result.best_grade)) == ("1.6", "5.4")
    assert not result.questions[0].missed


def test_a_stopped_check_puts_only_the_answered_parts_at_stake():
    result = outcome((PARTS, {"b": "x"}, Result("undecided")))
    assert result.undecided == (Undecided(0, "b", 2),)


def test_points_lost_to_each_named_mistake():
    root, sign = Result("wrong", mistake="no-root"), Result("wrong", mistake="sign")
    result = outcome((PARTS, TYPED, parts(sign, root, root)), (variant("a", Part(KEY)), "4", root))
    assert result.losses == (
        Loss("no-root", "Take the root.", 7, (0, 1)),
        Loss("sign", "Sign!", 1, (0,)),
    )


def test_thirds_add_up_to_a_pass():
    thirds = [variant(id, *(Part(KEY, part) for part in "abc")) for id in "uvwxyz"]
    results = [parts(RIGHT, WRONG, WRONG), parts(RIGHT, RIGHT, WRONG)] * 3
    rows = zip(thirds, [TYPED] * 6, results, strict=True)
    result = outcome(*rows, points=1.0, scale="german")
    assert (result.points, str(result.grade)) == (3, "4.0")


def test_every_missing_point_has_one_cause():
    root, unreadable = Result("wrong", mistake="no-root"), Result("unreadable")
    result = outcome(
        (PARTS, {"a": "4", "b": "(("}, parts(root, unreadable, unreadable)),
        (variant("a"), "1", Result("partial", 0.25)),
        (variant("b"), "x", Result("undecided")),
        (PARTS, TYPED, parts(WRONG, RIGHT, WRONG)),
    )
    others = {loss.cause: (loss.points, loss.questions) for loss in result.other_losses}
    assert others == {
        "unreadable": (2, (0,)),
        "blank": (1, (0,)),
        "partial": (3, (1,)),
        "undecided": (4, (2,)),
        "wrong": (2, (3,)),
    }
    lost = sum(loss.points for loss in (*result.losses, *result.other_losses))
    assert lost == result.max_points - result.points
    assert [(topic.topic, topic.lost) for topic in result.topics] == [("u", 6), ("t", 3)]
