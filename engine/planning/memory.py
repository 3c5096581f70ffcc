"""What a student remembers of one question, by the FSRS model of the `fsrs` library."""

from collections.abc import Iterable
from datetime import UTC, datetime
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from examfit.graders.result import Result

if TYPE_CHECKING:
    import fsrs

# The chance of knowing a new question, for rough sums that cannot wait for the student model.
UNSEEN = 0.3
# FSRS defines stability as the days until recall has fallen to this.
AT_STABILITY = 0.9
# The share of the points from which an answer in several parts is no lapse.
MOSTLY_RIGHT = 0.75


class Rating(IntEnum):
    """FSRS's four ratings of an answer."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class Memory(Struct, frozen=True, array_like=True, gc=False):
    """FSRS's state of one question for one student."""

    stability: float
    difficulty: float
    day: int  # the study day of the last answer
    missed: bool  # the last answer was rated Again
    reviews: int
    lapses: int
    shaky: bool = False  # it was right, but rated Hard or after a miss on that day
    own: float = 0.0  # the share of its score that the student gave themselves


def as_of(memory: Memory, day: int) -> Memory:
    """Travel puts the last answer at most a day ahead. Any further and a clock was wrong, so
    the answer's age is unknown and the question is due."""
    return replace(memory, day=day, missed=True) if memory.day > day + 1 else memory


def rate(result: Result, *, hinted: bool) -> Rating:
    """The rating of an answer. A hint makes a right answer weaker evidence."""
    if result.self_mark and result.verdict == "partial" and result.score >= 2 / 3:
        return Rating.HARD  # a written answer that makes most of its points
    if result.parts and result.verdict == "partial" and round(result.score, 9) >= MOSTLY_RIGHT:
        return Rating.HARD
    if result.verdict != "correct":
        return Rating.AGAIN
    return Rating.HARD if hinted else Rating.GOOD


@cache
def _scheduler() -> "fsrs.Scheduler":
    import fsrs

    # Repeats within a sitting are the queue's job, and fuzz would make two machines disagree.
    return fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _moment(day: int) -> datetime:
    # The library floors elapsed time to 24 hours, so it is given whole study days.
    return datetime.fromordinal(day).replace(tzinfo=UTC)


def _card(memory: Memory) -> "fsrs.Card":
    import fsrs

    last = _moment(memory.day)
    return fsrs.Card(0, fsrs.State.Review, None, memory.stability, memory.difficulty, last, last)


def _after(memory: Memory | None, rating: Rating, day: int) -> tuple[float, float]:
    import fsrs

    before = _card(memory) if memory else fsrs.Card(0)
    card, _log = _scheduler().review_card(before, fsrs.Rating(rating), _moment(day))
    assert card.stability is not None and card.difficulty is not None
    return card.stability, card.difficulty


def review(memory: Memory | None, rating: Rating, day: int, guess: float = 0.0) -> Memory:
    """The memory after an answer, which luck alone would get right with the chance `guess`."""
    # A day before the last one (travel, a wrong clock) counts as that same day.
    day = max(day, memory.day) if memory else day
    missed = rating == Rating.AGAIN
    stability, difficulty = _after(memory, rating, day)
    if guess and not missed:
        # Weigh "knew it" against "guessed it" by Bayes' rule.
        prior = recall(memory, day) if memory else UNSEEN
        knew = prior / (prior + (1 - prior) * guess)
        lucky_stability, lucky_difficulty = _after(memory, Rating.AGAIN, day)
        stability = stability**knew * lucky_stability ** (1 - knew)
        difficulty = difficulty * knew + lucky_difficulty * (1 - knew)
    reviews, lapses = (memory.reviews, memory.lapses) if memory else (0, 0)
    relearnt = memory is not None and memory.day == day and (memory.missed or memory.shaky)
    shaky = not missed and (relearnt or rating == Rating.HARD)
    return Memory(stability, difficulty, day, missed, reviews + 1, lapses + missed, shaky)


def recall(memory: Memory, day: int) -> float:
    """The chance of remembering on `day`."""
    return _scheduler().get_card_retrievability(_card(memory), _moment(day))


def age(memory: Memory, day: int) -> float:
    """The time since the last answer, in stabilities. Recall depends on nothing else."""
    return max(day - memory.day, 0) / memory.stability


def recalls(ages: Iterable[float]) -> list[float]:
    """The recall at each `age`. For many questions this is several times faster than `recall`."""
    card, next_day = _card(Memory(1.0, 1.0, 1, False, 0, 0)), _moment(2)
    retrievability = _scheduler().get_card_retrievability

    def at(age: float) -> float:
        card.stability = 1 / age
        return retrievability(card, next_day)

    return [at(age) if age else 1.0 for age in ages]


@cache
def due_age(retention: float) -> float:
    """The `age` at which recall has fallen to `retention`."""
    if retention == AT_STABILITY:  # spares the usual start the import of the library
        return 1.0
    low, high = 1e-9, 1e9
    for _step in range(60):
        middle = (low * high) ** 0.5
        low, high = (middle, high) if recalls([middle])[0] > retention else (low, middle)
    return low
