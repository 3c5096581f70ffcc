"""`formula` in a bank, which `derivation` builds on."""

from functools import partial
from typing import ClassVar, TypeVar

import msgspec

from examfit import graders
from examfit.engine.answers.shared.answer_type import AnswerType, Names, Writer
from examfit.engine.answers.shared.checks import Problems, check_template, check_text
from examfit.engine.answers.shared.errors import DrawError, at, field_path
from examfit.engine.answers.shared.fields import BaseTask, Expression, Text, say
from examfit.engine.answers.shared.typical import named_mistakes
from examfit.engine.expressions.display import Style
from examfit.engine.expressions.functions.library import data
from examfit.engine.expressions.spelling import suggest
from examfit.engine.expressions.templates import fill
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Part
from examfit.graders import notation
from examfit.graders.formula import FormulaKey
from examfit.graders.formula.customs import fitting
from examfit.graders.keys import Key
from examfit.graders.maths import domains
from examfit.i18n import _


class FormulaFields(BaseTask):
    symbols: dict[str, str] = {}
    """Name to its domain, such as real, probability, vector(n) or matrix(n,p)."""
    where: dict[str, Expression] = {}
    name: Text | None = None
    """What feedback calls the formula."""


_T = TypeVar("_T", bound=FormulaFields)


class FormulaType(AnswerType[_T]):
    key: ClassVar[type[Key]] = FormulaKey
    fields = FormulaFields
    takes = ("answer", "mistakes")
    needs: ClassVar[tuple[str, ...]] = ("answer",)
    answer_holds = "maths"

    def printed_texts(self, task: _T) -> list[str]:
        return [f"{name} = {meaning}" for name, meaning in task.where.items()]

    def problems(self, path: FieldPath, task: _T, names: Names) -> Problems:
        yield from check_text((*path, "name"), task.name, names.given)
        for name, domain in task.symbols.items():
            if not domains.declared(name, domain):
                message = _("`{name}` cannot be `{value}`.").format(name=name, value=domain)
                yield Problem(
                    (*path, "symbols", name),
                    message,
                    suggest(domain, domains.EXAMPLES),
                )
        for name, definition in task.where.items():
            yield from check_template((*path, "where", name), definition, names.given)

    def write(self, path: FieldPath, task: _T, writer: Writer, prompt: str) -> Part:
        scope, lang, formula = writer.solved, writer.lang, partial(filled_in, path, writer)
        answer = formula(task.key, "answer")
        where = {name: formula(text, "where", name) for name, text in task.where.items()}
        mistakes = named_mistakes(
            path, task, scope, lang, lambda terms: (formula(say(terms, "en")[0], "mistakes"),)
        )
        key = self.completed(FormulaKey(answer, task.symbols, where, mistakes), path, task, writer)
        try:
            prepared = graders.prepare(key)
            customs = fitting(notation.setting(prepared).vocabulary, data("notation"), prompt)
            return Part(msgspec.structs.replace(prepared, customs=customs), prompt=prompt)
        except graders.KeyFault as fault:
            raise DrawError(fault.message, (*path, *field_path(task, fault.field))) from fault

    def completed(
        self, key: FormulaKey, path: FieldPath, task: _T, writer: Writer
    ) -> notation.Written:
        """The key with what formulas and derivations do not share."""
        with at(*path, "name"):
            written = say(task.name, writer.lang) if task.name else ""
            name = fill(written, writer.solved, Style(writer.lang))
        return msgspec.structs.replace(key, name=name)


def filled_in(path: FieldPath, writer: Writer, formula: str, *field: str | int) -> str:
    with at(*path, *field):
        return fill(formula, writer.solved, Style(writer.lang, "formula"))
