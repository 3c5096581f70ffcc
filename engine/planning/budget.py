"""The time that a student has, and the questions that fit into it."""

from collections.abc import Iterable
from datetime import date

from examfit.engine.planning.model import Goal, Item, Today


def days_left(goal: Goal, today: Today) -> int:
    """The days until the exam, today included. 0 means that there is no exam ahead."""
    return 0 if goal.exam_day is None else max(goal.exam_day - today.day, 0)


def seconds_on(day: int, goal: Goal, today: Today) -> float:
    """The study time that is left on `day`."""
    if day in goal.dates_off or date.fromordinal(day).weekday() in goal.days_off:
        return 0.0
    return max(goal.minutes * 60 - (today.seconds if day == today.day else 0.0), 0.0)


def study_days(goal: Goal, today: Today) -> dict[int, float]:
    """The seconds of each day before the exam that has any, by days from today."""
    ahead = range(days_left(goal, today))
    return {n: seconds for n in ahead if (seconds := seconds_on(today.day + n, goal, today))}


def cost(item: Item, recall: float, goal: Goal) -> float:
    """The seconds that asking `item` is expected to take, with the repeat after a miss."""
    return item.seconds * (1 + goal.repeats * (1 - recall) * (1 - item.guess))


def fill(
    ranked: Iterable[tuple[Item, float]], goal: Goal, today: Today
) -> tuple[list[Item], float]:
    """The best of the (item, recall) pairs that fit into the rest of today, and their seconds."""
    budget = seconds_on(today.day, goal, today)
    chosen: list[Item] = []
    spent = 0.0
    held_up: set[str] = set()
    for item, recall in ranked if budget else ():
        if item.memory is None and item.topic in held_up:
            continue
        seconds = cost(item, recall, goal)
        # A question that is longer than a whole day's budget gets a day to itself.
        if spent + seconds <= budget + 1e-6 or not (chosen or today.seconds):
            chosen.append(item)
            spent += seconds
        elif item.memory is None:
            held_up.add(item.topic)  # its later questions must not overtake this one
        if budget - spent < 1:
            break
    return chosen, spent
