"""The course's derivations as students write them. The verdicts are model-labelled."""

from pathlib import Path

import pytest
import yaml

from examfit import content, graders
from examfit.graders.derivation import DerivationKey

CASES = yaml.safe_load(Path(__file__).with_name("derivations.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def keys():
    found = {}
    for path in Path(content.__file__).with_name("course").glob("*.yaml"):
        for question in yaml.load(path.read_bytes(), yaml.CSafeLoader).get("questions", []):
            if question["id"] in CASES:
                fields = ("answer", "symbols", "start", "where", "solve_for")
                key = DerivationKey(
                    **{field: question[field] for field in fields if field in question},
                    steps=tuple(question["steps"]),
                )
                found[question["id"]] = graders.prepare(key)
    return found


def outcome(result):
    if result.line:
        return "false" if result.counts else "unreadable"
    if result.feedback.startswith("The result is right"):
        return "half"
    return {"partial": "unfinished", "wrong": "nothing"}.get(result.verdict, result.verdict)


@pytest.mark.parametrize("question", CASES)
def test_the_verdicts(keys, question):
    misses = [
        (expected, answer, outcome(result), result.feedback)
        for expected, answers in CASES[question].items()
        for answer in answers
        if outcome(result := graders.grade(keys[question], answer.split(" ¶ "))) != expected
    ]
    assert not misses, "\n".join(map(str, misses))
