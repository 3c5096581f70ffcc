"""The faults of a question that show without drawing it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from examfit.engine.banks.document import FieldPath, Problem
from examfit.engine.banks.givens import leaves
from examfit.engine.banks.model import Choice, Subquestion, Task, WrittenQuestion, say
from examfit.engine.banks.typical import feedback_by_id
from examfit.engine.expressions.evaluation import unknown_name
from examfit.engine.expressions.functions.registry import lookup, misplaced_draw
from examfit.engine.expressions.spelling import suggest
from examfit.engine.expressions.syntax import CONSTANTS, DEFAULTS, parse
from examfit.engine.expressions.templates import cloze, slots
from examfit.engine.expressions.tree import ExpressionError
from examfit.i18n import LANGUAGES, _

Problems = Iterator[Problem]

EACH = re.compile(r"\s*([^\W\d]\w*)\s+in\s+(.+)", re.DOTALL)
_DOMAIN = re.compile(r"real|positive|integer|vector\(\s*\w+\s*\)")
_CURLY = re.compile("[“”„‘’‚]")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
# `normal(170, 8,5)` reads well, but as three numbers where its author meant two.
_MIXED_COMMAS = re.compile(r"(?<![\w.])(?:\d+,\d+, +-?[\d.]+|[\d.]+, +-?\d+,\d+(?![\d.]))")
_FORMULA = {"answer", "mistakes", "symbols", "where", "name"}
# The fields that each type needs, and all that it may have.
_FIELDS: dict[str | None, tuple[tuple[str, ...], set[str]]] = {
    None: ((), set()),
    "card": ((), {"answer"}),
    "choice": (("choices",), {"choices", "multiple", "shuffle"}),
    "text": (("answer",), {"answer", "mistakes"}),
    "match": ((), {"pairs", "spare", "order", "shuffle"}),
    "number": (("answer",), {"answer", "mistakes", "decimals", "tolerance", "unit"}),
    "formula": (("answer",), _FORMULA),
    "derivation": (("answer", "start"), _FORMULA | {"start", "steps", "solve_for"}),
}
_TYPED = set().union(*(allowed for _needed, allowed in _FIELDS.values()))


def question_problems(question: WrittenQuestion) -> Problems:
    names = set(DEFAULTS)
    for name, value in question.given.items():
        if (
            not name.isidentifier()
            or name in CONSTANTS
            or name in ("if", "in", "or", "and", "not", "for", "else")
        ):
            message = _("`{name}` cannot be the name of a value.").format(name=name)
            yield Problem(
                ("given", name), message, _("Use letters, digits and `_`, such as `y_hat`.")
            )
        for path, leaf in leaves(value, ("given", name)):
            if isinstance(leaf, str):
                yield from _expression(path, leaf, names, may_draw=True)
            elif all(isinstance(text, str) for text in leaf.values()):
                yield from _text(path, leaf, names)
            else:
                yield Problem(
                    path,
                    _("`de` and `en` must each hold one text."),
                    _("Write a list of {de, en} texts."),
                )
        names.add(name)
    for i, condition in enumerate(question.require):
        yield from _expression(("require", i), condition, names)
    yield from _text(("hint",), question.hint, names)
    if not question.parts:
        yield from _task((), question, names, names)
        return
    yield from _text(("prompt",), question.prompt, names)
    for name in sorted(question.model_fields_set & (_TYPED | {"type"})):
        message = _("A question with `parts` has no `{name}` of its own.").format(name=name)
        yield Problem((name,), message, _("Move it into a part."))
    solved = set(names)
    for i, part in enumerate(question.parts):
        if any(part.id == other.id for other in question.parts[:i]):
            message = _("Two parts have the id `{id}`.").format(id=part.id)
            yield Problem(("parts", i, "id"), message, _("Remove or rename one of them."))
        yield from _task(("parts", i), part, names, solved)
        if part.type in ("number", None):
            solved.add(part.id)
    yield from _text(("explanation",), question.explanation, solved)


def _expression(path: FieldPath, source: str, names: set[str], may_draw: bool = False) -> Problems:
    try:
        tree = parse(source)
    except ExpressionError as error:
        yield Problem(path, error.message, _habit(source) or error.suggestion, offset=-1)
        return
    if commas := _MIXED_COMMAS.search(_QUOTED.sub("''", source)):
        message = _("The commas in `{numbers}` may separate values or mark decimals.")
        advice = _("Write decimals with a point, and a space after each comma.")
        yield Problem(path, message.format(numbers=commas[0]), advice, offset=-1)
        return
    errors = [_unknown(name, names) for name in sorted(tree.names() - names)]
    if errors and may_draw and tree.kind == "name" and not suggest(source, names, " ").strip():
        errors = [ExpressionError(errors[0].message, _("If it is a text, put it in quotes."))]
    for call in (node for node in tree.walk() if node.kind == "call"):
        try:
            function = lookup(call.value)
            function.bind(call)
            if function.random and not may_draw:
                raise misplaced_draw(function.name)
        except ExpressionError as error:
            errors.append(error)
    yield from (Problem(path, error.message, error.suggestion, offset=-1) for error in errors)


def _habit(source: str) -> str:
    """Advice on what word processors and spreadsheets leave in an expression."""
    if _CURLY.search(source):
        return _("Use straight quotes, as in 'normal'.")
    if "–" in source:
        return _("Write a minus as `-`, not as a dash.")
    if source.startswith("="):
        return _("Leave out the `=` at the start.")
    return _("Write a share such as 5% as 0.05.") if source.endswith("%") else ""


def _unknown(name: str, names: set[str]) -> ExpressionError:
    # A single letter is hardly a misspelt `e`.
    known = names - set(DEFAULTS) if len(name) == 1 else names
    error = unknown_name(name, known)
    if name.endswith(("²", "³")):
        return ExpressionError(error.message, _("Write powers with `^`, as in `x^2`."))
    if not known:
        return ExpressionError(error.message, _("Give it a value, indented below `given:`."))
    return error


def _template(path: FieldPath, text: str, names: set[str]) -> Problems:
    try:
        found = slots(text)
    except ExpressionError as error:
        yield Problem(path, error.message, error.suggestion, offset=-1)
        return
    for slot in found:
        for problem in _expression(path, slot.source, names):
            yield problem._replace(offset=text.count("\n", 0, slot.start))


def _text(path: FieldPath, text: dict[Any, Any] | None, names: set[str]) -> Problems:
    for lang, wording in (text or {}).items():
        for each in (wording,) if isinstance(wording, str) else wording:
            if "{{" in each:
                yield from _template((*path, lang), each, names)


def _task(path: FieldPath, task: Task, given: set[str], solved: set[str]) -> Problems:
    """`solved` also has the earlier parts, which a prompt may not show."""
    yield from _fields(path, task)
    for field in ("prompt", "unit", "name"):
        yield from _text((*path, field), getattr(task, field), given)
    after = solved
    if task.type in ("number", None):
        after = solved | {"answer"} | ({task.id} if isinstance(task, Subquestion) else set())
    yield from _text((*path, "explanation"), task.explanation, after)
    yield from _answer((*path, "answer"), task, task.answer, solved)
    for i, mistake in enumerate(task.mistakes):
        place = (*path, "mistakes", i)
        yield from _answer((*place, "answer"), task, mistake.answer, solved)
        yield from _text((*place, "feedback"), mistake.feedback, after)
        if mistake.when:
            yield from _expression((*place, "when"), mistake.when, solved)
        if not mistake.feedback and mistake.id not in feedback_by_id():
            message = _("The mistake `{id}` is not built in, so it needs `feedback`.")
            yield Problem(
                place,
                message.format(id=mistake.id),
                suggest(mistake.id, feedback_by_id(), _("Say what went wrong and how to fix it.")),
            )
    if task.choices:
        yield from _choices((*path, "choices"), task, solved)
    if task.type == "match":
        yield from _match(path, task, given)
    if task.type in ("formula", "derivation"):
        yield from _formula(path, task, given)
    if task.type == "card" and not task.answer and not all(map(cloze, task.prompt.values())):
        yield Problem(
            (*path, "answer"),
            _("A card needs an `answer`, or [[gaps]] in its prompt."),
            _("Add a line `{name}: …`.").format(name="answer"),
        )


def _fields(path: FieldPath, task: Task) -> Problems:
    if task.type is None:
        yield Problem(
            (*path, "type"),
            _("`{name}` is missing.").format(name="type"),
            suggest("", [str(name) for name in _FIELDS if name]),
        )
        return
    needed, allowed = _FIELDS[task.type]
    for name in needed:
        if not getattr(task, name):
            yield Problem(
                (*path, name),
                _("`{name}` is missing.").format(name=name),
                _("Add a line `{name}: …`.").format(name=name),
            )
    for name in sorted(task.model_fields_set & (_TYPED - allowed)):
        message = _("`{name}` does not belong to the type `{type}`.")
        yield Problem(
            (*path, name),
            message.format(name=name, type=task.type),
            _("Remove it, or change the type."),
        )


def _answer(
    path: FieldPath, task: Task, answer: dict[Any, tuple[str, ...]] | None, names: set[str]
) -> Problems:
    if not answer or task.type is None:
        return
    computed = task.type in ("number", "formula", "derivation")
    if task.type != "text" and any(len(terms) > 1 for terms in answer.values()):
        yield Problem(
            path,
            _("Only the type `text` takes a list of answers."),
            _("Put a text that starts with `[` in single quotes."),
        )
    elif computed and len(set(answer.values())) > 1:
        yield Problem(path, _("This key must be the same in both languages."), _("Write it once."))
    elif task.type == "number":
        yield from _expression(path, number_source(say(answer, "en")[0]), names)
    else:
        yield from _text(path, answer, names)


def number_source(answer: str) -> str:
    """A number key is an expression as it stands, but `{{ }}` around it does no harm."""
    return answer.replace("{{", "(").replace("}}", ")") if "{{" in answer else answer


def _repeats(path: FieldPath, texts: Iterable[dict[Any, str] | None]) -> Problems:
    seen: set[tuple[str, str]] = set()
    for i, text in enumerate(texts):
        wordings = {(lang, " ".join(say(text, lang).split())) for lang in LANGUAGES if text}
        if twice := wordings & seen:
            message = _("`{text}` stands twice in this list.").format(text=min(twice)[1][:40])
            yield Problem((*path, i), message, _("Remove or reword one of them."))
        seen |= wordings


def _choices(path: FieldPath, task: Task, names: set[str]) -> Problems:
    for i, choice in enumerate(task.choices):
        yield from _choice((*path, i), choice, names)
    yield from _repeats(path, (None if choice.each else choice.text for choice in task.choices))
    marks = [choice.correct for choice in task.choices]
    if not any(marks):
        yield Problem(path, _("No option is correct."), _("Mark one with `correct: true`."))
    elif task.multiple is False and marks.count(True) > 1:
        yield Problem(
            path,
            _("Several options are correct, but `multiple` is false."),
            _("Remove `multiple`, or mark only one."),
        )
    if len(marks) == 1 and not task.choices[0].each:
        yield Problem(path, _("A choice needs at least two options."), _("Add a wrong one."))


def _choice(path: FieldPath, choice: Choice, names: set[str]) -> Problems:
    if choice.each:
        if not (loop := EACH.fullmatch(choice.each)):
            yield Problem(
                (*path, "each"), _("`each` cannot be read."), _("Write it as `each: row in rows`.")
            )
            return
        yield from _expression((*path, "each"), loop[2], names)
        names = names | {loop[1]}
    yield from _text((*path, "text"), choice.text, names)
    yield from _text((*path, "feedback"), choice.feedback, names)
    if isinstance(choice.correct, str):
        yield from _expression((*path, "correct"), choice.correct, names)


def _match(path: FieldPath, task: Task, names: set[str]) -> Problems:
    if bool(task.pairs) == bool(task.order) or len(task.pairs or task.order) < 2:
        yield Problem(
            (*path, "pairs"),
            _("A match needs either `pairs` or `order`, with at least two entries."),
            _("Write each pair as `- [item, option]`."),
        )
    for i, pair in enumerate(task.pairs):
        yield from _text((*path, "pairs", i, "left"), pair.left, names)
        yield from _text((*path, "pairs", i, "right"), pair.right, names)
    yield from _repeats((*path, "pairs"), (pair.left for pair in task.pairs))
    for field in ("order", "spare"):
        for i, text in enumerate(getattr(task, field)):
            yield from _text((*path, field, i), text, names)
        yield from _repeats((*path, field), getattr(task, field))


def _formula(path: FieldPath, task: Task, names: set[str]) -> Problems:
    for name, domain in task.symbols.items():
        if not _DOMAIN.fullmatch(domain):
            message = _("`{name}` cannot be `{value}`.").format(name=name, value=domain)
            yield Problem(
                (*path, "symbols", name),
                message,
                suggest(domain, ("real", "positive", "integer", "vector(n)")),
            )
    yield from _template((*path, "start"), task.start or "", names)
    for name, definition in task.where.items():
        yield from _template((*path, "where", name), definition, names)
    for i, step in enumerate(task.steps):
        yield from _template((*path, "steps", i), step, names)
