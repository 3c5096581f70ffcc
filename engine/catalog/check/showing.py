"""Texts that will not show as their author meant them, each fault once and at its line."""

from collections.abc import Callable, Iterable

from rapidfuzz import fuzz

from examfit.engine.base.errors import Fault
from examfit.engine.model.findings import ShownText

# The screen's own verdict on a Markdown text, as sentences.
TextProblems = Callable[[str], list[str]]


def text_faults(
    file: str, texts: Iterable[ShownText], problems: TextProblems, advice: str
) -> list[Fault]:
    faults: list[Fault] = []
    seen: set[str | tuple[int, str]] = set()
    for text in texts:
        # Once a text has failed, its other draws would say the same with other numbers.
        place = text.line, text.written
        if text.markdown in seen or place in seen:
            continue
        found = problems(text.markdown)
        seen.add(place if found else text.markdown)
        faults += (Fault(file, _line(text, each, problems), each, advice) for each in found)
    return faults


def _line(text: ShownText, problem: str, problems: TextProblems) -> int:
    if not text.is_block:
        return text.line
    written = text.written.split("\n")
    pieces = (*text.markdown.split("\n"), *text.markdown.split("\n\n"))
    if (piece := next((p for p in pieces if problem in problems(p)), None)) is None:
        return text.line
    first = piece.split("\n")[0]
    return text.line + 1 + max(range(len(written)), key=lambda i: fuzz.ratio(written[i], first))
