"""Simulates students of many kinds, and counts how often the forecast's range holds their score."""

import argparse
import random
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from msgspec.structs import replace

from examfit.engine.planning.forecast import forecast
from examfit.engine.planning.model import Goal, Today
from examfit.engine.planning.planner import plan

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.learners import LEARNERS, START, Student, course


def trial(learner, seed):
    """A student's forecast on a random morning, with the scores that they get then and later."""
    rng = random.Random(seed)
    size, days = rng.choice([60, 150, 300]), rng.choice([7, 14, 21, 40, 60])
    items = [
        replace(item, weight=1.0 + place // 30 % 2, guess=rng.choice([0, 0, 0.25]))
        for place, item in enumerate(course(size))
    ]
    minutes = max(size * rng.uniform(1, 6) / days, 3)
    goal = Goal(exam_day=START + days, minutes=minutes, repeats=False)
    student = Student(learner, items, seed, unseen=rng.uniform(0.1, 0.6))
    morning = START + rng.randrange(1, days)
    for day, _ids in student.study(lambda *state: plan(*state).ids, goal):
        if day + 1 == morning:
            said = forecast(student.items, goal, Today(morning), student.evidence)
            score = student.score(morning, rng)
    return {"today": (said.today, score), "exam": (said.exam, student.score(goal.exam_day, rng))}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=100, help="seeded learners of each kind")
    parser.add_argument("--seed", type=int, default=0, help="the first learner's seed")
    options = parser.parse_args()
    print(
        f"{'learner':12}{'score':7}{'forecasts':>10}{'in range':>10}{'width':>7}{'too high by':>13}"
    )
    for learner in LEARNERS:
        results = defaultdict(list)
        for seed in range(options.seed, options.seed + options.learners):
            for when, (estimate, score) in trial(learner, seed).items():
                if estimate:
                    results[when].append((estimate, score))
        for when, pairs in results.items():
            held = fmean(e.low <= score <= e.high for e, score in pairs)
            width = 100 * fmean(e.high - e.low for e, _score in pairs)
            bias = 100 * fmean(e.expected - score for e, score in pairs)
            print(f"{learner:12}{when:7}{len(pairs):10}{held:10.0%}{width:7.1f}{bias:13.1f}")


if __name__ == "__main__":
    main()
