"""What the log says about a student's progress, for the progress screen and `examfit stats`."""

from collections import Counter
from contextlib import AbstractContextManager, closing

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.base.cache import key_of
from examfit.engine.base.days import study_day
from examfit.engine.exams.scales import Grade, grade
from examfit.engine.model.entries import Blueprint
from examfit.engine.planning.model import Forecast, Goal, Mastery, Plan, Today
from examfit.engine.session.course import Course
from examfit.engine.session.desk import Desk
from examfit.engine.store import attempts, exams, records
from examfit.engine.store.attempts import Day as Day
from examfit.engine.store.database import Store
from examfit.engine.worker.jobs import ReplayScores

RECENT_MISTAKES = 300
HISTORY_DAYS = 28


class Recurring(Struct, frozen=True):
    mistake: str
    feedback: str  # Markdown, as last given
    count: int
    questions: tuple[str, ...]


class Standing(Struct, frozen=True):
    course: str
    exam: Blueprint | None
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
    forecast = desk.forecast(course, here=True)  # first, as it leaves the plan in the cache
    plan = desk.plan(course, here=True)
    found = Standing(
        name,
        course.exam,
        course.goal,
        course.today,
        plan,
        course.new_in(plan),
        forecast,
        course.topic_mastery(),
        course.objective_mastery(),
        recurring_mistakes(desk, name),
        history(desk, course),
    )
    desk.cache.put({key: found})
    return found


def grade_for(share: float, exam: Blueprint | None) -> Grade:
    """The grade that this share of the points earns in that exam, or else as a percentage."""
    return grade(share, 1, exam.scale, exam.thresholds) if exam else grade(share, 1, "percent")


def _own_store(desk: Desk) -> AbstractContextManager[Store]:
    """A connection for the calling thread, so that the screen's thread need not read the log."""
    return closing(Store(desk.home, create=False))


def past_scores(desk: Desk, course: Course) -> dict[int, float]:
    """The expected score on earlier days. Waits, in any thread."""
    # What changes with today's answers is left out, so that the result keeps for the day.
    items = [replace(item, memory=None, seconds=0.0) for item in course.counted_items]
    with _own_store(desk) as store:
        log = records.steps_before(store, course.name, course.today.day)
        job = ReplayScores(items, log, exams.on_new_questions(store, course.name))
    return desk.run_planner(job, dict[int, float])


def mock_scores(desk: Desk, course: str) -> list[tuple[int, float]]:
    """The day and the share of the points of each mock exam."""
    return [
        (study_day(exam.finished), exam.points / exam.max_points)
        for exam in exams.summaries(desk.store)
        if exam.course in (None, course) and exam.max_points
    ]


def recurring_mistakes(desk: Desk, course: str) -> list[Recurring]:
    """The named mistakes made more than once lately, the most frequent first."""
    counts: Counter[str] = Counter()
    feedback: dict[str, str] = {}
    questions: dict[str, dict[str, None]] = {}
    for question, whole in attempts.mistaken(desk.store, course, RECENT_MISTAKES):
        for result in whole.by_part.values():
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
    """Each of the last days, ending with today. Waits, in any thread."""
    span = range(course.today.day - HISTORY_DAYS + 1, course.today.day + 1)
    with _own_store(desk) as store:
        found = attempts.days(store, course.name, span[0], span[-1])
    return [found.get(day, attempts.Day()) for day in span]
