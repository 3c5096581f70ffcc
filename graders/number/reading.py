"""The values that a typed answer can stand for. Only the unit has a say, never the key's value.

An answer is taken apart from the outside in: a closing remark, alternatives ("oder"), statements
("also"), the sides of equals signs, and the words around each side's arithmetic.
"""

import re
from fractions import Fraction
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from examfit.graders.calculator import value_of
from examfit.graders.errors import Unreadable
from examfit.graders.maths import limits, lines
from examfit.graders.maths.names import NO_NAMES
from examfit.graders.maths.tree import Node, is_op, walk
from examfit.graders.number import units, words
from examfit.graders.number.known import unknown_word
from examfit.graders.number.precision import places
from examfit.graders.number.words import FUNCTION, LETTER
from examfit.i18n import _

_MOST_PIECES = 12
_NAME = rf"(?!{FUNCTION}(?!{LETTER}|-)){LETTER}[\w\u0300-\u036f'’.,/^-]*+"
_LEAD = re.compile(rf"(?i) *+(?:(?:{_NAME}|\([^()]*\)(?= *:))(?: *: *| ++)|€ *|CHF|Fr\.)*")
_LABEL = re.compile(rf"(?i) *+(?!{FUNCTION} *\(){LETTER}[^:]*: +")
_TRAIL = re.compile(rf"(?:[ ./,-]*+(?:{LETTER}|[€°])++(?:\^?[23]|[²³])?)+[ .!?]*|[ .!?]*")
_FACTOR = re.compile(r"[a-dfijln-ru-wyz]|(?:e|pi|π)[ \d²³]*")  # letters that are no unit
_TRAIL_START = re.compile(
    rf"(?<=[\d)\]}}%$…²³¼-¾.–-])(?! *[/-])(?={LETTER}|[ €°!?])|(?=-(?:mal|fa|fo))"
)
_BRACKETED = re.compile(r"(.*[^ (=≈+*/·×^:-]) +\((?:= *)?(.+)\)[ .]*")
_CLAUSE = re.compile(rf"(.*?\d.*?)(?:[,;] +| [-–] (?={LETTER}{{3}})| (?=weil|because))({LETTER}.*)")
_ONE_THING = re.compile(rf"(?:^|(?<=\+))(?: *{LETTER}{{3,}}+)+ *(?=\+|$)")
_TWO_TIMES = re.compile(
    r"(?i)(\d+) *(h|std\.?|stunden?|min|minuten?) *(\d\d?)(?: *[ms][a-z]*\.?)? *$"
)


class Typed(Struct, frozen=True):
    """One way to read an answer."""

    tree: Node
    value: Fraction  # in the question's unit
    bare: Fraction  # what it would be without the words around it


def readings(text: str, unit: str, *, whole: bool = False) -> list[Typed]:
    """At least one. `whole` says that a whole number is asked for, as the student is told."""
    limits.check_length(text)
    text = re.sub(r"\s", " ", text)
    if re.fullmatch(r" *\*+ *", text):
        raise Unreadable(_("Write the number in digits."), 0)
    for pattern, sign in words.SIGNS.items():
        text = _replaced(text, pattern, sign)
    if found := words.BOTH_SIGNS.search(text):
        raise Unreadable(_("Give one value, with its sign."), found.start())
    if not re.search(r"\d", text):
        for number, pattern in enumerate(words.NUMERALS):
            text = _replaced(text, pattern, str(number))
    text = words.OUT_OF.sub(lambda m: _share(m, whole and unit != "%"), text)
    typed = list({each.value: each for each in _remarked(text, unit)}.values())
    loss = any(map(units.is_money, unit.split())) and words.LOSS.search(text)
    is_count = whole and not unit
    off = not is_count and words.OFF.search(words.BECAUSE.split(text)[0])
    if (unsigned := loss or off) and typed[0].value > 0:
        raise Unreadable(_("Is the amount positive or negative? Give it alone."), unsigned.start())
    if (at := unknown_word(_words_after(text), typed[0].value, unit)) is not None:
        raise _not_plain(at)
    return typed


def _words_after(text: str) -> str:
    """The answer from its number on, at its place in the text: no label, working or reason."""
    parts = _remark_apart(text)
    head = parts[1] if parts else text
    side = _split(head, words.EQUALS)[-1]
    label = _LABEL.match(side)
    number = words.BEARING.search(side, label.end() if label else 0)
    start = number.start() if number else len(head)
    return words.BECAUSE.split(text[start:].rjust(len(text)))[0]


def _share(found: re.Match[str], counts: bool) -> str:
    """Where something is counted, "4 von 5" is 4. Elsewhere it is 4/5."""
    return (found[1] if counts else f"{found[1]}/{found[2]}").ljust(len(found[0]))


def _remark_apart(text: str) -> re.Match[str] | None:
    """The answer and its closing remark, if it has one."""
    parts = _BRACKETED.fullmatch(text)
    if not parts or not _is_balanced(parts[2]):
        parts = _CLAUSE.fullmatch(text)
        goes_on = parts and not words.REASON.match(parts[2]) and re.search(r"\d", parts[2])
        if not parts or goes_on or not _is_balanced(parts[1]):
            return None
    return parts


def _remarked(text: str, unit: str) -> list[Typed]:
    if not (parts := _remark_apart(text)):
        return _agreed(text, unit)
    head, remark = parts.groups()
    if unit_words := units.named_in(remark, unit):
        return _agreed(f"{head} {unit_words}", unit)
    if words.ALTERNATIVE.match(remark) and not re.search(r"\d", remark):
        raise _several(parts.start(2))
    in_words = re.search(f"{LETTER}{{2}}", re.sub(f"(?i){FUNCTION}(?= *\\()", "", remark))
    # In 0.75 (30/40), the brackets may hold a factor, or the same value again.
    product = [] if in_words else _or_none(text, unit)
    try:
        return product + _confirmed(_agreed(head, unit), remark, unit, parts.start(2))
    except Unreadable:
        if product:
            return product
        raise


def _confirmed(found: list[Typed], remark: str, unit: str, at: int) -> list[Typed]:
    """The readings that a remark leaves standing. It may explain, but offer no other number."""
    if words.HEDGE.search(remark):
        raise _several(at)
    for number, pattern in enumerate(words.NUMERALS[2:], 2):
        remark = _replaced(remark, pattern, str(number))
    if not re.search(rf"(?<!{LETTER})(?<![_^])\d", remark) or words.REASON.search(remark):
        falls = words.FALLS.search(remark) and not words.NEGATION.search(remark)
        return [_fallen(each) for each in found] if falls else found
    if words.PRECISION.search(remark):
        return found
    # 13 (12 Steigungen + Konstante)
    sums = re.sub(f"{LETTER}{{2,}}", " ", _ONE_THING.sub("1", remark))
    again = _or_none(words.ALTERNATIVE.sub("", remark), unit) + _or_none(sums, unit)
    if confirmed := [each for each in found if _is_among(each, again, unit)]:
        return confirmed
    raise _several(at)


def _or_none(text: str, unit: str) -> list[Typed]:
    try:
        return _agreed(text, unit)
    except Unreadable:
        return []


def _agreed(text: str, unit: str) -> list[Typed]:
    """Alternatives are one answer if they are one value, as in "0,75 oder 75 %"."""
    first, *others = _split(text, words.ALTERNATIVE)
    found = _concluded(first, unit)
    for other in others:
        again = _concluded(other, unit) if other.strip() else []
        if not (found := [each for each in found if _is_among(each, again, unit)]):
            raise _several(len(other) - len(other.lstrip()))
    return found


def _is_among(typed: Typed, others: list[Typed], unit: str) -> bool:
    """Whether one of the others is the same value, with more or fewer digits."""
    scales = (1, 100, Fraction(1, 100)) if unit == "%" else (1,)
    for value in (other.value * scale for other in others for scale in scales):
        half = Fraction(1, 2 * 10 ** min(places(value), places(typed.value)))
        if abs(value - typed.value) <= min(half, abs(value) / 20):
            return True
    return False


def _several(at: int) -> Unreadable:
    return Unreadable(_("Which value is your answer? Give just one."), at)


def _concluded(text: str, unit: str) -> list[Typed]:
    """Of several statements, the last is the answer."""
    statements = _split(text, words.NEXT_STATEMENT)
    names = [re.sub(r"[\d₀-₉_ ]", "", words.EQUALS.split(each)[0]) for each in statements]
    if len(set(names)) < len(names):  # r1 = 0.7, r2 = -0.7
        raise _several(len(statements[0]))
    conclusions = [each for each in _split(statements[-1], words.CONCLUSION) if each.strip()]
    numeric = [each for each in conclusions if re.search(r"\d", each)]
    return _chained((numeric or conclusions or [text])[-1], unit)


def _chained(text: str, unit: str) -> list[Typed]:
    """Names and working may come first: TP/(TP+FN) = 30/40 = 0.75. The last side is the answer."""
    *before, last = _split(text, words.EQUALS)
    found = _side(last, unit)
    for side in reversed(before):
        if refused := words.NEGATION.search(side):
            raise _not_plain(refused.start())
        if re.fullmatch(r"e²|e\^2|\D*|\w*[^\W\d]\d", side.strip()):
            break
        try:
            if not units.is_unit(" ".join(_words_apart(side)[::2])):
                break
            working = [each.value for each in _side(side, unit)]
        except Unreadable:
            if re.search(LETTER, side):
                break
            raise
        if not (found := [each for each in found if _follows(each, working, unit)]):
            raise Unreadable(_("The sides of the equals sign differ. Give one value."), 0)
    return found


def _follows(last: Typed, working: list[Fraction], unit: str) -> bool:
    scales = (1, 100) if unit == "%" else (1,)
    return any(
        abs(value * scale - end) < max(Fraction(1, 10 ** places(end)), abs(end) / 100)
        for value in working
        for scale in scales
        for end in (last.value, last.bare)
    )


def _not_plain(at: int) -> Unreadable:
    return Unreadable(_("These words may change the meaning. Give the number alone."), at)


def _side(text: str, unit: str) -> list[Typed]:
    """Arithmetic with words before and after it."""
    if units.is_time(unit) and re.search(r"\d:\d\d(?!\d)", text):
        raise Unreadable(_("Give the time as a decimal number in {unit}."), 0, unit=unit)
    text = _TWO_TIMES.sub(r"(\1+\3/60) \2", text)
    stated = text
    if unit.strip() and unit != "%":
        own = rf"(?<!{LETTER}){units.spelling(unit)}"
        around = rf"{own}(?=[ }}$.]*$)|^ *{own}(?= *[-−\d])"
        text = _replaced(text, re.compile(around, re.IGNORECASE))
    lead, arithmetic, trail = _words_apart(text)
    for phrase, at in ((lead, 0), (trail, len(arithmetic))):
        refused = words.NEGATION.search(phrase) or words.HEDGE.search(phrase)
        refused = refused or words.ARITHMETIC.search(phrase) or words.BOUND.search(phrase)
        if refused:
            raise _not_plain(at + refused.start())
    # Before the number, only a word next to it is its unit: CHF 250.
    currency = next((word for word in lead.split()[-1:] if units.is_money(word)), "")
    factor = units.factor(f"{currency} {trail}", unit if text == stated else "")
    found = [
        Typed(tree, value * factor, value)
        for tree in _trees(arithmetic, unit)
        for value in [value_of(tree) * (100 if in_percent(tree, unit) else 1)]
    ]
    return [_fallen(each) for each in found] if words.FALLS.search(f"{lead} 0 {trail}") else found


def _words_apart(text: str) -> tuple[str, str, str]:
    """The words before, the arithmetic at its place in the text, and the words after."""
    if not re.search(r"\d", text):
        return "", text, ""
    label = _LABEL.match(text)
    lead = _LEAD.match(text, label.end() if label else 0)
    start = lead.end() if lead else 0
    if re.fullmatch(rf" *{LETTER} +", text[:start]) and text[start : start + 1] in "-−+":
        start = 0  # y - 3
    for cut in _TRAIL_START.finditer(text, start + 1):
        trail = text[cut.start() :]
        # 4x is four times, but 0.8x is a product.
        is_product = trail.strip() == "x" and re.search(r"[.,]\d", text)
        is_factor = is_product or _FACTOR.fullmatch(trail.strip())
        if _TRAIL.fullmatch(words.QUALIFIER.split(trail)[0]) and not is_factor:
            return text[:start], text[start : cut.start()].rjust(cut.start()), trail
    return text[:start], text[start:].rjust(len(text)), ""


def _trees(text: str, unit: str) -> list[Node]:
    text = _replaced(text, re.compile(r"^ *[x×·](?= *\d)"))  # a factor: ×100
    # Against a key in percent, a closing % is the unit or the operator: 100 - 25 %, 1 - 25 %.
    closing = unit == "%" and text.count("%") == 1
    texts = dict.fromkeys([re.sub(r"\\?%(?=[ $]*$)", "", text) if closing else text, text])
    try:
        return [sides[-1].tree for t in texts for sides in lines.readings(t.strip(), NO_NAMES)]
    except Unreadable as problem:
        problem.position = (problem.position or 0) + len(text) - len(text.lstrip())
        raise


def in_percent(tree: Node, unit: str) -> bool:
    return unit == "%" and any(is_op(node, "percent") for node in walk(tree))


def _fallen(typed: Typed) -> Typed:
    return replace(typed, value=-abs(typed.value))


def _depths(text: str) -> list[int]:
    return list(accumulate((c in "([{") - (c in ")]}") for c in text))


def _is_balanced(text: str) -> bool:
    depths = _depths(text)
    return min(depths) >= 0 == depths[-1]


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """The pieces between separators outside brackets, each padded to its place in the text."""
    pieces: list[str] = []
    depths, start = _depths(text), 0
    for found in separator.finditer(text, len(text) - len(text.lstrip())):
        if len(pieces) == _MOST_PIECES:
            raise _several(found.start())
        if depths[found.start()] <= 0:
            pieces.append(text[start : found.start()].rjust(found.start()))
            start = found.end()
    return [*pieces, text[start:].rjust(len(text))]


def _replaced(text: str, pattern: re.Pattern[str], sign: str = "") -> str:
    """Padded, so that places in the text stay as they are."""
    return pattern.sub(lambda found: sign.ljust(len(found[0])), text)
