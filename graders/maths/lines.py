"""A typed line: its label, the sides of its equals signs, and each way to read them."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product

from examfit.graders.errors import Unreadable
from examfit.graders.maths import (
    dimensions,
    habits,
    indices,
    limits,
    numerals,
    parser,
    series,
    slips,
)
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.parser import parse
from examfit.graders.maths.slips import Grouping
from examfit.graders.maths.source import BAR, HAT, TILDE, Source, normalised
from examfit.graders.maths.tree import Expression, Op
from examfit.i18n import _

Sides = tuple[Expression, ...]

_MOST_READINGS = 8
_USUAL_WORDS = ("sum", "sqrt", "abs", "i", "j")  # not worth spelling out every custom for
_BUILT_IN = r"(?i)sqrt|abs|exp|log|ln|sum|mean|frac|pi|π|e"
_LETTERS = rf"[\w{HAT}{BAR}{TILDE}]"
_SCRIPTS = r"(?:(?<=_)\{[^{}]*\}|\^(?:2|\*|\{[^{}]*\})(?:_\w+)?|['*.]|\[\w\])*"
_WORDS = rf"[^\W\d_]{_LETTERS}*+{_SCRIPTS}(?:(?: +|-(?=[^\W\d]{{4}})){_LETTERS}++{_SCRIPTS})*"
_ARGUMENTS = rf"(?: *\((?:{_LETTERS}|[ ,;|=.^{{}}])*\))?"
_NAME = re.compile(
    rf"(?!(?:sum|mean|sqrt|abs|exp|log|ln) *[(_]|Σ)(?:\\d?dot *|\^)?\{{?{_WORDS}\}}?\^?{_ARGUMENTS}"
)
_DERIVATIVE = re.compile(r"(?:\\frac *\{|\(?) *[∂d][^/]*(?:/|\} *\{) *\(?[∂d].*|∇[^=]*")
_VARIABLE = re.compile(r"(?:(?:/|\} *\{) *\(? *[∂dδ]|' *\() *(\w+)")  # ∂L/∂b, L'(b)


def readings(
    text: str, names: Vocabulary, *, labelled: bool = True, author: bool = False
) -> list[Sides]:
    """The sides of a line, once for each way to read its numbers. There is at least one.

    If `labelled`, a leading `name =` says what the line is about and is left out. In an
    equation, only a name that means nothing here is, as in `∂SSE/∂a = … = 0`.
    """
    limits.check_length(text)
    sides = split(normalised(text))
    sides = _unlabelled(sides, names) if labelled else _without_unknown_labels(sides, names, 2)
    if author:
        found = [tuple(indices.bind(parse(side, names, author=True), names) for side in sides)]
    else:
        found = chains(sides, names)
    if not labelled:  # the sides of an equation share their indices
        together = Op("add", tuple(side.tree for side in found[0]))
        indices.expression(dimensions.checked(together, names), names)
    return found


def chains(sides: list[Source], names: Vocabulary, grouping: Grouping = "loose") -> list[Sides]:
    """Each way to read a student's sides together. There is at least one."""
    found: list[Sides] = []
    for thousands in numerals.groupings(" = ".join(side.text for side in sides)):
        try:
            meanings = [_meanings(side, names, thousands, grouping) for side in sides]
        except Unreadable:
            if not found:
                raise
        else:
            found += islice(product(*meanings), _MOST_READINGS)
    return list(dict.fromkeys(found))


@lru_cache(maxsize=512)
def _meanings(
    side: Source, names: Vocabulary, thousands: str, grouping: Grouping
) -> list[Expression]:
    """The declared names are tried by themselves too, so that no custom takes a reading away."""
    found: list[Expression] = []
    problem: Unreadable | None = None

    def read(source: Source, known: Vocabulary) -> Expression:
        source = slips.mended(source, known, grouping)
        return _expression(source, known, thousands, slips.of_products(source, grouping))

    for known in dict.fromkeys([names.declared, names]):
        if found and not _names_a_custom(side, names):
            break
        source, usual = None, None
        try:
            source = habits.rewritten(side, known)
            found.insert(0, usual := read(source, known))
        except Unreadable as error:
            problem = error
        # Shapes that do not fit in one reading may fit in another.
        if source and (usual or known.has_matrices):
            for other in habits.other_readings(source, known, bool(usual and usual.free)):
                with suppress(Unreadable):
                    found.append(read(other, known))
    if problem and not found:
        raise problem
    return found


@lru_cache(maxsize=512)
def _expression(
    source: Source, names: Vocabulary, thousands: str, grouping: parser.Grouping
) -> Expression:
    bound = indices.bind(parse(source, names, thousands, grouping=grouping), names)
    if names is names.declared:
        return bound
    return Expression(series.unrolled(bound.tree, names), bound.free)


def _names_a_custom(side: Source, names: Vocabulary) -> bool:
    words = re.findall(r"[^\W\d_Σ][^\W_Σ]*", side.text)
    others = (word for word in words if word not in names.declared.spellings)
    return any(word in names.spellings for word in others if word not in _USUAL_WORDS)


def split(source: Source) -> list[Source]:
    lead = re.match(r"[ ⇒]*=?", source.text)
    start = lead.end() if lead else 0
    sides, depth = [], 0
    for found in re.finditer(r"[(\[{}\])=]", source.text):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        if found[0] == "=" and depth <= 0 and found.start() >= start:
            sides.append(source[start : found.start()])
            start = found.end()
    sides.append(source[start:])
    for side in sides[:-1]:
        if not side.text.strip():
            raise Unreadable(_("{text} is not expected here."), side.places[-1], text="=")
    return sides


def _unlabelled(sides: list[Source], names: Vocabulary) -> list[Source]:
    head, colon, _tail = sides[0].text.partition(":")
    if colon and is_label(head, names) and not _is_readable(sides[0][: len(head)], names):
        return [sides[0][len(head) + 1 :], *sides[1:]]
    if len(sides) > 1 and is_label(sides[0].text, names):
        return _without_unknown_labels(sides[1:], names, 1)
    return sides


def _without_unknown_labels(sides: list[Source], names: Vocabulary, keep: int) -> list[Source]:
    while (
        len(sides) > keep and is_label(sides[0].text, names) and not _is_readable(sides[0], names)
    ):
        sides = sides[1:]
    return sides


def is_label(text: str, names: Vocabulary) -> bool:
    # Before a number, the formula that it comes from says what it is: TP/(TP+FN) = 0.75.
    if not names.symbols and any(c.isalpha() for c in re.sub(_BUILT_IN, "", text)):
        return True
    return bool(_NAME.fullmatch(text.strip()) or _DERIVATIVE.fullmatch(text.strip()))


def variable_of(label: str, names: Vocabulary) -> str | None:
    """The declared symbol that a label such as ∂L/∂b or L'(b) differentiates by."""
    found = _VARIABLE.search(label)
    symbol = found and names.find(found[1])
    return symbol.name if symbol and symbol.name in names.declared.symbols else None


def doubted(label: Source) -> Unreadable:
    message = _("Is {text} what is asked for? Correct the left side, or leave it out.")
    return Unreadable(message, label.places[0], text=label.text.strip())


def _is_readable(side: Source, names: Vocabulary) -> bool:
    try:
        parse(side, names.declared)
    except Unreadable:
        return False
    return True
