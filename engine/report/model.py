"""A class report as plain data, which is also what `report --json` prints. Shares are 0 to 1."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from examfit.engine.exams.sitting import Completion
from examfit.graders.result import Answer, Verdict

# Whose key graded an answer. The bank's, which is the same as the file's or is `corrected`; or the
# file's, as the bank's question is `missing` or has `changed` in what the student was shown.
# Code is not run again, so its result is as `stated` in the file.
KeySource = Literal["bank", "corrected", "missing", "changed", "stated"]


class Skipped(Struct, frozen=True, tag="skipped", tag_field="kind"):
    file: str
    message: str  # names the file


class Response(Struct, frozen=True):
    question: str
    seed: int
    answer: Answer
    progress: Completion
    verdict: Verdict
    points: float
    max_points: float
    at_stake: float
    mistakes: tuple[str, ...]
    seconds: float
    key: KeySource
    self_marked: float | None = None  # of its points; None unless the student has marked it


class Student(Struct, frozen=True):
    name: str
    file: str
    finished: datetime
    seed: int
    extra_percent: float
    points: float
    points_in_file: float
    share: float
    grade: str
    passed: bool | None
    at_stake: float
    best_grade: str
    responses: tuple[Response, ...]
    self_marked: float = 0.0  # of the points, those that the student gave
    grade_without: str = ""  # if none of those counted


class Distribution(Struct, frozen=True):
    """Of the students' points."""

    mean: float
    sd: float | None
    lowest: float
    q1: float
    median: float
    q3: float
    highest: float
    tenths: tuple[int, ...]  # students from 0 % to under 10 %, …, from 90 % to 100 %
    grades: dict[str, int]  # best first; empty on the percent scale
    passed: int | None


class Discrimination(Struct, frozen=True):
    """The correlation of a question's score with that on the rest of the paper."""

    r: float
    low: float  # the ends of its 95 % interval
    high: float


class QuestionStats(Struct, frozen=True):
    id: str
    topic: str
    prompt: str  # Markdown, of one of its variants
    students: int
    blank: int
    undecided: int
    difficulty: float | None  # the mean share of its points: high is easy
    discrimination: Discrimination | Literal["too-few", "no-spread"]
    median_seconds: float


class PartStats(Struct, frozen=True):
    """How hard one part of a question was."""

    question: str
    part: str
    prompt: str  # Markdown, of one of its variants
    students: int
    undecided: int
    difficulty: float | None  # the mean share of its points


class OptionStats(Struct, frozen=True):
    question: str
    part: str
    text: str  # Markdown
    shown: int
    right: int  # with random data, an option is right on some papers only
    chosen: int


class MistakeStats(Struct, frozen=True):
    id: str
    students: int
    points: float  # lost by all of them together
    questions: tuple[str, ...]
    feedback: str  # Markdown


class ExamReport(Struct, frozen=True, tag="exam", tag_field="kind"):
    exam: str  # the blueprint's name, numbered where several exams share it
    title: str
    max_points: float
    papers: int  # how many different sets of questions were sat
    distribution: Distribution
    questions: tuple[QuestionStats, ...]
    parts: tuple[PartStats, ...]  # of the questions that have several, each in its order
    options: tuple[OptionStats, ...]
    mistakes: tuple[MistakeStats, ...]  # the most frequent first
    students: tuple[Student, ...]


class Report(Struct, frozen=True):
    exams: tuple[ExamReport, ...]  # the one with most students first
    skipped: tuple[Skipped, ...]
