"""`number` in a bank: an expression, how closely to meet it, and its wrong methods."""

import re
from contextlib import suppress
from typing import Annotated

import msgspec
from pydantic import AfterValidator, Field

from examfit.engine.answers.carry import CarriedMistake, Carry
from examfit.engine.answers.number_methods import (
    Miss,
    answer_tree,
    check_shown_digits,
    fold,
    key_value,
    number_source,
    typical_misses,
)
from examfit.engine.answers.shared.answer_type import (
    AnswerType,
    Drawn,
    Names,
    Trial,
    Writer,
)
from examfit.engine.answers.shared.checks import Problems, check_expression, check_text
from examfit.engine.answers.shared.errors import at
from examfit.engine.answers.shared.fields import BaseTask, Expression, Text, say
from examfit.engine.answers.shared.typical import applies, feedback_of
from examfit.engine.expressions.evaluation import evaluate
from examfit.engine.expressions.tree import Node, Undefined
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Part
from examfit.graders.base import Mistake
from examfit.graders.number import NumberKey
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


class NumberType(AnswerType[NumberFields]):
    key = NumberKey
    fields = NumberFields
    takes = ("answer", "mistakes")
    needs = ("answer",)
    answer_holds = "maths"

    def problems(self, path: FieldPath, task: NumberFields, names: Names) -> Problems:
        return check_text((*path, "unit"), task.unit, names.given)

    def answer_problems(
        self, path: FieldPath, answer: dict[Lang, tuple[str, ...]], names: set[str]
    ) -> Problems:
        return check_expression(path, number_source(say(answer, "en")[0]), names)

    def draw(self, task: NumberFields, trial: Trial) -> Drawn:
        scope, earlier, tree = trial.scope, trial.earlier, answer_tree(task.answer)
        with at(*trial.path, "answer"):
            key = _key(task, key_value(evaluate(tree, scope)))
            folded = fold(tree, scope, earlier) if tree.names() & earlier else None
        found = _misses(task, trial, tree, key)
        misses = [miss for miss in found if not accepts(key, miss.value)]
        check_shown_digits(task, trial, key)

        def write(writer: Writer, prompt: str) -> Part:
            unit, lang = writer.text((*trial.path, "unit"), task.unit, writer.given), writer.lang
            mistakes = tuple(Mistake(m.id, m.value, m.feedback.say(lang)) for m in misses)
            carried = [CarriedMistake(m.id, m.tree, m.feedback.say(lang)) for m in misses]
            carry = Carry(folded, carried).stored() if folded else None
            finished = msgspec.structs.replace(key, unit=unit, mistakes=mistakes)
            return Part(finished, prompt=prompt, carry=carry)

        return Drawn(write, key.value, collisions=len(found) - len(misses))

    def doubts(self, path: FieldPath, key: NumberKey) -> set[Problem] | None:
        if abs(key.value) <= NOISE:
            return None
        if key.small:
            message = _("The key is too small for two decimals, so only its first digit counts.")
        elif accepts(key, 0):
            message = _("The key is so small that 0 counts as right in every draw.")
        else:
            return set()
        advice = _("Ask for more `decimals`, or give a relative `tolerance` such as 1%.")
        return {Problem((*path, "answer"), message, advice)}


def _key(task: NumberFields, value: float) -> NumberKey:
    if task.tolerance is None:
        return by_default(value) if task.decimals is None else NumberKey(value, task.decimals)
    relative = task.tolerance.endswith("%")
    tolerance = float(task.tolerance.rstrip("%")) / (100 if relative else 1)
    if task.decimals is None:
        return within(value, tolerance, relative=relative)
    return NumberKey(value, task.decimals, tolerance, relative)


def _misses(task: NumberFields, trial: Trial, tree: Node, key: NumberKey) -> list[Miss]:
    """The author's wrong methods, and then the built-in ones."""
    scope, earlier, misses = trial.scope, trial.earlier, []
    explained = scope.plus({"answer": key.value, task.id: key.value} | dict(scope.names))
    for i, method in enumerate(task.mistakes):
        # A wrong method may well divide by zero in some draws, where nobody can follow it.
        with at(*trial.path, "mistakes", i, "answer"), suppress(Undefined):
            if applies(method, scope):
                wrong = answer_tree(method.answer)
                value = key_value(evaluate(wrong, scope))
                feedback = feedback_of(method, explained)
                misses.append(Miss(method.id, value, feedback, fold(wrong, scope, earlier)))
    own = {method.id for method in task.mistakes}
    with at(*trial.path, "answer"):
        typical = typical_misses(trial.given, tree, scope, earlier)
        return misses + [miss for miss in typical if miss.id not in own]
