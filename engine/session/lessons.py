"""Which lesson belongs to a question, when to offer it, and what follows it."""

from examfit.engine.catalog.catalog import Catalog
from examfit.engine.model.entries import Entry
from examfit.engine.model.lesson import LessonEntry
from examfit.engine.model.variant import Variant
from examfit.engine.session.answering import Answering
from examfit.engine.session.desk import Desk
from examfit.engine.session.study import DRILL, Sitting
from examfit.engine.store import attempts
from examfit.i18n import active

MISSES = 2  # after which a lesson is offered


def of(catalog: Catalog, question: Entry | Variant) -> LessonEntry | None:
    """The lesson on this question's objective."""
    return catalog.lessons.get((question.course, question.objective or ""))


def title(catalog: Catalog, lesson: LessonEntry) -> str:
    if lesson.title:
        return lesson.title[active()]
    return catalog.objective_title(lesson.course, lesson.topic, lesson.id)


def in_order(catalog: Catalog, course: str | None = None) -> list[LessonEntry]:
    """By topic in teaching order, and within a topic as they are written."""
    places = {topic: place for place, topic in enumerate(catalog.topics)}
    chosen = (lesson for lesson in catalog.lessons.values() if course in (None, lesson.course))
    return sorted(chosen, key=lambda lesson: places.get((lesson.course, lesson.topic), len(places)))


def neighbour(catalog: Catalog, lesson: LessonEntry, by: int) -> LessonEntry | None:
    """The next lesson of the course, or with -1 the one before."""
    ordered = in_order(catalog, lesson.course)
    place = ordered.index(lesson) + by
    return ordered[place] if 0 <= place < len(ordered) else None


def questions(desk: Desk, lesson: LessonEntry) -> list[Entry]:
    """The questions to answer after it. Those beyond the course serve only if there is no other."""
    if lesson.course not in desk.catalog.courses:
        return []
    course = desk.course(lesson.course)
    own = [entry for entry in desk.catalog.entries if of(desk.catalog, entry) is lesson]
    counted = [entry for entry in own if entry.id in course.entries]
    chosen = set(course.neediest(counted or own)[:DRILL])
    return [entry for entry in own if entry in chosen]


def note_reading(catalog: Catalog, lesson: LessonEntry, answering: Answering) -> bool:
    """Reading a question's lesson before answering it is a hint. True if it was one."""
    is_hint = answering.result is None and of(catalog, answering.variant) == lesson
    if is_hint:
        answering.note_help()
    return is_hint


def offered(sitting: Sitting) -> LessonEntry | None:
    """The lesson on the last answer, if that was a second miss.

    That is of its question on any day, or of its objective in this sitting.
    """
    last, catalog = sitting.done[-1], sitting.desk.catalog
    if not (last.is_missed and (lesson := of(catalog, last.entry))):
        return None
    today = sum(step.is_missed and of(catalog, step.entry) is lesson for step in sitting.done)
    ever = attempts.misses(sitting.desk.store, last.entry.course, last.entry.id)
    return lesson if max(today, ever) >= MISSES else None
