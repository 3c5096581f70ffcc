"""What a grader says of an answer."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["correct", "partial", "wrong", "unreadable", "undecided"]

# Typed text; option texts (choice, match) or lines (derivation); or one of these by part id.
PartAnswer = str | list[str]
Answer = str | list[str] | dict[str, PartAnswer]


class Result(Struct, frozen=True, omit_defaults=True):
    verdict: Verdict
    score: float = 0.0
    mistake: str | None = None
    # Markdown. Whatever it quotes of the student's text stands in a code span.
    feedback: str = ""
    # Where an unreadable answer stops making sense, as an offset into the text as typed.
    position: int | None = None
    # The first line of a derivation that does not follow or cannot be read, counted from 1.
    line: int | None = None
    # Right only given the student's own earlier parts.
    carried: bool = False
    parts: "dict[str, Result]" = {}
    cells: tuple[Verdict, ...] = ()  # of a grid, row by row
    # Where the verdict and the score are the student's own judgement.
    self_mark: "SelfMark | None" = None
    self_score: float = 0.0  # how much of the score rests on that judgement

    @property
    def graded(self) -> "Result":
        """What the grader said of a part."""
        return self.self_mark.graded if self.self_mark else self

    @property
    def counts(self) -> bool:
        """Whether this says anything about what the student knows."""
        return self.verdict not in ("unreadable", "undecided")

    @property
    def by_part(self) -> "dict[str, Result]":
        """The result of each part. A question without parts has one, whose id is empty."""
        return self.parts or {"": self}

    @property
    def mistakes(self) -> list[str]:
        return [r.mistake for r in self.by_part.values() if r.mistake]


class SelfMark(Struct, frozen=True):
    """What the student ticked, and what the grader had said."""

    ticks: tuple[int, ...]  # marking points, counted from 0
    graded: Result


class Reading(Struct, frozen=True):
    """How typed text is being read. It tells nothing about right or wrong."""

    latex: str = ""
    # Plain text; empty when the answer can be read.
    problem: str = ""
    position: int | None = None


def scored(score: float, feedback: str = "") -> Result:
    """The result whose verdict goes with a score from 0 to 1."""
    verdict: Verdict = "correct" if score >= 1 else "partial" if score > 0 else "wrong"
    return Result(verdict, score, feedback=feedback)
