"""The work of the coming days."""

from collections.abc import Sequence

import numpy as np

from examfit.engine.planning import budget, quick
from examfit.engine.planning.lookahead import Outlook
from examfit.engine.planning.memory import due_age
from examfit.engine.planning.model import Goal, Item, Load, Plan, Today
from examfit.engine.planning.pool import Pool

PLAIN_DAYS = 28
# A small course is simulated several times over, until it has about this many questions.
SIMULATED = 4000


def until_exam(
    plan: Plan, questions: int, outlook: Outlook | None, goal: Goal, today: Today
) -> list[Load]:
    """Today's plan, then each day's budget, or less where every question fits into it."""
    loads = [_today(plan, today)]
    for ahead in range(1, budget.days_left(goal, today)):
        seconds = budget.seconds_on(today.day + ahead, goal, today)
        pace = float(np.interp(ahead, outlook.days, outlook.pace)) if outlook else 0.0
        if seconds * pace > questions:
            seconds = questions / pace
        loads.append(Load(today.day + ahead, round(seconds * pace), seconds))
    return loads


def plain(items: Sequence[Item], pool: Pool, goal: Goal, today: Today) -> list[Load]:
    """Plain FSRS, simulated, with the reviews that the coming answers will bring in turn."""
    copies = max(SIMULATED // len(items), 1)
    pool = pool[np.repeat(np.arange(len(items)), copies)]
    missed = np.repeat([item.is_missed for item in items], copies)
    luck = np.random.RandomState(0)
    loads = [_today(quick.plan(items, goal, today), today)]
    for day in range(PLAIN_DAYS):
        interval = np.maximum(np.round(np.exp(pool.log_stability) * due_age(goal.retention)), 1)
        due = pool.seen & (day - pool.last >= np.where(missed, 1, interval))
        new = max(goal.new_per_day - (0 if day else today.new), 0)
        places = np.concatenate([np.flatnonzero(due), np.flatnonzero(~pool.seen)[: new * copies]])
        asked = pool[places]
        recall = asked.recall_on(day)
        seconds = asked.seconds * (1 + goal.repeats * (1 - recall) * (1 - asked.guess)) / copies
        if goal.exam_day is not None:  # it has passed, and the minutes still hold
            fits = np.cumsum(seconds) <= budget.seconds_on(today.day + day, goal, today)
            places, recall, seconds = places[fits], recall[fits], seconds[fits]
            asked = pool[places]
        if day:
            loads.append(Load(today.day + day, round(len(places) / copies), float(seconds.sum())))
        missed[places] = luck.random_sample(len(places)) > recall
        stability, difficulty = asked.after(np.array([float(day)]))
        outcome = np.arange(len(places)), missed[places].astype(np.intp)
        # These arrays are this function's own copies.
        pool.log_stability[places], pool.difficulty[places] = (
            stability[0][outcome],
            difficulty[outcome],
        )
        pool.seen[places], pool.last[places] = True, day
    return loads


def _today(plan: Plan, today: Today) -> Load:
    return Load(today.day, len(plan.ids), plan.seconds)
