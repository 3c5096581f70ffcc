"""The memory model as arrays: the `fsrs` library's answers on a grid, interpolated in between."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from examfit.engine.planning.memory import Memory, Rating, recalls, review

Floats = NDArray[np.floating]
Ints = NDArray[np.intp]

LOG_STABILITIES = np.log(np.geomspace(0.05, 1500, 24))
DIFFICULTIES = np.array([1.0, 2.2, 4.4, 6.5, 7.8, 9.0, 10.0])
_GAPS = (1, 2, 3, 5, 8, 14, 25, 50, 120, 400, 2000)
_LOG_AGES = np.linspace(-10, 12, 441)
# The order of the last axis wherever both outcomes of an answer are given.
_OUTCOMES = (Rating.GOOD, Rating.AGAIN)


def bracket(grid: Floats, values: Floats) -> tuple[Ints, Floats]:
    """For each value, the grid point below it and how far it lies towards the next, 0 to 1."""
    place = np.interp(values, grid, np.arange(len(grid)))
    below = np.minimum(place.astype(np.intp), max(len(grid) - 2, 0))
    return below, place - below


def curve(odds: float) -> Floats:
    """FSRS's forgetting curve, with the odds of remembering multiplied by this."""
    return odds * _curve() / (odds * _curve() + 1 - _curve())


def recall(log_stability: Floats, gap: Floats, curve: Floats | None = None) -> Floats:
    """The chance of remembering `gap` days after an answer, on that curve or else by FSRS."""
    log_age = np.log(np.maximum(gap, 1e-9)) - log_stability
    chances: Floats = np.interp(log_age, _LOG_AGES, _curve() if curve is None else curve)
    return chances


def next_stability(log_stability: Floats, difficulty: Floats, gap: Floats) -> Floats:
    """The log stability after a pass and after a fail, at least a day after the last answer."""
    table = _stabilities()
    s, s_up = bracket(LOG_STABILITIES, log_stability)
    d, d_up = bracket(DIFFICULTIES, difficulty)
    g, g_up = bracket(np.log(_GAPS), np.log(np.maximum(gap, 1)))
    total: Floats = np.zeros(())
    for i, j, k in product((0, 1), repeat=3):
        share = (s_up if i else 1 - s_up) * (d_up if j else 1 - d_up) * (g_up if k else 1 - g_up)
        total = total + share[..., None] * table[s + i, d + j, g + k]
    return total


def next_difficulty(difficulty: Floats) -> Floats:
    """The difficulty after a pass and after a fail. It depends on nothing else."""
    return np.stack([np.interp(difficulty, DIFFICULTIES, row) for row in _difficulties()], axis=-1)


@cache
def first_sight() -> tuple[Floats, Floats]:
    """The log stability and the difficulty after a first pass and after a first fail."""
    after = [review(None, rating, 1) for rating in _OUTCOMES]
    return np.log([m.stability for m in after]), np.array([m.difficulty for m in after])


def _after(stability: float, difficulty: float, gap: int, rating: Rating) -> Memory:
    return review(Memory(float(stability), float(difficulty), 1, False, 1, 0), rating, 1 + gap)


@cache
def _curve() -> Floats:
    return np.array(recalls(np.exp(_LOG_AGES).tolist()))


@cache
def _stabilities() -> Floats:
    axes = np.exp(LOG_STABILITIES), DIFFICULTIES, _GAPS, _OUTCOMES
    after = [_after(*point).stability for point in product(*axes)]
    return np.log(after).reshape([len(axis) for axis in axes])


@cache
def _difficulties() -> Floats:
    return np.array([[_after(1, d, 1, r).difficulty for d in DIFFICULTIES] for r in _OUTCOMES])
