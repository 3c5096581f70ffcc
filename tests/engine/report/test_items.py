import random

import pytest
from scipy.stats import pearsonr

from examfit.engine.report import items, wording
from examfit.engine.report.model import Response, Student
from support.classroom import HANDED_IN
from support.papers import variant


def analysed(*rows):
    """A row per student: the points out of 2 for each question, None where undecided."""
    students = []
    for row in rows:
        responses = tuple(
            Response(q, 0, "x", "answered", "partial", p or 0, 2, 2 * (p is None), (), 9, "bank")
            for q, p in row.items()
        )
        students.append(Student("", "", HANDED_IN, 0, 0, 0, 0, 0, "", None, 0, "", responses))
    examples = {question: variant(question) for row in rows for question in row}
    return {question.id: question for question in items.analyse(students, examples)}


def test_discrimination_leaves_the_question_out_of_the_total_and_agrees_with_scipy():
    rng = random.Random(0)
    rows = [{q: rng.choice([0, 1, 2]) for q in "abcd"} for _student in range(25)]
    expected = pearsonr([r["a"] for r in rows], [r["b"] + r["c"] + r["d"] for r in rows])
    found = analysed(*rows)["a"]
    assert found.difficulty == pytest.approx(sum(r["a"] for r in rows) / 50)
    assert found.discrimination.r == pytest.approx(expected.statistic)
    interval = (found.discrimination.low, found.discrimination.high)
    assert interval == pytest.approx(tuple(expected.confidence_interval()), abs=1e-4)


def test_no_figure_is_made_up():
    rows = [{"all": 2, "b": i % 3, "rare" if i < 9 else "other": i % 2} for i in range(12)]
    found = analysed(*rows)
    assert found["all"].discrimination == "no-spread"
    assert (found["rare"].students, found["rare"].discrimination) == (9, "too-few")
    assert analysed(*[{"only": i % 3} for i in range(12)])["only"].discrimination == "too-few"


def test_an_undecided_answer_does_not_count_as_wrong():
    found = analysed({"a": 2, "b": None}, {"a": None, "b": None})
    assert (found["a"].difficulty, found["a"].undecided) == (1, 1)
    assert found["b"].difficulty is None


def test_a_key_that_only_weak_students_meet_is_suspect():
    rows = [{"a": p, "b": p, "c": p, "flipped": 2 - p, "never": 0} for p in (0, 2) * 6]
    suspects = [name for name, question in analysed(*rows).items() if wording.is_suspect(question)]
    assert suspects == ["flipped", "never"]
