"""The key of a number question: its value, its wrong methods, and what carrying an error needs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from examfit.engine.banks.document import FieldPath
from examfit.engine.banks.drawing.errors import DrawError, Rejected, at
from examfit.engine.banks.drawing.givens import value_of, worded
from examfit.engine.banks.givens import draws_at_random
from examfit.engine.banks.grading import CarriedMistake, Carry
from examfit.engine.banks.model import Question, Task, WrongMethod, say
from examfit.engine.banks.rules import number_source
from examfit.engine.banks.typical import feedback_by_id, mistakes_of
from examfit.engine.expressions.evaluation import Scope, arguments, evaluate
from examfit.engine.expressions.functions.registry import as_number, lookup
from examfit.engine.expressions.operators import truth
from examfit.engine.expressions.syntax import DEFAULTS, parse
from examfit.engine.expressions.templates import slots
from examfit.engine.expressions.tree import ExpressionError, Node, Undefined
from examfit.engine.expressions.values import LimitError, Value, Words, as_key
from examfit.graders.keys import Mistake, NumberKey
from examfit.graders.number.grading import accepts, within
from examfit.i18n import Lang, _


@dataclass(frozen=True)
class Miss:
    """A wrong method in one draw. `tree` needs no names but those of earlier parts."""

    id: str
    value: float
    feedback: Words
    tree: Node


@dataclass(frozen=True)
class Solved:
    """A number key before a language is chosen."""

    key: NumberKey
    misses: list[Miss]
    collisions: int  # wrong methods that the key would accept, and that are therefore left out
    tree: Node

    def in_language(self, unit: str, lang: Lang) -> tuple[NumberKey, Any]:
        mistakes = tuple(Mistake(m.id, m.value, m.feedback.say(lang)) for m in self.misses)
        key = msgspec.structs.replace(self.key, unit=unit, mistakes=mistakes)
        if not self.tree.names():
            return key, None
        carried = [CarriedMistake(m.id, m.tree, m.feedback.say(lang)) for m in self.misses]
        return key, msgspec.json.decode(msgspec.json.encode(Carry(self.tree, carried)))


def answer_tree(answer: Any) -> Node:
    return parse(number_source(say(answer, "en")[0]))


def feedback_of(method: WrongMethod, scope: Scope) -> Words:
    return worded(method.feedback or feedback_by_id()[method.id], scope)


def applies(method: WrongMethod, scope: Scope) -> bool:
    return method.when is None or truth(evaluate(parse(method.when), scope))


def solve(
    question: Question, path: FieldPath, task: Task, scope: Scope, earlier: set[str]
) -> Solved:
    tree = answer_tree(task.answer)
    with at(*path, "answer"):
        key = _key(task, _plain(evaluate(tree, scope)))
        folded = _fold(tree, scope, earlier) if tree.names() & earlier else Node("const", key.value)
    misses = []
    explained = scope.plus({"answer": key.value, task.id: key.value} | dict(scope.names))
    for i, method in enumerate(task.mistakes):
        # A wrong method may well divide by zero in some draws, where nobody can follow it.
        with at(*path, "mistakes", i, "answer"), suppress(Undefined):
            if applies(method, scope):
                wrong = answer_tree(method.answer)
                value = _plain(evaluate(wrong, scope))
                misses.append(
                    Miss(
                        method.id,
                        value,
                        feedback_of(method, explained),
                        _fold(wrong, scope, earlier),
                    )
                )
    own = {method.id for method in task.mistakes}
    with at(*path, "answer"):
        misses += [miss for miss in _typical(question, tree, scope, earlier) if miss.id not in own]
    distinct = [miss for miss in misses if not accepts(key, miss.value)]
    return Solved(key, distinct, len(misses) - len(distinct), folded)


def _plain(value: Value) -> float:
    return as_key(as_number(value))


def _key(task: Task, value: float) -> NumberKey:
    if task.tolerance is None:
        return NumberKey(value) if task.decimals is None else NumberKey(value, task.decimals)
    relative = task.tolerance.endswith("%")
    tolerance = float(task.tolerance.rstrip("%")) / (100 if relative else 1)
    if task.decimals is None:
        return within(value, tolerance, relative=relative)
    return NumberKey(value, task.decimals, tolerance, relative)


def _fold(tree: Node, scope: Scope, open_names: set[str]) -> Node:
    """`tree` with the value put in for everything that does not depend on `open_names`."""
    if tree.kind != "keyword" and not tree.names() & open_names:
        try:
            return Node("const", _as_json(evaluate(tree, scope)))
        except LimitError:
            raise
        except ExpressionError:
            # The branch of an `if` that this draw does not take. It stays without a value.
            return Node("name", "")
    inner = open_names | set(tree.value) if tree.kind == "each" else open_names
    return Node(tree.kind, tree.value, tuple(_fold(arg, scope, inner) for arg in tree.args))


def _as_json(value: Value) -> Any:
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    if isinstance(value, dict):
        return {name: _as_json(item) for name, item in value.items()}
    if isinstance(value, Words):
        return value.en
    if isinstance(value, float):
        return float(value)
    return value if isinstance(value, int | str) else None


def _substituted(tree: Node, names: dict[str, Node]) -> Node:
    if tree.kind == "name":
        return names.get(tree.value, tree)
    return Node(tree.kind, tree.value, tuple(_substituted(arg, names) for arg in tree.args))


def _method(question: Question, tree: Node, earlier: set[str]) -> tuple[Node, int]:
    """What an answer computes, behind names and rounding, and the factor it is multiplied by."""
    factor, hundred = 1, Node("const", 100)
    given = {name: value for name, value in question.given.items() if name not in earlier}
    while True:
        if tree.kind == "name" and isinstance(source := given.pop(tree.value, None), str):
            tree = parse(source)
        elif tree.kind == "operator" and tree.value == "*" and hundred in tree.args:
            tree, factor = tree.args[tree.args[0] == hundred], factor * 100
        elif tree.kind == "call" and tree.value in ("round", "fixed"):
            tree = lookup(tree.value).bind(tree)["x"]
        else:
            return tree, factor


def _typical(question: Question, answer: Node, scope: Scope, earlier: set[str]) -> Iterator[Miss]:
    call, factor = _method(question, answer, earlier)
    if call.kind != "call" or not mistakes_of(call.value):
        return
    if any(node.kind == "call" and lookup(node.value).random for node in call.walk()):
        return
    function = lookup(call.value)
    defaults = {
        name: p.default
        for name, p in function.signature.parameters.items()
        if p.default is not p.empty
    }
    values = defaults | arguments(call, scope) | {"answer": evaluate(call, scope)}
    inner = Scope(DEFAULTS | values, scope.budget)
    written = (
        {name: Node("const", value) for name, value in defaults.items()}
        | function.bind(call)
        | {"answer": call}
    )
    for method in mistakes_of(call.value):
        try:
            if not applies(method, inner):
                continue
            wrong = answer_tree(method.answer)
            value = _plain(factor * evaluate(wrong, inner))
        except LimitError:
            # Mistakes that the author did not ask for must not cost the draw.
            return
        except ExpressionError:
            # It does not fit this form of the call, such as F1 of a matrix or of two numbers.
            continue
        tree = Node("const", value)
        if call.names() & earlier:
            scaled = Node("operator", "*", (Node("const", factor), _substituted(wrong, written)))
            tree = _fold(scaled, scope, earlier)
        yield Miss(method.id, value, feedback_of(method, inner), tree)


def check_shown_digits(
    question: Question, path: FieldPath, task: Task, scope: Scope, key: NumberKey
) -> None:
    """Refuse a draw whose key cannot be reached from values that a prompt shows rounded."""
    shown = {}
    for text in (*question.prompt.values(), *task.prompt.values()):
        for call in (node for slot in slots(text) for node in parse(slot.source).walk()):
            if call.kind == "call" and call.value in ("round", "fixed"):
                subject = lookup(call.value).bind(call)["x"]
                if subject.kind == "name" and subject.value in question.given:
                    with suppress(ExpressionError):
                        shown[subject.value] = evaluate(call, scope)
    if all(scope.names[name] == value for name, value in shown.items()):
        return
    seen = scope
    try:
        for name, given in question.given.items():
            if name in shown or not draws_at_random(given):
                seen = seen.plus({name: shown[name] if name in shown else value_of(given, seen)})
        if accepts(key, as_number(evaluate(answer_tree(task.answer), seen))):
            return
    except ExpressionError as error:
        if not isinstance(error, Undefined):
            raise DrawError(error.message, (*path, "answer"), error.suggestion) from error
    raise Rejected(
        _("The key depends on digits of {names} that the prompt hides.").format(
            names=", ".join(shown)
        ),
        (*path, "answer"),
        _("Round the value under `given`, so that the key uses what is shown."),
    )
