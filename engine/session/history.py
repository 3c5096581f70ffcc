"""Every answer as a row of a CSV file."""

from collections.abc import Iterator
from pathlib import Path

from examfit.engine.base.counting import Progress, unwatched
from examfit.engine.base.files import protect, replacing
from examfit.engine.base.spreadsheet import Cell, write_csv
from examfit.engine.model.self_marking import ticks_of
from examfit.engine.store import attempts
from examfit.engine.store.database import Store
from examfit.graders.result import Result

_HEADER = (
    *("time", "course", "topic", "objective", "question", "type", "seed"),
    *("answer", "verdict", "score", "mistakes", "rating", "seconds", "exam"),
    *("self_marked", "graded"),
)


def export_history(
    store: Store, path: Path, progress: Progress = unwatched, *, force: bool = False
) -> int:
    """Returns the number of rows. An earlier file gives way if the new one has all its lines."""
    total, written = attempts.count(store), 0

    def rows() -> Iterator[list[Cell]]:
        nonlocal written
        for attempt in attempts.everything(store):
            if written % 500 == 0:
                progress(written, total)
            yield _row(attempt)
            written += 1
        progress(total, total)

    with replacing(path) as draft:
        write_csv(draft, _HEADER, rows())
        if not force:
            protect([path], lambda old: _lines(old) <= _lines(draft))
    return written


def _lines(path: Path) -> set[bytes]:
    return set(path.read_bytes().splitlines())


def _row(attempt: attempts.Attempt) -> list[Cell]:
    variant, result = attempt.variant, attempt.result
    return [
        attempt.at.isoformat(" ", "seconds"),
        *(variant.course, variant.topic, variant.objective or "", variant.id),
        *((variant.type, variant.seed) if variant.parts else (None, None)),
        " | ".join(_typed(attempt.answer)),
        *(result.verdict, round(result.score, 4), " ".join(result.mistakes)),
        *(attempt.rating.name.lower(), round(attempt.seconds, 1), attempt.exam or ""),
        *(
            (round(result.self_score, 4), " | ".join(_graded(result)))
            if ticks_of(result)
            else ("", "")
        ),
    ]


def _graded(result: Result) -> Iterator[str]:
    """The grader's own verdicts on what the student has marked."""
    for part, own in result.by_part.items():
        if own.self_mark:
            yield f"{part}: {own.graded.verdict}" if part else own.graded.verdict


def _typed(answer: object) -> Iterator[str]:
    if isinstance(answer, dict):
        yield from (f"{part}: {'; '.join(_typed(text))}" for part, text in answer.items())
    else:
        yield from answer if isinstance(answer, list) else [str(answer)]
