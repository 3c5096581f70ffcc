"""What passes between a grader and whoever runs Python for it. All of it is plain data."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct


class Variable(Struct, frozen=True, omit_defaults=True):
    """A value that a program finds under its name: as it is, as a numpy array or as a DataFrame."""

    name: str
    kind: Literal["plain", "array", "table"]
    data: Any  # of a table: its rows
    columns: tuple[str, ...] = ()


class Execution(Struct, frozen=True):
    """A program to run on these variables, and the names whose values are wanted afterwards."""

    program: str
    variables: tuple[Variable, ...]
    wanted: tuple[str, ...]


class Run(Struct, frozen=True):
    """What came of an execution."""

    ending: Literal["done", "error", "overran", "crashed"]
    # Numbers, texts, lists and dicts. Any other object is {"": the name of its class}.
    values: dict[str, Any] = {}
    error: str = ""  # the exception's class and message
    line: int | None = None  # of the error in the program, counted from 1
    printed: str = ""


Execute = Callable[[Execution], Run]

SECONDS = 10  # that an execution may take
