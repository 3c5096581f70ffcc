"""Why a draw fails, and at which field."""

from collections.abc import Iterator
from contextlib import contextmanager

from examfit.engine.answers.shared.fields import BaseTask
from examfit.engine.base.errors import InputError
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.model.problems import FieldPath


class DrawError(InputError):
    """A question gives no variant for this seed. `LoadedFile.line` turns `path` into a line."""

    def __init__(self, message: str, path: FieldPath = (), suggestion: str = "") -> None:
        super().__init__(f"{message} {suggestion}".rstrip())
        self.message = message
        self.path = path
        self.suggestion = suggestion


class Rejected(DrawError):
    """These values will not do, but others may."""


@contextmanager
def at(*path: str | int) -> Iterator[None]:
    try:
        yield
    except ExpressionError as error:
        raise DrawError(error.message, path, error.suggestion) from error


def field_path(task: BaseTask, field: str) -> FieldPath:
    """The path within a task of a `KeyFault`'s field."""
    name, _dot, step = field.partition(".")
    ids = [method.id for method in task.mistakes]
    if name == "mistakes" and step in ids:
        return name, ids.index(step)
    if name == "steps" and step.isdigit():
        return name, int(step)
    return (name, step) if step else (name,)
