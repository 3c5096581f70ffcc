"""In the built-in course, a topic at 0 of 2 ranks below any topic at 2 of 2."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from examfit.engine.base.locations import Home
from examfit.engine.planning import mastery
from examfit.engine.planning.evidence import Evidence, Step, observe
from examfit.engine.planning.memory import Rating
from examfit.engine.planning.student import Student
from examfit.engine.session.desk import Desk
from support.learners import START
from support.planning import first_answers, item


@pytest.fixture(scope="module")
def topics(tmp_path_factory):
    """Each topic's questions, the least demanding first."""
    with Desk(Home.at(tmp_path_factory.mktemp("home"))) as desk:
        items = sorted(desk.load().course().counted_items, key=lambda each: each.skill)
    return {name: [i for i in items if i.topic == name] for name in {i.topic for i in items}}


def answered(question, evidence, *scores):
    for score in scores:
        step = Step(Rating.GOOD if score == 1 else Rating.AGAIN, START, question.guess, score)
        memory, seen = observe(question.memory, step)
        question = replace(question, memory=memory)
        if seen:
            evidence.add(question.topic, question.skill, seen)
    return question


def bars(items, evidence):
    rows = mastery.by_topic(Student(evidence).credited(items, START))
    return {row.topic: row.expected for row in rows}


@pytest.mark.parametrize("elsewhere", [(0, 0), (40, 0), (40, 40)], ids=["new", "weak", "strong"])
@pytest.mark.parametrize("order", [1, -1], ids=["easiest", "hardest"])
def test_every_pair_of_topics(topics, order, elsewhere):
    assert len(topics) > 10
    for missed, right in permutations(topics, 2):
        evidence, items = first_answers(*elsewhere, topic="other"), []
        for name, scores in (missed, (0, 1)), (right, (1,)):  # each miss is put right at once
            questions = topics[name][::order]
            items += [answered(each, evidence, *scores) for each in questions[:2]] + questions[2:]
        shown = bars(items, evidence)
        assert shown[missed] < shown[right], (missed, right)


@pytest.mark.parametrize("scores", [[0], [0, 0.4], [0, 0, 0, 1]])
def test_one_miss_or_some_points_do_not_fail_a_topic(scores):
    evidence = Evidence()
    items = [answered(item(n, topic="t"), evidence, score) for n, score in enumerate(scores)]
    assert bars([*items, item("unseen", topic="t")], evidence)["t"] > 0.2
