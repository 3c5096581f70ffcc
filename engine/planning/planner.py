"""Today's plan: what raises the expected score on the exam day most for each minute."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from examfit.engine.planning import budget, coverage, order, quick
from examfit.engine.planning.evidence import Evidence
from examfit.engine.planning.lookahead import Lookahead
from examfit.engine.planning.model import Goal, Item, Plan, Today
from examfit.engine.planning.pool import Pool
from examfit.engine.planning.student import Student


def plan(items: Sequence[Item], goal: Goal, today: Today, evidence: Evidence) -> Plan:
    """What is left to do today. With no exam ahead, that is plain FSRS."""
    if not budget.days_left(goal, today):
        return quick.plan(items, goal, today)
    ahead = look_ahead(items, goal, today, Student(evidence))
    return chosen(items, goal, today, ahead) if ahead else Plan((), 0.0)


def look_ahead(
    items: Sequence[Item], goal: Goal, today: Today, student: Student, like: Lookahead | None = None
) -> Lookahead | None:
    """None without a question or a study day. `like` is one for other minutes, to start from."""
    if not (items and (days := budget.study_days(goal, today))):
        return None
    if like and like.days.keys() == days.keys():
        return like.with_time(days)
    if goal.repeats:  # FSRS takes a miss as learnt on the spot, but it is still to be learnt
        items = [replace(item, memory=None) if item.is_missed else item for item in items]
    pool = Pool.of(items, today.day, student)
    return Lookahead(pool, days, budget.days_left(goal, today), repeats=goal.repeats)


def chosen(items: Sequence[Item], goal: Goal, today: Today, ahead: Lookahead) -> Plan:
    """The questions that the look-ahead gives to the rest of today."""
    if 0 not in ahead.days:
        return Plan((), 0.0)
    merits, reached = ahead.merits()
    places = _ranked(items, merits.tolist(), reached.tolist())
    openers = {item.id: turn for turn, item in enumerate(coverage.openers(items, goal, today))}
    places.sort(key=lambda place: openers.get(items[place].id, inf))
    if goal.repeats:
        places.sort(key=lambda place: not items[place].is_missed)
    recalls = ahead.pool.recall_on(0).tolist()
    asked, seconds = budget.fill(((items[n], recalls[n]) for n in places), goal, today)
    return Plan(order.sitting(asked, items), seconds)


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
