"""`number` in a bank: an expression, how closely to meet it, and its wrong methods."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import AfterValidator, Field, model_validator

from examfit.engine.answers.carry import CarriedMistake, Carry, cell_values, shaped_like
from examfit.engine.answers.number_grid import as_source, labels, shape
from examfit.engine.answers.number_methods import (
    Miss,
    accepts_all,
    answer_tree,
    check_shown_digits,
    fold,
    number_source,
    typical_misses,
)
from examfit.engine.answers.shared.answer_type import (
    AnswerType,
    Drawn,
    Names,
    Trial,
    Writer,
    Written,
)
from examfit.engine.answers.shared.checks import Problems, check_expression, check_text
from examfit.engine.answers.shared.errors import DrawError, at
from examfit.engine.answers.shared.fields import BaseTask, Expression, Text, Texts, say
from examfit.engine.answers.shared.typical import applies, feedback_of
from examfit.engine.expressions.evaluation import evaluate
from examfit.engine.expressions.tree import ExpressionError, Node, Undefined
from examfit.engine.expressions.values import Value
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Part
from examfit.graders.base import Mistake
from examfit.graders.number import GridKey, GridMistake, NumberKey
from examfit.graders.number.precision import NOISE, accepts, by_default, within
from examfit.i18n import Lang, _


def _tolerance(value: str) -> str:
    tidy = "".join(value.replace(",", ".").lstrip("±").split())
    if not re.fullmatch(r"(\d{1,15}(\.\d*)?|\.\d+)([eE][-+]?\d{1,2})?%?", tidy):
        raise ValueError(
            _("`{value}` is not a tolerance.").format(value=value),
            _("Write a distance such as 0.1, or a share such as 5%."),
        )
    return tidy


class NumberFields(BaseTask):
    decimals: Annotated[int, Field(ge=0, le=12)] | None = None
    """2, or as many as a finer `tolerance` needs."""
    tolerance: Annotated[Expression, AfterValidator(_tolerance)] | None = None
    """Absolute (0.1) or relative (5%)."""
    unit: Text | None = None
    rows: Texts = ()
    """Labels, where the answer is a list or a list of lists."""
    columns: Texts = ()

    @model_validator(mode="before")
    @classmethod
    def _lists_as_expressions(cls, data: Any) -> Any:
        if not isinstance(data, dict) or data.get("type") != NumberKey(0).type:
            return data

        def joined(fields: Any) -> Any:
            has_list = isinstance(fields, dict) and isinstance(fields.get("answer"), list)
            return {**fields, "answer": as_source(fields["answer"])} if has_list else fields

        if isinstance(mistakes := data.get("mistakes"), list):
            data = {**data, "mistakes": [joined(mistake) for mistake in mistakes]}
        return joined(data)


class NumberType(AnswerType[NumberFields]):
    key = NumberKey
    fields = NumberFields
    takes = ("answer", "mistakes")
    needs = ("answer",)
    answer_holds = "maths"

    def problems(self, path: FieldPath, task: NumberFields, names: Names) -> Problems:
        for place, text in [(("unit",), task.unit), *self.written_texts(task)]:
            yield from check_text((*path, *place), text, names.given)

    def answer_problems(
        self, path: FieldPath, answer: dict[Lang, tuple[str, ...]], names: set[str]
    ) -> Problems:
        return check_expression(path, number_source(say(answer, "en")[0]), names)

    def draw(self, task: NumberFields, trial: Trial) -> Drawn:
        scope, earlier, tree = trial.scope, trial.earlier, answer_tree(task.answer)
        with at(*trial.path, "answer"):
            value = evaluate(tree, scope)
            size = shape(value, upright=len(task.rows) > 1) if isinstance(value, list) else None
            cells = [_key(task, each) for each in cell_values(value)]
            value = shaped_like(value, [cell.value for cell in cells])
            folded = fold(tree, scope, earlier) if tree.names() & earlier else None
        if not size and (task.rows or task.columns):
            message = _("Only an answer that is a list has `rows` and `columns`.")
            raise DrawError(message, (*trial.path, "answer"), _("Remove them, or give a list."))
        found = _misses(task, trial, tree, value)
        misses = [miss for miss in found if not accepts_all(cells, miss.values)]
        check_shown_digits(task, trial, cells)

        def write(writer: Writer, prompt: str) -> Part:
            carried = [CarriedMistake(m.id, m.tree, m.feedback.say(writer.lang)) for m in misses]
            carry = Carry(folded, carried).stored() if folded else None
            key = _finished(task, trial.path, writer, cells, size, misses)
            if isinstance(key, GridKey):
                key = replace(key, nested=isinstance(value[0], list))
            return Part(key, prompt=prompt, carry=carry)

        return Drawn(write, value, collisions=len(found) - len(misses))

    def written_texts(self, task: NumberFields) -> Written:
        for name, texts in (("rows", task.rows), ("columns", task.columns)):
            yield from (((name, i), text) for i, text in enumerate(texts))

    def shown_texts(
        self, task: NumberFields, key: NumberKey | GridKey
    ) -> Iterator[tuple[str, str]]:
        if isinstance(key, GridKey):
            yield from (("rows", text) for text in key.rows)
            yield from (("columns", text) for text in key.columns)

    def doubts(self, path: FieldPath, key: NumberKey | GridKey) -> set[Problem] | None:
        cells = key.cells if isinstance(key, GridKey) else (key,)
        largest = max(cells, key=lambda cell: abs(cell.value))
        if abs(largest.value) <= NOISE:
            return None
        if largest.small:
            message = _("The key is too small for two decimals, so only its first digit counts.")
        elif accepts(largest, 0):
            message = _("The key is so small that 0 counts as right in every draw.")
        else:
            return set()
        advice = _("Ask for more `decimals`, or give a relative `tolerance` such as 1%.")
        return {Problem((*path, "answer"), message, advice)}


def _finished(
    task: NumberFields,
    path: FieldPath,
    writer: Writer,
    cells: list[NumberKey],
    size: tuple[int, int] | None,
    misses: list[Miss],
) -> NumberKey | GridKey:
    """The key in the writer's language."""
    unit, lang = writer.text((*path, "unit"), task.unit, writer.given), writer.lang
    if size is None:
        mistakes = tuple(Mistake(m.id, m.values[0], m.feedback.say(lang)) for m in misses)
        return replace(cells[0], unit=unit, mistakes=mistakes)

    def named(name: str, texts: tuple[Text, ...], count: int) -> tuple[str, ...]:
        written = [writer.text((*path, name, i), t, writer.given) for i, t in enumerate(texts)]
        return labels((*path, name), written, count)

    return GridKey(
        tuple(replace(cell, unit=unit) for cell in cells),
        named("rows", task.rows, size[0]),
        named("columns", task.columns, size[1]),
        tuple(GridMistake(m.id, m.values, m.feedback.say(lang)) for m in misses),
    )


def _key(task: NumberFields, value: float) -> NumberKey:
    if task.tolerance is None:
        return by_default(value) if task.decimals is None else NumberKey(value, task.decimals)
    relative = task.tolerance.endswith("%")
    tolerance = float(task.tolerance.rstrip("%")) / (100 if relative else 1)
    if task.decimals is None:
        return within(value, tolerance, relative=relative)
    return NumberKey(value, task.decimals, tolerance, relative)


def _misses(task: NumberFields, trial: Trial, tree: Node, right: Value) -> list[Miss]:
    """The author's wrong methods, and then the built-in ones."""
    scope, earlier, misses = trial.scope, trial.earlier, []
    explained = scope.plus({"answer": right, task.id: right} | dict(scope.names))
    for i, method in enumerate(task.mistakes):
        # A wrong method may well divide by zero in some draws, where nobody can follow it.
        with at(*trial.path, "mistakes", i, "answer"), suppress(Undefined):
            if applies(method, scope):
                wrong = answer_tree(method.answer)
                values = cell_values(evaluate(wrong, scope))
                if len(values) != len(cell_values(right)):
                    raise ExpressionError(_("A mistake needs as many numbers as the answer."))
                feedback = feedback_of(method, explained)
                misses.append(Miss(method.id, values, feedback, fold(wrong, scope, earlier)))
    if isinstance(right, list):
        return misses
    own = {method.id for method in task.mistakes}
    with at(*trial.path, "answer"):
        typical = typical_misses(trial.given, tree, scope, earlier)
        return misses + [miss for miss in typical if miss.id not in own]
