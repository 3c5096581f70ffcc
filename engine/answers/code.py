"""`code` in a bank: a model solution in Python, and the variables that it must leave."""

import ast
import keyword
import re
import warnings
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from examfit.engine.answers.shared.answer_type import AnswerType, Drawn, Names, Trial, Writer
from examfit.engine.answers.shared.checks import Problems
from examfit.engine.answers.shared.fields import MAX_OPTIONS, BaseTask, Ids, say
from examfit.engine.answers.shared.typical import named_mistakes
from examfit.engine.expressions.evaluation import Scope
from examfit.engine.expressions.rows import as_table, is_data
from examfit.engine.expressions.values import Table, Value, Words
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Part
from examfit.graders.code import CodeKey
from examfit.graders.python import listing
from examfit.graders.python.runs import Variable
from examfit.graders.python.values import shape
from examfit.i18n import Lang, _

HIDDEN_DRAWS = 2


class CodeFields(BaseTask):
    compare: Annotated[Ids, Field(max_length=MAX_OPTIONS)] = ()
    """The variables that the code must leave, or attributes such as `model.coef_`."""


class CodeType(AnswerType[CodeFields]):
    key = CodeKey
    fields = CodeFields
    takes = ("answer", "mistakes")
    needs = ("answer", "compare")
    answer_holds = "python"

    def problems(self, path: FieldPath, task: CodeFields, names: Names) -> Problems:
        for name in task.compare:
            if not all(s.isidentifier() and not keyword.iskeyword(s) for s in name.split(".")):
                message = _("`{name}` is not the name of a variable.").format(name=name)
                advice = _("List names, as in `compare: [error, model.coef_]`.")
                yield Problem((*path, "compare"), message, advice)

    def answer_problems(
        self, path: FieldPath, answer: dict[Lang, tuple[str, ...]], names: set[str]
    ) -> Problems:
        advice = _("Write code of several lines below `answer: |`.")
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse(say(answer, "en")[0])
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = _("This is not Python: {cause}.").format(cause=getattr(error, "msg", error))
            yield Problem(path, message, advice, offset=(getattr(error, "lineno", 0) or 1) - 1)

    def draw(self, task: CodeFields, trial: Trial) -> Drawn:
        names = [name for name in trial.given if not name.startswith("_")]
        # A whole table from `data` is handed over only if the model solution names it.
        words = dict.fromkeys(re.findall(r"\w+", task.key))
        names += (w for w in words if w not in trial.given and is_data(trial.scope.names.get(w)))
        scopes = [trial.scope, *(trial.redraw() for _i in range(HIDDEN_DRAWS))]
        draws = tuple(tuple(_variables(names, scope)) for scope in scopes)

        def write(writer: Writer, prompt: str) -> Part:
            mistakes = named_mistakes(
                trial.path, task, writer.solved, writer.lang, lambda code: say(code, "en")
            )
            return Part(CodeKey(task.key, task.compare, draws, mistakes), prompt=prompt)

        return Drawn(write, data=listing.variables(draws[0]))

    def programs(self, task: CodeFields) -> list[str]:
        return [task.key, *(say(method.answer, "en")[0] for method in task.mistakes)]


def _variables(names: list[str], scope: Scope) -> Iterator[Variable]:
    for name in names:
        value = scope.names[name]
        if isinstance(value, Table) or is_data(value):
            value = as_table(value)
            yield Variable(name, "table", _data(value.rows), tuple(map(str, _data(value.header))))
        elif (data := _data(value)) is not None:
            yield Variable(name, "array" if _is_regular(data) else "plain", data)


def _data(value: Value) -> Any:
    """None for what is only for showing. Texts are English, so that one program serves both."""
    if isinstance(value, list):
        return [_data(item) for item in value]
    if isinstance(value, dict):
        return {name: _data(item) for name, item in value.items()}
    if isinstance(value, Words):
        return value.en
    return next((kind(value) for kind in (bool, int, float, str) if isinstance(value, kind)), None)


def _is_regular(data: Any) -> bool:
    """Whether it is a list whose rows, if it has any, are of one shape."""
    if not isinstance(data, list):
        return False
    rows = [item for item in data if isinstance(item, list)]
    return not rows or (len({shape(item) for item in data}) == 1 and all(map(_is_regular, rows)))
