"""The case studies of the built-in course."""

import pytest

from examfit.engine.banks import grading
from support import course

CASES = [question for question in course.questions().values() if "case" in question.tags]


@pytest.mark.parametrize("family", ["output", "errors", "matrix", "loss"])
def test_each_family_has_cases_to_study_and_new_ones_for_two_mock_exams(family):
    reserved = [case.reserved for case in CASES if family in case.tags]
    assert reserved.count(True) >= 2
    assert reserved.count(False) >= 2


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_case_has_ten_points_mostly_for_calculating_and_ends_in_writing(case):
    parts = course.variant(case.id, 0).parts

    def points(*types):
        return sum(part.points for part in parts if part.key.type in types)

    assert 5 <= len(parts) <= 8
    assert all(part.points % 0.5 == 0 for part in parts)
    assert (points("open"), points("number", "choice")) == (3, 7)
    assert points("choice") <= 1
    assert parts[-1].key.type == "open"


def test_a_wrong_prediction_costs_only_its_own_part():
    variant = course.variant("case-heating-energy", 1)
    x, y = ([int(cell) for cell in row[1:]] for row in course.shown(variant).tables[0][1:])
    assert (x, y) == ([-6, 12, 4, 0], [171, 72, 124, 133])
    # With ŷ = 135 − 5x the errors are 6, −3, 9 and −2. This student takes the first for 10.
    slipped = {"miss": "10", "absolute": "6", "squared": "48.5", "root": "6.96"}
    result = grading.grade(variant, grading.model_answer(variant) | slipped)
    assert result.score == pytest.approx(0.9)
    assert [name for name, part in result.parts.items() if part.carried] == list(slipped)[1:]
