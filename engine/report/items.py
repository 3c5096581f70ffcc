"""Item analysis: how hard each question was, and whether it tells strong from weak students."""

from collections.abc import Mapping, Sequence
from math import atanh, sqrt, tanh
from typing import Literal

import pandas as pd

from examfit.engine.model.variant import Variant
from examfit.engine.report.model import Discrimination, QuestionStats, Student

# Below this, the 95 % interval of a correlation covers most of -1 to 1.
MIN_STUDENTS = 10
_NOISE = 1e-9


def analyse(
    students: Sequence[Student], examples: Mapping[str, Variant]
) -> tuple[QuestionStats, ...]:
    """A row for each question in `examples`, over the students who had it on their paper."""
    frame = pd.DataFrame(
        [
            (r.question, number, r.points, r.max_points, r.at_stake, r.progress, r.seconds)
            for number, student in enumerate(students)
            for r in student.responses
        ],
        columns=["question", "student", "points", "worth", "at_stake", "progress", "seconds"],
    )
    # An undecided answer says nothing, about its own question or as part of the rest.
    frame["undecided"] = frame["at_stake"] > 0
    frame["decided"] = frame["worth"] - frame["at_stake"]
    frame["share"] = (frame["points"] / frame["worth"]).mask(frame["undecided"])
    totals = frame.groupby("student")[["points", "decided"]].transform("sum")
    # As a share, so that it is comparable where the papers or their undecided points differ.
    rest_worth = totals["decided"] - frame["decided"]
    frame["rest"] = (totals["points"] - frame["points"]) / rest_worth.where(rest_worth > _NOISE)
    rows = {str(name): group for name, group in frame.groupby("question")}
    return tuple(_stats(name, variant, rows[name]) for name, variant in examples.items())


def _stats(name: str, variant: Variant, rows: pd.DataFrame) -> QuestionStats:
    shares = rows["share"].dropna()
    return QuestionStats(
        id=name,
        topic=variant.topic,
        prompt=variant.wording,
        students=len(rows),
        blank=int((rows["progress"] == "open").sum()),
        undecided=int(rows["undecided"].sum()),
        difficulty=float(shares.mean()) if len(shares) else None,
        discrimination=_discrimination(rows[["share", "rest"]].dropna()),
        median_seconds=float(rows["seconds"].median()),
    )


def _discrimination(pairs: pd.DataFrame) -> Discrimination | Literal["too-few", "no-spread"]:
    if len(pairs) < MIN_STUDENTS:
        return "too-few"
    if (pairs.std() < _NOISE).any():
        return "no-spread"
    r = float(pairs["share"].corr(pairs["rest"]))
    # Fisher's z, which is infinite at ±1.
    z, margin = atanh(max(_NOISE - 1, min(r, 1 - _NOISE))), 1.96 / sqrt(len(pairs) - 3)
    return Discrimination(r, tanh(z - margin), tanh(z + margin))
