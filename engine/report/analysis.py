"""From the regraded scripts of one exam to its report."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import pandas as pd

from examfit.engine.exams.scoring import total
from examfit.engine.exams.sitting import Paper
from examfit.engine.model.self_marking import ticks_of
from examfit.engine.model.variant import Variant
from examfit.engine.report import items
from examfit.engine.report.model import (
    Distribution,
    ExamReport,
    MistakeStats,
    OptionStats,
    PartStats,
    Response,
    Student,
)
from examfit.engine.report.regrade import Script
from examfit.i18n import active


def analyse(exam: str, scripts: Sequence[Script]) -> ExamReport:
    # Texts are quoted from the first script that has them, so the reader's language goes first.
    scripts = sorted(scripts, key=lambda script: script.submission.paper.lang != active())
    papers = [script.submission.paper for script in scripts]
    ids = _question_ids(papers)
    examples: dict[str, Variant] = {}
    for paper, names in zip(papers, ids, strict=True):
        for name, question in zip(names, paper.questions, strict=True):
            examples.setdefault(name, question.variant)
    students = sorted(map(_student, scripts, ids), key=_alphabetically)
    return ExamReport(
        exam=exam,
        title=papers[0].title,
        max_points=papers[0].max_points,
        papers=len({frozenset(names) for names in ids}),
        distribution=_distribution(students, papers[0]),
        questions=items.analyse(students, examples),
        parts=_parts(scripts, ids),
        options=_options(scripts, ids),
        mistakes=_mistakes(scripts, ids),
        students=tuple(students),
    )


def _question_ids(papers: Sequence[Paper]) -> list[list[str]]:
    """Each paper's question ids, with the course where two courses use the same one."""
    known = {(q.variant.course, q.variant.id) for paper in papers for q in paper.questions}
    uses = Counter(name for _course, name in known)
    return [
        [
            variant.id if uses[variant.id] == 1 else f"{variant.course}/{variant.id}"
            for variant in (question.variant for question in paper.questions)
        ]
        for paper in papers
    ]


def _student(script: Script, ids: Sequence[str]) -> Student:
    submission, outcome, paper = script.submission, script.outcome, script.submission.paper
    rows = zip(
        ids, paper.questions, submission.answers, outcome.questions, script.sources, strict=True
    )
    return Student(
        name=submission.name,
        file=script.file,
        finished=submission.finished,
        seed=paper.seed,
        extra_percent=paper.extra_percent,
        points=outcome.points,
        points_in_file=submission.points,
        share=round(outcome.points / outcome.max_points, 11) if outcome.max_points else 0.0,
        grade=str(outcome.grade),
        passed=outcome.grade.passed,
        at_stake=outcome.at_stake,
        best_grade=str(outcome.best_grade),
        self_marked=outcome.self_marked,
        grade_without=str(outcome.grade_without),
        responses=tuple(
            Response(
                question=name,
                seed=question.variant.seed,
                answer=answer,
                progress=scored.progress,
                verdict="undecided" if scored.at_stake else scored.result.verdict,
                points=scored.points,
                max_points=scored.max_points,
                at_stake=scored.at_stake,
                mistakes=tuple(part.mistake for part in scored.parts if part.mistake),
                seconds=scored.seconds,
                key=source,
                self_marked=scored.self_marked if ticks_of(scored.result) else None,
            )
            for name, question, answer, scored, source in rows
        ),
    )


def _alphabetically(student: Student) -> tuple[str, str]:
    # Decomposed, Ä sorts with A instead of after Z.
    return unicodedata.normalize("NFKD", student.name).casefold(), student.file


def _distribution(students: Sequence[Student], paper: Paper) -> Distribution:
    frame = pd.DataFrame(
        [(s.points, min(int(round(s.share * 10, 9)), 9), s.grade) for s in students],
        columns=["points", "tenth", "grade"],
    ).sort_values("points", ascending=False)
    points = frame["points"]
    graded = paper.scale != "percent" or bool(paper.thresholds)
    grades = frame.groupby("grade", sort=False).size().items() if graded else ()
    has_pass_mark = paper.scale != "percent" and not paper.thresholds
    return Distribution(
        mean=float(points.mean()),
        sd=float(points.std()) if len(points) > 1 else None,
        lowest=float(points.min()),
        q1=float(points.quantile(0.25)),
        median=float(points.median()),
        q3=float(points.quantile(0.75)),
        highest=float(points.max()),
        tenths=tuple(frame["tenth"].value_counts().reindex(range(10), fill_value=0).tolist()),
        grades={str(grade): int(count) for grade, count in grades},
        passed=sum(bool(student.passed) for student in students) if has_pass_mark else None,
    )


def _parts(scripts: Sequence[Script], ids: Sequence[Sequence[str]]) -> tuple[PartStats, ...]:
    prompts: dict[tuple[str, str], str] = {}
    shares: dict[tuple[str, str], list[float | None]] = {}  # None for an undecided answer
    for script, names in zip(scripts, ids, strict=True):
        rows = zip(names, script.submission.paper.questions, script.outcome.questions, strict=True)
        for name, question, scored in rows:
            for part, earned in zip(question.variant.parts, scored.parts, strict=True):
                if part.id and earned.max_points:
                    prompts.setdefault((name, part.id), part.prompt)
                    share = None if earned.undecided else earned.points / earned.max_points
                    shares.setdefault((name, part.id), []).append(share)
    stats = []
    for place, found in shares.items():
        decided = [share for share in found if share is not None]
        mean = fmean(decided) if decided else None
        stats.append(PartStats(*place, prompts[place], len(found), found.count(None), mean))
    return tuple(stats)


def _options(scripts: Sequence[Script], ids: Sequence[Sequence[str]]) -> tuple[OptionStats, ...]:
    frame = pd.DataFrame(
        [
            (names[tick.question], tick.part, tick.text, 1, tick.right, tick.chosen)
            for script, names in zip(scripts, ids, strict=True)
            for tick in script.ticks
        ],
        columns=["question", "part", "text", "shown", "right", "chosen"],
    )
    counts = frame.groupby(["question", "part", "text"], as_index=False).sum()
    counts = counts.sort_values(["question", "part", "chosen"], ascending=[True, True, False])
    return tuple(OptionStats(*row) for row in counts.itertuples(index=False))


def _mistakes(scripts: Sequence[Script], ids: Sequence[Sequence[str]]) -> tuple[MistakeStats, ...]:
    frame = pd.DataFrame(
        [
            (loss.mistake, loss.points, [names[i] for i in loss.questions], loss.feedback)
            for script, names in zip(scripts, ids, strict=True)
            for loss in script.outcome.losses
        ],
        columns=["mistake", "points", "questions", "feedback"],
    )
    mistakes = (
        MistakeStats(
            id=str(mistake),
            students=len(rows),
            points=total(rows["points"].tolist()),
            questions=tuple(rows["questions"].explode().value_counts().index),
            feedback=rows["feedback"].iloc[0],
        )
        for mistake, rows in frame.groupby("mistake")
    )
    return tuple(sorted(mistakes, key=lambda mistake: (-mistake.students, -mistake.points)))
