"""What a handed-in sheet is worth, and where its points went."""

from collections.abc import Sequence
from math import fsum
from typing import Literal

from msgspec import Struct

from examfit.engine.exams.scales import Grade, grade
from examfit.engine.exams.sitting import (
    Completion,
    Paper,
    PaperQuestion,
    Sheet,
    answered,
)
from examfit.engine.model.self_marking import part_result
from examfit.engine.model.variant import Part, part_answer
from examfit.graders.parts import settle
from examfit.graders.result import Answer, Result

# Why a part lost points, where no named mistake says it.
Cause = Literal["blank", "unreadable", "undecided", "self-marked", "partial", "wrong"]


class PartScore(Struct, frozen=True):
    """The points that one part of a question earned."""

    id: str  # empty for a question without parts
    points: float
    max_points: float
    undecided: bool
    mistake: str | None
    advice: str  # the named mistake's feedback, in Markdown
    self_marked: float = 0.0  # of its points, those that the student gave
    cause: Cause = "wrong"

    @property
    def has_named_loss(self) -> bool:
        return bool(self.mistake) and self.points < self.max_points and not self.undecided


class QuestionScore(Struct, frozen=True):
    """The points that one question of a paper earned."""

    result: Result  # as graded, so that a review can still say why an answer was unreadable
    progress: Completion
    seconds: float
    max_points: float
    parts: tuple[PartScore, ...]

    @property
    def points(self) -> float:
        return total([part.points for part in self.parts])

    @property
    def self_marked(self) -> float:
        return total([part.self_marked for part in self.parts])

    @property
    def at_stake(self) -> float:
        return total([part.max_points - part.points for part in self.parts if part.undecided])

    @property
    def missed(self) -> bool:
        """Whether points were lost for certain, which makes the question one to drill."""
        return any(part.points < part.max_points and not part.undecided for part in self.parts)


class TopicScore(Struct, frozen=True):
    """The points that a paper's questions on one topic earned."""

    course: str
    topic: str
    points: float
    max_points: float
    at_stake: float
    self_marked: float

    @property
    def lost(self) -> float:
        """For certain."""
        return total([self.max_points, -self.points, -self.at_stake])


class Undecided(Struct, frozen=True):
    """An answer that the grader could not settle: it is neither counted nor called wrong."""

    question: int
    part: str
    points: float  # at stake


class Loss(Struct, frozen=True):
    """The points that one named mistake cost, and in which questions."""

    mistake: str
    feedback: str  # Markdown; a paragraph for each different wording
    points: float
    questions: tuple[int, ...]


class OtherLoss(Struct, frozen=True):
    """The points that went without a named mistake for one cause, and in which questions."""

    cause: Cause
    points: float
    questions: tuple[int, ...]


class Outcome(Struct, frozen=True):
    """A scored exam: its points, its grade, and where points were lost."""

    points: float
    max_points: float
    grade: Grade
    at_stake: float  # the points of the undecided answers
    best_grade: Grade  # if all of those are right
    self_marked: float  # of the points, those that the student gave
    grade_without: Grade  # if none of those counted
    questions: tuple[QuestionScore, ...]
    topics: tuple[TopicScore, ...]  # in the paper's order
    losses: tuple[Loss, ...]  # the costliest first
    other_losses: tuple[OtherLoss, ...]  # with `losses`, they add up to all that is missing
    undecided: tuple[Undecided, ...]
    # On the questions that the student met for the first time, without the undecided answers.
    new_points: float
    new_max_points: float


def score(paper: Paper, sheet: Sheet, results: Sequence[Result]) -> Outcome:
    """The outcome of a sheet, given the result of each of its answers."""
    rows = zip(paper.questions, sheet.answers, results, sheet.seconds, strict=True)
    questions = tuple(_score_question(*row) for row in rows)
    points = total([question.points for question in questions])
    at_stake = total([question.at_stake for question in questions])
    new = [scored for asked, scored in zip(paper.questions, questions, strict=True) if asked.new]
    self_marked = total([question.self_marked for question in questions])
    graded = max(total([points, -self_marked]), 0.0)
    return Outcome(
        new_points=total([scored.points for scored in new]),
        new_max_points=total([scored.max_points - scored.at_stake for scored in new]),
        points=points,
        max_points=paper.max_points,
        grade=grade(points, paper.max_points, paper.scale, paper.thresholds),
        at_stake=at_stake,
        best_grade=grade(points + at_stake, paper.max_points, paper.scale, paper.thresholds),
        self_marked=self_marked,
        grade_without=grade(graded, paper.max_points, paper.scale, paper.thresholds),
        questions=questions,
        topics=_by_topic(paper, questions),
        losses=_losses(questions),
        other_losses=_other_losses(questions),
        undecided=tuple(
            Undecided(index, part.id, part.max_points - part.points)
            for index, question in enumerate(questions)
            for part in question.parts
            if part.undecided
        ),
    )


def total(points: Sequence[float]) -> float:
    """A sum in which three thirds make exactly one."""
    return float(f"{fsum(points):.14g}")


def _score_question(
    question: PaperQuestion, answer: Answer, result: Result, seconds: float
) -> QuestionScore:
    variant = question.variant
    weight = fsum(part.points for part in variant.parts)
    final = settle(result, variant.points)
    parts = tuple(
        # A grader that ran out of time speaks for the whole question, with no parts.
        _score_part(
            part,
            answer,
            part_result(part, final),
            part_result(part, result),
            question.points * part.points / weight,
        )
        for part in variant.parts
    )
    return QuestionScore(result, answered(variant, answer), seconds, question.points, parts)


def _score_part(
    part: Part, answer: Answer, result: Result, as_graded: Result, worth: float
) -> PartScore:
    if not "".join(part_answer(part, answer)).strip():
        return PartScore(part.id, 0.0, worth, False, None, "", cause="blank")
    advice = ""
    if result.mistake:
        named = {mistake.id: mistake.feedback for mistake in getattr(part.key, "mistakes", ())}
        advice = named.get(result.mistake) or result.feedback
    points = worth * result.score
    undecided, own = result.verdict == "undecided", worth * result.self_score
    return PartScore(
        part.id, points, worth, undecided, result.mistake, advice, own, _cause(result, as_graded)
    )


def _cause(result: Result, as_graded: Result) -> Cause:
    if result.verdict == "undecided":
        return "undecided"
    if result.self_mark:
        return "self-marked"
    return (
        "unreadable"
        if as_graded.verdict == "unreadable"
        else "partial"
        if result.score
        else "wrong"
    )


def _by_topic(paper: Paper, scores: Sequence[QuestionScore]) -> tuple[TopicScore, ...]:
    groups: dict[tuple[str, str], list[QuestionScore]] = {}
    for question, scored in zip(paper.questions, scores, strict=True):
        groups.setdefault((question.variant.course, question.variant.topic), []).append(scored)
    return tuple(
        TopicScore(
            course,
            topic,
            total([scored.points for scored in group]),
            total([scored.max_points for scored in group]),
            total([scored.at_stake for scored in group]),
            total([scored.self_marked for scored in group]),
        )
        for (course, topic), group in groups.items()
    )


def _losses(scores: Sequence[QuestionScore]) -> tuple[Loss, ...]:
    groups: dict[str, list[tuple[int, PartScore]]] = {}
    for index, scored in enumerate(scores):
        for part in scored.parts:
            if part.mistake and part.has_named_loss:
                groups.setdefault(part.mistake, []).append((index, part))
    losses = (
        Loss(
            mistake,
            "\n\n".join(dict.fromkeys(part.advice for _index, part in group if part.advice)),
            total([part.max_points - part.points for _index, part in group]),
            tuple(dict.fromkeys(index for index, _part in group)),
        )
        for mistake, group in groups.items()
    )
    return tuple(sorted(losses, key=lambda loss: -loss.points))


def _other_losses(scores: Sequence[QuestionScore]) -> tuple[OtherLoss, ...]:
    groups: dict[Cause, list[tuple[int, float]]] = {}
    for index, scored in enumerate(scores):
        for part in scored.parts:
            if part.points < part.max_points and not part.has_named_loss:
                groups.setdefault(part.cause, []).append((index, part.max_points - part.points))
    return tuple(
        OtherLoss(cause, total([lost for _index, lost in group]), tuple(dict(group)))
        for cause, group in groups.items()
    )
