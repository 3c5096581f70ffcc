"""Makes sure that every objective is met early, whatever the look-ahead thinks of its price."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import ceil

from examfit.engine.planning import budget
from examfit.engine.planning.memory import UNSEEN
from examfit.engine.planning.model import Goal, Item, Today

# Each day keeps the pace that would open the remaining objectives in this share of the days left.
EARLY = 0.25


def openers(items: Sequence[Item], goal: Goal, today: Today) -> list[Item]:
    """The first question of each unseen objective that is to be opened today, a study day."""
    days = budget.study_days(goal, today)
    waiting = _waiting(items, goal, days)
    opened = sum(_opened_today(group, today) for group in _objectives(items))
    quota = ceil((len(waiting) + opened) / ceil(EARLY * len(days))) - opened
    # Reviews keep half of the day, unless the objectives could not all be opened then.
    left = max(days[0] / 2, 2 * _seconds(waiting, goal) / len(days))
    chosen: list[Item] = []
    for item in waiting:
        if len(chosen) >= quota or left <= 0:
            break
        chosen.append(item)
        left -= budget.cost(item, UNSEEN, goal)
    return chosen


def unseen(items: Sequence[Item], goal: Goal, today: Today) -> list[tuple[str, str | None]]:
    """Each (topic, objective) for whose first question no day has room, in teaching order."""
    days = budget.study_days(goal, today)
    waiting = _waiting(items, goal, days)
    for ahead in days:
        day = Today(today.day + ahead) if ahead else today
        chosen = budget.fill(((item, UNSEEN) for item in waiting), goal, day)[0]
        asked = {item.id for item in chosen}
        waiting = [item for item in waiting if item.id not in asked]
    left_out = {item.id for item in waiting}
    return [(item.topic, item.objective) for item in items if item.id in left_out]


def _objectives(items: Sequence[Item]) -> list[list[Item]]:
    """The questions of each objective. A topic's questions without one form a group."""
    groups: defaultdict[tuple[str, str | None], list[Item]] = defaultdict(list)
    for item in items:
        groups[item.topic, item.objective].append(item)
    return list(groups.values())


def _waiting(items: Sequence[Item], goal: Goal, days: Mapping[int, float]) -> list[Item]:
    """The first question of each unseen objective, in the order in which to ask them."""
    groups = [group for group in _objectives(items) if not any(i.memory for i in group)]
    if _seconds([group[0] for group in groups], goal) > sum(days.values()):
        groups.sort(key=lambda g: g[0].seconds / (sum(item.weight for item in g) + 1e-12))
    else:
        # Those first that overtake the fewest new questions of their topic.
        before: Counter[str] = Counter()
        overtakes = {}
        for item in items:
            overtakes[item.id] = before[item.topic]
            before[item.topic] += item.memory is None
        groups.sort(key=lambda group: overtakes[group[0].id])
    return [group[0] for group in groups]


def _seconds(new: Sequence[Item], goal: Goal) -> float:
    return sum(budget.cost(item, UNSEEN, goal) for item in new)


def _opened_today(group: list[Item], today: Today) -> bool:
    # A memory does not say when it began, but a second pass would have come on another day.
    memories = [item.memory for item in group if item.memory]
    return bool(memories) and all(
        m.day == today.day and m.reviews <= m.lapses + 1 for m in memories
    )
