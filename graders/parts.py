"""One result for a question with several parts."""

from msgspec.structs import replace

from examfit.graders.result import Result, Verdict


def combine(results: dict[str, Result], points: dict[str, float]) -> Result:
    """The weighted result. A part that cannot be judged holds up the verdict, not the score."""
    weights = {part: points.get(part, 1.0) for part in results}
    earned = sum(result.score * weights[part] for part, result in results.items())
    own = sum(result.self_score * weights[part] for part, result in results.items())
    total = sum(weights.values())
    verdicts = {result.verdict for result in results.values()}
    verdict: Verdict
    if "unreadable" in verdicts:
        verdict = "unreadable"
    elif "undecided" in verdicts:
        verdict = "undecided"
    elif verdicts == {"correct"}:
        verdict = "correct"
    else:
        verdict = "partial" if earned > 0 else "wrong"
    return Result(
        verdict,
        earned / total if total else float(verdict == "correct"),
        mistake=next((result.mistake for result in results.values() if result.mistake), None),
        feedback="\n\n".join(result.feedback for result in results.values() if result.feedback),
        carried=any(result.carried for result in results.values()),
        parts=results,
        self_score=own / total if total else 0.0,
    )


def settle(result: Result, points: dict[str, float]) -> Result:
    """The result once the answer can no longer be corrected: what is unreadable is now wrong."""
    if result.parts:
        return combine({part: settle(each, {}) for part, each in result.parts.items()}, points)
    if result.verdict != "unreadable":
        return result
    # The lines of a derivation before an unreadable one keep what they earned.
    return replace(result, verdict="partial" if result.score > 0 else "wrong")
