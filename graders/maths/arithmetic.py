"""What a tree is evaluated in, exact numbers or sympy's expressions, and the work it may take."""

from fractions import Fraction
from typing import Any, Protocol

from examfit.graders.errors import TooHard


class Arithmetic(Protocol):
    """What values cannot do with +, -, * and abs. Each may raise Undefined or OutOfReach."""

    cost: int  # of one root, exp or log, in steps

    def number(self, value: Fraction) -> Any: ...
    def whole(self, value: Any) -> int: ...
    def sign(self, value: Any) -> int: ...
    def constant(self, name: str) -> Any: ...
    def bounded(self, value: Any) -> Any: ...
    def divide(self, top: Any, bottom: Any) -> Any: ...
    def power(self, base: Any, exponent: Any) -> Any: ...
    def sqrt(self, value: Any) -> Any: ...
    def exp(self, value: Any) -> Any: ...
    def log(self, value: Any) -> Any: ...


class Budget:
    """Work is bounded by counting, so that a slow machine gives the same verdict as a fast one."""

    def __init__(self, steps: int = 150_000) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooHard
