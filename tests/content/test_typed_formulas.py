"""The course's formula questions, answered as students type."""

from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from examfit import graders
from support import course

VERDICTS = {"+": "correct", "-": "wrong", "?": "unreadable"}
_TEXT = Path(__file__).with_name("typed_formulas.txt").read_text(encoding="utf-8")
ROWS = {name: rows for name, *rows in map(str.splitlines, _TEXT.split("\n\n")[1:])}


def key_of(name, lang="en"):
    return course.variant(name, 0, lang).parts[0].key


@pytest.mark.parametrize("lang", ["de", "en"])
@pytest.mark.parametrize("name", ROWS)
def test_the_verdicts(name, lang):
    expected = {row[2:]: VERDICTS[row[0]] for row in ROWS[name]}
    key = key_of(name, lang)
    assert {answer: graders.grade(key, answer).verdict for answer in expected} == expected


@pytest.mark.parametrize("name", ROWS)
def test_the_line_under_the_input_does_not_depend_on_the_key(name):
    key = key_of(name)
    other = replace(key, answer="1", mistakes=(), name="")
    for row in ROWS[name]:
        assert graders.read(key, row[2:]) == graders.read(other, row[2:])


def test_the_lasso_formula_with_one_slope_is_right_with_a_word_on_b():
    result = graders.grade(key_of("lasso-loss-formula"), "Σ(yᵢ − (a + b xᵢ))² + λ Σⱼ |bⱼ|")
    assert (result.verdict, "uses $b$ twice" in result.feedback) == ("correct", True)


def test_names_from_the_library_are_not_listed():
    key = key_of("r2-formula")
    assert [name for name, _latex in graders.symbols(key)] == ["y_i", "yhat_i", "n", "ybar"]
    assert graders.givens(key) == ""


def test_answers_cut_and_joined_anywhere_get_a_verdict_with_a_place_inside_them():
    random = Random(0)
    answers = [row[2:] for rows in ROWS.values() for row in rows]
    for name, rows in ROWS.items():
        for _turn in range(12):
            one, other = random.choice(rows)[2:], random.choice(answers)
            text = one[: random.randint(0, len(one))] + other[random.randint(0, len(other)) :]
            assert 0 <= (graders.grade(key_of(name), text).position or 0) <= len(text)
