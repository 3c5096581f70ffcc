"""What a student remembers of one question, by the FSRS model of the `fsrs` library."""

from datetime import UTC, datetime
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from examfit.graders.result import Result

if TYPE_CHECKING:
    import fsrs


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


def rate(result: Result, *, hinted: bool, guess: float) -> Rating:
    """The rating of an auto-graded answer. Help or luck makes a right answer weaker evidence."""
    if result.verdict != "correct":
        return Rating.AGAIN
    return Rating.HARD if hinted or guess >= 0.2 else Rating.GOOD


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


def review(memory: Memory | None, rating: Rating, day: int) -> Memory:
    """The memory after an answer. A day before the last one (travel, a wrong clock) is that day."""
    import fsrs

    day = max(day, memory.day) if memory else day
    before = _card(memory) if memory else fsrs.Card(0)
    card, _log = _scheduler().review_card(before, fsrs.Rating(rating), _moment(day))
    assert card.stability is not None and card.difficulty is not None
    missed = rating == Rating.AGAIN
    reviews, lapses = (memory.reviews, memory.lapses) if memory else (0, 0)
    return Memory(card.stability, card.difficulty, day, missed, reviews + 1, lapses + missed)


def recall(memory: Memory, day: int) -> float:
    """The chance of remembering on `day`."""
    return _scheduler().get_card_retrievability(_card(memory), _moment(day))
