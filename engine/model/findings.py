"""What the worker finds in a file, as plain data."""

from msgspec import Struct

from examfit.engine.base.bank_folder import Stamps
from examfit.engine.base.errors import Fault
from examfit.engine.model.entries import Blueprint, Entry, Topic
from examfit.engine.model.extension import Extension
from examfit.engine.model.lesson import LessonEntry

# For each random question. They miss a fault of one seed in 30 about once in 900 times.
SEEDS = 200


class ListedQuestion(Struct, frozen=True):
    """A question in a file, sound or not."""

    entry: Entry
    line: int
    sound: bool
    fingerprint: str = ""  # of all that a trial depends on; empty unless the question is sound


class ListedLesson(Struct, frozen=True):
    """A sound lesson in a file."""

    entry: LessonEntry
    line: int


class FilterValue(Struct, frozen=True):
    """One value of a filter, in a blueprint's section or in an item of `drop`."""

    item: int
    field: str
    value: str
    line: int


class ListedBlueprint(Struct, frozen=True):
    """A sound blueprint in a file."""

    blueprint: Blueprint
    wanted: tuple[FilterValue, ...]
    line: int
    course_line: int


class Survey(Struct, frozen=True):
    """The questions, blueprints and faults of a file, as far as they show without drawing."""

    faults: tuple[Fault, ...] = ()
    lesser: tuple[Fault, ...] = ()  # missing translations and slips, which stop no question
    questions: tuple[ListedQuestion, ...] = ()
    blueprints: tuple[ListedBlueprint, ...] = ()
    lessons: tuple[ListedLesson, ...] = ()
    named: Stamps = {}  # its pictures and CSV files, found or not
    pictures: dict[str, str] = {}  # the file behind each hash
    topic: Topic | None = None
    extension: Extension | None = None
    dropped: tuple[FilterValue, ...] = ()

    @property
    def is_unreadable(self) -> bool:
        return bool(self.faults) and not (self.questions or self.blueprints or self.lessons)


class ShownText(Struct, frozen=True):
    """A text as students would see it, and as it is written."""

    markdown: str
    written: str
    line: int
    is_block: bool  # its lines are those of the file, from `line + 1` on


class TrialResult(Struct, frozen=True):
    """The faults and texts found by drawing and grading some questions."""

    stopping: tuple[Fault, ...] = ()  # a student would get no question, or a wrong verdict
    lesser: tuple[Fault, ...] = ()
    texts: tuple[ShownText, ...] = ()
    fingerprints: tuple[str, ...] = ()  # of the sound questions as they were when tried
