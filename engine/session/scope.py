"""Which of a course's questions count for a student, and which of those are open to study."""

from collections.abc import Container, Sequence
from itertools import islice

from examfit.engine.model.entries import Blueprint, Entry
from examfit.engine.planning.model import Goal

OPEN_DAYS = 3  # before the exam, in which nothing is reserved any more


def in_scope(entries: Sequence[Entry], blueprints: Sequence[Blueprint], goal: Goal) -> list[Entry]:
    """Without the `extra` questions, unless they are switched on or a blueprint asks for them."""
    if goal.extra:
        return list(entries)
    extras = [entry for entry in entries if entry.is_extra]
    asked: set[str] = set()
    for section in (section for blueprint in blueprints for section in blueprint.sections):
        if fitting := [entry for entry in extras if section.admits(entry)]:
            others = (e for e in entries if section.admits(e) and not (e.is_extra or e.self_rated))
            is_short = len(list(islice(others, section.pick))) < section.pick
            asked.update(entry.id for entry in fitting if is_short or section.names(entry))
    return [entry for entry in entries if not entry.is_extra or entry.id in asked]


def held_back(entries: Sequence[Entry], met: Container[str], goal: Goal, day: int) -> set[str]:
    """The ids of the reserved questions that are still kept for a mock exam."""
    if goal.exam_day is not None and 0 <= goal.exam_day - day <= OPEN_DAYS:
        return set()
    return {entry.id for entry in entries if entry.reserved and entry.id not in met}
