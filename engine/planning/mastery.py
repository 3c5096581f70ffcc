"""How well each topic and objective is known today. Their weighted mean is today's score."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from examfit.engine.planning.evidence import State
from examfit.engine.planning.model import Item, Mastery

WEAK = 0.5  # the chance below which a question is weak, however it went the last time

Known = Sequence[tuple[Item, float]]  # each question, and the chance of knowing it today


def overall(known: Known) -> Mastery:
    return _mastery("", None, known)


def by_topic(known: Known) -> list[Mastery]:
    """One row for each topic, in teaching order."""
    return _rows(known, lambda item: None)


def by_objective(known: Known) -> list[Mastery]:
    """One row for each objective of each topic, in teaching order."""
    return _rows(known, lambda item: item.objective)


def weakest(known: Known) -> list[Item]:
    """The questions that were met and do not sit, the weakest first."""
    return [
        item
        for item, chance in sorted(known, key=lambda pair: pair[1])
        if item.memory and (State.of(item.memory) != State.PASSED or chance < WEAK)
    ]


def _rows(known: Known, objective: Callable[[Item], str | None]) -> list[Mastery]:
    groups: defaultdict[tuple[str, str | None], list[tuple[Item, float]]] = defaultdict(list)
    for pair in known:
        groups[pair[0].topic, objective(pair[0])].append(pair)
    return [_mastery(*key, group) for key, group in groups.items()]


def _mastery(topic: str, objective: str | None, known: Known) -> Mastery:
    weight = sum(item.weight for item, _chance in known)
    expected = proven = 0.0
    seen = total = 0
    for item, chance in known:
        share = item.weight / weight if weight else 1 / len(known)
        expected += share * (item.guess + (1 - item.guess) * chance)
        total += not item.held_back
        if item.memory:
            seen += 1
            if State.of(item.memory) == State.PASSED:
                proven += share * chance * (1 - item.own)
    return Mastery(topic, objective, seen, total, expected, proven, weight)
