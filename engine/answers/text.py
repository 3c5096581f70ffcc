"""`text` in a bank: the accepted terms, and those that must never pass for them."""

from functools import partial

from examfit.engine.answers.shared.answer_type import AnswerType, Writer
from examfit.engine.answers.shared.errors import at
from examfit.engine.answers.shared.fields import BaseTask
from examfit.engine.answers.shared.terms import glossary_rivals, near
from examfit.engine.answers.shared.typical import named_mistakes
from examfit.engine.expressions.display import Style
from examfit.engine.expressions.evaluation import Scope
from examfit.engine.expressions.templates import fill
from examfit.engine.model.problems import FieldPath
from examfit.engine.model.variant import Part
from examfit.graders.text import TextKey
from examfit.i18n import Lang


class TextType(AnswerType[BaseTask]):
    key = TextKey
    takes = ("answer", "mistakes")
    needs = ("answer",)
    answer_holds = "terms"

    def write(self, path: FieldPath, task: BaseTask, writer: Writer, prompt: str) -> Part:
        terms = partial(_terms, scope=writer.solved, lang=writer.lang)
        with at(*path, "answer"):
            accepted = terms(task.answer or {})
        rivals = tuple(dict.fromkeys(near(accepted, writer.rivals) + glossary_rivals(accepted)))
        mistakes = named_mistakes(path, task, writer.solved, writer.lang, terms)
        key = TextKey(accepted, rivals, tuple(m for m in mistakes if m.answer not in accepted))
        return Part(key, prompt=prompt)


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
