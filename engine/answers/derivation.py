"""`derivation` in a bank: a formula, with a start and the steps that lead to it."""

from typing import Annotated

from pydantic import Field

from examfit.engine.answers.formula import FormulaFields, FormulaType, filled_in
from examfit.engine.answers.shared.answer_type import Names, Writer
from examfit.engine.answers.shared.checks import Problems, check_template
from examfit.engine.answers.shared.fields import MAX_OPTIONS, Expression, Expressions
from examfit.engine.model.problems import FieldPath
from examfit.graders.derivation import DerivationKey
from examfit.graders.formula import FormulaKey


class DerivationFields(FormulaFields):
    start: Expression | None = None
    steps: Annotated[Expressions, Field(max_length=MAX_OPTIONS)] = ()
    solve_for: str | None = None


class DerivationType(FormulaType[DerivationFields]):
    key = DerivationKey
    fields = DerivationFields
    needs = ("answer", "start")

    def printed_texts(self, task: DerivationFields) -> list[str]:
        return [*super().printed_texts(task), f"= {task.start}"]

    def problems(self, path: FieldPath, task: DerivationFields, names: Names) -> Problems:
        yield from super().problems(path, task, names)
        yield from check_template((*path, "start"), task.start or "", names.given)
        for i, step in enumerate(task.steps):
            yield from check_template((*path, "steps", i), step, names.given)

    def completed(
        self, key: FormulaKey, path: FieldPath, task: DerivationFields, writer: Writer
    ) -> DerivationKey:
        steps = tuple(filled_in(path, writer, s, "steps", i) for i, s in enumerate(task.steps))
        start = filled_in(path, writer, task.start or "", "start")
        return DerivationKey(
            key.answer, key.symbols, start, steps, key.where, task.solve_for, key.mistakes
        )
