"""Small banks written in a test, and expressions evaluated on their own."""

import tempfile
from pathlib import Path
from textwrap import dedent, indent

from numpy.random import RandomState

from examfit.engine.banks.loading import load_file
from examfit.engine.expressions.evaluation import Scope, StepBudget, evaluate
from examfit.engine.expressions.syntax import parse

TRIAL = Path(__file__).parent / "banks" / "trial.yaml"


def load(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "bank.yml"
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return load_file(path)


def bank_of(fields):
    """A bank of one question, whose `fields` start on line 4."""
    return "topic: t\nquestions:\n  - id: q\n" + indent(dedent(fields).strip("\n"), "    ") + "\n"


def question(fields):
    loaded = load(bank_of(fields))
    assert loaded.faults == ()
    return loaded.questions[0]


def value(source, seed=0, **names):
    return evaluate(parse(source), Scope(names, StepBudget(), RandomState(seed)))
