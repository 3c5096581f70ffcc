"""Why a draw fails, and at which field."""

from collections.abc import Iterator
from contextlib import contextmanager

from examfit.engine.banks.document import FieldPath
from examfit.engine.base.errors import InputError
from examfit.engine.expressions.tree import ExpressionError


class DrawError(InputError):
    """A question gives no variant for this seed. `Loaded.line` turns `path` into a line."""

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
