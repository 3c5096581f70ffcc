"""What the log says about a student's progress, for the progress screen and `examfit stats`."""

from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from examfit.engine.base.cache import key_of
from examfit.engine.base.days import study_day
from examfit.engine.base.errors import InputError
from examfit.engine.base.spreadsheet import Cell, write_csv
from examfit.engine.planning.model import Forecast, Goal, Mastery, Plan, Today
from examfit.engine.session.course import Course
from examfit.engine.session.desk import Desk
from examfit.engine.store import attempts
from examfit.engine.store.database import Store
from examfit.i18n import _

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


def weakest_objectives(course: Course, count: int) -> list[str]:
    rows = sorted(course.objective_mastery(), key=lambda row: row.expected)
    return [row.objective for row in rows if row.objective][:count]


def export_history(store: Store, path: Path) -> int:
    """Write every answer as a row of a CSV file, and return how many there are.

    Only an earlier history is ever replaced.
    """
    header = (
        *("time", "course", "topic", "objective", "question", "type", "seed"),
        *("answer", "verdict", "score", "mistakes", "rating", "seconds", "exam"),
    )
    if path.exists() and path.read_bytes()[:9].lstrip(BOM_UTF8) not in (b"", b'"time"'):
        raise InputError(_("{path} exists already. Name another file.").format(path=path))
    write_csv(path, header, map(_row, attempts.everything(store)))
    return attempts.count(store)


def _row(attempt: attempts.Attempt) -> list[Cell]:
    variant, result = attempt.variant, attempt.result
    return [
        attempt.at.isoformat(" ", "seconds"),
        *(variant.course, variant.topic, variant.objective or "", variant.id, variant.type),
        variant.seed,
        " | ".join(_typed(attempt.answer)),
        *(result.verdict, round(result.score, 4), " ".join(result.mistakes)),
        *(attempt.rating.name.lower(), round(attempt.seconds, 1), attempt.exam or ""),
    ]


def _typed(answer: object) -> Iterator[str]:
    if isinstance(answer, dict):
        yield from (f"{part}: {'; '.join(_typed(text))}" for part, text in answer.items())
    else:
        yield from answer if isinstance(answer, list) else [str(answer)]
