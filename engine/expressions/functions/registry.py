"""How a Python function becomes one that authors may call."""

import importlib
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from examfit.engine.expressions.operators import as_list, as_whole, truth
from examfit.engine.expressions.spelling import suggest
from examfit.engine.expressions.tree import ExpressionError, Node, Undefined
from examfit.engine.expressions.values import Value, Vector, describe, is_number, weight
from examfit.i18n import _

if TYPE_CHECKING:
    from numpy.random import RandomState

# In the order of the reference. None of them imports anything slow at the top.
MODULES = (
    "chance", "arithmetic", "lists", "formatting", "data", "descriptive", "inference",
    "significance", "linear_algebra", "lines", "validation", "matrices", "classification",
    "classifiers", "unsupervised", "scenarios", "regression", "penalised", "plots", "patterns",
)  # fmt: skip

_F = TypeVar("_F", bound=Callable[..., Any])
_FUNCTIONS: dict[str, "Function"] = {}


def as_number(value: Value) -> float:
    if not is_number(value):
        raise ExpressionError(_("A number is needed, not {value}.").format(value=describe(value)))
    number: float = value
    return number


def as_vector(value: Value) -> Vector:
    if not as_list(value):
        raise Undefined(_("The list is empty."))
    return [as_number(item) for item in value]


def as_text(value: Value) -> str:
    if not isinstance(value, str):
        raise ExpressionError(
            _("A text in quotes is needed, not {value}.").format(value=describe(value))
        )
    return value


def one_of(word: Value, known: Any) -> str:
    if not isinstance(word, str) or word not in known:
        message = _("There is no such setting as {value}.").format(value=describe(word))
        raise ExpressionError(message, suggest(str(word), known))
    return word


def within(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        message = _("`{name}` must lie between {low} and {high}, and is {value}.")
        raise ExpressionError(message.format(name=name, low=low, high=high, value=value))


def same_length(*lists: list[Value]) -> None:
    if len(lengths := set(map(len, lists))) > 1:
        message = _("Lists of {short} and {long} items cannot be combined.")
        raise ExpressionError(message.format(short=min(lengths), long=max(lengths)))


# An argument is checked by its parameter's annotation.
_CHECKS: dict[Any, Callable[[Value], Value]] = {
    int: as_whole,
    int | None: as_whole,
    float: as_number,
    float | None: as_number,
    bool: truth,
    str: as_text,
    Vector: as_vector,
    Vector | None: as_vector,
    list[Value]: as_list,
    list[Value] | None: as_list,
}


@dataclass(frozen=True, eq=False)
class Function:
    """A function that authors may call, with its signature and its cost."""

    name: str
    run: Callable[..., Value]
    signature: inspect.Signature  # as authors see it
    random: bool
    cost: int  # in steps of about a microsecond
    cost_per_item: int
    fixed_by: str = ""  # a random function draws nothing where this argument is named

    def draws(self, call: Node) -> bool:
        named = (arg.value for arg in call.args if arg.kind == "keyword")
        return self.random and self.fixed_by not in named

    def bind(self, call: Node) -> dict[str, Node]:
        """The arguments by parameter, with those of a `*parameter` gathered in a list."""
        values = [arg.args[0] if arg.kind == "keyword" else arg for arg in call.args]
        keywords = tuple(arg.value if arg.kind == "keyword" else None for arg in call.args)
        return {
            name: values[at]
            if isinstance(at, int)
            else Node("list", None, tuple(values[i] for i in at))
            for name, at in _positions(self, keywords).items()
        }

    def positions(self, keywords: tuple[str | None, ...]) -> dict[str, Any]:
        """Where each parameter stands in a call whose arguments have these names, or none."""
        parameters = self.signature.parameters
        unnamed = [i for i, name in enumerate(keywords) if name is None]
        named = {name: i for i, name in enumerate(keywords) if name is not None}
        usage = _("Write {usage}.").format(usage=self.usage)
        for name in named:
            if name not in parameters:
                message = _("{function}() has no argument `{name}`.")
                raise ExpressionError(
                    message.format(function=self.name, name=name), suggest(name, parameters, usage)
                )
        try:
            bound = self.signature.bind(*unnamed, **named)
        except TypeError:
            bound = None
        if bound is None or len(unnamed) + len(named) < len(keywords):
            message = _("{function}() has too few or too many arguments.")
            raise ExpressionError(message.format(function=self.name), usage)
        return bound.arguments

    def steps(self, arguments: dict[str, Value]) -> int:
        """What a call with these arguments takes from the budget."""
        items = sum(map(weight, arguments.values())) if self.cost_per_item else 0
        return self.cost + self.cost_per_item * items

    def call(self, arguments: dict[str, Value], random: "RandomState | None") -> Value:
        if self.random and random is None and self.fixed_by not in arguments:
            raise misplaced_draw(self.name)
        positional: list[Value] = [random] if self.random else []
        named: dict[str, Value] = {}
        try:
            for name, value in arguments.items():
                parameter = self.signature.parameters[name]
                check = _CHECKS.get(parameter.annotation, lambda anything: anything)
                if parameter.kind is parameter.VAR_POSITIONAL:
                    positional += map(check, value)
                elif parameter.default is parameter.empty and not named:
                    positional.append(check(value))
                else:
                    named[name] = check(value)
            return self.run(*positional, **named)
        except ExpressionError as error:
            raise type(error)(f"{self.name}(): {error.message}", error.suggestion) from None
        except (ArithmeticError, ValueError):
            message = _("{function}() is undefined for these values.")
            raise Undefined(message.format(function=self.name)) from None
        except (TypeError, LookupError, AttributeError):
            raise ExpressionError(
                _("{function}() cannot work with values of this kind.").format(function=self.name),
                _("Write {usage}.").format(usage=self.usage),
            ) from None

    @property
    def usage(self) -> str:
        def written(parameter: inspect.Parameter) -> str:
            if parameter.kind is parameter.VAR_POSITIONAL:
                return f"{parameter.name}…"
            if parameter.default is parameter.empty:
                return parameter.name
            default = "" if parameter.default is None else repr(parameter.default)
            lower = isinstance(parameter.default, bool)
            return f"{parameter.name}={default.lower() if lower else default}"

        return f"{self.name}({', '.join(map(written, self.signature.parameters.values()))})"


# Binding takes longer than most functions do, and a draw repeats the same few calls.
_positions = lru_cache(maxsize=1024)(Function.positions)


def function(cost: int = 5, per_item: int = 0, fixed_by: str = "") -> Callable[[_F], _F]:
    """Offer a function under its own name, less a trailing underscore.

    One whose first parameter is `random` gets the draw's generator. Its docstring is its entry in
    the reference, and ends with examples: `>>> expression`, and below it what that shows.
    """

    def register(run: _F) -> _F:
        parameters = dict(inspect.signature(run).parameters)
        random = parameters.pop("random", None) is not None
        name = run.__name__.rstrip("_")
        signature = inspect.Signature(list(parameters.values()))
        _FUNCTIONS[name] = Function(name, run, signature, random, cost, per_item, fixed_by)
        return run

    return register


@cache
def functions() -> dict[str, Function]:
    for module in MODULES:
        importlib.import_module(f"examfit.engine.expressions.functions.{module}")
    return _FUNCTIONS


def lookup(name: str) -> Function:
    if name not in functions():
        raise ExpressionError(
            _("There is no function `{name}`.").format(name=name),
            suggest(name, functions(), _("The manual lists all functions in docs/functions.md.")),
        )
    return functions()[name]


def is_random(tree: Node) -> bool:
    return any(node.kind == "call" and lookup(node.value).draws(node) for node in tree.walk())


def misplaced_draw(name: str) -> ExpressionError:
    return ExpressionError(
        _("{function}() draws at random, which only `given` may do.").format(function=name),
        _("Name the value under `given` and use that name here."),
    )
