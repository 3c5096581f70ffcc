"""The best course of reviews for one question, given what a second costs on each day.

A question's state just after an answer is a point on a grid of difficulty, stability and
seconds per share of the exam that it can add. Its value is its recall on the exam day, less the
price of the reviews on the way. The grid's axes are [difficulty, stability, seconds per share].
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

import numpy as np

from examfit.engine.planning import table
from examfit.engine.planning.pool import Pool
from examfit.engine.planning.table import DIFFICULTIES, LOG_STABILITIES, Floats, Ints

_D, _S = len(DIFFICULTIES), len(LOG_STABILITIES)


@dataclass(frozen=True)
class Stops:
    """The days on which a question can be asked. A stop may stand for a run of days."""

    days: Ints  # from today
    exam: int
    repeat: float  # the time that forgetting adds to a review, in reviews


@dataclass(frozen=True)
class Strategy:
    """What a question should do from each point of the grid, at one set of prices."""

    values: Floats  # [stop, *grid]: just after an answer at that stop
    # [next stop or never, difficulty, stop, stability, seconds per share]: its chance
    choices: Floats


@dataclass(frozen=True)
class Flow:
    """What becomes of the learnable share of the exam on the grid."""

    asked: Floats  # at each stop
    seconds: Floats  # at each stop
    ends: Floats  # [stop, stability]: what is asked there for the last time


class Lattice:
    """The grid of memory states and stops on which the best reviews are worked out."""

    def __init__(self, stops: Stops, seconds_per_share: Floats, curve: Floats) -> None:
        self.stops = stops
        self.seconds_per_share = seconds_per_share.astype(np.float32)
        recalls = [_grid_recall(day - stops.days[:n], curve) for n, day in enumerate(stops.days)]
        self._final = _grid_recall(stops.exam - stops.days, curve)
        self._moves = [
            _moves(day - stops.days[:stop], recalls[stop]) for stop, day in enumerate(stops.days)
        ]
        self._seconds = [(1 + stops.repeat * (1 - r)) * self.seconds_per_share for r in recalls]

    def strategy(self, prices: Floats, blur: float) -> Strategy:
        """Works back from the exam."""
        count, kinds = len(prices), len(self.seconds_per_share)
        values = np.empty((count, _D, _S, kinds), np.float32)
        options = np.empty((count + 1, _D, count, _S, kinds), np.float32)
        options[-1] = self._final
        for stop in reversed(range(count)):
            # Once compared, the values of the options are overwritten with their chances.
            ahead = options[stop + 1 :, :, stop]
            values[stop], ahead[:] = choose(ahead, blur * self.seconds_per_share)
            outcomes = (_harder() @ values[stop].reshape(_D, -1)).reshape(_D, 2 * _S, kinds)
            gross = (self._moves[stop] @ outcomes).reshape(_D, stop, _S, kinds)
            options[stop, :, :stop] = gross - float(prices[stop]) * self._seconds[stop]
        return Strategy(values, options)

    def follow(self, strategy: Strategy, arrivals: Floats) -> Flow:
        """Works forward from `arrivals` [stop, *grid], the share that enters the grid."""
        stakes = arrivals.swapaxes(0, 1).copy()
        totals, seconds = np.zeros((2, len(arrivals)))
        for stop in range(1, len(arrivals)):
            asked = strategy.choices[stop, :, :stop] * stakes[:, :stop]
            summed = asked.sum(axis=0)
            totals[stop], seconds[stop] = summed.sum(), np.vdot(summed, self._seconds[stop])
            outcomes = self._moves[stop].swapaxes(1, 2) @ asked.reshape(_D, stop * _S, -1)
            stakes[:, stop] += (_harder().T @ outcomes.reshape(2 * _D, -1)).reshape(_D, _S, -1)
        return Flow(totals, seconds, (strategy.choices[-1] * stakes).sum(axis=(0, 3)))


def choose(options: Floats, blur: Floats) -> tuple[Floats, Floats]:
    """The value of a choice along the first axis, and the chance of each option.

    Options within about `blur` of the best share the choice, so that demand has no jumps.
    """
    best = options.max(axis=0)
    # The floor keeps clear of denormal numbers, which are very slow.
    liking = np.exp(np.maximum((options - best) / blur, -20))
    total = liking.sum(axis=0)
    return best + blur * np.log(total), liking / total


class Entrance:
    """Where each question's next answer would put it on the grid, for each stop."""

    def __init__(self, pool: Pool, lattice: Lattice) -> None:
        stops, kinds = lattice.stops, len(lattice.seconds_per_share)
        days = stops.days.astype(float)
        recall = pool.recall(days)
        self._seconds_per_share = pool.seconds_per_share
        self.effort = 1 + stops.repeat * (1 - recall)
        self.never = pool.recall_on(stops.exam)
        self._closed = days[:, None] <= pool.last
        self._shape = len(days), _D, _S, kinds
        stability, difficulty = pool.after(days)
        s, s_up = table.bracket(LOG_STABILITIES, stability)
        d, d_up = table.bracket(DIFFICULTIES, difficulty)
        k, k_up = table.bracket(lattice.seconds_per_share, self._seconds_per_share[:, None])
        chance = np.stack([recall, 1 - recall], axis=-1)
        base = np.ravel_multi_index((np.arange(len(days))[:, None, None], d, s, k), self._shape)
        places, shares = [], []
        for i, j, n in product((0, 1), (0, 1), range(min(kinds, 2))):
            share = (d_up if i else 1 - d_up) * (k_up if n else 1 - k_up) * chance
            shares.append(share * (s_up if j else 1 - s_up))
            places.append(base + (i * _S + j) * kinds + n)
        # [corner, stop, question]
        self._places = np.moveaxis(np.array(places), -1, 0).reshape(-1, *recall.shape)
        self._shares = np.moveaxis(np.array(shares), -1, 0).reshape(-1, *recall.shape)

    def options(self, strategy: Strategy, prices: Floats) -> Floats:
        """[stop or never, question]: the value of asking each question next at that stop."""
        value = (strategy.values.take(self._places) * self._shares).sum(axis=0)
        value -= prices[:, None] * self._seconds_per_share * self.effort
        return np.vstack([np.where(self._closed, -np.inf, value), self.never])

    def arrivals(self, asked: Floats) -> Floats:
        """Spreads the share asked for at each [stop, question] over the grid."""
        stakes = (self._shares * asked).ravel()
        size = int(np.prod(self._shape))
        summed = np.bincount(self._places.ravel(), stakes, size)
        return summed.astype(np.float32).reshape(self._shape)


def _grid_recall(gaps: Ints, curve: Floats) -> Floats:
    recall = table.recall(LOG_STABILITIES, gaps[:, None].astype(float), curve)
    return recall[..., None].astype(np.float32)


def _shares(grid: Floats, values: Floats) -> Floats:
    """Each value as shares of the grid's points, on a new last axis."""
    below, up = table.bracket(grid, values)
    shares: Floats = np.maximum(1 - np.abs((below + up)[..., None] - np.arange(len(grid))), 0)
    return shares


@cache
def _harder() -> Floats:
    """[(difficulty, outcome), next difficulty]"""
    shares = _shares(DIFFICULTIES, table.next_difficulty(DIFFICULTIES))
    return shares.reshape(2 * _D, _D).astype(np.float32)


@lru_cache(maxsize=512)
def _landings(gap: int) -> Floats:
    """[difficulty, stability, outcome, next stability]: where an answer after `gap` days leads."""
    after = table.next_stability(LOG_STABILITIES, DIFFICULTIES[:, None], np.array(float(gap)))
    return _shares(LOG_STABILITIES, after).astype(np.float32)


def _moves(gaps: Ints, recall: Floats) -> Floats:
    """[difficulty, (gap, stability), (outcome, next stability)]: the chance of each move."""
    landings = np.array([_landings(gap) for gap in gaps.tolist()], np.float32)
    chance = np.stack([recall, 1 - recall], axis=-2)
    moves: Floats = landings.reshape(-1, _D, _S, 2, _S).swapaxes(0, 1) * chance
    return np.ascontiguousarray(moves.reshape(_D, -1, 2 * _S))
