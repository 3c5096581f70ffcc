"""The keys that are written out: cards, terms, formulas and derivations."""

from collections.abc import Callable

from examfit import graders
from examfit.engine.banks.document import FieldPath
from examfit.engine.banks.drawing.errors import DrawError, at
from examfit.engine.banks.drawing.numbers import applies, feedback_of
from examfit.engine.banks.model import Question, Task, say
from examfit.engine.banks.terms import glossary_rivals, near
from examfit.engine.expressions.display import Style
from examfit.engine.expressions.evaluation import Scope
from examfit.engine.expressions.templates import fill
from examfit.graders.keys import DerivationKey, FormulaKey, Key, Mistake, TextKey
from examfit.i18n import Lang


def _terms(terms: dict[Lang, tuple[str, ...]], scope: Scope, lang: Lang) -> tuple[str, ...]:
    """In both languages, since students know many terms in English, with those of `lang` first."""
    languages = sorted(terms, key=lambda other: other != lang)
    return tuple(
        dict.fromkeys(
            fill(term, scope, Style(other))
            for each in languages
            for other in (lang, each)
            for term in terms[each]
        )
    )


def _mistakes(
    path: FieldPath,
    task: Task,
    scope: Scope,
    lang: Lang,
    answers: Callable[[dict[Lang, tuple[str, ...]]], tuple[str, ...]],
) -> tuple[Mistake, ...]:
    mistakes: list[Mistake] = []
    for i, method in enumerate(task.mistakes):
        with at(*path, "mistakes", i):
            if applies(method, scope):
                feedback = feedback_of(method, scope).say(lang)
                mistakes += (
                    Mistake(method.id, answer, feedback) for answer in answers(method.answer)
                )
    return tuple(mistakes)


def text_key(question: Question, path: FieldPath, task: Task, scope: Scope, lang: Lang) -> TextKey:
    with at(*path, "answer"):
        accepted = _terms(task.answer or {}, scope, lang)
    rivals = tuple(dict.fromkeys(near(accepted, question.rivals) + glossary_rivals(accepted)))
    mistakes = _mistakes(path, task, scope, lang, lambda terms: _terms(terms, scope, lang))
    return TextKey(accepted, rivals, tuple(m for m in mistakes if m.answer not in accepted))


def formula_key(path: FieldPath, task: Task, scope: Scope, lang: Lang) -> Key:
    def formula(text: str, *field: str | int) -> str:
        with at(*path, *field):
            return fill(text, scope, Style(lang, "formula"))

    answer = formula(task.key, "answer")
    where = {name: formula(text, "where", name) for name, text in task.where.items()}
    mistakes = _mistakes(
        path, task, scope, lang, lambda terms: (formula(say(terms, "en")[0], "mistakes"),)
    )
    key: Key
    if task.type == "formula":
        with at(*path, "name"):
            name = fill(say(task.name, lang), scope, Style(lang)) if task.name else ""
        key = FormulaKey(answer, task.symbols, where, mistakes, name)
    else:
        steps = tuple(formula(step, "steps", i) for i, step in enumerate(task.steps))
        start = formula(task.start or "", "start")
        key = DerivationKey(answer, task.symbols, start, steps, where, task.solve_for, mistakes)
    try:
        return graders.prepare(key)
    except graders.KeyFault as fault:
        raise DrawError(fault.message, (*path, *field_path(task, fault.field))) from fault


def field_path(task: Task, field: str) -> FieldPath:
    """The path within a task of a `KeyFault`'s field."""
    name, _dot, step = field.partition(".")
    ids = [method.id for method in task.mistakes]
    if name == "mistakes" and step in ids:
        return name, ids.index(step)
    if name == "steps" and step.isdigit():
        return name, int(step)
    return (name, step) if step else (name,)
