"""What the planner is told, and what it answers."""

from msgspec import Struct

from examfit.engine.planning.memory import Memory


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


class Evidence(Struct, frozen=True):
    """How the student's answers compare with what the memory model expected.

    Fold the log through `evidence.observe` to get it. Repeats on the same day do not count.
    """

    first: int = 0  # questions answered for the first time
    first_right: int = 0
    reviews: int = 0  # answers on a later day than the question's last one
    reviews_right: int = 0
    # The sums of `memory.chance` before each of those answers.
    first_expected: float = 0.0
    reviews_expected: float = 0.0
    # The points earned and on offer for questions first met in the recent mock exams.
    new_points: float = 0.0
    new_max_points: float = 0.0


class Estimate(Struct, frozen=True):
    """A share of the exam's points, 0 to 1, with a range meant to hold 9 times in 10."""

    expected: float
    low: float
    high: float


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


class Mastery(Struct, frozen=True):
    topic: str
    objective: str | None  # None for a whole topic, or for its questions without an objective
    seen: int
    total: int
    expected: float  # the share of its points that the student would get today
