"""Parsed banks and drawn variants. Whatever goes wrong in here is a miss, never an error."""

import hashlib
import os
import sqlite3
import threading
import weakref
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from examfit.engine.base.locations import CONTENT

T = TypeVar("T")
MAX_BYTES = 300_000_000


def key_of(inputs: object) -> str:
    """The key for whatever is worked out from these inputs alone."""
    return hashlib.blake2b(msgspec.json.encode(inputs), digest_size=16).hexdigest()


def _stamps(folder: str) -> Iterator[str]:
    for entry in os.scandir(folder):
        if not entry.is_dir():
            stat = entry.stat()
            yield f"{entry.path} {stat.st_size} {stat.st_mtime_ns}"
        elif entry.name != "__pycache__":
            yield from _stamps(entry.path)


def _program_stamp() -> str:
    """Changes with any file that shapes a variant, so no other version's keys are ever served."""
    folders = [CONTENT / "library", *(CONTENT.parent / n for n in ("engine", "graders", "i18n"))]
    stamps = sorted(stamp for folder in folders for stamp in _stamps(str(folder)))
    return f"{zlib.crc32(os.fsencode(''.join(stamps))):08x}"


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=0.2, check_same_thread=False)
    try:
        connection.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;"
            "CREATE TABLE IF NOT EXISTS cache (key TEXT PRIMARY KEY, value BLOB)"
        )
    except sqlite3.Error:
        connection.close()
        raise
    return connection


class Cache:
    """JSON values by key, in an SQLite file that belongs to this version of the program."""

    def __init__(self, folder: Path) -> None:
        self._lock = threading.Lock()
        self._path = folder / f"cache-{_program_stamp()}.sqlite"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not self._path.exists() or self._path.stat().st_size > MAX_BYTES:
                self._delete_files()
            self._open(self._path)
        except (OSError, sqlite3.Error) as error:
            self._open(":memory:")
            self._recover(error)

    def get(self, key: str, kind: type[T]) -> T | None:
        with self._lock:
            try:
                row = self._db.execute("SELECT value FROM cache WHERE key = ?", [key]).fetchone()
                # zlib's checksum is what keeps a flipped bit from becoming a wrong key.
                return msgspec.json.decode(zlib.decompress(row[0]), type=kind) if row else None
            except (sqlite3.Error, zlib.error, ValueError, TypeError) as error:
                self._recover(error)
                return None

    def put(self, values: Mapping[str, object]) -> None:
        rows = [(key, zlib.compress(msgspec.json.encode(v), 1)) for key, v in values.items()]
        with self._lock:
            try:
                with self._db:
                    self._db.executemany("REPLACE INTO cache VALUES (?, ?)", rows)
            except sqlite3.Error as error:
                self._recover(error)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _open(self, path: Path | str) -> None:
        self._db = _connect(path)
        # A command's catalog keeps its cache to the end, and nobody is there to close it.
        weakref.finalize(self, self._db.close)

    def _recover(self, error: Exception) -> None:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            self._db.close()
            self._open(":memory:")
            self._delete_files()

    def _delete_files(self) -> None:
        for path in self._path.parent.glob("cache-*.sqlite*"):
            with suppress(OSError):
                path.unlink()
