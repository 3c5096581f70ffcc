"""Short ways to write what the planner is told."""

from examfit.engine.planning.evidence import BANDS, Evidence, Observation, State, Tally
from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Goal, Item, Today
from examfit.engine.planning.student import chance_of
from examfit.graders.base import Skill
from support.learners import START

TODAY = Today(START)


def item(
    id, memory=None, *, topic="t", objective=None, weight=1.0, seconds=60.0, guess=0.0, **more
):
    return Item(str(id), topic, objective, weight, seconds, guess, memory, **more)


def seen(days_ago, stability=2.0, *, missed=False):
    return Memory(stability, 5.0, START - days_ago, missed, 1, int(missed))


def exam_in(days, minutes, **settings):
    """A goal without repeats unless asked for, so that a question costs just its seconds."""
    return Goal(START + days, minutes, **{"repeats": False, **settings})


def first_answers(count, right, skill=Skill.NUMBER, *, topic="other", own=0, to=None):
    """Evidence of so many first answers, or the evidence `to` with them added."""
    evidence = to or Evidence()
    evidence.add(topic, skill, Observation(State.NEW, 0, Tally(count, count, right, own)))
    return evidence


def as_fsrs_says(answers=1000):
    """The evidence of a student who knows 30 % at first sight, and forgets as FSRS expects."""
    evidence = first_answers(answers, 0.3 * answers)
    for state in State.PASSED, State.SHAKY, State.MISSED:
        for band in range(1, 9):
            tally = Tally(answers, answers, answers * chance_of(band / BANDS))
            evidence.add("other", Skill.NUMBER, Observation(state, band, tally))
    return evidence
