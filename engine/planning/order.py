"""The order in which a day's questions are asked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter

from examfit.engine.planning.model import Item


def spread(groups: Iterable[Sequence[Item]]) -> list[Item]:
    """Merges the groups so that each keeps its order and is spread evenly over the whole."""
    placed = [
        ((place + 0.5) / len(group), item) for group in groups for place, item in enumerate(group)
    ]
    placed.sort(key=itemgetter(0))
    return [item for _place, item in placed]


def by_topic(items: Iterable[Item]) -> list[list[Item]]:
    topics: defaultdict[str, list[Item]] = defaultdict(list)
    for item in items:
        topics[item.topic].append(item)
    return list(topics.values())


def sitting(chosen: Sequence[Item], items: Sequence[Item]) -> tuple[str, ...]:
    """The order of a sitting: topics interleaved, with reviews and new questions in order."""
    new = {item.id for item in chosen if item.memory is None}
    mixed = spread([[item for item in chosen if item.memory], [i for i in items if i.id in new]])
    return tuple(item.id for item in spread(by_topic(mixed)))
