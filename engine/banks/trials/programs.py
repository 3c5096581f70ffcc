"""Running a trusted bank's Python for a check."""

from functools import cache

from examfit import graders
from examfit.engine.model.variant import Part
from examfit.engine.running.interpreter import Interpreter
from examfit.graders.python.runs import Execution, Run
from examfit.graders.result import PartAnswer, Result


@cache
def _interpreter() -> Interpreter:
    """One for all of a worker's programs, as each start loads scikit-learn. It ends with it."""
    return Interpreter()


def execute(execution: Execution) -> Run:
    if _interpreter().is_closed:
        _interpreter.cache_clear()
    return _interpreter().execute(execution)


def judge(part: Part, answer: PartAnswer) -> Result:
    return graders.grade_by_running(part.key, answer, execute, execute)
