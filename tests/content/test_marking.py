"""The built-in course against answers that show no knowledge, and terms as students give them."""

import pytest

from examfit.engine.banks.grading import grade
from examfit.graders.forms import Grid
from support import course


def everywhere(text, key):
    return [text] * key.form.size if isinstance(key.form, Grid) else text


@pytest.mark.parametrize("stock", ["0", "1"])
def test_the_same_number_in_every_box_earns_no_carried_marks(stock):
    earned = []
    for loaded in course.files().values():
        for question in (each for each in loaded.questions if each.parts):
            for variant in (course.variant(question.id, seed) for seed in range(3)):
                boxes = [part for part in variant.parts if part.key.carries]
                if any(part.carry for part in boxes):
                    result = grade(
                        variant, {part.id: everywhere(stock, part.key) for part in boxes}
                    )
                    earned.append((question.id, result.carried))
    assert len(earned) > 50
    assert [name for name, carried in earned if carried] == []


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("multicollinearity-term", "Es liegt Multikollinearität vor", "correct"),
        ("outliers-term", "hohe Leverage", "correct"),
        ("lambda-alpha-argument", "der Parameter alpha", "correct"),
        ("r2-name", "R² ist das Bestimmtheitsmaß", "correct"),
        ("penalty-idea-term", "Die Koeffizienten werden geschrumpft", "correct"),
        ("reg-purpose-term", "erklärende Variable", "wrong"),
        ("reg-purpose-term", "predictor variable", "wrong"),
        ("reg-purpose-term", "der Regressor", "wrong"),
        ("recall-other-name", "Sensibilität", "wrong"),
    ],
)
def test_terms(name, answer, verdict):
    assert grade(course.variant(name, 0, "de"), answer).verdict == verdict
