"""What a student remembers of one question, by the FSRS model of the `fsrs` library."""

from datetime import UTC, datetime
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from examfit.graders.result import Result

if TYPE_CHECKING:
    import fsrs

# The chance of knowing a question that has never been asked.
UNSEEN = 0.3


class Rating(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class Memory(Struct, frozen=True, array_like=True, gc=False):
    stability: float
    difficulty: float
    day: int  # the study day of the last answer
    missed: bool  # the last answer was rated Again
    reviews: int
    lapses: int


def rate(result: Result, *, hinted: bool) -> Rating:
    """The rating of an auto-graded answer. A hint makes a right answer weaker evidence."""
    if result.verdict != "correct":
        return Rating.AGAIN
    return Rating.HARD if hinted else Rating.GOOD


@cache
def _scheduler(retention: float = 0.9) -> "fsrs.Scheduler":
    import fsrs

    # Repeats within a sitting are the queue's job, and fuzz would make two machines disagree.
    return fsrs.Scheduler(
        desired_retention=retention, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )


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
    return Memory(stability, difficulty, day, missed, reviews + 1, lapses + missed)


def recall(memory: Memory, day: int) -> float:
    """The chance of remembering on `day`."""
    return _scheduler().get_card_retrievability(_card(memory), _moment(day))
