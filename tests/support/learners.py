"""Simulated students, and the loop in which they study by a policy until their exam."""

import random
from collections.abc import Callable, Iterator, Sequence
from datetime import date

from msgspec.structs import replace

from examfit.engine.planning.evidence import Evidence, Step, observe
from examfit.engine.planning.memory import Memory, Rating, recall, review
from examfit.engine.planning.model import Goal, Item, Today

START = date(2027, 1, 4).toordinal()  # a Monday
UNSEEN_RIGHT = 0.3

Policy = Callable[[Sequence[Item], Goal, Today, Evidence], Sequence[str]]


class FsrsLearner:
    """Remembers as FSRS-6 with its default parameters says."""

    def __init__(self, ids, rng, unseen=UNSEEN_RIGHT):
        self.unseen = unseen
        self.memories: dict[str, Memory] = {}

    def recall(self, id, day):
        return recall(self.memories[id], day) if id in self.memories else self.unseen

    def learn(self, id, day, passed):
        rating = Rating.GOOD if passed else Rating.AGAIN
        self.memories[id] = review(self.memories.get(id), rating, day)


class ExponentialLearner:
    """Forgets by half-lives, which the planner knows nothing of."""

    def __init__(self, ids, rng, unseen=UNSEEN_RIGHT):
        self.unseen = unseen
        self.factors = {id: rng.lognormvariate(0, 0.5) for id in ids}
        self.states: dict[str, tuple[float, int]] = {}  # half-life and day of the last answer

    def _kept(self, id, day):
        half_life, last = self.states[id]
        return 2 ** (-(day - last) / (half_life * self.factors[id]))

    def recall(self, id, day):
        kept = self._kept(id, day) if id in self.states else 0.0
        return self.unseen + (1 - self.unseen) * kept

    def learn(self, id, day, passed):
        if id not in self.states:
            half_life = 8.0 if passed else 2.0
        elif passed:
            half_life = self.states[id][0] * (1.2 + 4 * (1 - self._kept(id, day)))
        else:
            half_life = max(3.0, 0.6 * self.states[id][0])
        self.states[id] = half_life, day


LEARNERS = {"fsrs": FsrsLearner, "exponential": ExponentialLearner}


def course(size=300, seconds=60.0):
    """Equal, unseen questions: ten to an objective, three objectives to a topic."""
    return [
        Item(f"q{n}", f"t{n // 30}", f"o{n // 10}", 1.0, seconds, 0.0, None) for n in range(size)
    ]


class Student:
    """A learner together with what examfit has recorded of their answers."""

    def __init__(self, kind, items, seed, unseen=UNSEEN_RIGHT):
        self.items = list(items)
        self.evidence = Evidence()
        self._places = {item.id: place for place, item in enumerate(items)}
        self._rng = random.Random(seed)
        self._learner = LEARNERS[kind](list(self._places), self._rng, unseen)

    def answer(self, id, day):
        item = self.items[self._places[id]]
        knew = self._rng.random() < self._learner.recall(id, day)
        right = knew or self._rng.random() < item.guess
        self._learner.learn(id, day, knew)
        rating = Rating.GOOD if right else Rating.AGAIN
        memory, seen = observe(item.memory, Step(rating, day, item.guess, float(right)))
        if seen:
            self.evidence.add(item.topic, item.skill, seen)
        self.items[self._places[id]] = replace(item, memory=memory)

    def study(self, policy: Policy, goal: Goal, start=START) -> Iterator[tuple[int, Sequence[str]]]:
        """Studies up to the exam, and yields each day with its questions once they are answered."""
        for day in range(start, goal.exam_day):
            ids = policy(self.items, goal, Today(day), self.evidence)
            assert len(set(ids)) == len(ids), "a question was asked twice in a day"
            for id in ids:
                self.answer(id, day)
            yield day, ids

    def score(self, day, rng=None):
        """The share of the points to expect on `day` or, with `rng`, got on trying them all."""
        points = 0.0
        for item in self.items:
            chance = item.guess + (1 - item.guess) * self._learner.recall(item.id, day)
            points += item.weight * (rng.random() < chance if rng else chance)
        return points / sum(item.weight for item in self.items)
