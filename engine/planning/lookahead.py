"""Looks ahead to the exam for a whole course.

Questions compete for nothing but time. Once a second has a price on each day, each question can
be planned alone, and the right prices are those at which these plans fill each day exactly.
"""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from examfit.engine.planning import table
from examfit.engine.planning.lattice import Entrance, Flow, Lattice, Stops, Strategy, choose
from examfit.engine.planning.pool import Pool
from examfit.engine.planning.prices import balance_prices
from examfit.engine.planning.table import LOG_STABILITIES, Floats, Ints

# Prices depend on the mix of questions alone, so an even sample of a large bank will do.
MOST_QUESTIONS = 600
MOST_KINDS = 8
# The work grows with the square of this, and more stops do not make better plans.
MOST_STOPS = 18
RECALLS = 1 - np.geomspace(0.004, 0.8, 30)
# Prices settle most easily while choices are blurred.
# Each round's blur is a share of the mean price.
BLURS = (0.3, 0.1, 0.04)
# What a second is worth when there is nothing left to learn, against the course's points a second.
IDLE = 1e-4
# Rounding keeps the last digits of arithmetic from deciding between equal questions.
DIGITS = 4


@dataclass(frozen=True)
class Outlook:
    """What following the plan up to the exam is expected to bring."""

    sample: Ints  # the places of the questions that stand for all
    never: Floats  # the chance that each of them is not asked again
    # Of those that are asked: the answers to each, and their share at each recall on the day.
    answers: float
    recalls: list[float]  # by FSRS
    ends: Floats
    days: Floats
    pace: Floats  # questions a second, on those days


class Lookahead:
    """The price of a second on each day up to the exam, and the plan that follows from it."""

    def __init__(self, pool: Pool, days: Mapping[int, float], exam: int, *, repeats: bool) -> None:
        """`days` has the seconds of each study day, at least one. All days count from today."""
        self.pool, self.days = pool, days
        ahead, self._time = _stops(days)
        stops = Stops(ahead, exam, repeats * float(1 - pool.guess.mean()))
        self._lattice = Lattice(stops, _kinds(pool.seconds_per_share), pool.curve)
        self._places = _sample(pool)
        self._sample = pool[self._places]
        self._learnable_share = (
            self._sample.learnable_share
            * pool.learnable_share.sum()
            / self._sample.learnable_share.sum()
        )
        self._entrance = Entrance(self._sample, self._lattice)
        self._usual = float(pool.learnable_share.sum() / pool.seconds.sum())
        self._prices: Floats = np.full(len(self._time), 0.05 * self._usual)
        self._balance(BLURS)

    def with_time(self, days: Mapping[int, float]) -> "Lookahead":
        """For other seconds on the same days. Starting from these prices saves most of the work."""
        other = copy(self)
        other.days, other._time = days, _stops(days)[1]
        other._prices = self._prices * self._time.sum() / other._time.sum()
        other._balance(BLURS[1:])
        return other

    def _balance(self, blurs: tuple[float, ...]) -> None:
        for share in blurs:
            self._blur = share * float(np.average(self._prices, weights=self._time))
            self._prices = balance_prices(self._dual, self._prices, self._time, self._blur)

    def merits(self) -> tuple[Floats, NDArray[np.bool_]]:
        """Each question's merit, and whether it is a new one that the time will reach.

        The merit is the gain for each second from asking it at the first stop and not later.
        It is minus infinity if the question has been asked that day.
        """
        pool, entrance = self.pool, Entrance(self.pool, self._lattice)
        options = entrance.options(self._lattice.strategy(self._prices, self._blur), self._prices)
        price = self._prices[0] * pool.seconds_per_share
        merits = (options[0] - options[1:].max(axis=0)) / (price * entrance.effort[0])
        # When time is short, prices leave even the best new questions barely worth asking.
        # So count how many get asked, and take that many by their surplus.
        new = ~pool.seen
        never = choose(options, self._blur * pool.seconds_per_share)[1][-1]
        count = max(round(float((1 - never[new]).sum())), 1)
        surplus = ((options[:-1].max(axis=0) - options[-1]) / price).round(DIGITS)
        least = np.sort(surplus[new])[-count:].min(initial=np.inf)
        return merits.round(DIGITS), new & (surplus >= least)

    def outlook(self) -> Outlook:
        strategy, _value, choices = self._choose(self._prices)
        seconds, flow = self._demand(strategy, choices)
        # The same flow again, with each question counting once whatever its share.
        asked = choices[:-1] * len(self.pool.seen) / len(self._places)
        later = self._lattice.follow(strategy, self._entrance.arrivals(asked)).asked
        stops = self._lattice.stops
        days = stops.days.astype(float)
        recall = table.recall(LOG_STABILITIES, stops.exam - days[:, None]).ravel()
        below, up = table.bracket(-RECALLS, -recall)
        ends = np.bincount(below, flow.ends.ravel() * (1 - up), len(RECALLS))
        ends += np.bincount(below + 1, flow.ends.ravel() * up, len(RECALLS))
        return Outlook(
            self._places,
            choices[-1],
            1 + float(later.sum() / asked.sum()),
            RECALLS.tolist(),
            ends / ends.sum(),
            days,
            (later + asked.sum(axis=1)) / seconds,
        )

    def _dual(self, prices: Floats) -> tuple[float, Floats]:
        strategy, value, choices = self._choose(prices)
        spare = self._time - self._demand(strategy, choices)[0]
        # Idling bids for spare time too, which keeps every price above zero.
        idle = IDLE * self._usual * self._time
        return value + float(prices @ self._time - idle @ np.log(prices)), spare - idle / prices

    def _choose(self, prices: Floats) -> tuple[Strategy, float, Floats]:
        strategy = self._lattice.strategy(prices, self._blur)
        options = self._entrance.options(strategy, prices)
        values, choices = choose(options, self._blur * self._sample.seconds_per_share)
        return strategy, float(values @ self._learnable_share), choices

    def _demand(self, strategy: Strategy, choices: Floats) -> tuple[Floats, Flow]:
        """The seconds asked for at each stop, and what becomes of the answers."""
        asked = choices[:-1] * self._learnable_share
        flow = self._lattice.follow(strategy, self._entrance.arrivals(asked))
        next_answers = (asked * self._entrance.effort) @ self._sample.seconds_per_share
        return flow.seconds + next_answers, flow


def _stops(days: Mapping[int, float]) -> tuple[Ints, Floats]:
    """Single days near today and near the exam, runs of days in between, and the time of each."""
    ahead, seconds = np.array(list(days)), np.array(list(days.values()))
    count = min(len(ahead), MOST_STOPS)
    # Each stop has one day, and the other days are shared out along an arch.
    arch = np.sin(np.linspace(0, np.pi, count)) ** 2 + 1e-9
    spare = np.round(np.cumsum(arch) / arch.sum() * (len(ahead) - count)).astype(np.intp)
    lengths = 1 + np.diff(spare, prepend=0)
    starts = np.cumsum(lengths) - lengths
    return ahead[starts + lengths // 2], np.add.reduceat(seconds, starts)


def _kinds(seconds_per_share: Floats) -> Floats:
    """The grid of seconds per share, in even ratios. The costliest questions get its last point."""
    low, middle, high = np.quantile(seconds_per_share, [0.005, 0.5, 0.995])
    high = min(high, 30 * middle, 1000 * low)
    count = 1 + int(np.ceil(np.log(high / low) / np.log(1.6) - 0.05))
    return np.geomspace(low, high, min(count, MOST_KINDS))


def _sample(pool: Pool) -> Ints:
    ranked = np.lexsort((pool.seconds_per_share, pool.log_stability, pool.seen))
    count = min(len(ranked), MOST_QUESTIONS)
    return ranked[((np.arange(count) + 0.5) * len(ranked) / count).astype(np.intp)]
