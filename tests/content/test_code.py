"""The course's code exercises, run for real. One process serves them all, to load sklearn once."""

import os
from functools import cache
from pathlib import Path

import msgspec
import pytest
import yaml

from examfit import graders
from examfit.engine.running.interpreter import Interpreter
from examfit.graders.python.runs import Execution
from support import course

SEEDS = range(int(os.environ.get("EXAMFIT_CODE_SEEDS", "3")))
SOLUTIONS = yaml.safe_load(Path(__file__).with_name("code_solutions.yaml").read_text("utf-8"))
PRELUDE = SOLUTIONS.pop("prelude")
EXERCISES = {
    question.id + f"/{task.id}" * bool(question.parts): (question.id, index)
    for question in course.questions().values()
    for index, (_path, task) in enumerate(question.tasks)
    if task.type == "code"
}


@pytest.fixture(scope="module")
def execute():
    with Interpreter(seconds=60) as interpreter:
        once = cache(lambda json: interpreter.execute(msgspec.json.decode(json, type=Execution)))
        yield lambda execution: once(msgspec.json.encode(execution))


def test_each_exercise_has_a_second_solution_a_hint_and_mistakes():
    assert SOLUTIONS.keys() == EXERCISES.keys()
    assert len(EXERCISES) >= 24
    for name, index in EXERCISES.values():
        variant = course.variant(name, 0)
        assert variant.hint and variant.parts[index].key.mistakes, name


@pytest.mark.parametrize("exercise", EXERCISES)
def test_another_route_passes_and_each_mistake_is_named(exercise, execute):
    name, index = EXERCISES[exercise]
    for seed in SEEDS:
        key = course.variant(name, seed).parts[index].key

        def graded(program, key=key):
            return graders.grade_by_running(key, program, execute, execute)

        other = graded(PRELUDE + SOLUTIONS[exercise])
        assert (other.verdict, other.feedback) == ("correct", ""), seed
        assert [graded(m.answer).mistake for m in key.mistakes] == [m.id for m in key.mistakes]
        shown = execute(Execution(key.answer, key.draws[0], key.compare)).values
        typed = "import types\nmodel = types.SimpleNamespace()\n"
        typed += "\n".join(f"{variable} = {value}" for variable, value in shown.items())
        assert "not for other data" in graded(typed).feedback, seed
