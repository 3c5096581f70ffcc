"""Simulates students who study by examfit's planner and by two simpler policies.

Prints the percentage of the exam that is forgotten on its day, and exits 1 on a missed target.
"""

import argparse
import json
import random
import sys
from pathlib import Path
from statistics import fmean

from msgspec.structs import replace

from examfit.engine.planning.memory import age
from examfit.engine.planning.model import Goal
from examfit.engine.planning.planner import plan

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.learners import LEARNERS, START, Student, course

# A review of the equal course takes a minute, so "per day" is both reviews and minutes.
SETTINGS = ["21x50", "60x21", "7x86", "7x214", "21x29", "21x100", "60x10", "60x50"]
UNEQUAL = (30, 30)
TARGETS = {("fsrs", "21x50"): 6.5, ("fsrs", "60x21"): 7.5}
MOST_BEHIND = 2.0


def unequal_course():
    """Cards, choices and calculations of 15 s to 3 min, in topics worth 1 to 4 times as much."""
    rng = random.Random(0)
    return [
        replace(item, weight=1.0 + place // 30 % 4, seconds=rng.choice([15, 15, 30, 60, 180]))
        for place, item in enumerate(course())
    ]


def within_budget(ranked, goal):
    left, ids = goal.minutes * 60, []
    for item in ranked:
        if item.seconds <= left:
            left -= item.seconds
            ids.append(item.id)
    return ids


def unseen_and_weakest(items, day):
    seen = sorted((item for item in items if item.memory), key=lambda i: -age(i.memory, day))
    return [item for item in items if not item.memory], seen


def fsrs_fill(items, goal, today, _evidence):
    """Reviews due at 90% retention, then new questions, then the lowest recall."""
    unseen, seen = unseen_and_weakest(items, today.day)
    due, early = [], []
    for item in seen:
        interval = max(round(item.memory.stability), 1)
        (due if today.day - item.memory.day >= interval else early).append(item)
    return within_budget(due + unseen + early, goal)


def weakest_first(items, goal, today, _evidence):
    """Unseen questions, then the lowest recall."""
    unseen, seen = unseen_and_weakest(items, today.day)
    return within_budget(unseen + seen, goal)


def examfit(items, goal, today, evidence):
    return plan(items, goal, today, evidence).ids


POLICIES = {"fsrs-fill": fsrs_fill, "weakest-first": weakest_first, "examfit": examfit}


def forgotten(learner, policy, items, days, per_day, seed):
    goal = Goal(exam_day=START + days, minutes=per_day, repeats=False)
    seconds = {item.id: item.seconds for item in items}
    student = Student(learner, items, seed)
    for _day, ids in student.study(policy, goal):
        assert sum(seconds[id] for id in ids) <= per_day * 60, "the policy overran its day"
    return 100 * (1 - student.score(goal.exam_day))


def setting(text):
    if text != "unequal":
        days, per_day = text.split("x")
        return f"{int(days)}x{int(per_day)}"
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print JSON Lines")
    parser.add_argument("--learners", type=int, default=20, help="seeded learners in each cell")
    parser.add_argument("--learner", choices=LEARNERS, action="append", help="only this kind")
    parser.add_argument(
        "--setting", type=setting, action="append", help="only DAYSxREVIEWS, or 'unequal'"
    )
    options = parser.parse_args()
    if not options.json:
        print(f"{'learner':12}{'setting':>8}" + "".join(f"{name:>15}" for name in POLICIES))
    missed = False
    for learner in options.learner or LEARNERS:
        for name in options.setting or [*SETTINGS, "unequal"]:
            equal = name != "unequal"
            days, per_day = map(int, name.split("x")) if equal else UNEQUAL
            items = course() if equal else unequal_course()
            row = {
                policy: fmean(
                    forgotten(learner, choose, items, days, per_day, seed)
                    for seed in range(options.learners)
                )
                for policy, choose in POLICIES.items()
            }
            limit = min(row["fsrs-fill"], row["weakest-first"]) + MOST_BEHIND
            limit = min(limit, TARGETS.get((learner, name), limit))
            missed |= row["examfit"] > limit
            if options.json:
                for policy, percent in row.items():
                    line = {"learner": learner, "days": days, "per_day": per_day, "policy": policy}
                    line |= {"forgotten": round(percent, 2), "equal": equal}
                    print(json.dumps(line), flush=True)
            else:
                cells = "".join(f"{percent:15.1f}" for percent in row.values())
                note = f"  misses {limit:.1f}" if row["examfit"] > limit else ""
                print(f"{learner:12}{name:>8}{cells}{note}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
