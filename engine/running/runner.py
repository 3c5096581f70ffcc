"""Running and grading students' code, each time in a fresh process."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from examfit import graders
from examfit.engine.base.cache import key_of
from examfit.engine.model.variant import Part
from examfit.graders.forms import Program
from examfit.graders.python.runs import Execution, Run
from examfit.graders.result import PartAnswer, Result
from examfit.i18n import _, active

if TYPE_CHECKING:
    from examfit.engine.running.interpreter import Interpreter

_REMEMBERED = 300


class Runner:
    """`is_trusted` says whether a bank's program may run. `run` and `grade` wait, in any thread."""

    def __init__(self, is_trusted: Callable[[str], bool]) -> None:
        self._is_trusted = is_trusted
        self._lock = threading.RLock()
        self._holders: set[object] = set()
        self._spare: Interpreter | None = None
        self._busy: set[Interpreter] = set()
        self._trying: Interpreter | None = None
        self._is_closed = False
        # A bank's program need not run twice on one draw, nor an answer while the other parts of
        # its question are corrected.
        self._runs: dict[str, Run] = {}
        self._results: dict[str, Result] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def is_warm(self) -> bool:
        return self._spare is not None

    def keep_warm(self, holder: object, wanted: bool) -> None:
        """A spare process stands ready for as long as some holder wants one."""
        with self._lock:
            self._holders.add(holder) if wanted else self._holders.discard(holder)
            self._adjust_spare()

    def run(self, form: Program, program: str) -> Run:
        """What the student's own program prints and leaves, on the data shown."""
        if earlier := self._trying:  # an endless loop need not be waited out
            earlier.close()
        with self._fresh() as interpreter:
            self._trying = interpreter
            run = interpreter.execute(Execution(program, form.variables, form.wanted))
        return replace(run, printed=interpreter.printed)

    def grade(self, part: Part, answer: PartAnswer) -> Result:
        """The result of a part that is graded by running it."""
        # A stored exam brings its own keys, which no loaded bank may have vouched for.
        if not all(map(self._is_trusted, part.key.programs)):
            message = _("This question's code is not trusted, so the answer was not run.")
            return Result("undecided", feedback=message)
        if not "".join(answer).strip():
            return graders.grade(part.key, answer)
        if known := self._results.get(task := key_of((part.key, answer, active()))):
            return known
        with self._fresh() as interpreter:

            def bank(execution: Execution) -> Run:
                name = key_of(execution)
                run = self._runs.get(name) or interpreter.execute(execution)
                # Mistakes run after the student's code, which may have changed their libraries.
                if run.ending == "done" and execution.program == graders.model_answer(part.key):
                    self._runs[name] = run
                return run

            result = graders.grade_by_running(part.key, answer, bank, interpreter.execute)
        if len(self._runs) + len(self._results) > _REMEMBERED:
            self._runs, self._results = {}, {}
        if result.counts:
            self._results[task] = result
        return result

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._adjust_spare()
            busy = list(self._busy)
        for interpreter in busy:
            interpreter.close()

    @contextmanager
    def _fresh(self) -> "Iterator[Interpreter]":
        with self._lock:
            interpreter, self._spare = self._spare or _started(), None
            self._busy.add(interpreter)
            if self._is_closed:
                interpreter.close()
        try:
            yield interpreter
        finally:
            interpreter.close()
            # Only now, as loading the libraries would take the processor from the run.
            with self._lock:
                self._busy.remove(interpreter)
                self._adjust_spare()

    def _adjust_spare(self) -> None:
        if self._holders and not self._is_closed:
            self._spare = self._spare or _started()
        elif spare := self._spare:
            self._spare = None
            spare.close()


def _started() -> "Interpreter":
    from examfit.engine.running.interpreter import Interpreter

    return Interpreter()
