"""Replays real students' answers through the student model, which predicts each before it sees it.

FILE is a CSV of student,question,objective,day,right, in the order of time. A day is a whole number
or an ISO date, and right is 0 or 1. docs/planning.md says where to get such logs.
"""

import argparse
import csv
import json
import sys
from collections import defaultdict
from datetime import date
from math import log
from pathlib import Path
from statistics import fmean

from examfit.engine.planning.evidence import Evidence, Step, observe
from examfit.engine.planning.memory import Rating, recall
from examfit.engine.planning.model import Item
from examfit.engine.planning.student import Student

COLUMNS = ("student", "question", "objective", "day", "right")
DAY_ZERO = date(2000, 1, 1).toordinal()
RIGHT = {"0": False, "1": True, "0.0": False, "1.0": True, "false": False, "true": True}


def read(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file)
        if missing := [name for name in COLUMNS if name not in (rows.fieldnames or ())]:
            sys.exit(f"{path}: the first line does not name {', '.join(missing)}.")
        for row in rows:
            try:
                student, question, objective, day, right = (row[name].strip() for name in COLUMNS)
                is_date = "-" in day[1:]
                day = date.fromisoformat(day).toordinal() if is_date else DAY_ZERO + int(day)
                yield student, question, objective, day, RIGHT[right.lower()]
            except (AttributeError, KeyError, ValueError):
                sys.exit(f"{path}, line {rows.line_num}: it needs a day, and 0 or 1 for right.")


def replay(rows):
    """For each first answer and each repeat on a later day: (the model's chance, FSRS's, right)."""
    evidence, memories, said = defaultdict(Evidence), {}, {"first": [], "repeat": []}
    for student, question, objective, day, right in rows:
        # A log has one level of grouping, and no types: each question is a short calculation.
        before = memories.get((student, question))
        item = Item(question, objective, None, 1.0, 60.0, 0.0, before)
        step = Step(Rating.GOOD if right else Rating.AGAIN, day, 0.0, float(right))
        memories[student, question], seen = observe(before, step)
        if seen:
            [chance] = Student(evidence[student]).knows([item], day)
            by_fsrs = recall(before, day) if before else None
            said["repeat" if before else "first"].append((chance, by_fsrs, right))
            evidence[student].add(item.topic, item.skill, seen)
    return said


def log_loss(chances, rights):
    pairs = zip(chances, rights, strict=True)
    return -fmean(log(max(chance if right else 1 - chance, 1e-9)) for chance, right in pairs)


def figures(kind, answers):
    chances, by_fsrs, rights = zip(*answers, strict=True)
    line = {
        "predicted": fmean(chances),
        "actual": fmean(rights),
        "log_loss": log_loss(chances, rights),
        "constant_log_loss": log_loss([fmean(rights)] * len(rights), rights),
    }
    if kind == "repeat":
        line |= {"fsrs_predicted": fmean(by_fsrs), "fsrs_log_loss": log_loss(by_fsrs, rights)}
    return {"kind": kind, "count": len(rights)} | {k: round(v, 4) for k, v in line.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print JSON Lines")
    options = parser.parse_args()
    for kind, answers in replay(read(options.file)).items():
        if answers:
            line = figures(kind, answers)
            words = "  ".join(f"{name} {value}" for name, value in line.items())
            print(json.dumps(line) if options.json else words)


if __name__ == "__main__":
    main()
