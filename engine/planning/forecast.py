"""The expected exam score, and the work ahead."""

from collections.abc import Sequence

from examfit.engine.planning import budget
from examfit.engine.planning.model import Evidence, Forecast, Goal, Item, Load, Today


def forecast(items: Sequence[Item], goal: Goal, today: Today, evidence: Evidence) -> Forecast:
    """The time planned for each day before the exam. It makes no estimate of the score yet."""
    mean = sum(item.seconds for item in items) / len(items) if items else 1.0
    days = budget.study_days(goal, today)
    load = (Load(today.day + n, round(seconds / mean), seconds) for n, seconds in days.items())
    return Forecast(None, None, tuple(load))
