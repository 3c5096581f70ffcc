"""The course's derivations as students write them. The verdicts are model-labelled."""

from pathlib import Path

import pytest
import yaml

from examfit import graders
from support import course

_FILE = Path(__file__).with_name("typed_derivations.yaml")
CASES = yaml.safe_load(_FILE.read_text(encoding="utf-8"))


def outcome(result):
    if result.line:
        return "false" if result.counts else "unreadable"
    if result.feedback.startswith("The result is right"):
        return "half"
    return {"partial": "unfinished", "wrong": "nothing"}.get(result.verdict, result.verdict)


@pytest.mark.parametrize("question", CASES)
def test_the_verdicts(question):
    key = course.variant(question, 0, "en").parts[0].key
    misses = [
        (expected, answer, outcome(result), result.feedback)
        for expected, answers in CASES[question].items()
        for answer in answers
        if outcome(result := graders.grade(key, answer.split(" ¶ "))) != expected
    ]
    assert not misses, "\n".join(map(str, misses))
