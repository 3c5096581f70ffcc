"""Plans that cost no time: plain FSRS, and a stand-in until the look-ahead is ready.

The first question waits for this module, so it loads neither numpy nor, as a rule, `fsrs`.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from operator import itemgetter

from examfit.engine.planning import budget, order
from examfit.engine.planning.memory import AT_STABILITY, UNSEEN, age, due_age
from examfit.engine.planning.model import Goal, Item, Plan, Today


def plan(items: Sequence[Item], goal: Goal, today: Today) -> Plan:
    """What is left to do today, without looking ahead."""
    if budget.days_left(goal, today):
        return _stand_in(items, goal, today)
    due = _weakest_first(_due(items, goal, today), today)
    unseen = (item for item in items if item.memory is None)
    # The exam day is for a warm-up with what is fading, and for nothing new.
    allowed = 0 if goal.exam_day == today.day else goal.new_per_day - today.new
    new = list(islice(unseen, max(allowed, 0)))
    ranked = [*((item, goal.retention) for item in due), *((item, UNSEEN) for item in new)]
    if goal.exam_day is None:
        seconds = sum(budget.cost(item, recall, goal) for item, recall in ranked)
    else:  # the student's minutes outlast the exam, so a backlog is worked off day by day
        fitting, seconds = budget.fill(ranked, goal, today)
        due, new = [i for i in fitting if i.memory], [i for i in fitting if not i.memory]
    return Plan(tuple([item.id for item in order.spread([due, new])]), seconds)


def extra(items: Sequence[Item], today: Today) -> list[str]:
    """Every question: the missed, the fading, the unseen, the fresh, and those right today."""
    seen = _weakest_first([item for item in items if item.memory], today)
    missed: list[str] = []
    fading: list[str] = []
    fresh: list[str] = []
    for item in seen:
        assert item.memory
        faded = age(item.memory, today.day) >= 1
        (missed if item.memory.missed else fading if faded else fresh).append(item.id)
    return [*missed, *fading, *(item.id for item in items if item.memory is None), *fresh]


def _weakest_first(seen: Sequence[Item], today: Today) -> list[Item]:
    # By the model, recall is perfect all day after an answer. Counting a miss as half a day old
    # and a pass as a moment old tells today's answers apart too.
    keyed = [
        (max(today.day - memory.day, 0.5 * memory.missed or 1e-6) / memory.stability, item)
        for item in seen
        if (memory := item.memory)
    ]
    keyed.sort(key=itemgetter(0), reverse=True)
    return [item for _age, item in keyed]


def _due(items: Sequence[Item], goal: Goal, today: Today) -> list[Item]:
    factor, day = due_age(goal.retention), today.day
    return [
        item
        for item in items
        if (memory := item.memory)
        and (
            memory.missed
            or (memory.day < day and day - memory.day >= round(memory.stability * factor))
        )
    ]


def _stand_in(items: Sequence[Item], goal: Goal, today: Today) -> Plan:
    """Open misses, fading and new questions in turn, then fresh ones, up to the day's budget."""
    missed = [item for item in items if item.is_missed] if goal.repeats else []
    earlier = (i for i in items if i.memory and i.memory.day < today.day)
    seen = _weakest_first([i for i in earlier if not (missed and i.is_missed)], today)
    topics = order.by_topic(item for item in items if item.memory is None)
    new = (item for row in zip_longest(*topics) for item in row if item)

    def ranked() -> Iterator[Item]:
        for item in seen:
            if item.memory and age(item.memory, today.day) < 1:
                yield from new
            yield item
            yield from islice(new, 1)

    pairs = ((item, AT_STABILITY if item.memory else UNSEEN) for item in chain(ranked(), new))
    chosen, seconds = budget.fill(chain(((item, UNSEEN) for item in missed), pairs), goal, today)
    return Plan(order.sitting(chosen, items), seconds)
