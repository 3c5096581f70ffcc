"""Turns a course's questions into what the planner needs: their worth and their time."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence

from examfit.engine.model.entries import Blueprint, Entry
from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Item
from examfit.graders.base import Skill
from examfit.graders.keys import KEYS

# The author's estimate of a question's time counts as much as this many timed answers,
ESTIMATE_ANSWERS = 2
# and the assumption that the student works at the estimated pace as much as this many seconds.
PACE_SECONDS = 300.0
# Questions that the exam cannot draw get at most this share of their objective's points.
SUPPORT_SHARE = 0.5
# The weight of a question whose objective the exam never asks, against the mean.
OFF_EXAM = 0.1
CASE_SECONDS = 360  # from which a question in several parts is a case
# A long question has parts that do not all fall the same way: of about this share of the exam.
LARGEST_PART = 0.05


def items(
    entries: Sequence[Entry],
    blueprints: Sequence[Blueprint],
    memories: Mapping[str, Memory],
    times: Mapping[str, tuple[int, float]],
    held_back: Container[str] = (),
) -> list[Item]:
    """One course's entries as items. `times` gives the count and total seconds of timed answers."""
    weights, seconds = _weights(entries, blueprints), _seconds(entries, times)
    return [
        Item(
            e.id,
            e.topic,
            e.objective,
            weight,
            time,
            e.guess,
            memories.get(e.id),
            _skill(e),
            e.id in held_back,
        )
        for e, weight, time in zip(entries, weights, seconds, strict=True)
    ]


def main_blueprint(blueprints: Sequence[Blueprint]) -> Blueprint | None:
    """The one that stands for the real exam: the longest."""
    return max(blueprints, key=lambda blueprint: blueprint.minutes, default=None)


def paper_size(blueprint: Blueprint) -> float:
    """The number of equal questions whose score would scatter as much as this exam's."""
    points = sum(section.pick * section.points for section in blueprint.sections)
    part = LARGEST_PART * points
    return points**2 / sum(s.pick * s.points * min(s.points, part) for s in blueprint.sections)


def _skill(entry: Entry) -> Skill:
    if entry.self_rated:
        return Skill.CARD
    if key := KEYS.get(entry.type):
        return key.skill
    if entry.guess >= 0.01:  # only parts that are all ticked can be guessed
        return Skill.TICKED
    return Skill.CASE if entry.seconds >= CASE_SECONDS else Skill.PROBLEM


def _seconds(entries: Sequence[Entry], times: Mapping[str, tuple[int, float]]) -> list[float]:
    timed = [times.get(entry.id) for entry in entries]
    taken = estimated = PACE_SECONDS
    for entry, time in zip(entries, timed, strict=True):
        if time:
            estimated += time[0] * entry.seconds
            taken += time[1]
    pace = taken / estimated
    return [
        (ESTIMATE_ANSWERS * entry.seconds * pace + time[1]) / (ESTIMATE_ANSWERS + time[0])
        if time
        else entry.seconds * pace
        for entry, time in zip(entries, timed, strict=True)
    ]


def _weights(entries: Sequence[Entry], blueprints: Sequence[Blueprint]) -> list[float]:
    own = [b for b in blueprints if entries and b.course in (None, entries[0].course)]
    for blueprint in sorted(own, key=lambda b: -b.minutes):
        # Questions that no filter can tell apart are weighed once, which keeps large banks fast.
        filters = (f for s in blueprint.sections for f in (s.filters, s.excluded))
        named = {id for each in filters for id in each.get("id", ())}
        alike: defaultdict[object, list[int]] = defaultdict(list)
        for place, e in enumerate(entries):
            kind = e.topic, e.objective, e.type, e.tags, e.self_rated
            alike[e.id if e.id in named else kind].append(place)
        kinds = [(entries[places[0]], len(places)) for places in alike.values()]
        points = _points(kinds, blueprint)
        if any(points):
            weights = [0.0] * len(entries)
            for places, weight in zip(alike.values(), _shared(kinds, points), strict=True):
                for place in places:
                    weights[place] = weight
            return weights
    return [1.0] * len(entries)


def _points(kinds: list[tuple[Entry, int]], blueprint: Blueprint) -> list[float]:
    """The points that one question of each (example, count) is expected to bring in a paper."""
    points = [0.0] * len(kinds)
    graded = [(kind, entry) for kind, (entry, _count) in enumerate(kinds) if not entry.self_rated]
    for section in blueprint.sections:
        pool = [kind for kind, entry in graded if section.admits(entry)]
        size = sum(kinds[kind][1] for kind in pool)
        for kind in pool:
            points[kind] += section.points * min(section.pick / size, 1.0)
    return points


def _shared(kinds: list[tuple[Entry, int]], points: list[float]) -> list[float]:
    """Gives part of each objective's points to those of its questions that cannot be drawn."""
    worth: defaultdict[tuple[str, str | None], float] = defaultdict(float)
    size: Counter[tuple[str, str | None]] = Counter()
    support: Counter[tuple[str, str | None]] = Counter()
    for (entry, count), each in zip(kinds, points, strict=True):
        key = entry.topic, entry.objective
        worth[key] += count * each
        size[key] += count
        support[key] += 0 if each else count
    off_exam = OFF_EXAM * sum(worth.values()) / size.total()
    weights = []
    for (entry, _count), each in zip(kinds, points, strict=True):
        key = entry.topic, entry.objective
        share = min(support[key] / size[key], SUPPORT_SHARE)
        if each:
            weights.append(each * (1 - share))
        else:
            weights.append(worth[key] * share / support[key] or off_exam)
    return weights
