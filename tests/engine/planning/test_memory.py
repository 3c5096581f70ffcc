from datetime import UTC, datetime, timedelta

import fsrs
import pytest

from examfit.engine.planning.memory import (
    Memory,
    Rating,
    age,
    due_age,
    recall,
    recalls,
    review,
)

DAY = 740_000


def test_a_history_gives_the_state_that_the_library_gives():
    scheduler = fsrs.Scheduler(enable_fuzzing=False)
    card, memory, start = fsrs.Card(), None, datetime(2027, 1, 4, tzinfo=UTC)
    history = [(0, Rating.AGAIN), (0, Rating.GOOD), (2, Rating.HARD), (9, Rating.AGAIN)]
    for day, rating in history:
        card, _log = scheduler.review_card(card, fsrs.Rating(rating), start + timedelta(day))
        memory = review(memory, rating, DAY + day)
    assert memory == Memory(card.stability, card.difficulty, DAY + 9, True, 4, 2)


def test_a_lucky_guess_lies_between_a_miss_and_a_computed_answer():
    before = review(None, Rating.GOOD, DAY)
    missed = review(before, Rating.AGAIN, DAY + 9)
    coin, die, computed = (review(before, Rating.GOOD, DAY + 9, g) for g in (0.5, 1 / 6, 0))
    assert missed.stability < coin.stability < die.stability < computed.stability


def test_a_clock_that_went_back_counts_as_the_same_day():
    before = review(None, Rating.GOOD, DAY)
    assert review(before, Rating.GOOD, DAY - 3) == review(before, Rating.GOOD, DAY)
    assert age(before, DAY - 3) == 0


def test_recall_depends_on_age_alone():
    memories = [Memory(s, 5, DAY - gap, False, 1, 0) for s in (0.2, 3, 90) for gap in (0, 1, 40)]
    expected = [recall(memory, DAY) for memory in memories]
    assert recalls(age(memory, DAY) for memory in memories) == pytest.approx(expected)


@pytest.mark.parametrize("retention", [0.7, 0.85, 0.9, 0.97])
def test_recall_at_the_due_age_is_the_retention(retention):
    assert recalls([due_age(retention)]) == pytest.approx([retention])


def test_a_pass_is_shaky_after_a_hint_or_after_a_miss_on_the_same_day():
    missed = review(None, Rating.AGAIN, DAY)
    put_right = review(missed, Rating.GOOD, DAY)
    assert put_right.shaky
    assert review(put_right, Rating.GOOD, DAY).shaky
    assert review(None, Rating.HARD, DAY).shaky
    assert not review(missed, Rating.GOOD, DAY + 1).shaky
    assert not review(put_right, Rating.GOOD, DAY + 1).shaky
