"""The faults of a question that show without drawing it."""

from collections.abc import Collection
from typing import Any

from examfit.engine.answers.registry import ANSWER_TYPES, TYPED_FIELDS, Task, type_of
from examfit.engine.answers.shared.answer_type import Names
from examfit.engine.answers.shared.checks import Problems, check_expression, check_text
from examfit.engine.answers.shared.givens import leaves
from examfit.engine.answers.shared.typical import feedback_by_id
from examfit.engine.banks.model import Setup, Subquestion, WrittenQuestion
from examfit.engine.expressions.spelling import suggest
from examfit.engine.expressions.syntax import CONSTANTS, DEFAULTS
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import _


def name_problems(path: FieldPath, name: str) -> Problems:
    if (
        not name.isidentifier()
        or name in CONSTANTS
        or name in ("if", "in", "or", "and", "not", "for", "else")
    ):
        message = _("`{name}` cannot be the name of a value.").format(name=name)
        yield Problem(path, message, _("Use letters, digits and `_`, such as `y_hat`."))


def setup_problems(setup: Setup, tables: Collection[str]) -> Problems:
    """The faults of `given` and `require`."""
    names = {*DEFAULTS, *tables}
    for name, value in setup.given.items():
        yield from name_problems(("given", name), name)
        for path, leaf in leaves(value, ("given", name)):
            if isinstance(leaf, str):
                yield from check_expression(path, leaf, names, may_draw=True)
            elif all(isinstance(text, str) for text in leaf.values()):
                yield from check_text(path, leaf, names)
            else:
                yield Problem(
                    path,
                    _("`de` and `en` must each hold one text."),
                    _("Write a list of {de, en} texts."),
                )
        names.add(name)
    for i, condition in enumerate(setup.require):
        yield from check_expression(("require", i), condition, names)


def question_problems(question: WrittenQuestion, tables: Collection[str]) -> Problems:
    yield from setup_problems(question, tables)
    names = {*DEFAULTS, *tables, *question.given}
    yield from check_text(("hint",), question.hint, names)
    if not question.parts:
        yield from _task((), question, names, names)
        return
    yield from check_text(("prompt",), question.prompt, names)
    for name in sorted(question.model_fields_set & (TYPED_FIELDS | {"type"})):
        message = _("A question with `parts` has no `{name}` of its own.").format(name=name)
        yield Problem((name,), message, _("Move it into a part."))
    solved = set(names)
    for i, part in enumerate(question.parts):
        if any(part.id == other.id for other in question.parts[:i]):
            message = _("Two parts have the id `{id}`.").format(id=part.id)
            yield Problem(("parts", i, "id"), message, _("Remove or rename one of them."))
        yield from _task(("parts", i), part, names, solved)
        if _carries(part):
            solved.add(part.id)
    yield from check_text(("explanation",), question.explanation, solved)


def _carries(task: Task) -> bool:
    """Without a type it may, so that the missing type is not followed by unknown names."""
    return task.type is None or type_of(task).key.carries


def _task(path: FieldPath, task: Task, given: set[str], solved: set[str]) -> Problems:
    """`solved` also has the earlier parts, which a prompt may not show."""
    yield from _fields(path, task)
    yield from check_text((*path, "prompt"), task.prompt, given)
    after = solved
    if _carries(task):
        after = solved | {"answer"} | ({task.id} if isinstance(task, Subquestion) else set())
    yield from check_text((*path, "explanation"), task.explanation, after)
    yield from _answer((*path, "answer"), task, task.answer, solved)
    for i, mistake in enumerate(task.mistakes):
        place = (*path, "mistakes", i)
        yield from _answer((*place, "answer"), task, mistake.answer, solved)
        yield from check_text((*place, "feedback"), mistake.feedback, after)
        if mistake.when:
            yield from check_expression((*place, "when"), mistake.when, solved)
        if not mistake.feedback and mistake.id not in feedback_by_id():
            message = _("The mistake `{id}` is not built in, so it needs `feedback`.")
            yield Problem(
                place,
                message.format(id=mistake.id),
                suggest(mistake.id, feedback_by_id(), _("Say what went wrong and how to fix it.")),
            )
    yield from type_of(task).problems(path, task, Names(given, solved))


def _fields(path: FieldPath, task: Task) -> Problems:
    if task.type is None:
        yield Problem(
            (*path, "type"),
            _("`{name}` is missing.").format(name="type"),
            suggest("", ANSWER_TYPES),
        )
        return
    kind = type_of(task)
    for name in kind.needs:
        if not getattr(task, name):
            yield Problem(
                (*path, name),
                _("`{name}` is missing.").format(name=name),
                _("Add a line `{name}: …`.").format(name=name),
            )
    for name in sorted(task.model_fields_set & (TYPED_FIELDS - kind.allowed)):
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
    kind = type_of(task)
    if kind.answer_holds != "terms" and any(len(terms) > 1 for terms in answer.values()):
        yield Problem(
            path,
            _("Only the type `text` takes a list of answers."),
            _("Put a text that starts with `[` in single quotes."),
        )
    elif kind.answer_holds in ("maths", "python") and len(set(answer.values())) > 1:
        yield Problem(path, _("This key must be the same in both languages."), _("Write it once."))
    else:
        yield from kind.answer_problems(path, answer, names)
