"""Finds the prices at which the time that questions ask for is the time that there is."""

from collections.abc import Callable

import numpy as np

from examfit.engine.planning.table import Floats

ROUNDS = 15
# The share of all time that may stay unused or overbooked.
TOLERANCE = 0.03
# No price falls by more than this share of itself in one step, so all stay positive.
STEEPEST_FALL = 0.7


def balance_prices(
    dual: Callable[[Floats], tuple[float, Floats]], prices: Floats, time: Floats, blur: float
) -> Floats:
    """Minimises the convex `dual`, which gives its value and its slope: each stop's spare time.

    This is BFGS, since scipy takes longer to import than a plan takes to make.
    """
    value, spare = dual(prices)
    # A price that rises by `blur` turns away about a day's demand.
    inverse = np.diag(blur / time)
    for _round in range(ROUNDS):
        if np.abs(spare).sum() < TOLERANCE * time.sum():
            break
        step = -inverse @ spare
        step /= max(1.0, (-step / prices).max() / STEEPEST_FALL)
        for shortened in (step / 3**n for n in range(5)):
            new_value, new_spare = dual(prices + shortened)
            if new_value <= value + 1e-7:
                break
        step, change = shortened, new_spare - spare
        if (curvature := step @ change) > 0:
            turn = np.eye(len(prices)) - np.outer(step, change) / curvature
            inverse = turn @ inverse @ turn.T + np.outer(step, step) / curvature
        prices, value, spare = prices + step, new_value, new_spare
    return prices
