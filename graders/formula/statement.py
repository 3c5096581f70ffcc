"""A typed formula as a statement: its left side, and the sides that must equal the key."""

import re
from functools import lru_cache

from msgspec import Struct

from examfit.graders.errors import Unreadable
from examfit.graders.formula import asides
from examfit.graders.maths import habits, limits, lines
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.slips import Grouping
from examfit.graders.maths.source import HAT, Source, normalised
from examfit.graders.maths.unknown import UnknownName

TRANSFORMED = re.compile(rf" *(?:ln|log|exp|sqrt|√) *\(? *[\w{HAT}]+ *\)? *")


class Statement(Struct, frozen=True):
    label: Source | None  # what the formula is said to be
    sides: list[Source]
    readings: list[Sides]
    remark: str


@lru_cache(maxsize=256)
def statement(text: str, names: Vocabulary, grouping: Grouping = "loose") -> Statement:
    limits.check_length(text)
    source, definitions = asides.without(normalised(text), names)
    label, sides = _labelled(lines.split(source), names)
    sides = [asides.substituted(side, definitions) for side in sides]
    if len(sides) > 1:  # working in words, or in names of the student's own
        *working, last = sides
        sides = [side for side in working if not _has_unknown_name(side, names)]
        if not (sides and lines.is_label(last.text, names) and _has_unknown_name(last, names)):
            sides.append(last)
    return Statement(
        label, sides, lines.chains(sides, names, grouping), habits.remark(source, names)
    )


def _labelled(sides: list[Source], names: Vocabulary) -> tuple[Source | None, list[Source]]:
    first, label = sides[0], None
    head, colon, tail = first.text.partition(":")
    if colon and lines.is_label(head, names):
        # SSE : n divides, and so does a:b. A label has its colon as in a sentence.
        is_prose = tail.startswith(" ") and not head.endswith(" ")
        if _has_unknown_name(first[: len(head)], names.declared if is_prose else names):
            label, sides = first[: len(head)], [first[len(head) + 1 :], *sides[1:]]
    if len(sides) > 1:
        if lines.is_label(sides[0].text, names) or TRANSFORMED.fullmatch(sides[0].text):
            return sides[0], sides[1:]
        if lines.is_label(sides[-1].text, names) and not _has_unknown_name(sides[0], names):
            return sides[-1], sides[:-1]
    return label, sides


def _has_unknown_name(side: Source, names: Vocabulary) -> bool:
    try:
        lines.chains([side], names)
    except Unreadable as problem:
        return isinstance(problem, UnknownName) or lines.is_label(side.text, names)
    return False
