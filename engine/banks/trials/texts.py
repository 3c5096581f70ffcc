"""Every text of a question as students would see it, and the field that it comes from."""

from collections.abc import Iterator
from typing import Any

from rapidfuzz import fuzz

from examfit.engine.answers.registry import Task, type_of
from examfit.engine.banks.model import Question
from examfit.engine.model.problems import FieldPath
from examfit.engine.model.variant import Part, Variant

_Written = Iterator[tuple[FieldPath, str]]


class Texts:
    """The texts of a question: at first those that need no draw, then those of its variants."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._written = dict(written_texts(question))
        # The field and the Markdown, to the text as it is written.
        self.found = {
            (path, text): text
            for path, text in self._written.items()
            if "{{" not in text and "[[" not in text
        }
        self._fixed = set(self.found.values())

    def add(self, variant: Variant) -> None:
        shown: list[tuple[FieldPath, str]] = [
            ((name,), getattr(variant, name)) for name in ("prompt", "hint", "explanation")
        ]
        for (path, task), part in zip(self._question.tasks, variant.parts, strict=True):
            shown += (((*path, field), text) for field, text in _of_part(task, part))
        for field, markdown in shown:
            if not markdown or markdown in self._fixed:
                continue
            # Options are shuffled and multiplied, so each is traced by its likeness.
            likeness = {
                path: (path[-1] == variant.lang, fuzz.ratio(text, markdown))
                for path, text in self._written.items()
                if path[: len(field)] == field and text not in self._fixed
            }
            if likeness:
                path = max(likeness, key=likeness.__getitem__)
                self.found[path, markdown] = self._written[path]


def _of_part(task: Task, part: Part) -> Iterator[tuple[str, str]]:
    yield from (("prompt", part.prompt), ("explanation", part.explanation))
    yield from type_of(task).shown_texts(task, part.key)
    own = {method.id for method in task.mistakes if method.feedback}
    yield from (("mistakes", m.feedback) for m in getattr(part.key, "mistakes", ()) if m.id in own)


def written_texts(question: Question) -> _Written:
    for name in ("prompt", "hint", "explanation"):
        yield from _by_language((name,), getattr(question, name))
    for path, task in question.tasks:
        for name in ("prompt", "explanation"):
            yield from _by_language((*path, name), getattr(task, name))
        for field, text in type_of(task).written_texts(task):
            yield from _by_language((*path, *field), text)
        for i, method in enumerate(task.mistakes):
            yield from _by_language((*path, "mistakes", i, "feedback"), method.feedback)


def _by_language(path: FieldPath, text: dict[Any, Any] | None) -> _Written:
    for lang, wording in (text or {}).items():
        yield (*path, lang), wording if isinstance(wording, str) else wording[0]
