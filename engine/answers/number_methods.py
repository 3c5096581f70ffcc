"""How a number is worked out: by its author's method, by typical wrong ones, and as shown."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from examfit.engine.answers.carry import cell_values
from examfit.engine.answers.shared.answer_type import Trial
from examfit.engine.answers.shared.errors import DrawError, Rejected
from examfit.engine.answers.shared.fields import BaseTask, say
from examfit.engine.answers.shared.givens import draws_at_random, value_of
from examfit.engine.answers.shared.typical import applies, feedback_of, mistakes_of
from examfit.engine.expressions.evaluation import Scope, arguments, evaluate
from examfit.engine.expressions.functions.registry import as_number, lookup
from examfit.engine.expressions.syntax import DEFAULTS, parse
from examfit.engine.expressions.templates import placeholders
from examfit.engine.expressions.tree import ExpressionError, Node, Undefined
from examfit.engine.expressions.values import LimitError, Value, Words, as_key
from examfit.graders.number import NumberKey
from examfit.graders.number.precision import accepts
from examfit.i18n import _


@dataclass(frozen=True)
class Miss:
    """A wrong method in one draw. `tree` needs no names but those of earlier parts."""

    id: str
    values: tuple[float, ...]  # one, or one for each cell
    feedback: Words
    tree: Node


def number_source(answer: str) -> str:
    """A number key is an expression as it stands, but `{{ }}` around it does no harm."""
    return answer.replace("{{", "(").replace("}}", ")") if "{{" in answer else answer


def answer_tree(answer: Any) -> Node:
    return parse(number_source(say(answer, "en")[0]))


def accepts_all(cells: list[NumberKey], values: tuple[float, ...]) -> bool:
    return len(cells) == len(values) and all(map(accepts, cells, values))


def fold(tree: Node, scope: Scope, open_names: set[str]) -> Node:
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
    return Node(tree.kind, tree.value, tuple(fold(arg, scope, inner) for arg in tree.args))


def _as_json(value: Value) -> Any:
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    if isinstance(value, dict):
        return {name: _as_json(item) for name, item in value.items()}
    if isinstance(value, Words):
        return value.en
    if isinstance(value, float):
        return float(value)
    if isinstance(value, str):
        return str(value)
    return value if isinstance(value, int) else None


def _substituted(tree: Node, names: dict[str, Node]) -> Node:
    if tree.kind == "name":
        return names.get(tree.value, tree)
    return Node(tree.kind, tree.value, tuple(_substituted(arg, names) for arg in tree.args))


def _method(written: Mapping[str, Any], tree: Node, earlier: set[str]) -> tuple[Node, int]:
    """What an answer computes, behind names and rounding, and the factor it is multiplied by."""
    factor, hundred = 1, Node("const", 100)
    given = {name: value for name, value in written.items() if name not in earlier}
    while True:
        if tree.kind == "name" and isinstance(source := given.pop(tree.value, None), str):
            tree = parse(source)
        elif tree.kind == "operator" and tree.value == "*" and hundred in tree.args:
            tree, factor = tree.args[tree.args[0] == hundred], factor * 100
        elif tree.kind == "call" and tree.value in ("round", "fixed"):
            tree = lookup(tree.value).bind(tree)["x"]
        else:
            return tree, factor


def typical_misses(
    given: Mapping[str, Any], answer: Node, scope: Scope, earlier: set[str]
) -> Iterator[Miss]:
    call, factor = _method(given, answer, earlier)
    if call.kind != "call" or not mistakes_of(call.value):
        return
    if any(node.kind == "call" and lookup(node.value).draws(node) for node in call.walk()):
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
            value = as_key(as_number(factor * evaluate(wrong, inner)))
        except LimitError:
            # Mistakes that the author did not ask for must not cost the draw.
            return
        except ExpressionError:
            # It does not fit this form of the call, such as F1 of a matrix or of two numbers.
            continue
        tree = Node("const", value)
        if call.names() & earlier:
            scaled = Node("operator", "*", (Node("const", factor), _substituted(wrong, written)))
            tree = fold(scaled, scope, earlier)
        yield Miss(method.id, (value,), feedback_of(method, inner), tree)


def check_shown_digits(task: BaseTask, trial: Trial, cells: list[NumberKey]) -> None:
    """Refuse a draw whose key cannot be reached from values that a prompt shows rounded."""
    path, scope, shown = trial.path, trial.scope, {}
    for text in (*trial.stem.values(), *task.prompt.values()):
        for call in (node for slot in placeholders(text) for node in parse(slot.source).walk()):
            if call.kind == "call" and call.value in ("round", "fixed"):
                subject = lookup(call.value).bind(call)["x"]
                if subject.kind == "name" and subject.value in trial.given:
                    with suppress(ExpressionError):
                        shown[subject.value] = evaluate(call, scope)
    if all(scope.names[name] == value for name, value in shown.items()):
        return
    seen = scope
    try:
        for name, given in trial.given.items():
            if name in shown or not draws_at_random(given):
                seen = seen.plus({name: shown[name] if name in shown else value_of(given, seen)})
        if accepts_all(cells, cell_values(evaluate(answer_tree(task.answer), seen))):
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
