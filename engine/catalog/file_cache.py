"""What bank files hold, taken from the cache while a file is unchanged."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from examfit.engine.banks.indexing import FileIndex, IndexedFile
from examfit.engine.base.bank_folder import are_current
from examfit.engine.base.cache import Cache
from examfit.engine.model.clues import Clues
from examfit.i18n import Lang, active


class _Cached(Struct, frozen=True):
    stamp: str
    lang: Lang  # of the faults
    index: FileIndex


def _stamp(path: Path) -> str:
    stat = path.stat()
    return f"{path} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"


class FileCache:
    """`parse` reads a file that the cache does not have."""

    def __init__(self, cache: Cache, parse: Callable[[Path], IndexedFile]) -> None:
        self._cache, self._parse = cache, parse
        self.stamps: dict[Path, str] = {}  # of each file, as it was when last looked up

    def cached(self, path: Path) -> FileIndex | None:
        cached = self._cache.get(f"file:{path.absolute()}", _Cached)
        self.stamps[path] = _stamp(path)
        if cached is None or cached.stamp != self.stamps[path]:
            return None
        if not are_current(path.parent, cached.index.named):
            return None
        return None if cached.index.faults and cached.lang != active() else cached.index

    def read(self, path: Path) -> IndexedFile:
        """Parse the file as it is now, and cache all of it."""
        stamp = _stamp(path)
        indexed = self._parse(path)
        self._cache.put(
            {f"file:{path.absolute()}": _Cached(stamp, active(), indexed.index)}
            | {f"texts:{path.absolute()}:{lang}": texts for lang, texts in indexed.texts.items()}
            | {f"clues:{path.absolute()}": indexed.clues}
            | {f"question:{digest}": json for digest, json in indexed.questions.items()}
        )
        return indexed

    def index(self, path: Path) -> FileIndex:
        return self.cached(path) or self.read(path).index

    def clues(self, path: Path) -> dict[str, Clues]:
        cached = self._cache.get(f"clues:{path.absolute()}", dict[str, Clues])
        return self.read(path).clues if cached is None else cached

    def texts(self, path: Path) -> dict[str, str]:
        """What a search looks at, in the active language."""
        cached = self._cache.get(f"texts:{path.absolute()}:{active()}", dict[str, str])
        return self.read(path).texts.get(active(), {}) if cached is None else cached

    def source(self, digest: str) -> str | None:
        """The JSON of a question or lesson, if the cache still has it."""
        return self._cache.get(f"question:{digest}", str)
