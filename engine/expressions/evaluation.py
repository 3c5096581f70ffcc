"""The value of an expression's tree, within a counted amount of work."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from examfit.engine.expressions.functions.registry import lookup
from examfit.engine.expressions.operators import as_list, as_whole, operate, truth
from examfit.engine.expressions.spelling import suggest
from examfit.engine.expressions.tree import ExpressionError, Node
from examfit.engine.expressions.values import Bulk, LimitError, Value, describe, weight
from examfit.i18n import _

if TYPE_CHECKING:
    from numpy.random import RandomState

MAX_WORK = 2_000_000


class StepBudget:
    """The steps that a draw has left. Counting them makes it end the same way on every machine."""

    def __init__(self, steps: int = MAX_WORK) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise LimitError(
                _("This takes more than the {limit} steps that a draw may.").format(limit=MAX_WORK),
                _("Use shorter lists, or conditions that are met more often."),
            )


@dataclass(frozen=True)
class Scope:
    """What an expression is evaluated with: names, a budget and, under `given`, a generator."""

    names: Mapping[str, Value]
    budget: StepBudget
    random: "RandomState | None" = None

    def plus(self, names: Mapping[str, Value]) -> "Scope":
        self.budget.spend(len(self.names) // 20)
        return Scope({**self.names, **names}, self.budget, self.random)

    def counted(self, value: Value) -> Value:
        self.budget.spend(weight(value))
        return value


def evaluate(node: Node, scope: Scope) -> Value:
    scope.budget.spend(1)
    match node.kind:
        case "const":
            return node.value
        case "name":
            if node.value not in scope.names:
                raise unknown_name(node.value, scope.names)
            return scope.names[node.value]
        case "if":
            condition, then, otherwise = node.args
            return evaluate(then if truth(evaluate(condition, scope)) else otherwise, scope)
        case "and" | "or":
            left = evaluate(node.args[0], scope)
            if left is (node.kind == "or"):
                return left
            return scope.counted(operate(node.kind, left, evaluate(node.args[1], scope)))
        case "call":
            function, values = lookup(node.value), arguments(node, scope)
            scope.budget.spend(function.steps(values))
            return scope.counted(function.call(values, scope.random))
        case "each":
            return scope.counted(_each(node, scope))
        case "record":
            return scope.counted({e.value: evaluate(e.args[0], scope) for e in node.args})
    operands = [evaluate(arg, scope) for arg in node.args]
    match node.kind:
        case "operator":
            return scope.counted(operate(node.value, *map(scope.counted, operands)))
        case "field":
            return scope.counted(_field(operands[0], node.value))
        case "index":
            return scope.counted(_index(*operands))
        case "slice":
            start, stop = (None if end is None else as_whole(end) for end in operands[1:])
            return scope.counted(as_list(operands[0])[start:stop])
    return scope.counted(operands)


def arguments(call: Node, scope: Scope) -> dict[str, Value]:
    """The values of a call's arguments, by the names of the function's parameters."""
    bound = lookup(call.value).bind(call)
    return {name: scope.counted(evaluate(arg, scope)) for name, arg in bound.items()}


def unknown_name(name: str, known: Mapping[str, Value] | set[str]) -> ExpressionError:
    return ExpressionError(
        _("The name `{name}` is not known here.").format(name=name),
        suggest(name, sorted(known), _("Define it under `given`, above the place that uses it.")),
    )


def _each(node: Node, scope: Scope) -> list[Value]:
    source, item, condition = node.args
    results = []
    for value in as_list(evaluate(source, scope)):
        values = as_list(value) if len(node.value) > 1 else [value]
        if len(values) != len(node.value):
            message = _("{count} names cannot share {value}.")
            raise ExpressionError(message.format(count=len(node.value), value=describe(value)))
        inner = scope.plus(dict(zip(node.value, values, strict=True)))
        if truth(evaluate(condition, inner)):
            results.append(evaluate(item, inner))
    return results


def _field(record: Value, name: str) -> Value:
    if isinstance(record, list):
        return [_field(item, name) for item in record]
    if isinstance(record, dict) and name in record:
        return list(record[name]) if isinstance(record[name], Bulk) else record[name]
    raise ExpressionError(
        _("There is no field `{name}` in {value}.").format(name=name, value=describe(record)),
        suggest(name, record if isinstance(record, dict) else ()),
    )


def _index(items: Value, position: Value) -> Value:
    if isinstance(position, str):
        return _field(items, position)
    items = as_list(items)
    if isinstance(position, list):
        if len(position) == len(items) and all(isinstance(keep, bool) for keep in position):
            return [item for item, keep in zip(items, position, strict=True) if keep]
        return [_index(items, as_whole(each)) for each in position]
    if not -len(items) <= as_whole(position) < len(items):
        message = _("There is no position {position} in {value}.")
        raise ExpressionError(
            message.format(position=position, value=describe(items)), _("Positions start at 0.")
        )
    return items[as_whole(position)]
