"""The questions to plan for, as arrays."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import NDArray

from examfit.engine.planning import table
from examfit.engine.planning.memory import Memory
from examfit.engine.planning.model import Item
from examfit.engine.planning.student import Student
from examfit.engine.planning.table import Floats, Ints
from examfit.graders.base import Skill

USUAL_RECALL = 0.85  # by FSRS, when the plan asks for a review
# The plan counts on at least this success in reviews. Else a student who starts badly would get
# none, and no chance to show that they have learnt.
LEAST_SUCCESS = 0.75


@dataclass(frozen=True)
class Pool:
    """The questions to plan for, as arrays with one entry each. Days count from today."""

    weight: Floats  # adds up to 1
    seconds: Floats
    guess: Floats
    seen: NDArray[np.bool_]
    log_stability: Floats
    difficulty: Floats
    last: Floats  # the day of the last answer
    unseen: Floats  # the chance of knowing it at first sight
    curve: Floats  # the student's forgetting, one for all questions

    @classmethod
    def of(cls, items: Sequence[Item], day: int, student: Student) -> "Pool":
        blank = Memory(1.0, 1.0, day - 1, False, 0, 0)
        memories = [item.memory or blank for item in items]
        # A question without weight still needs a place in the ranking: the last.
        weight = np.array([item.weight for item in items], dtype=float)
        weight += 1e-6 * weight.max() or 1.0
        return cls(
            weight / weight.sum(),
            np.maximum([item.seconds for item in items], 0.1),
            np.minimum([item.guess for item in items], 0.999),
            np.array([item.memory is not None for item in items]),
            np.log([memory.stability for memory in memories]),
            np.array([memory.difficulty for memory in memories], dtype=float),
            np.minimum([memory.day - day for memory in memories], 0.0),
            np.array([student.at_first_sight(item.skill, item.topic) for item in items]),
            _curve(items, weight / weight.sum(), student),
        )

    def __getitem__(self, places: Ints) -> "Pool":
        arrays = (field.name for field in fields(self) if field.name != "curve")
        return replace(self, **{name: getattr(self, name)[places] for name in arrays})

    @property
    def learnable_share(self) -> Floats:
        """The share of the exam that knowing each question adds to guessing it."""
        return self.weight * (1 - self.guess)

    @property
    def seconds_per_share(self) -> Floats:
        """The seconds that each question takes for each unit of its learnable share."""
        return self.seconds / self.learnable_share

    def recall(self, days: Floats) -> Floats:
        """The chance of knowing each question on each day, if it is not asked before."""
        recall = table.recall(
            self.log_stability, np.maximum(days[:, None] - self.last, 1), self.curve
        )
        return np.where(self.seen, recall, self.unseen)

    def recall_on(self, day: int) -> Floats:
        chances: Floats = self.recall(np.array([float(day)]))[0]
        return chances

    def after(self, days: Floats) -> tuple[Floats, Floats]:
        """Log stability [day, question, outcome] and difficulty [question, outcome] if asked."""
        gap = days[:, None] - self.last
        stability, difficulty = table.first_sight()
        seen = self.seen[:, None]
        return (
            np.where(
                seen, table.next_stability(self.log_stability, self.difficulty, gap), stability
            ),
            np.where(seen, table.next_difficulty(self.difficulty), difficulty),
        )


def _curve(items: Sequence[Item], weights: Floats, student: Student) -> Floats:
    """FSRS's curve, moved to the level at which this student gets reviews right.

    It keeps its shape: a few weeks of answers tell that too roughly to time reviews by.
    """
    skills: defaultdict[Skill, float] = defaultdict(float)
    for item, weight in zip(items, weights.tolist(), strict=True):
        skills[item.skill] += weight
    misses = sum(part * student.miss_rate(skill, USUAL_RECALL) for skill, part in skills.items())
    misses = min(misses, 1 - LEAST_SUCCESS)
    return table.curve((1 - misses) / misses * (1 - USUAL_RECALL) / USUAL_RECALL)
