"""A key and a typed answer give a Result. No files, database, clock or screen.

Each answer type is the module or folder of its name. The `grader` module that its key names has
`grade`, `model_answer` and `solution`, and those of the other functions here that apply to it.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from examfit.graders.errors import KeyFault, TooHard, Unreadable
from examfit.graders.formula import FormulaKey
from examfit.graders.keys import Key
from examfit.graders.number import NumberKey
from examfit.graders.python.runs import Execute
from examfit.graders.result import PartAnswer, Reading, Result
from examfit.i18n import _

__all__ = [
    "KeyFault",
    "equation",
    "faults",
    "faults_by_running",
    "givens",
    "grade",
    "grade_by_running",
    "model_answer",
    "next_step",
    "prepare",
    "read",
    "solution",
    "symbols",
    "warm_up_checking",
    "warm_up_reading",
]

_K = TypeVar("_K", bound=Key)
_T = TypeVar("_T")


def grade(key: Key, answer: PartAnswer) -> Result:
    """The verdict on an answer, whatever it holds."""
    return _judged(_grader(key).grade, key, answer)


def grade_by_running(key: Key, answer: PartAnswer, bank: Execute, student: Execute) -> Result:
    """The verdict for a key with programs, given the means to run those and the answer."""
    return _judged(_grader(key).grade_by_running, key, answer, bank, student)


def _judged(judge: Callable[..., Result], *arguments: object) -> Result:
    try:
        result = judge(*arguments)
    except Unreadable as problem:
        return problem.result()
    except TooHard:
        return Result("undecided", feedback=_("This is too involved to check. Try a simpler form."))
    except KeyFault as fault:
        return Result("undecided", feedback=_faulty(fault).result().feedback)
    return result


def read(key: Key, text: str) -> Reading:
    """How a number, a formula or the last line of a derivation is being read. Empty if blank."""
    try:
        return _optional("read", Reading(), key, text) if text.strip() else Reading()
    except Unreadable as problem:
        return problem.reading()
    except KeyFault as fault:
        return _faulty(fault).reading()


def model_answer(key: Key) -> PartAnswer:
    """An answer that `grade` accepts."""
    answer: PartAnswer = _grader(key).model_answer(key)
    return answer


def solution(key: Key) -> str:
    """The key as Markdown with $LaTeX$."""
    markdown: str = _grader(key).solution(key)
    return markdown


def prepare(key: _K) -> _K:
    """The key with each `diff(…)` worked out. Raises KeyFault if it cannot be read."""
    return _optional("prepare", key, key)


def faults(key: Key) -> list[KeyFault]:
    """All that an author should fix in a key."""
    try:
        return _optional("faults", [], key)
    except KeyFault as fault:
        return [fault]
    except TooHard:
        return [KeyFault(_("This key is too involved to check."), "answer")]


def faults_by_running(key: Key, execute: Execute) -> list[KeyFault]:
    """What shows only when the programs of a key are run."""
    try:
        return list(_grader(key).faults_by_running(key, execute))
    except KeyFault as fault:
        return [fault]


def symbols(key: Key) -> list[tuple[str, str]]:
    """The names that a student may use: how to type each, and its LaTeX."""
    return _optional("symbols", [], key)


def givens(key: Key) -> str:
    """The definitions of a formula or derivation, and where a derivation starts, as Markdown."""
    return _optional("givens", "", key)


def equation(key: Key) -> tuple[str, str]:
    """Of a key that is `on_formula_sheet`: its LaTeX, and what a student would type to find it."""
    shown: tuple[str, str] = _grader(key).equation(key)
    return shown


def next_step(key: Key, lines: list[str]) -> str | None:
    """The model line to reveal after the student's lines, or None if there is none left."""
    return _optional("next_step", None, key, lines)


def warm_up_reading() -> None:
    """Load what the first key press would otherwise wait for."""
    read(NumberKey(0), "sqrt(2)")


def warm_up_checking() -> None:
    """Load what the first check under a time limit would otherwise spend it on."""
    import sympy  # noqa: F401

    grade(FormulaKey("sum(x_i)", {"x": "vector(n)"}), "n*xbar")


def _grader(key: Key) -> ModuleType:
    return import_module(key.grader)


def _optional(name: str, default: _T, key: Key, *arguments: object) -> _T:
    function = getattr(_grader(key), name, None)
    return default if function is None else function(key, *arguments)


def _faulty(fault: KeyFault) -> Unreadable:
    return Unreadable(_("This question has a fault in its field {field}."), field=fault.field)
