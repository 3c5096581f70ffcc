"""Running the student's code without a verdict. It counts neither as an answer nor as help."""

from typing import NamedTuple

from examfit.engine.session.desk import Desk
from examfit.graders.forms import Program
from examfit.graders.python.listing import account


class Tried(NamedTuple):
    markdown: str  # what the code printed and left, or its error
    line: int | None  # of the error


def try_out(desk: Desk, form: Program, code: str) -> Tried:
    """Waits for the run."""
    run = desk.runner.run(form, code)
    return Tried(account(run, form.wanted), run.line)
