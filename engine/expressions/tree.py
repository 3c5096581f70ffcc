"""An expression as a tree that survives JSON."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct


class ExpressionError(Exception):
    """An expression cannot be read or has no value."""

    def __init__(self, message: str, suggestion: str = "") -> None:
        super().__init__(f"{message} {suggestion}".rstrip())
        self.message = message
        self.suggestion = suggestion


class Undefined(ExpressionError):
    """There is no value for these numbers, as in 1/0, though there may be for others."""


class Node(Struct, frozen=True, array_like=True):
    """One step of an expression.

    | kind               | value                    | args                        |
    | const, name        | the value, the name      |                             |
    | operator           | its sign                 | operands                    |
    | call               | the function             | arguments, then `keyword`s  |
    | keyword, field     | the name                 | its value, the record       |
    | record             |                          | `keyword`s                  |
    | each               | the loop's names         | list, item, condition       |
    | list, index, slice, if, and, or             | operands                    |
    """

    kind: str
    value: Any = None
    args: "tuple[Node, ...]" = ()

    def walk(self) -> "Iterator[Node]":
        yield self
        for arg in self.args:
            yield from arg.walk()

    def names(self) -> set[str]:
        """The names that must be known to evaluate this."""
        if self.kind == "name":
            return {self.value}
        if self.kind == "each":
            source, item, condition = self.args
            return source.names() | ((item.names() | condition.names()) - set(self.value))
        return set().union(*(arg.names() for arg in self.args))
