"""What the planner is told, and what it answers."""

from msgspec import Struct

from examfit.engine.memory import Memory


class Goal(Struct, frozen=True):
    """The student's settings for one course."""

    exam_day: int | None = None  # a study day; the last day to study is the one before it
    minutes: float = 30.0
    days_off: tuple[int, ...] = ()  # weekdays, Monday is 0
    dates_off: tuple[int, ...] = ()  # study days
    # Without an exam ahead, plain FSRS runs on these two.
    retention: float = 0.9
    new_per_day: int = 20


class Item(Struct, frozen=True, array_like=True, gc=False):
    """A question to plan for. Items are given in teaching order."""

    id: str
    topic: str
    objective: str | None
    weight: float  # its share of the exam's points, on any scale
    seconds: float  # how long it takes this student
    guess: float
    memory: Memory | None


class Today(Struct, frozen=True):
    day: int
    seconds: float = 0.0  # already spent
    new: int = 0  # questions already seen for the first time


class Plan(Struct, frozen=True):
    """What is left to do today."""

    ids: tuple[str, ...]  # in the order to ask
    seconds: float
