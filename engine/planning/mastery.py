"""How well each topic and objective is known today."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from examfit.engine.planning.memory import UNSEEN, age, recalls
from examfit.engine.planning.model import Item, Mastery, Today


def by_topic(items: Sequence[Item], today: Today) -> list[Mastery]:
    """One row for each topic, in teaching order."""
    topics: defaultdict[str, list[Item]] = defaultdict(list)
    for item in items:
        topics[item.topic].append(item)
    return [_mastery(topic, None, group, today) for topic, group in topics.items()]


def by_objective(items: Sequence[Item], today: Today) -> list[Mastery]:
    """One row for each objective of each topic, in teaching order."""
    return [_mastery(*key, group, today) for key, group in objectives(items).items()]


def objectives(items: Sequence[Item]) -> dict[tuple[str, str | None], list[Item]]:
    """The questions of each (topic, objective). A topic's questions without one form a group."""
    groups: defaultdict[tuple[str, str | None], list[Item]] = defaultdict(list)
    for item in items:
        groups[item.topic, item.objective].append(item)
    return groups


def proven(items: Sequence[Item]) -> list[Item]:
    """FSRS takes a miss as learnt on the spot. Until it has been put right, it counts as unseen."""
    return [replace(i, memory=None) if i.is_missed else i for i in items]


def known(items: Sequence[Item], day: int) -> list[float]:
    """The chance of knowing each question on `day`, without luck and without further study."""
    seen = iter(recalls([age(item.memory, day) for item in items if item.memory]))
    return [next(seen) if item.memory else UNSEEN for item in items]


def _mastery(topic: str, objective: str | None, items: list[Item], today: Today) -> Mastery:
    weights = [item.weight for item in items]
    if not any(weights):
        weights = [1.0] * len(items)
    right = sum(
        weight * (item.guess + (1 - item.guess) * recall)
        for item, weight, recall in zip(
            items, weights, known(proven(items), today.day), strict=True
        )
    )
    seen = sum(item.memory is not None for item in items)
    return Mastery(topic, objective, seen, len(items), right / sum(weights))
