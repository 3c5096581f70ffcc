"""What the planner is told, and what it answers."""

from msgspec import Struct

from examfit.engine.planning.memory import Memory
from examfit.graders.base import Skill


class Goal(Struct, frozen=True):
    """The student's settings for one course."""

    exam_day: int | None = None  # a study day; the last day to study is the one before it
    minutes: float = 30.0
    days_off: tuple[int, ...] = ()  # weekdays, Monday is 0
    dates_off: tuple[int, ...] = ()  # study days
    # Without an exam ahead, plain FSRS runs on these two.
    retention: float = 0.9
    new_per_day: int = 20
    repeats: bool = True  # a missed question is asked again in the same sitting, which takes time
    extra: bool = False  # the questions that go beyond the course count too


class Item(Struct, frozen=True, array_like=True, gc=False):
    """A question to plan for. Items are given in teaching order."""

    id: str
    topic: str
    objective: str | None
    weight: float  # its share of the exam's points, on any scale
    seconds: float  # how long it takes this student
    guess: float
    memory: Memory | None
    skill: Skill = Skill.NUMBER
    held_back: bool = False  # it counts for the exam, but is kept out of study for a mock

    @property
    def own(self) -> float:
        """The share of its last answer that rests on the student's own marking."""
        return 1.0 if self.skill == Skill.CARD else self.memory.own if self.memory else 0.0

    @property
    def is_missed(self) -> bool:
        """Whether its last answer was a miss, which has not been put right."""
        return self.memory is not None and self.memory.missed


class Today(Struct, frozen=True):
    day: int
    seconds: float = 0.0  # already spent
    new: int = 0  # questions already seen for the first time


class Plan(Struct, frozen=True):
    """What is left to do today."""

    ids: tuple[str, ...]  # in the order to ask
    seconds: float  # with the repeats that misses are expected to bring


class Estimate(Struct, frozen=True):
    """A share of the exam's points, 0 to 1, with a range meant to hold 9 times in 10."""

    expected: float
    low: float
    high: float
    proven: float | None = None  # as in `Mastery`; None for a day to come


class Load(Struct, frozen=True):
    day: int
    questions: int
    seconds: float


class Gain(Struct, frozen=True):
    minutes: int  # more on each study day
    score: float  # the share of the exam's points that they add


class Forecast(Struct, frozen=True):
    today: Estimate | None  # None: too little data
    exam: Estimate | None  # None: too little data, or no exam ahead
    load: tuple[Load, ...]  # each day from today to the eve of the exam, or for four weeks
    short: bool = False  # time is too short
    unseen: tuple[tuple[str, str | None], ...] = ()  # (topic, objective) that no day has room for
    gains: tuple[Gain, ...] = ()
    plan: Plan | None = None  # today's, where the look-ahead gave it on the way


class Mastery(Struct, frozen=True):
    topic: str
    objective: str | None  # None for a whole topic, or for its questions without an objective
    seen: int
    total: int  # without those that are held back
    expected: float  # the share of its points that the student would get today
    proven: float  # of that, on questions that examfit marked right at the first try of a day
    weight: float  # of its questions together
