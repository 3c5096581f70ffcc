"""Today's plan."""

from collections.abc import Sequence

from examfit.engine.planning import quick
from examfit.engine.planning.model import Goal, Item, Plan, Today


def plan(items: Sequence[Item], goal: Goal, today: Today) -> Plan:
    """What is left to do today."""
    return quick.plan(items, goal, today)
