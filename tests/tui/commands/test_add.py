"""`examfit add` takes nothing away from the student unasked."""

import json

import pytest
from click.testing import CliRunner

from examfit.tui.commands import banks

WEEK_1 = {"q1": ("What is the capital of France?", "Paris"), "q2": ("Define the mean.", "Sum by n")}
SPAIN = ("What is the capital of Spain?", "Madrid")


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.setattr("examfit.engine.catalog.sources.CONTENT", tmp_path)
    for folder in ("course", "exams"):
        (tmp_path / folder).mkdir()

    def run(file, cards, *options, reply=None):
        monkeypatch.setattr(banks, "has_terminal", lambda: reply is not None)
        questions = [
            {"id": name, "type": "card", "prompt": prompt, "answer": answer}
            for name, (prompt, answer) in cards.items()
        ]
        (tmp_path / file).write_text(json.dumps({"topic": "t", "questions": questions}), "utf-8")
        return CliRunner().invoke(banks.add, [str(tmp_path / file), *options], input=reply)

    assert run("bank.yaml", WEEK_1).exit_code == 0
    return run


def sizes():
    lines = CliRunner().invoke(banks.command, ["--json"]).output.splitlines()
    return {bank["name"]: bank["questions"] for bank in map(json.loads, lines[1:])}


def test_an_unrelated_bank_with_the_same_ids_is_refused_until_it_is_named(add):
    refused = add("week2.yaml", {"q1": SPAIN})
    assert "Questions removed: 1 (q2)" in refused.output and "anew: 1 (q1)" in refused.output
    assert "--name bank" in str(refused.exception) and sizes() == {"bank": 2}
    assert add("week2.yaml", {"q1": SPAIN}, "--name", "bank").exit_code == 0
    assert sizes() == {"bank": 1}


def test_a_terminal_is_asked_and_enter_means_no(add):
    grown = WEEK_1 | {"q1": SPAIN, "q3": ("New", "one")}
    assert add("week2.yaml", grown, reply="\n").exit_code == 1 and sizes() == {"bank": 2}
    assert add("week2.yaml", grown, reply="y\n").exit_code == 0 and sizes() == {"bank": 3}


def test_other_ids_from_the_same_path_make_another_bank(add):
    assert add("bank.yaml", {"q3": SPAIN}).exit_code == 0
    assert sizes() == {"bank": 2, "t": 1}


def test_additions_and_light_edits_go_through(add):
    edited = {
        "q1": (
            {"en": "What is the capital city of France?", "de": "Hauptstadt von Frankreich?"},
            "Paris",
        ),
        "q2": ("Define the mean.", "The sum divided by n"),
        "q3": SPAIN,
    }
    assert "Updated bank" in add("renamed.yaml", edited).output
    assert sizes() == {"bank": 3}


def test_a_bank_that_fails_in_some_draws_is_refused(tmp_path):
    (path := tmp_path / "b.yaml").write_text(
        "topic: r\nquestions:\n"
        "  - {id: q1, type: number, given: {n: 'integers(0, 4)'}, prompt: p, answer: 11/n}\n",
        "utf-8",
    )
    assert "divides by zero" in str(CliRunner().invoke(banks.add, [str(path)]).exception)
