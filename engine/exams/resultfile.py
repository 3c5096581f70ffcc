"""The one file that a student hands to the instructor. docs/class-report.md has its format."""

import json
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from examfit.engine.base.errors import InputError
from examfit.engine.base.files import replacing
from examfit.engine.exams.sitting import Paper, PaperQuestion, Sheet
from examfit.engine.model.self_marking import Ticks
from examfit.graders.forms import Reveal
from examfit.graders.keys import Key
from examfit.graders.result import Answer, Verdict
from examfit.i18n import _

FORMAT = "examfit-result"
VERSION = 2
MAX_MEGABYTES = 8
_MAX_POINTS = 1e6


class _Header(Struct, frozen=True):
    format: str = ""
    version: int = 0


class StatedResult(Struct, frozen=True):
    """What a code answer got on the student's machine. A report cannot run it again."""

    question: int
    part: str
    verdict: Verdict
    mistake: str | None = None


class Submission(_Header, frozen=True, kw_only=True):
    """The contents of a result file: a student's name, paper and answers."""

    name: str
    finished: Annotated[datetime, Meta(tz=True)]
    points: float  # as the student saw them; a report works them out again
    answers: tuple[Answer, ...]
    seconds: tuple[Annotated[float, Meta(ge=0, le=1e9)], ...]
    # Version 1 has neither: the points that the student gave, and their ticks for each question.
    self_marked: float = 0.0
    ticks: tuple[Ticks, ...] = ()
    code: tuple[StatedResult, ...] = ()
    paper: Paper

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.answers, self.seconds)


def write_result(
    path: Path,
    name: str,
    paper: Paper,
    sheet: Sheet,
    *,
    points: float,
    finished: datetime,
    self_marked: float = 0.0,
    ticks: tuple[Ticks, ...] = (),
    code: tuple[StatedResult, ...] = (),
) -> None:
    """Write the whole file or, if that fails, leave what was at `path`."""
    submission = Submission(
        FORMAT,
        VERSION,
        name=name.strip(),
        finished=finished if finished.tzinfo else finished.astimezone(),
        points=points,
        answers=sheet.answers,
        seconds=tuple(round(seconds, 1) for seconds in sheet.seconds),
        self_marked=self_marked,
        ticks=ticks,
        code=code,
        paper=paper,
    )
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(submission), indent=1) + b"\n")


def read_result(path: Path) -> Submission:
    """The file's contents, or an InputError that names the file and the cause."""
    try:
        text = _text(path)
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise InputError(_("{file}: This is not an examfit result file.").format(file=path))
        if header.version > VERSION:
            message = _("{file}: A newer examfit wrote this file. Update examfit to read it.")
            raise InputError(message.format(file=path))
        submission = msgspec.json.decode(text, type=Submission)
    except OSError as error:
        message = _("{file}: The file cannot be read ({cause}).")
        raise InputError(message.format(file=path, cause=error.strerror)) from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        message = _("{file}: The file is damaged or is not a result file ({cause}).")
        raise InputError(message.format(file=path, cause=error)) from error
    questions = submission.paper.questions
    rows = (questions, submission.answers, submission.seconds, submission.ticks or questions)
    if len(set(map(len, rows))) > 1:
        message = _("{file}: The file is damaged: its answers do not match its questions.")
        raise InputError(message.format(file=path))
    distinct = {(question.variant.course, question.variant.id) for question in questions}
    if not questions or len(distinct) < len(questions) or not all(map(_sound, questions)):
        message = _("{file}: The file is damaged: no exam has such questions.")
        raise InputError(message.format(file=path))
    return submission


def _text(path: Path) -> str:
    limit = MAX_MEGABYTES * 2**20
    with path.open("rb") as file:
        raw = file.read(limit + 1)
    if len(raw) > limit:
        message = _("{file}: The file is larger than {limit} MB, which no result file is.")
        raise InputError(message.format(file=path, limit=MAX_MEGABYTES))
    return raw.decode(json.detect_encoding(raw))


def _sound(question: PaperQuestion) -> bool:
    parts = question.variant.parts
    return (
        0 <= question.points <= _MAX_POINTS
        and any(part.points for part in parts)
        and all(0 <= part.points <= _MAX_POINTS and _gradable(part.key) for part in parts)
        and len({part.id for part in parts}) == len(parts)
    )


def _gradable(key: Key) -> bool:
    """Graders rely on what the bank's checks ensure, and an edited file has not passed those."""
    return key.is_sound() and not isinstance(key.form, Reveal)
