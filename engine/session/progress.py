"""What the log says about a student's progress, for the progress screen and `examfit stats`."""

from collections import Counter

from msgspec import Struct

from examfit.engine.base.cache import key_of
from examfit.engine.base.days import study_day
from examfit.engine.planning.model import Forecast, Goal, Mastery, Plan, Today
from examfit.engine.session.course import Course
from examfit.engine.session.desk import Desk
from examfit.engine.store import attempts
from examfit.engine.store.attempts import Day as Day

RECENT_MISTAKES = 300
HISTORY_DAYS = 28


class Recurring(Struct, frozen=True):
    mistake: str
    feedback: str  # Markdown, as last given
    count: int
    questions: tuple[str, ...]


class Standing(Struct, frozen=True):
    course: str
    goal: Goal
    today: Today
    plan: Plan
    new: int  # of the plan's questions
    forecast: Forecast
    topics: list[Mastery]
    objectives: list[Mastery]
    mistakes: list[Recurring]
    history: list[attempts.Day]


def standing(desk: Desk, name: str | None) -> Standing:
    """Everything at once, worked out in this process unless nothing has changed since last time."""
    store, name = desk.store, name or desk.current
    state = name, study_day(desk.clock()), store.fingerprint, desk.catalog.fingerprint
    if known := desk.cache.get(key := key_of(state), Standing):
        return known
    course = desk.course(name)
    plan = desk.plan(course, here=True)
    found = Standing(
        name,
        course.goal,
        course.today,
        plan,
        course.new_in(plan),
        desk.forecast(course, desk.evidence(course), here=True),
        course.topic_mastery(),
        course.objective_mastery(),
        recurring_mistakes(desk, name),
        history(desk, course),
    )
    desk.cache.put({key: found})
    return found


def recurring_mistakes(desk: Desk, course: str) -> list[Recurring]:
    """The named mistakes made more than once lately, the most frequent first."""
    counts: Counter[str] = Counter()
    feedback: dict[str, str] = {}
    questions: dict[str, dict[str, None]] = {}
    for question, whole in attempts.mistaken(desk.store, course, RECENT_MISTAKES):
        for result in whole.parts.values() or [whole]:
            if result.mistake:
                counts[result.mistake] += 1
                feedback.setdefault(result.mistake, result.feedback)
                questions.setdefault(result.mistake, {})[question] = None
    return [
        Recurring(mistake, feedback[mistake], count, tuple(questions[mistake]))
        for mistake, count in counts.most_common()
        if count > 1
    ]


def history(desk: Desk, course: Course) -> list[attempts.Day]:
    """Each of the last days, ending with today."""
    span = range(course.today.day - HISTORY_DAYS + 1, course.today.day + 1)
    found = attempts.days(desk.store, course.name, span[0], span[-1])
    return [found.get(day, attempts.Day()) for day in span]
