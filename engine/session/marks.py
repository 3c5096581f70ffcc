"""The marks that a student puts on questions: a flag with a note, or a suspension."""

from examfit.engine.model.entries import Entry
from examfit.engine.session.desk import Desk
from examfit.engine.store import settings, writings


def notes(desk: Desk, course: str) -> dict[str, str]:
    """The note of each flagged question, by id."""
    return writings.notes(desk.store, course)


def set_note(desk: Desk, entry: Entry, note: str) -> None:
    """An empty note takes the flag off."""
    writings.set_note(desk.store, entry, note, desk.clock())


def suspended(desk: Desk, course: str) -> set[str]:
    return settings.suspended(desk.store, course)


def set_suspended(desk: Desk, entry: Entry, is_on: bool) -> None:
    settings.set_suspended(desk.store, entry, is_on, desk.clock())
