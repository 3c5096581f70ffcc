"""The expected score at the end of earlier days, by replaying the log through the student model."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import ceil

from msgspec.structs import replace

from examfit.engine.planning import mastery
from examfit.engine.planning.evidence import MockAnswer, Step, observe
from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Item
from examfit.engine.planning.student import Student, blank_evidence, on_new_questions

MOST_DAYS = 20  # that get a score; a plot shows no more


def scores(
    items: Sequence[Item], log: Iterable[tuple[str, Step]], mocks: Sequence[MockAnswer]
) -> dict[int, float]:
    """By day, for days on which there was enough data. The `log` is in order of time."""
    by_id: Mapping[str, Item] = {item.id: item for item in items}
    counted = (row for row in log if row[0] in by_id)
    days = [(day, list(rows)) for day, rows in groupby(counted, lambda row: row[1].day)]
    every = ceil(len(days) / MOST_DAYS)
    evidence, memories, found = blank_evidence(items), dict[str, Memory](), {}
    for place, (day, rows) in enumerate(days, 1):
        for name, step in rows:
            memories[name], seen = observe(memories.get(name), step)
            if seen:
                evidence.add(by_id[name].topic, by_id[name].skill, seen)
        if (len(days) - place) % every == 0:
            then = [replace(item, memory=memories.get(item.id)) for item in items]
            student = Student(replace(evidence, mocks=on_new_questions(items, mocks, day)))
            if student.has_enough_data(then):
                found[day] = mastery.overall(student.credited(then, day)).expected
    return found
