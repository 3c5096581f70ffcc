"""What a student's answers say of them, as sums that do not depend on the order of questions.

So an undo or a merge works out only the questions that it touches, and a start reads no log.
"""

from enum import IntEnum
from math import log

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.planning.memory import Memory, Rating, as_of, recall, review
from examfit.graders.base import Skill

BANDS = 2  # to each unit of FSRS's log odds
SUREST = 0.995
HINTED = 0.5  # what a right answer after a hint counts for


class State(IntEnum):
    """How a question went the last time."""

    NEW = 0
    PASSED = 1
    SHAKY = 2  # right, but with help, in part, or after a miss on that day
    MISSED = 3

    @classmethod
    def of(cls, memory: Memory | None) -> "State":
        if memory is None:
            return cls.NEW
        return cls.MISSED if memory.missed else cls.SHAKY if memory.shaky else cls.PASSED


class Step(Struct, frozen=True, array_like=True, gc=False):
    """One answer to a question."""

    rating: Rating
    day: int
    guess: float
    score: float
    own: float = 0.0  # how much of the score the student gave themselves


class Tally(Struct, frozen=True, array_like=True, gc=False):
    """Some answers, added up without what luck alone would have earned."""

    answers: int = 0
    offered: float = 0.0
    earned: float = 0.0
    own: float = 0.0  # of what was earned, by the student's own marking

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.answers + other.answers,
            self.offered + other.offered,
            self.earned + other.earned,
            self.own + other.own,
        )


NOTHING = Tally()


class Observation(Struct, frozen=True, array_like=True, gc=False):
    """Answers that were given in one state, and at about one recall by FSRS."""

    state: State
    band: int
    tally: Tally


class MockAnswer(Struct, frozen=True, array_like=True, gc=False):
    """A question that was met for the first time in a mock exam, even if it was left blank."""

    question: str
    day: int
    tally: Tally  # in points


class Evidence(Struct):
    """A course's observations by skill. Repeats on the same day are not among them."""

    has_typed: bool = True  # the course has typed answers to hold self-marking against
    first: dict[Skill, Tally] = {}
    by_topic: dict[str, dict[Skill, Tally]] = {}  # the first answers again
    repeats: dict[Skill, dict[State, dict[int, Tally]]] = {}
    mocks: dict[Skill, Tally] = {}  # in points, which fade with their age

    def add(self, topic: str, skill: Skill, seen: Observation) -> None:
        if seen.state == State.NEW:
            for tallies in self.first, self.by_topic.setdefault(topic, {}):
                tallies[skill] = tallies.get(skill, NOTHING) + seen.tally
        else:
            bands = self.repeats.setdefault(skill, {}).setdefault(seen.state, {})
            bands[seen.band] = bands.get(seen.band, NOTHING) + seen.tally

    def total(self, skill: Skill) -> Tally:
        """The first answers and the repeats together."""
        states = self.repeats.get(skill, {}).values()
        repeats = (tally for bands in states for tally in bands.values())
        return sum(repeats, self.first.get(skill, NOTHING))


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - SUREST), SUREST)
    return log(chance / (1 - chance))


def observe(memory: Memory | None, step: Step) -> tuple[Memory, Observation | None]:
    """The question's memory after this answer, and what the answer says of the student."""
    before = memory and as_of(memory, step.day)
    after = review(before, step.rating, step.day, step.guess)
    after = replace(after, own=min(step.own / step.score, 1.0) if step.score else 0.0)
    if before and step.day <= before.day:
        return after, None
    credit = HINTED if step.rating == Rating.HARD and step.score >= 1 else step.score
    tally = Tally(1, 1 - step.guess, credit - step.guess, credit * after.own)
    band = round(BANDS * log_odds(recall(before, step.day))) if before else 0
    return after, Observation(State.of(before), band, tally)
