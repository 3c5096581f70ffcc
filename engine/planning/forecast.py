"""The expected exam score with its range, the work ahead, and whether the time is enough."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, hypot, sqrt

import numpy as np
from msgspec.structs import astuple, replace

from examfit.engine.planning import budget, coverage, load
from examfit.engine.planning.lookahead import Lookahead, Outlook
from examfit.engine.planning.mastery import proven
from examfit.engine.planning.memory import UNSEEN
from examfit.engine.planning.model import Estimate, Evidence, Forecast, Gain, Goal, Item, Today
from examfit.engine.planning.pool import Pool

LEAST_ANSWERS = 20
LEAST_BREADTH = 0.5  # the share of the points that lies in topics with an answer
# Time is too short if the score on the day is expected to stay below this.
ENOUGH = 0.8
MORE_MINUTES = (15, 30)
# More than a plan needs: a run of days allows only one review, which understates the score.
STOPS = 32
# Standard deviations to either end of a range that holds 9 times in 10.
Z = 1.645
# The model's own word counts as much as this many first answers, and this many missed reviews.
PRIOR_FIRST = 6
PRIOR_MISSES = 4
# A mock exam's points on new questions count as one first answer for this many.
POINTS_PER_ANSWER = 3
# What no count can tell, as standard deviations. The unseen questions may be unlike the seen ones,
UNSEEN_DOUBT = 0.04
# and a student's forgetting may have another shape than the model's (in log odds): up to today,
DOUBT_TODAY = 0.4
# and over the weeks to come.
DOUBT_AHEAD = 0.5


@dataclass(frozen=True)
class _Student:
    """How this student differs from the model."""

    unseen: float  # the chance of knowing a new question
    unseen_doubt: float
    forgetting: float  # the odds of having forgotten, against the model's
    forgetting_doubt: float  # of its logarithm

    @classmethod
    def of(cls, e: Evidence) -> "_Student":
        # A miss is never luck, so misses measure ignorance whatever the chance of guessing.
        chances = (e.first - e.first_expected) / (1 - UNSEEN) + PRIOR_FIRST
        ignorance = min((e.first - e.first_right + PRIOR_FIRST * (1 - UNSEEN)) / chances, 0.98)
        misses = e.reviews - e.reviews_right + PRIOR_MISSES
        expected_misses = e.reviews - e.reviews_expected + PRIOR_MISSES
        passes, expected_passes = (
            n + 4 * PRIOR_MISSES for n in (e.reviews_right, e.reviews_expected)
        )
        return cls(
            1 - ignorance,
            hypot(sqrt(ignorance * (1 - ignorance) / chances), UNSEEN_DOUBT),
            misses / passes * expected_passes / expected_misses,
            sqrt(1 / misses + 1 / passes),
        )


def forecast(
    items: Sequence[Item],
    goal: Goal,
    today: Today,
    evidence: Evidence,
    reserve: Sequence[Item] = (),
) -> Forecast:
    """Where the student stands, and will stand on the exam day after following the plan.

    The `reserve` is not open to study yet, so its share of the exam counts as never seen.
    """
    studied = _of_open_questions(items, goal, today, evidence)
    if not (held := sum(item.weight for item in reserve)):
        return studied
    share = held / (held + sum(item.weight for item in items))
    unseen = _at_first_sight(evidence, sum(item.weight * item.guess for item in reserve) / held)

    def whole(rest: Estimate) -> Estimate:
        pairs = zip(astuple(rest), astuple(unseen), strict=True)
        return Estimate(*((1 - share) * ours + share * theirs for ours, theirs in pairs))

    return replace(
        studied,
        today=studied.today and whole(studied.today),
        exam=studied.exam and whole(studied.exam),
        gains=tuple(Gain(gain.minutes, (1 - share) * gain.score) for gain in studied.gains),
    )


def _at_first_sight(evidence: Evidence, guess: float) -> Estimate:
    """The score on questions never seen: by first answers in study, until mock exams tell."""
    in_study = guess + (1 - guess) * _Student.of(evidence).unseen
    answers = PRIOR_FIRST + evidence.new_max_points / POINTS_PER_ANSWER
    expected = (PRIOR_FIRST * in_study + evidence.new_points / POINTS_PER_ANSWER) / answers
    margin = Z * hypot(sqrt(expected * (1 - expected) / answers), UNSEEN_DOUBT)
    return Estimate(expected, max(expected - margin, 0.0), min(expected + margin, 1.0))


def _of_open_questions(
    items: Sequence[Item], goal: Goal, today: Today, evidence: Evidence
) -> Forecast:
    if not items:
        return Forecast(None, None, ())
    student = _Student.of(evidence)
    pool = Pool.of(items, today.day, student.unseen)
    enough_data = evidence.first + evidence.reviews >= LEAST_ANSWERS and _is_broad(items, pool)
    shown = Pool.of(proven(items), today.day, student.unseen) if goal.repeats else pool
    now = _estimate(shown, student, *_untouched(shown, 0), DOUBT_TODAY) if enough_data else None
    if not budget.days_left(goal, today):
        return Forecast(now, None, tuple(load.plain(items, pool, goal, today)))
    exam, outlook = _on_the_day(items, shown, student, goal, today)
    gains, best = [], exam.expected
    for minutes in MORE_MINUTES:
        longer = replace(goal, minutes=goal.minutes + minutes)
        best = max(best, _on_the_day(items, shown, student, longer, today)[0].expected)
        gains.append(Gain(minutes, best - exam.expected))
    unseen = coverage.unseen(items, goal, today)
    return Forecast(
        now,
        exam if enough_data else None,
        tuple(load.until_exam(items, outlook, goal, today)),
        short=bool(unseen) or exam.expected < ENOUGH,
        unseen=tuple(unseen),
        gains=tuple(gains),
    )


def _is_broad(items: Sequence[Item], pool: Pool) -> bool:
    """Twenty right answers in the first, easy topic say little about the rest of the exam."""
    met = {item.topic for item in items if item.memory}
    return float(pool.weight[[item.topic in met for item in items]].sum()) >= LEAST_BREADTH


def _on_the_day(
    items: Sequence[Item], pool: Pool, student: _Student, goal: Goal, today: Today
) -> tuple[Estimate, Outlook | None]:
    exam, days = budget.days_left(goal, today), budget.study_days(goal, today)
    if not days:
        return _estimate(pool, student, *_untouched(pool, exam), DOUBT_AHEAD), None
    is_open = np.array([goal.repeats and item.is_missed for item in items])
    stuck = is_open * _stays_missed(items, len(days))
    learnable = dataclasses.replace(pool, weight=pool.weight * (1 - stuck))
    outlook = Lookahead(learnable, days, exam, repeats=goal.repeats, most_stops=STOPS).outlook()
    unseen = outlook.unseen + float(pool.learnable_share @ stuck)
    return _estimate(pool, student, outlook.known, unseen, DOUBT_AHEAD), outlook


def _stays_missed(items: Sequence[Item], days: int) -> float:
    """The chance that a miss outlasts so many study days, by the share that is still open."""
    missed_once = sum(bool(item.memory and item.memory.lapses) or item.is_missed for item in items)
    return (sum(item.is_missed for item in items) / (missed_once + 1)) ** days


def _untouched(pool: Pool, day: int) -> tuple[float, float]:
    """The share that is known on `day` and the share that is unseen, without further study."""
    known = pool.learnable_share * pool.recall_on(day)
    return float(known[pool.seen].sum()), float(pool.learnable_share[~pool.seen].sum())


def _estimate(pool: Pool, student: _Student, known: float, unseen: float, doubt: float) -> Estimate:
    """The score, from the model's share known among the seen questions, and the share unseen."""
    forgotten = max(float(pool.learnable_share.sum()) - unseen - known, 0.0)

    def lost(deviations: float) -> float:
        spread = hypot(doubt, student.forgetting_doubt)
        odds = forgotten * student.forgetting * exp(deviations * spread)
        return (known + forgotten) * odds / (odds + known) if odds else 0.0

    expected = min(max(1 - lost(0) - unseen * (1 - student.unseen), 0.0), 1.0)
    # Even with every chance known, each question still falls one way or the other.
    scatter = sqrt(float(pool.weight @ pool.weight) * expected * (1 - expected))
    either_way = Z * hypot(unseen * student.unseen_doubt, scatter)
    low = expected - hypot(lost(Z) - lost(0), either_way)
    high = expected + hypot(lost(0) - lost(-Z), either_way)
    return Estimate(expected, max(low, 0.0), min(high, 1.0))
