"""What a student should read once more on the last evening."""

from contextlib import suppress

from msgspec import Struct

from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Entry
from examfit.engine.planning.mastery import WEAK
from examfit.engine.session import formulas, marks, progress
from examfit.engine.session.course import Course
from examfit.engine.session.desk import Desk
from examfit.engine.session.formulas import SheetFormula
from examfit.engine.text.typed import as_markdown

MISTAKES, TRAPS = 12, 10  # at most, so that it stays a few pages


class RecurringMistake(Struct, frozen=True):
    subjects: tuple[str, ...]  # the titles of its questions' objectives
    count: int
    feedback: str  # Markdown


class Note(Struct, frozen=True):
    subject: str
    question: str  # Markdown, with … for what a draw fills in
    text: str  # Markdown


class Trap(Struct, frozen=True):
    subject: str
    mastery: float | None  # None if none of its questions was answered
    text: str  # Markdown


class RevisionSheet(Struct, frozen=True):
    title: str  # of the course
    day: int
    formulas: list[SheetFormula]
    mistakes: list[RecurringMistake]
    notes: list[Note]
    traps: list[Trap]


def gather(desk: Desk, name: str | None) -> RevisionSheet:
    """It waits for the worker."""
    course = desk.course(name)
    return RevisionSheet(
        desk.catalog.course_title(course.name),
        course.today.day,
        formulas.sheet(desk, course),
        _mistakes(desk, course),
        _notes(desk, course),
        _traps(desk, course),
    )


def _subject(desk: Desk, entry: Entry) -> str:
    return desk.catalog.subject(entry.course, entry.topic, entry.objective)


def _mistakes(desk: Desk, course: Course) -> list[RecurringMistake]:
    found = []
    for mistake in progress.recurring_mistakes(desk, course.name)[:MISTAKES]:
        entries = filter(None, (desk.catalog.entry(course.name, q) for q in mistake.questions))
        subjects = dict.fromkeys(_subject(desk, entry) for entry in entries)
        found.append(RecurringMistake(tuple(subjects), mistake.count, mistake.feedback))
    return found


def _notes(desk: Desk, course: Course) -> list[Note]:
    """In teaching order, and then those on questions that are no longer there."""
    notes, texts = marks.notes(desk, course.name), desk.catalog.search_texts()
    found = [
        Note(_subject(desk, entry), texts.get(entry.digest, ""), as_markdown(notes.pop(entry.id)))
        for entry in desk.catalog.entries
        if entry.course == course.name and entry.id in notes
    ]
    return found + [Note(name, "", as_markdown(text)) for name, text in notes.items()]


def _traps(desk: Desk, course: Course) -> list[Trap]:
    """A weakness that has shown comes before one that is only assumed."""
    found: list[Trap] = []
    for row in sorted(
        course.objective_mastery(),
        key=lambda row: (not (row.seen and row.expected < WEAK), row.expected),
    ):
        if len(found) < TRAPS and (
            entry := desk.catalog.lessons.get((course.name, row.objective or ""))
        ):
            subject = desk.catalog.objective_title(course.name, row.topic, entry.id)
            with suppress(InputError):  # a faulty lesson is reported when it is opened
                if trap := desk.lesson(entry).trap:
                    found.append(Trap(subject, row.expected if row.seen else None, trap))
    return found
