"""The expected exam score with its range, the work ahead, and whether the time is enough."""

from collections import defaultdict
from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from examfit.engine.planning import budget, coverage, load, mastery, planner
from examfit.engine.planning.evidence import Evidence, State
from examfit.engine.planning.lookahead import Outlook
from examfit.engine.planning.model import Estimate, Forecast, Gain, Goal, Item, Plan, Today
from examfit.engine.planning.pool import USUAL_RECALL, Pool
from examfit.engine.planning.student import SELF_MARKED, Student
from examfit.graders.base import Skill

# Time is too short if the score on the day is expected to stay below this,
ENOUGH = 0.8
# and the most of these further minutes a day would add at least that.
MORE_MINUTES = (15, 30)
LEAST_GAIN = 0.02
# Standard deviations to either end of a range that holds 9 times in 10.
Z = 1.645
# What no count can tell, as standard deviations. The unseen questions may be unlike the seen ones,
UNSEEN_DOUBT = 0.04
# and a student's forgetting may have another shape than the model's (in log odds): up to today,
DOUBT_TODAY = 0.7
# and over the weeks to come.
DOUBT_AHEAD = 0.5


class _Share(NamedTuple):
    """A part of the exam's points, and the chance of knowing it."""

    skill: Skill
    learnable: float  # the part that luck would not bring
    chance: float
    is_new: bool


def forecast(
    items: Sequence[Item], goal: Goal, today: Today, evidence: Evidence, paper: float | None = None
) -> Forecast:
    """Where the student stands, and will stand on the exam day after following the plan.

    What is held back counts as never seen. `paper` is the size of the exam, in equal questions.
    """
    student, total = Student(evidence), sum(item.weight for item in items)
    studied = [item for item in items if not item.held_back]
    if not (studied and total):
        return Forecast(None, None, ())
    # Even with every chance known, each question still falls one way or the other.
    scatter = max(sum((item.weight / total) ** 2 for item in items), 1 / paper if paper else 0)
    known = list(zip(items, student.knows(items, today.day), strict=True))
    likely, is_told = mastery.overall(known).expected, student.has_enough_data(items)
    score = mastery.overall(student.credited(items, today.day))
    shares = _shares(known, total)
    now = _estimate(likely, shares, student, scatter, DOUBT_TODAY)
    # Failed topics count for nothing, but may yet bring points: the range's top keeps them.
    low = max(now.low - (likely - score.expected), 0.0)
    now = Estimate(score.expected, low, now.high, score.proven)
    if not budget.days_left(goal, today):
        loads = load.plain(studied, Pool.of(studied, today.day, student), goal, today)
        return Forecast(now if is_told else None, None, tuple(loads))

    def on_the_day(outlook: Outlook | None) -> Estimate:
        if outlook:
            held = [share for share, item in zip(shares, items, strict=True) if item.held_back]
            part = sum(item.weight for item in studied) / total
            before, after = _after_study(studied, part, outlook, student, goal, today)
            before, after = before + held, after + held
        else:
            later = student.knows(items, goal.exam_day or 0)
            before, after = shares, _shares(list(zip(items, later, strict=True)), total)
        expected = likely + _known(after) - _known(before)
        return _estimate(expected, after, student, scatter, DOUBT_AHEAD)

    ahead = planner.look_ahead(studied, goal, today, student)
    plan = planner.chosen(studied, goal, today, ahead) if ahead else Plan((), 0.0)
    outlook = ahead.outlook() if ahead else None
    exam = on_the_day(outlook)
    gains, best = [], exam.expected
    for minutes in MORE_MINUTES:
        longer = replace(goal, minutes=goal.minutes + minutes)
        ahead = planner.look_ahead(studied, longer, today, student, like=ahead)
        best = max(best, on_the_day(ahead.outlook() if ahead else None).expected)
        gains.append(Gain(minutes, best - exam.expected))
    unseen = coverage.unseen(studied, goal, today)
    return Forecast(
        now if is_told else None,
        exam if is_told else None,
        tuple(load.until_exam(plan, len(studied), outlook, goal, today)),
        short=bool(unseen) or (exam.expected < ENOUGH and gains[-1].score >= LEAST_GAIN),
        unseen=tuple(unseen),
        gains=tuple(gains),
        plan=plan,
    )


def _shares(known: mastery.Known, total: float) -> list[_Share]:
    return [
        _Share(item.skill, item.weight * (1 - item.guess) / total, chance, item.memory is None)
        for item, chance in known
    ]


def _known(shares: list[_Share]) -> float:
    return sum(share.learnable * share.chance for share in shares)


def _after_study(
    items: Sequence[Item], part: float, outlook: Outlook, student: Student, goal: Goal, today: Today
) -> tuple[list[_Share], list[_Share]]:
    """The look-ahead's sample today and on the exam day, scaled to this `part` of the exam."""
    sample = [items[place] for place in outlook.sample.tolist()]
    total = sum(item.weight for item in sample) / part or 1.0
    now = _shares(list(zip(sample, student.knows(sample, today.day), strict=True)), total)
    untouched = student.knows(sample, goal.exam_day or 0)
    stuck = _stays_missed(items, len(budget.study_days(goal, today))) if goal.repeats else 1.0
    ends = {skill: _ends(skill, outlook, student, stuck) for skill in {i.skill for i in sample}}
    after = []
    for share, left_alone, never in zip(now, untouched, outlook.never.tolist(), strict=True):
        passed, missed, usual = ends[share.skill]
        # The more often a question is asked, the less its last answer depends on today's chance.
        misses = usual + (1 - share.chance - usual) / outlook.answers
        asked = misses * missed + (1 - misses) * passed
        after.append(share._replace(learnable=share.learnable * never, chance=left_alone))
        after.append(_Share(share.skill, share.learnable * (1 - never), asked, False))
    return now, after


def _ends(
    skill: Skill, outlook: Outlook, student: Student, stuck: float
) -> tuple[float, float, float]:
    """The chance on the day if the last answer is a pass, if it is a miss, and how usual one is."""
    passed, shaky, missed = (
        float(np.dot([student.on_repeat(skill, state, r) for r in outlook.recalls], outlook.ends))
        for state in (State.PASSED, State.SHAKY, State.MISSED)
    )
    believed = student.believed(skill in SELF_MARKED)
    after_a_miss = stuck * missed + (1 - stuck) * shaky
    return believed * passed, believed * after_a_miss, student.miss_rate(skill, USUAL_RECALL)


def _stays_missed(items: Sequence[Item], days: int) -> float:
    """The chance that a miss outlasts so many study days, by the share that is still open."""
    missed_once = sum(bool(item.memory and item.memory.lapses) or item.is_missed for item in items)
    return (sum(item.is_missed for item in items) / (missed_once + 1)) ** days


def _estimate(
    expected: float, shares: list[_Share], student: Student, scatter: float, doubt: float
) -> Estimate:
    """The range around a score. The skills' errors add up, as they tend to go the same way."""
    new: defaultdict[Skill, float] = defaultdict(float)
    met: defaultdict[Skill, float] = defaultdict(float)
    for skill, learnable, chance, is_new in shares:
        if is_new:
            new[skill] += learnable
        else:
            met[skill] += learnable * chance * (1 - chance)
    expected = min(max(expected, 0.0), 1.0)
    deviation = hypot(
        sum(size * hypot(student.first_doubt(skill), UNSEEN_DOUBT) for skill, size in new.items()),
        sum(size * hypot(student.repeat_doubt(skill), doubt) for skill, size in met.items()),
        sqrt(scatter * expected * (1 - expected)),
    )
    return Estimate(expected, max(expected - Z * deviation, 0), min(expected + Z * deviation, 1))
