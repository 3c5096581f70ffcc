"""The lessons of a bank file, and those of their faults that show without working them out."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from examfit.engine.answers.shared.checks import Problems, check_text
from examfit.engine.answers.shared.fields import say
from examfit.engine.banks.data.tables import Tables
from examfit.engine.banks.document import line_of
from examfit.engine.banks.givens import Setups
from examfit.engine.banks.model import Bank, LessonSource
from examfit.engine.banks.rules import setup_problems
from examfit.engine.base.cache import key_of
from examfit.engine.expressions.syntax import DEFAULTS
from examfit.engine.expressions.templates import outline
from examfit.engine.model.lesson import LessonEntry
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import LANGUAGES, Lang


def sections(lesson: LessonSource) -> dict[str, dict[Lang, str]]:
    """The fields that hold Markdown, by name."""
    return {name: text for name in ("text", "trap", "exam") if (text := getattr(lesson, name))}


@dataclass(frozen=True)
class LoadedLesson:
    """A lesson, and where it stands in its file."""

    source: LessonSource
    document: Any
    origins: dict[FieldPath, FieldPath]  # of the fields that come from set-ups

    @cached_property
    def entry(self) -> LessonEntry:
        lesson = self.source
        title = {lang: say(lesson.title, lang) for lang in LANGUAGES} if lesson.title else None
        digest = key_of(lesson.model_dump_json())
        return LessonEntry(lesson.course, lesson.topic, lesson.objective, digest, title)

    def texts(self) -> Iterator[tuple[FieldPath, str]]:
        for name, text in sections(self.source).items():
            yield from (((name, lang), wording) for lang, wording in text.items())

    def search_text(self, lang: Lang) -> str:
        return "\n\n".join(outline(say(text, lang)) for text in sections(self.source).values())

    def line(self, path: FieldPath = (), offset: int = -1) -> int:
        if origin := self.origins.get(path[:2]):
            if origin[1] in self.document.get("setups", ()):
                return line_of(self.document, (*origin, *path[2:]), offset)
            path = ("use",)
        written = self.document["lessons"][self.source.objective]
        if not (isinstance(written, dict) and "text" in written):
            path = path[1:]  # the lesson is its text
        return line_of(self.document, ("lessons", self.source.objective, *path), offset)


def load_lessons(
    bank: Bank, document: Any, setups: Setups, tables: Tables, spoilt: Container[FieldPath]
) -> tuple[tuple[LoadedLesson, ...], list[Problem]]:
    """The sound lessons, and the faults of the others. `spoilt` were found faulty before."""
    sound: list[LoadedLesson] = []
    problems: list[Problem] = []
    written = document.get("lessons")
    # The model has stripped the names, and mended a misspelt `lessons`.
    for name, lesson in bank.lessons.items() if isinstance(written, dict) else ():
        if name not in written or ("lessons", name) in spoilt:
            continue
        merged, origins, found = setups.merge(lesson, written[name])
        fields: dict[str, Any] = vars(lesson) | vars(merged)
        fields["title"] = lesson.title or bank.objectives.get(name)
        fields["tables"] = tables.named_in(lesson) | tables.named_in(merged)
        source = LessonSource.model_construct(
            **fields, course=bank.course or bank.topic, topic=bank.topic, objective=name
        )
        loaded = LoadedLesson(source, document, origins)
        found = found or list(_problems(source))
        problems += (p._replace(line=loaded.line(p.path, p.offset)) for p in found)
        needs = [*origins.values(), *(("data", table) for table in source.tables)]
        if not found and not any(origin[:2] in spoilt for origin in needs):
            sound.append(loaded)
    return tuple(sound), problems


def _problems(lesson: LessonSource) -> Problems:
    yield from setup_problems(lesson, lesson.tables)
    for name, text in sections(lesson).items():
        yield from check_text((name,), text, {*DEFAULTS, *lesson.tables, *lesson.given})
