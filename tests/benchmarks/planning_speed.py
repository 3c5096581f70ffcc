"""Times each planning function on a half-studied course, in milliseconds of CPU."""

import random
import time
import timeit

from examfit.engine.model.entries import Blueprint, Entry, Section
from examfit.engine.planning import mastery, planner, quick
from examfit.engine.planning.evidence import Evidence
from examfit.engine.planning.forecast import forecast
from examfit.engine.planning.items import items as to_items
from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Goal, Today
from examfit.engine.planning.student import Student

TODAY = Today(740_000)
SECONDS = {"card": 10.0, "choice": 25.0, "number": 120.0, "formula": 90.0}


def sources(size):
    rng = random.Random(0)
    entries, memories, times = [], {}, {}
    for n in range(size):
        id, kind = f"q{n}", rng.choice(list(SECONDS))
        topic, objective = f"t{n * 10 // size}", f"o{n * 50 // size}"
        guess, card = 0.25 * (kind == "choice"), kind == "card"
        entries.append(
            Entry("c", topic, id, kind, objective, (), "", False, card, guess, SECONDS[kind])
        )
        if n % 2:
            last = TODAY.day - rng.randint(1, 20)
            memories[id] = Memory(rng.lognormvariate(2, 1), rng.uniform(1, 10), last, False, 2, 0)
            times[id] = 2, SECONDS[kind] * rng.uniform(1, 4)
    sections = tuple(Section({}, 3, 2.0 + n, {"topic": (f"t{n}",)}) for n in range(10))
    return entries, [Blueprint("exam", {}, 90, sections)], memories, times


def timings(size, days):
    given = sources(size)
    items, goal = to_items(*given), Goal(exam_day=TODAY.day + days)
    calls = {
        "items": lambda: to_items(*given),
        "plain": lambda: quick.plan(items, Goal(), TODAY),
        "stand-in": lambda: quick.plan(items, goal, TODAY),
        "mastery": lambda: mastery.by_objective(
            list(zip(items, Student(Evidence()).knows(items, TODAY.day), strict=True))
        ),
        "plan": lambda: planner.plan(items, goal, TODAY, Evidence()),
        "forecast": lambda: forecast(items, goal, TODAY, Evidence()),
    }
    return {
        name: min(timeit.repeat(call, timer=time.process_time, repeat=3, number=1))
        for name, call in calls.items()
    }


if __name__ == "__main__":
    for size, days in [(300, 60), (300, 365), (10_000, 60), (10_000, 365)]:
        cells = (f"{name} {1000 * seconds:.1f}" for name, seconds in timings(size, days).items())
        print(f"{size} questions, {days} days:", ", ".join(cells))
