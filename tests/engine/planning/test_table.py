import random

import numpy as np
import pytest

from examfit.engine.planning import table
from examfit.engine.planning.memory import Memory, Rating, recall, review


def test_the_table_agrees_with_the_library_between_its_points():
    rng = random.Random(0)
    for _case in range(300):
        memory = Memory(10 ** rng.uniform(-1, 3), rng.uniform(1, 10), 1, False, 1, 0)
        gap = round(10 ** rng.uniform(0, 2.6))
        after = [review(memory, rating, 1 + gap) for rating in (Rating.GOOD, Rating.AGAIN)]
        s, d, g = np.log(memory.stability), np.array(memory.difficulty), np.array(float(gap))
        assert table.recall(s, g) == pytest.approx(recall(memory, 1 + gap), abs=1e-4)
        stabilities = np.exp(table.next_stability(s, d, g))
        assert stabilities == pytest.approx([m.stability for m in after], rel=0.08)
        assert table.next_difficulty(d) == pytest.approx([m.difficulty for m in after], abs=0.02)
