"""The tables that travel in a backup: what makes a row sound, and what to call a damaged one.

Merge, restore, rotation and the search for damage know the tables only through `TABLES`.
"""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from examfit.engine.exams.scales import Grade
from examfit.engine.exams.sitting import Paper, Sheet
from examfit.engine.model.variant import Variant
from examfit.engine.pictures.names import name_of
from examfit.engine.store import settings
from examfit.engine.store.attempts import moment
from examfit.engine.store.checksums import Row, digest, is_unchanged
from examfit.engine.store.database import DAMAGE
from examfit.graders.result import Answer, Result
from examfit.i18n import _

Key = tuple[object, ...]  # names a row among those of all tables
_Moment = Annotated[int, Meta(ge=-(10**13), le=2 * 10**14)]  # any date that a wrong clock gives
_Share = Annotated[float, Meta(ge=0, le=1)]

_VARIANT, _ANSWER, _RESULT = map(msgspec.json.Decoder, (Variant, Answer, Result))


class _Columns(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A table's columns, in the order of schema.sql."""

    def check(self) -> None:
        """Raise ValueError for a row that has the right types but cannot be used."""


class VariantRow(_Columns, frozen=True):
    digest: bytes
    body: bytes

    def check(self) -> None:
        content = zlib.decompress(self.body)
        if digest(content) != self.digest:
            raise ValueError("digest")
        _VARIANT.decode(content)


class PictureRow(_Columns, frozen=True):
    name: str
    body: bytes

    def check(self) -> None:
        if name_of(self.body) != self.name:
            raise ValueError("name")


class UndoneRow(_Columns, frozen=True):
    id: str


class AttemptRow(_Columns, frozen=True):
    id: str
    course: str
    question: str
    at: _Moment
    turn: _Moment
    day: Annotated[int, Meta(ge=1, le=3_600_000)]
    rating: Annotated[int, Meta(ge=1, le=4)]
    guess: _Share
    seconds: Annotated[float, Meta(ge=0, le=1e9)]
    verdict: str
    score: _Share
    exam: str | None
    variant: bytes
    answer: str
    result: str
    mistaken: int
    checksum: int

    def check(self) -> None:
        _ANSWER.decode(self.answer)
        _RESULT.decode(self.result)


class SettingRow(_Columns, frozen=True):
    course: str
    kind: str
    name: str
    turn: _Moment
    value: str
    checksum: int

    def check(self) -> None:
        settings.decoded(self.kind, self.name, self.value)


class ExamRow(_Columns, frozen=True):
    id: str
    course: str | None
    title: str
    started: _Moment
    finished: _Moment | None
    points: float | None
    max_points: float
    grade: str | None
    paper: str
    results: str | None
    sheet: str
    checksum: int | None

    def check(self) -> None:
        paper = msgspec.json.decode(self.paper, type=Paper)
        sheet = msgspec.json.decode(self.sheet, type=Sheet)
        counts = {len(paper.questions), len(sheet.answers), len(sheet.seconds)}
        if sheet.hand_in:
            counts.add(len(sheet.hand_in.results))
        if self.finished is not None:
            counts.add(len(msgspec.json.decode(self.results or "", type=list[Result])))
            msgspec.json.decode(self.grade or "", type=Grade)
        if len(counts) > 1 or (self.finished is None) != (self.points is None):
            raise ValueError("exam")


@dataclass(frozen=True)
class StoredTable:
    """A table of the store, as backup, merge and restore see it."""

    name: str
    columns: type[_Columns]
    # In the student's words, from a row whose values may be anything.
    describe: Callable[[sqlite3.Connection, Row], str]
    key_length: int = 1  # this many of the first columns tell one row from another
    moves_memory: bool = False  # the first column is an attempt, whose question needs a replay
    is_final: Callable[[Row], bool] = lambda row: True  # other rows stay on their machine

    def key(self, row: Row) -> Key:
        return self.name, *row[: self.key_length]

    def is_sound(self, row: Row) -> bool:
        try:
            msgspec.convert(row, self.columns, builtin_types=[bytes]).check()
        except (ValueError, msgspec.DecodeError, zlib.error):
            return False
        has_checksum = "checksum" in self.columns.__struct_fields__ and self.is_final(row)
        return not has_checksum or is_unchanged(row)

    def name_of(self, db: sqlite3.Connection, row: Row) -> str:
        with suppress(*DAMAGE, LookupError, TypeError, ValueError, OverflowError):
            return self.describe(db, row)
        return _("a row of the table {table}").format(table=self.name)


def _describe_variant(db: sqlite3.Connection, row: Row) -> str:
    (question,) = db.execute("SELECT question FROM attempts WHERE variant = ?", row[:1]).fetchone()
    return _("the wording of {question} as it was shown (its answers still count)").format(
        question=question
    )


def _describe_picture(db: sqlite3.Connection, row: Row) -> str:
    return _("the picture {name} of an exam").format(name=row[0])


def _describe_attempt(db: sqlite3.Connection, row: Row) -> str:
    time = moment(row[3]).strftime("%Y-%m-%d %H:%M")
    return _("the answer to {question} of {time}").format(question=row[2], time=time)


def _describe_undo(db: sqlite3.Connection, row: Row) -> str:
    return _("the taking back of an answer")


def _describe_setting(db: sqlite3.Connection, row: Row) -> str:
    name = f"{row[1]} {row[2]}".strip()
    return _("the setting “{name}” of {course}").format(name=name, course=row[0])


def _describe_exam(db: sqlite3.Connection, row: Row) -> str:
    time = moment(row[3]).strftime("%Y-%m-%d %H:%M")
    return _("the exam “{title}” of {time}").format(title=row[2], time=time)


ATTEMPTS = StoredTable("attempts", AttemptRow, _describe_attempt, moves_memory=True)
SETTINGS = StoredTable("settings", SettingRow, _describe_setting, key_length=5)
EXAMS = StoredTable("exams", ExamRow, _describe_exam, is_final=lambda row: row[4] is not None)
# In the order of merging: what qualifies an attempt arrives before it.
TABLES = (
    StoredTable("variants", VariantRow, _describe_variant),
    StoredTable("pictures", PictureRow, _describe_picture),
    StoredTable("undone", UndoneRow, _describe_undo, moves_memory=True),
    ATTEMPTS,
    SETTINGS,
    EXAMS,
)
