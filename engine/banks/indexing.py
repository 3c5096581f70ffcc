"""Reading a bank file into what the cache keeps of it."""

from pathlib import Path

from msgspec import Struct

from examfit.engine.base.errors import Fault
from examfit.engine.model.clues import Clues
from examfit.engine.model.entries import Blueprint, Entry, Topic
from examfit.i18n import LANGUAGES, Lang


class FileIndex(Struct, frozen=True):
    """What the catalog lists of one file."""

    entries: tuple[Entry, ...] = ()
    topic: Topic | None = None
    blueprint: Blueprint | None = None
    faults: tuple[Fault, ...] = ()


class IndexedFile(Struct, frozen=True):
    """A file's index, with the questions and search texts that are cached beside it."""

    index: FileIndex
    questions: dict[str, str] = {}  # digest to the question as JSON
    texts: dict[Lang, dict[str, str]] = {}  # digest to the text that the browser searches
    clues: dict[str, Clues] = {}  # by digest


def index_file(path: Path) -> IndexedFile:
    from examfit.engine.banks.entries import clues, entry, search_text
    from examfit.engine.banks.loading import load_file

    loaded = load_file(path)
    pairs = [(entry(question), question) for question in loaded.questions]
    return IndexedFile(
        FileIndex(tuple(e for e, _q in pairs), loaded.topic, loaded.blueprint, loaded.faults),
        {e.digest: q.model_dump_json() for e, q in pairs},
        {lang: {e.digest: search_text(q, lang) for e, q in pairs} for lang in LANGUAGES},
        {e.digest: clues(q) for e, q in pairs},
    )
