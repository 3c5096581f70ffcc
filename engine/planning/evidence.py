"""Tallies how a student's answers compare with what the memory model expected."""

from msgspec.structs import replace

from examfit.engine.planning.memory import Memory, chance
from examfit.engine.planning.model import Evidence


def observe(
    evidence: Evidence, before: Memory | None, day: int, guess: float, *, right: bool
) -> Evidence:
    """The evidence after one more answer, given the question's memory before that answer."""
    if before is None:
        return replace(
            evidence,
            first=evidence.first + 1,
            first_right=evidence.first_right + right,
            first_expected=evidence.first_expected + chance(None, day, guess),
        )
    if day <= before.day:
        return evidence
    return replace(
        evidence,
        reviews=evidence.reviews + 1,
        reviews_right=evidence.reviews_right + right,
        reviews_expected=evidence.reviews_expected + chance(before, day, guess),
    )
