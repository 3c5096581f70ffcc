"""Short ways to write what the planner is told."""

from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Goal, Item, Today
from support.learners import START

TODAY = Today(START)


def item(id, memory=None, *, topic="t", objective=None, weight=1.0, seconds=60.0, guess=0.0):
    return Item(str(id), topic, objective, weight, seconds, guess, memory)


def seen(days_ago, stability=2.0, *, missed=False):
    return Memory(stability, 5.0, START - days_ago, missed, 1, int(missed))


def exam_in(days, minutes, **settings):
    """A goal without repeats unless asked for, so that a question costs just its seconds."""
    return Goal(START + days, minutes, **{"repeats": False, **settings})
