"""A fault at a field of a bank."""

from typing import NamedTuple

FieldPath = tuple[str | int, ...]


class Problem(NamedTuple):
    """A fault at a field, before its file is known. `line` is set where no path can give it."""

    path: FieldPath
    message: str
    suggestion: str = ""
    line: int = 0
    # Lines into the field's text.
    offset: int = 0
