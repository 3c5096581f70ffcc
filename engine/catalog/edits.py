"""Telling a lightly edited question from a different one under the same id."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from rapidfuzz import fuzz

from examfit.engine.pictures.names import NAME
from examfit.i18n import LANGUAGES, Lang

_ANSWER_FIELDS = ("answer", "choices", "pairs", "order")
_COMMENTARY = ("feedback", "mistake")  # of an option
_LEAST_LIKENESS = 75  # percent


class Gist(NamedTuple):
    """What a question asks and what answers it, as written in one language."""

    prompt: str
    answer: str


def gists(source: str) -> list[Gist]:
    """One for each language, of a question as JSON."""
    question = msgspec.json.decode(NAME.sub("", source))  # a redrawn picture is a light edit
    tasks = [question, *question.get("parts", ())]

    def written(fields: tuple[str, ...], lang: Lang) -> str:
        values = [task.get(field) for task in tasks for field in fields]
        return " ".join(word for text in _texts(values, lang) for word in text.split())

    return [Gist(written(("prompt",), lang), written(_ANSWER_FIELDS, lang)) for lang in LANGUAGES]


def is_light_edit(old: list[Gist], new: list[Gist]) -> bool:
    """Whether, in one language, the prompt or the answer is unchanged and the whole is alike."""
    return any(
        (before.prompt == after.prompt or before.answer == after.answer)
        and fuzz.ratio(" ".join(before), " ".join(after)) >= _LEAST_LIKENESS
        for before, after in zip(old, new, strict=True)
    )


def _texts(value: Any, lang: Lang) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, lang)
    elif isinstance(value, dict) and value.keys() & set(LANGUAGES):
        yield from _texts(value.get(lang) or list(value.values()), lang)
    elif isinstance(value, dict):
        yield from _texts([item for name, item in value.items() if name not in _COMMENTARY], lang)
