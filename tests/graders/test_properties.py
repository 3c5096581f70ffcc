"""Seeded random formulas, judged by an evaluation that shares no code with the grader."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest

from examfit import graders
from examfit.graders import notation
from examfit.graders.keys import FormulaKey
from examfit.graders.maths.evaluate import Point, evaluate
from examfit.graders.maths.interval import Undefined, nearest
from examfit.graders.maths.plain import plain
from support.formulas import (
    NOTATIONS,
    SYMBOLS,
    mutated,
    numpy_points,
    numpy_value,
    printed,
    random_formula,
    rewritten,
)

BATCHES = range(4)


def values(formula):
    return np.array([numpy_value(formula, point) for point in numpy_points(0)])


def formulas(batch, count=30):
    """Those with ordinary values: a zero below a line would leave numpy's verdict to rounding."""
    for seed in range(batch * count, (batch + 1) * count):
        random = Random(seed)
        formula = random_formula(random)
        if np.all(np.abs(values(formula)) < 1e6):
            yield formula, FormulaKey(printed(formula, "plain"), SYMBOLS), random


@pytest.mark.parametrize("batch", BATCHES)
def test_valid_algebra_is_accepted_in_every_notation(batch):
    for formula, key, random in formulas(batch):
        for style in NOTATIONS:
            answer = printed(rewritten(formula, random), style)
            if len(answer) <= 1000:
                assert graders.grade(key, answer).verdict == "correct", (key.answer, answer)


@pytest.mark.parametrize("batch", BATCHES)
def test_a_mutation_that_numpy_tells_apart_is_refused(batch):
    refused = 0
    for formula, key, random in formulas(batch):
        for style in NOTATIONS:
            mutant = mutated(formula, random)
            if not np.allclose(values(mutant), values(formula), rtol=1e-5, atol=1e-5):
                answer = printed(mutant, style)
                assert graders.grade(key, answer).verdict == "wrong", (key.answer, answer)
                refused += 1
    assert refused > 40


@pytest.mark.parametrize("batch", BATCHES)
def test_what_is_shown_or_suggested_reads_back_as_the_same_formula(batch):
    for _formula, key, _random in formulas(batch):
        [side] = notation.worked(key, key.answer, "answer")
        for text in (graders.read(key, key.answer).latex, plain(side.tree)):
            assert graders.grade(key, text).verdict == "correct", (key.answer, text)


@pytest.mark.parametrize("batch", BATCHES)
def test_a_derivative_agrees_with_a_difference_quotient(batch):
    compared = 0
    point = next(numpy_points(1))
    exact = {n: tuple(map(Fraction, v)) if np.ndim(v) else Fraction(v) for n, v in point.items()}
    for formula, key, _random in formulas(batch):
        slope = graders.prepare(FormulaKey(f"diff({key.answer}, a)", SYMBOLS))
        [side] = notation.worked(slope, slope.answer, "answer")
        low, high = (numpy_value(formula, point | {"a": point["a"] + h}) for h in (-1e-6, 1e-6))
        try:
            found = float(nearest(evaluate(side, Point(exact, {}))))
        except Undefined:  # at a kink, such as that of |a - a|
            continue
        assert found == pytest.approx((high - low) / 2e-6, rel=1e-4, abs=1e-4), slope.answer
        compared += found != 0
    assert compared
