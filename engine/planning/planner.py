"""Today's plan: what raises the expected score on the exam day most for each minute."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from examfit.engine.planning import budget, coverage, order, quick
from examfit.engine.planning.lookahead import Lookahead
from examfit.engine.planning.mastery import proven
from examfit.engine.planning.model import Goal, Item, Plan, Today
from examfit.engine.planning.pool import Pool

# The work grows with the square of this, and more stops do not make better plans.
STOPS = 18


def plan(items: Sequence[Item], goal: Goal, today: Today) -> Plan:
    """What is left to do today. With no exam ahead, that is plain FSRS."""
    exam = budget.days_left(goal, today)
    if not exam:
        return quick.plan(items, goal, today)
    days = budget.study_days(goal, today)
    if not items or 0 not in days:
        return Plan((), 0.0)
    pool = Pool.of(proven(items) if goal.repeats else items, today.day)
    merits, reached = Lookahead(pool, days, exam, repeats=goal.repeats, most_stops=STOPS).merits()
    places = _ranked(items, merits.tolist(), reached.tolist())
    openers = {item.id: turn for turn, item in enumerate(coverage.openers(items, goal, today))}
    places.sort(key=lambda place: openers.get(items[place].id, inf))
    if goal.repeats:
        places.sort(key=lambda place: not items[place].is_missed)
    recalls = pool.recall_on(0).tolist()
    chosen, seconds = budget.fill(((items[n], recalls[n]) for n in places), goal, today)
    return Plan(order.sitting(chosen, items), seconds)


def _ranked(items: Sequence[Item], merits: list[float], reached: list[bool]) -> list[int]:
    """The places of the questions not yet asked today, best first.

    A topic's new questions earn its turns, and take them in teaching order. Only those that the
    time before this exam will not reach are passed over.
    """
    keys: list[tuple[float, float, int]] = []
    new: defaultdict[str, list[int]] = defaultdict(list)
    for place, item in enumerate(items):
        if reached[place]:
            new[item.topic].append(place)
        elif merits[place] > -inf:
            keys.append((-merits[place], 1.0, place))
    for places in new.values():
        turns = sorted(-merits[place] for place in places)
        # Among equal turns, the topics advance side by side.
        keys += [(turn, n / len(places), places[n]) for n, turn in enumerate(turns)]
    return [place for _turn, _progress, place in sorted(keys)]
