"""Reading a bank file into what the cache keeps of it."""

from pathlib import Path

from msgspec import Struct

from examfit.engine.base.bank_folder import Stamps
from examfit.engine.base.errors import Fault
from examfit.engine.model.clues import Clues
from examfit.engine.model.entries import Blueprint, Entry, Topic
from examfit.engine.model.extension import Extension
from examfit.engine.model.lesson import LessonEntry
from examfit.i18n import LANGUAGES, Lang


class FileIndex(Struct, frozen=True):
    """What the catalog lists of one file."""

    entries: tuple[Entry, ...] = ()
    topic: Topic | None = None
    blueprints: tuple[Blueprint, ...] = ()
    faults: tuple[Fault, ...] = ()
    lessons: tuple[LessonEntry, ...] = ()
    named: Stamps = {}  # its pictures and CSV files, found or not
    pictures: dict[str, str] = {}  # the file behind each hash
    extension: Extension | None = None


class IndexedFile(Struct, frozen=True):
    """A file's index, with the questions and search texts that are cached beside it."""

    index: FileIndex
    questions: dict[str, str] = {}  # digest to the question or lesson as JSON
    texts: dict[Lang, dict[str, str]] = {}  # digest to the text that the browser searches
    clues: dict[str, Clues] = {}  # by digest


def index_file(path: Path) -> IndexedFile:
    from examfit.engine.banks.entries import clues, entry, search_text
    from examfit.engine.banks.loading import load_file

    loaded = load_file(path)
    pairs = [(entry(question), question) for question in loaded.questions]
    lessons = {lesson.entry: lesson for lesson in loaded.lessons}
    entries = tuple(e for e, _q in pairs)
    return IndexedFile(
        FileIndex(
            entries,
            loaded.topic,
            tuple(each.blueprint for each in loaded.blueprints),
            loaded.faults,
            tuple(lessons),
            loaded.named,
            loaded.pictures,
            loaded.extension,
        ),
        {e.digest: q.model_dump_json() for e, q in pairs}
        | {e.digest: lesson.source.model_dump_json() for e, lesson in lessons.items()},
        {
            lang: {e.digest: search_text(q, lang) for e, q in pairs}
            | {e.digest: lesson.search_text(lang) for e, lesson in lessons.items()}
            for lang in LANGUAGES
        },
        {e.digest: clues(q) for e, q in pairs},
    )
