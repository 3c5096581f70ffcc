"""A row or a table of numbers, with credit for each cell."""

import re

from msgspec.structs import replace

from examfit.graders import shapes
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.number import GridKey, NumberKey
from examfit.graders.number import grading as number
from examfit.graders.number.precision import agrees, exact
from examfit.graders.result import Reading, Result, scored
from examfit.i18n import _


def grade(key: GridKey, answer: object) -> Result:
    """An empty cell is wrong. One that cannot be read holds up the verdict, not the score."""
    texts = entries(key, answer)
    results = [_graded(cell, text) for cell, text in zip(key.cells, texts, strict=True)]
    hits, verdicts = sum(each.score for each in results), tuple(each.verdict for each in results)
    result = replace(scored(hits / len(results)), cells=verdicts)
    if "unreadable" in verdicts:
        first = results[at := verdicts.index("unreadable")]
        feedback = f"{key.form.name(at)}: {first.feedback}"
        return replace(result, verdict="unreadable", feedback=feedback, position=first.position)
    if result.score == 1:
        return result
    typed = [number.values(cell, text) for cell, text in zip(key.cells, texts, strict=True)]
    for mistake in key.mistakes:
        if _fits(key, mistake.answer, typed):
            return replace(result, mistake=mistake.id, feedback=mistake.feedback)
    columns = zip(*key.form.by_row(key.cells), strict=True)
    if _fits(key, tuple(cell.value for column in columns for cell in column), typed):
        return replace(result, feedback=_("Rows and columns are swapped."))
    count = _("Right: {hits} of {count}.").format(hits=int(hits), count=len(results))
    notes = (f"{key.form.name(at)}: {r.feedback}" for at, r in enumerate(results) if r.feedback)
    return replace(result, feedback=f"{count} {next(notes, '')}".rstrip())


def entries(key: GridKey, answer: object) -> list[str]:
    """The text of each cell. One line may hold them all: 2,5; 5."""
    texts = shapes.texts(answer)
    if not "".join(texts).strip():
        raise shapes.blank()
    ways = [texts]
    if len(texts) == 1:
        line = re.sub(r"^\((.*)\)$|[\[\]]", r"\1", texts[0].strip())
        ways += (re.split(gap, line.strip()) for gap in (r"[;\t\n]|, ", r"[,;]?\s+|;"))
    for way in ways:
        if len(way) == len(key.cells):
            return way
    raise Unreadable(_("Give {count} numbers, row by row.").format(count=len(key.cells)))


def _graded(cell: NumberKey, text: str) -> Result:
    try:
        return number.grade(cell, text) if text.strip() else Result("wrong")
    except Unreadable as problem:
        return problem.result()


def _fits(key: GridKey, targets: tuple[float, ...], typed: list[list[float]]) -> bool:
    return all(
        any(agrees(cell, target, exact(value)) for value in values)
        for cell, target, values in zip(key.cells, targets, typed, strict=True)
    )


def read(key: GridKey, text: str) -> Reading:
    """Of one cell."""
    return number.read(key.cells[0], text)


def model_answer(key: GridKey) -> list[str]:
    return [number.model_answer(cell) for cell in key.cells]


def solution(key: GridKey) -> str:
    return key.form.table([number.solution(cell) for cell in key.cells])


def faults(key: GridKey) -> list[KeyFault]:
    return [fault for cell in key.cells for fault in number.faults(cell)][:1]
