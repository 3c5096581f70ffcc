"""The student model: the chance of knowing a question, as this student's answers suggest.

The plan, mastery and the forecast all ask it. Its chances leave out lucky guesses.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import exp, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from examfit.engine.planning.evidence import (
    BANDS,
    NOTHING,
    Evidence,
    MockAnswer,
    State,
    Tally,
    log_odds,
)
from examfit.engine.planning.memory import recalls
from examfit.engine.planning.model import Item
from examfit.graders.base import Skill

SELF_MARKED = (Skill.CARD, Skill.WRITTEN)
TYPED = tuple(skill for skill in Skill if skill > Skill.TICKED)

# The chance at first sight, until answers tell. Real logs give about a half for short questions,
# luck included. For the rest there is no log, and a cautious guess stands in.
USUAL = dict.fromkeys(Skill, 0.25) | {Skill.TICKED: 0.35, Skill.TERM: 0.5, Skill.NUMBER: 0.5}
USUAL_ANSWERS = 6.0  # it counts as much as this many answers
TOPIC_FIRMNESS = 2.0  # one over the variance of the topics' log odds
# Against the points of mock exams, all first answers in study count as this many.
STUDY_POINTS = 6.0
# How far mock exams can pull a practised question down to their score on new ones.
MOST_PULL = 0.5
MOCK_HALF_LIFE = 7  # days

LEAST_MISSES = 2  # questions, before a topic counts as failed
LEAST_ANSWERS = 20
LEAST_BREADTH = 0.5  # the share of the points that lies in topics with an answer

# The log odds of a repeat are a base for each skill, plus a slope on FSRS's log odds, plus a term
# for the state. Each starts at (a usual value, one over its variance), chosen on real logs.
BASE, SLOPE = (0.9, 2.0), (0.35, 8.0)
STATES = {State.SHAKY: (-0.6, 3.0), State.MISSED: (-1.0, 3.0)}
RATE_SLOPE = 0.8  # of the usual base, on the log odds of the skill's first answers
MIDDLE = 1.5  # FSRS's log odds at which the base holds
SWEEPS = 25
LEAST_SLOPE = 0.15  # forgetting is never ruled out, or no review would be worth planning


class _Repeats(NamedTuple):
    """The fitted log odds of a repeat."""

    bases: dict[Skill, float]
    slope: float
    states: dict[State, float]


def chance_of(odds: float) -> float:
    """The reverse of `log_odds`."""
    return 1 / (1 + exp(-min(max(odds, -30), 30)))


def blank_evidence(items: Iterable[Item]) -> Evidence:
    return Evidence(has_typed=any(item.skill in TYPED for item in items))


def on_new_questions(
    items: Iterable[Item], answers: Sequence[MockAnswer], day: int
) -> dict[Skill, Tally]:
    """The points of the mock exams up to `day`, faded by their age."""
    skills, tallies = {item.id: item.skill for item in items}, dict[Skill, Tally]()
    for answer in answers:
        if answer.day <= day and (skill := skills.get(answer.question)) is not None:
            tally, left = answer.tally, 0.5 ** ((day - answer.day) / MOCK_HALF_LIFE)
            faded = Tally(1, left * tally.offered, left * tally.earned, left * tally.own)
            tallies[skill] = tallies.get(skill, NOTHING) + faded
    return tallies


def _bounded(chance: float) -> float:
    return min(max(chance, 0.01), 0.99)


def _cautious(skill: Skill, estimate: Callable[[list[Skill]], float]) -> float:
    """Failure carries over to every skill, but success only to the less demanding ones."""
    return min(estimate([other for other in Skill if other >= skill]), estimate(list(Skill)))


class Student:
    """The model for this evidence. Each part is worked out when it is first asked for."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self._rates: dict[Skill, float] = {}
        self._first_sights: dict[tuple[Skill, str], float] = {}

    def has_enough_data(self, items: Sequence[Item]) -> bool:
        """Twenty right answers in the first, easy topic say little about the rest of the exam."""
        met = {item.topic for item in items if item.memory}
        breadth = sum(item.weight for item in items if item.topic in met)
        answers = sum(self.evidence.total(skill).answers for skill in Skill)
        return answers >= LEAST_ANSWERS and breadth >= LEAST_BREADTH * sum(i.weight for i in items)

    @cached_property
    def trust(self) -> float:
        """What a point that the student gave themselves counts for.

        It scales their own marks down until they are no better than their typed answers.
        """
        if not self.evidence.has_typed:
            return 1.0
        typed = sum(map(self.evidence.total, TYPED), NOTHING)
        marked = sum(map(self.evidence.total, SELF_MARKED), NOTHING)
        graded = (typed.earned - typed.own + 1) / (typed.offered + 2)
        return min(_bounded(graded) * (marked.offered + 1) / (max(marked.earned, 0) + 1), 1.0)

    def _credit(self, skill: Skill, tally: Tally) -> float:
        own = tally.earned if skill == Skill.CARD else tally.own
        return tally.earned - own * (1 - self.trust) if own else tally.earned

    def _rate(self, skill: Skill) -> float:
        """The rate of first answers in a skill, which starts from that in the other skills."""

        def pooled(skills: Iterable[Skill], usual: float) -> float:
            tallies = [(each, self.evidence.first.get(each, NOTHING)) for each in skills]
            earned = sum(self._credit(*pair) for pair in tallies) + usual * USUAL_ANSWERS
            return _bounded(earned / (sum(tally.offered for _s, tally in tallies) + USUAL_ANSWERS))

        if skill not in self._rates:
            usual = _cautious(skill, lambda some: pooled(set(some) - {skill}, USUAL[skill]))
            self._rates[skill] = pooled([skill], usual)
        return self._rates[skill]

    def _on_new(self, skill: Skill) -> float:
        """The rate on new questions. Mock exams know it better than study does."""
        mock = self.evidence.mocks.get(skill, NOTHING)
        earned = self._credit(skill, mock) + STUDY_POINTS * self._rate(skill)
        return _bounded(earned / (mock.offered + STUDY_POINTS))

    def at_first_sight(self, skill: Skill, topic: str) -> float:
        def shift(skills: list[Skill]) -> float:
            surprise, weight = 0.0, TOPIC_FIRMNESS
            for each, tally in self.evidence.by_topic.get(topic, {}).items():
                if each in skills:
                    rate = self._rate(each)
                    surprise += self._credit(each, tally) - rate * tally.offered
                    weight += rate * (1 - rate) * tally.offered
            return surprise / weight

        if (skill, topic) not in self._first_sights:
            odds = log_odds(self._on_new(skill)) + _cautious(skill, shift)
            self._first_sights[skill, topic] = chance_of(odds)
        return self._first_sights[skill, topic]

    def _setback(self, skill: Skill, state: State) -> float:
        """A good rate at first sight is no comfort for the very question that went wrong."""
        return 0.0 if state == State.PASSED else -RATE_SLOPE * max(log_odds(self._rate(skill)), 0)

    @cached_property
    def _repeats(self) -> _Repeats:
        """A logistic regression, by Newton steps on one coefficient at a time."""
        cells = [
            (skill, state, band / BANDS - MIDDLE, tally)
            for skill, states in self.evidence.repeats.items()
            for state, bands in states.items()
            for band, tally in bands.items()
        ]
        priors = [(BASE[0] + RATE_SLOPE * log_odds(self._rate(skill)), BASE[1]) for skill in Skill]
        priors += [SLOPE, *STATES.values()]
        # For each coefficient, the places of the cells that it bears on, and by how much.
        columns = [[(n, 1.0) for n, cell in enumerate(cells) if cell[0] == s] for s in Skill]
        columns.append([(n, cell[2]) for n, cell in enumerate(cells)])
        columns += [[(n, 1.0) for n, cell in enumerate(cells) if cell[1] == s] for s in STATES]
        outcomes = [(self._credit(cell[0], cell[3]), cell[3].offered) for cell in cells]
        values = _fitted(priors, columns, outcomes, [self._setback(*cell[:2]) for cell in cells])
        slope, *states = values[len(Skill) :]
        return _Repeats(
            dict(zip(Skill, values, strict=False)),
            max(slope, LEAST_SLOPE),
            {State.PASSED: 0.0, **dict(zip(STATES, states, strict=True))},
        )

    def on_repeat(self, skill: Skill, state: State, recall: float) -> float:
        """The chance for a question that was met before, and has this recall by FSRS."""
        bases, slope, states = self._repeats
        odds = bases[skill] + states[state] + self._setback(skill, state)
        chance = chance_of(odds + slope * (log_odds(recall) - MIDDLE))
        if mock := self.evidence.mocks.get(skill):
            # The real exam will not ask what was practised in the same words.
            pull = MOST_PULL * mock.offered / (mock.offered + STUDY_POINTS)
            chance -= pull * max(chance - self._on_new(skill), 0)
        return chance

    def believed(self, own: float) -> float:
        """What remains of a pass, of which the student gave themselves the share `own`."""
        return 1 - own * (1 - self.trust) if own else 1.0

    def knows(self, items: Sequence[Item], day: int) -> list[float]:
        """The chance for each question on `day`, without further study.

        What was answered today is taken as it will be tomorrow: to repeat it now shows nothing.
        """
        ages = [max(day - m.day, 1) / m.stability for item in items if (m := item.memory)]
        recall = iter(recalls(ages) if ages else ())
        return [
            self.on_repeat(item.skill, State.of(item.memory), next(recall))
            * self.believed(item.own)
            if item.memory
            else self.at_first_sight(item.skill, item.topic)
            for item in items
        ]

    def credited(self, items: Sequence[Item], day: int) -> list[tuple[Item, float]]:
        """Each question with its chance, as mastery counts it: a failed topic counts for nothing.

        A few answers move a topic less than its mix of skills and lucky guesses does. So any
        credit at all could rank it above a harder topic in which every answer was right.
        """
        failed = self._failed_topics(items)
        return [
            (replace(item, guess=0.0), 0.0) if item.topic in failed else (item, chance)
            for item, chance in zip(items, self.knows(items, day), strict=True)
        ]

    def _failed_topics(self, items: Sequence[Item]) -> set[str]:
        """Those whose first answers earned no more than luck, and where no question is passed."""
        states: defaultdict[str, list[State]] = defaultdict(list)
        for item in items:
            if item.memory:
                states[item.topic].append(State.of(item.memory))
        return {
            topic
            for topic, first in self.evidence.by_topic.items()
            if len(states[topic]) >= LEAST_MISSES
            and State.PASSED not in states[topic]
            and sum(tally.earned for tally in first.values()) <= 0
        }

    def miss_rate(self, skill: Skill, recall: float) -> float:
        """The share of the answers that are misses in the long run, when asked at this recall."""
        lapse = 1 - self.on_repeat(skill, State.PASSED, recall)
        return lapse / (lapse + self.on_repeat(skill, State.SHAKY, recall))

    def first_doubt(self, skill: Skill) -> float:
        """The standard deviation of the rate on new questions."""
        rate = self._on_new(skill)
        answers = sum(
            tallies.get(skill, NOTHING).answers
            for tallies in (self.evidence.first, self.evidence.mocks)
        )
        return sqrt(rate * (1 - rate) / (answers + USUAL_ANSWERS / 2))

    def repeat_doubt(self, skill: Skill) -> float:
        """About the standard deviation of a repeat's log odds."""
        answers = self.evidence.total(skill).answers
        answers -= self.evidence.first.get(skill, NOTHING).answers
        return 1 / sqrt(BASE[1] + answers / 6)


def _fitted(
    priors: list[tuple[float, float]],
    columns: list[list[tuple[int, float]]],
    outcomes: list[tuple[float, float]],
    offsets: list[float],
) -> list[float]:
    """The likeliest coefficients, given what each cell has earned and was offered."""
    values, odds = [usual for usual, _firmness in priors], list(offsets)
    for value, column in zip(values, columns, strict=True):
        for cell, factor in column:
            odds[cell] += value * factor
    for _sweep in range(SWEEPS):
        moved = 0.0
        for place, ((usual, firmness), column) in enumerate(zip(priors, columns, strict=True)):
            slope, curvature = firmness * (usual - values[place]), firmness
            for cell, factor in column:
                chance, (earned, offered) = chance_of(odds[cell]), outcomes[cell]
                slope += factor * (earned - offered * chance)
                curvature += factor * factor * offered * chance * (1 - chance)
            step = min(max(slope / curvature, -0.5), 0.5)
            values[place] += step
            moved = max(moved, abs(step))
            for cell, factor in column:
                odds[cell] += step * factor
        if moved < 0.003:
            break
    return values
