"""A typed formula as a statement: its left side, and the sides that must equal the key."""

import re
from functools import lru_cache

from msgspec import Struct

from examfit.graders.errors import Unreadable
from examfit.graders.formula import asides
from examfit.graders.maths import habits, limits, lines
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import HAT, Source, normalised
from examfit.graders.maths.unknown import UnknownName

TRANSFORMED = re.compile(rf" *(?:ln|log|exp|sqrt|√) *\(? *[\w{HAT}]+ *\)? *")
# ln y, (e²)', Makro-F1
_DRESSED = re.compile(rf"{TRANSFORMED.pattern}| *(?:\(.*\)'|[^\W\d]{{5,}}-[A-Z]\d) *")
_DERIVATIVE = re.compile(r" *(?:\\frac *\{)? *[∂d]|.*'")


class Statement(Struct, frozen=True):
    label: Source | None  # what the formula is said to be
    sides: list[Source]
    readings: list[Sides]
    note: Source | None
    remark: str
    glosses: list[Source]


@lru_cache(maxsize=256)
def statement(text: str, names: Vocabulary) -> Statement:
    limits.check_length(text)
    bare = asides.without(normalised(text), names)
    label, sides = _labelled(lines.split(bare.formula), names, bare.has_alternatives)
    if label and _DERIVATIVE.match(label.text) and sides[1:] and sides[-1].text.strip() == "0":
        sides = sides[:-1]  # it is set to 0, as the next step would be
    sides = [asides.substituted(side, bare.definitions) for side in sides]
    *working, last = sides
    if bare.has_alternatives:  # each of them counts
        sides = [side for side in working if not _is_mere_label(side, names)] + [last]
    elif working:  # it may be in words, or in names of the student's own
        sides = [side for side in working if not _has_unknown_name(side, names)]
        sides += [] if sides and _is_mere_label(last, names) else [last]
    readings = lines.chains(sides, names)
    remark = habits.remark(bare.formula, names)
    return Statement(label, sides, readings, bare.note, remark, bare.glosses)


def _is_mere_label(side: Source, names: Vocabulary) -> bool:
    return lines.is_label(side.text, names) and _has_unknown_name(side, names)


def _labelled(
    sides: list[Source], names: Vocabulary, has_alternatives: bool
) -> tuple[Source | None, list[Source]]:
    first, label = sides[0], None
    head, colon, tail = first.text.partition(":")
    if colon and lines.is_label(head, names):
        # SSE : n divides, and so does a:b. A label has its colon as in a sentence.
        is_prose = tail.startswith(" ") and not head.endswith(" ")
        if _has_unknown_name(first[: len(head)], names.declared if is_prose else names):
            label, sides = first[: len(head)], [first[len(head) + 1 :], *sides[1:]]
    if len(sides) > 1:
        if lines.is_label(sides[0].text, names) or _DRESSED.fullmatch(sides[0].text):
            return sides[0], sides[1:]
        ends_in_label = not has_alternatives and lines.is_label(sides[-1].text, names)
        if ends_in_label and not _has_unknown_name(sides[0], names):
            return sides[-1], sides[:-1]
    return label, sides


def _has_unknown_name(side: Source, names: Vocabulary) -> bool:
    try:
        lines.chains([side], names)
    except Unreadable as problem:
        return isinstance(problem, UnknownName) or lines.is_label(side.text, names)
    return False
