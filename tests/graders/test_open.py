import pytest

from examfit import graders
from examfit.graders.forms import Line, MarkingPoint
from examfit.graders.open import OpenKey
from examfit.graders.result import Result
from examfit.graders.self_marking import self_marked

KEY = OpenKey("Lasso, as it selects.", (MarkingPoint("Lasso"), MarkingPoint("selects", points=3)))


@pytest.mark.parametrize(
    ("answer", "verdict", "score"),
    [
        ("Lasso selects", "undecided", 0),
        (KEY.text, "undecided", 0),
        (" \n", "unreadable", 0),
        ([], "unreadable", 0),
        (["", "Lasso"], "unreadable", 0),
        (["text", "no such point"], "unreadable", 0),
        (["text", "Lasso", "Lasso"], "partial", 0.25),
        (["text", "selects", "Lasso"], "correct", 1),
    ],
)
def test_only_ticks_give_a_score(answer, verdict, score):
    result = graders.grade(KEY, answer)
    assert (result.verdict, result.score, result.self_score) == (verdict, score, score)


def test_the_graders_result_stays_beside_the_students():
    graded = Result("partial", 0.25, mistake="sign", feedback="Mind the sign.", line=2)
    right = self_marked(Line("maths"), graded, [0])
    assert (right.verdict, right.self_score, right.mistakes) == ("correct", 0.75, [])
    assert right.graded == graded
    back = self_marked(Line("maths"), right, [])
    assert (back.verdict, back.score, back.self_score) == ("partial", 0.25, 0)
    assert back.mistakes == ["sign"]
