"""What the worker finds in a file, as plain data."""

from msgspec import Struct

from examfit.engine.base.errors import Fault
from examfit.engine.model.entries import Blueprint, Entry


class Depth(Struct, frozen=True):
    """How far to try a random question: so many seeds, or else as many as `work` pays for.

    Work is counted in steps and not timed, so that a check finds the same on every machine.
    """

    seeds: int | None = None
    work: int = 0


class Listed(Struct, frozen=True):
    """A question in a file, sound or not."""

    entry: Entry
    line: int
    sound: bool


class Wanted(Struct, frozen=True):
    """One value of a blueprint's filter."""

    section: int
    field: str
    value: str
    line: int


class Survey(Struct, frozen=True):
    """All that shows without drawing."""

    faults: tuple[Fault, ...] = ()
    lesser: tuple[Fault, ...] = ()  # missing translations and slips, which stop no question
    questions: tuple[Listed, ...] = ()
    blueprint: Blueprint | None = None
    wanted: tuple[Wanted, ...] = ()
    course_line: int = 1  # of a blueprint

    @property
    def is_unreadable(self) -> bool:
        return bool(self.faults) and not self.questions and not self.blueprint


class Shown(Struct, frozen=True):
    """A text as students would see it, and as it is written."""

    markdown: str
    written: str
    line: int
    is_block: bool  # its lines are those of the file, from `line + 1` on


class Trial(Struct, frozen=True):
    """What drawing and grading questions brought to light."""

    stopping: tuple[Fault, ...] = ()  # a student would get no question, or a wrong verdict
    lesser: tuple[Fault, ...] = ()
    texts: tuple[Shown, ...] = ()
