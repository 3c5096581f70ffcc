"""A typed number, which may be a piece of arithmetic."""

import re
from fractions import Fraction
from math import isfinite

from examfit.graders import shapes
from examfit.graders.calculator import value_of
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.maths import limits, lines
from examfit.graders.maths.latex import either, latex, shown
from examfit.graders.maths.names import NO_NAMES
from examfit.graders.maths.tree import Node, Number, Op, is_op, walk
from examfit.graders.number import NumberKey
from examfit.graders.result import Reading, Result
from examfit.i18n import _
from examfit.i18n.numbers import fixed, short

_MOST_DECIMALS = 300
_ROUGHLY = "ca|circa|etwa|rund|ungefähr|about|approx|approximately"
# Units as people write them out.
_UNIT_WORDS = {
    "%": "percent|per cent|prozent",
    "min": "minute[sn]?|mins",
    "h": "hours?|stunden?|std",
    "s": "seconds?|sekunden?|se[ck]",
    "CHF": "franken|francs?|s?fr",
    "€": "euros?|eur",
}


def grade(key: NumberKey, answer: object) -> Result:
    typed = [value for _tree, value in _readings(key, shapes.text(answer))]
    if any(_agrees(key, key.value, value) for value in typed):
        return Result("correct", 1.0)
    for mistake in key.mistakes:
        if any(_agrees(key, mistake.answer, value) for value in typed):
            return Result("wrong", mistake=mistake.id, feedback=mistake.feedback)
    return Result("wrong", feedback=_pattern(key, typed[0]))


def values(key: NumberKey, text: str) -> list[float]:
    """The readings of a typed number, in the key's unit. Empty if it is unreadable."""
    try:
        return [float(value) for _tree, value in _readings(key, shapes.text(text))]
    except Unreadable:
        return []


def accepts(key: NumberKey, value: float) -> bool:
    return isfinite(value) and _agrees(key, key.value, _exact(value))


def read(key: NumberKey, text: str) -> Reading:
    forms = [
        latex(tree) if _is_literal(tree) else f"{latex(tree)} = {_in_unit(key, tree, value)}"
        for tree, value in _readings(key, text)
    ]
    return Reading(either(forms))


def model_answer(key: NumberKey) -> str:
    return (fixed if key.tolerance is None or key.decimals <= 2 else short)(key.value, key.decimals)


def solution(key: NumberKey) -> str:
    unit = re.sub(r"[\\`*_\[\]<>$&~]", r"\\\g<0>", key.unit)
    return f"{model_answer(key)} {unit}".rstrip().replace("-", "−", key.value < 0)


def faults(key: NumberKey) -> list[KeyFault]:
    return [] if isfinite(key.value) else [KeyFault(_("The key is not a number."), "answer")]


def _exact(value: float) -> Fraction:
    """The decimal that a float stands for: 0.1 is 1/10."""
    return Fraction(value) if isinstance(value, int) else Fraction(repr(float(value)))


def within(value: float, tolerance: float, *, relative: bool = False) -> NumberKey:
    """A key that states no decimals. It gets so many that only the tolerance decides."""
    size = abs(value) or 1
    distance = tolerance * (size if relative else 1) or size / 1e12
    fine = (d for d in range(NumberKey(0).decimals, _MOST_DECIMALS) if 10.0**-d / 2 <= distance)
    return NumberKey(value, next(fine, _MOST_DECIMALS), tolerance, relative)


def margin(key: NumberKey, target: float) -> Fraction:
    """How far from `target` a number may be: half a unit of the last decimal, or the tolerance."""
    tolerance = _exact(key.tolerance or 0) * (abs(_exact(target)) if key.relative else 1)
    return max(Fraction(10) ** -key.decimals / 2, tolerance)


def _agrees(key: NumberKey, target: float | str, value: Fraction) -> bool:
    if isinstance(target, str) or (isinstance(target, float) and not isfinite(target)):
        return False
    exact, allowed = _exact(target), margin(key, target)
    # A float key is off in its last digits, and further where it is a small difference.
    noise = max(allowed / 10**9, min(abs(exact) / 10**14, allowed / 100))
    return abs(value - exact) <= allowed + (noise if isinstance(target, float) else 0)


def _pattern(key: NumberKey, value: Fraction) -> str:
    if value == 0 or _agrees(key, key.value, Fraction(0)):
        return ""
    if _agrees(key, key.value, -value):
        return _("The size is right, but the sign is not.")
    if key.unit == "%" and _agrees(key, key.value, value * 100):
        return _("The answer is asked for in percent.")
    if _agrees(key, key.value, value * 100):
        return _("That is 100 times too small. Note that % divides by 100.")
    if not key.unit and abs(key.value) <= 1 and _agrees(key, key.value, value / 100):
        return _("If that is a percentage, write it with %.")
    if value.denominator > 1 and _agrees(NumberKey(key.value, _places(value)), key.value, value):
        return _("That is rounded too far. Keep more decimals.")
    return ""


def _places(value: Fraction) -> int:
    """How many decimals a number was written with, if it is a short decimal."""
    return next((places for places in range(20) if 10**places % value.denominator == 0), 20)


def _readings(key: NumberKey, text: str) -> list[tuple[Node, Fraction]]:
    limits.check_length(text)
    text = _with_signs(text, key.unit)
    # Against a key in percent, a closing % is the unit or the operator: 100 - 25 %, 1 - 25 %.
    texts = dict.fromkeys([_without_unit(text, key.unit), *[text] * (key.unit == "%")])
    # In 0.75 (30/40), the brackets may hold the same value again instead of a factor.
    if aside := re.fullmatch(r" *([-−]?[\d.,']+ ?%?) +\((?:= *)?([^=]+)\) *", text):
        texts[f"{aside[2]} = {aside[1]}"] = None
    found: dict[Fraction, Node] = {}
    problems: list[Unreadable] = []
    for each in texts:
        try:
            readings = lines.readings(each, NO_NAMES)
        except Unreadable as problem:
            problems.append(problem)
            continue
        for sides in readings:
            try:
                found.setdefault(_chain_value(key, [side.tree for side in sides]), sides[-1].tree)
            except Unreadable as problem:
                problems.append(problem)
    if not found:
        raise problems[0]
    return [(tree, value) for value, tree in found.items()]


def _with_signs(text: str, unit: str) -> str:
    spelled = {sign: _UNIT_WORDS[sign] for sign in ("%", unit) if sign in _UNIT_WORDS}
    for sign, words in {"": _ROUGHLY, **spelled}.items():
        text = _replaced(text, rf"(?<![a-z\\])(?:{words})\.?(?![a-z])", sign)
    return text


def _replaced(text: str, pattern: str, sign: str = "") -> str:
    """Padded, so that places in the text stay as they are."""
    return re.sub(pattern, lambda found: sign.ljust(len(found[0])), text, flags=re.IGNORECASE)


def _chain_value(key: NumberKey, sides: list[Node]) -> Fraction:
    """Working may come first, as in 30/40 = 0.75. The last side is the answer."""
    *working, last = [value_of(side) * (100 if _in_percent(key, side) else 1) for side in sides]
    slack = max(Fraction(1, 10 ** _places(last)), abs(last) / 100)
    scales = (1, 100) if key.unit == "%" else (1,)
    if any(all(abs(value * scale - last) >= slack for scale in scales) for value in working):
        raise Unreadable(_("The sides of the equals sign differ. Give one value."), 0)
    return last


def _in_percent(key: NumberKey, tree: Node) -> bool:
    return key.unit == "%" and any(is_op(node, "percent") for node in walk(tree))


def _in_unit(key: NumberKey, tree: Node, value: Fraction) -> str:
    return shown(value) + r"\%" * _in_percent(key, tree)


def _without_unit(text: str, unit: str) -> str:
    if not unit.strip():
        return text
    spelled = r"\s*".join(
        {"²": r"(?:²|\^?2)", "³": r"(?:³|\^?3)", "%": r"\\?%"}.get(c, re.escape(c))
        for c in "".join(unit.split())
    )
    if unit == "%":
        pattern = rf"{spelled}(?=[\s$]*$)" if text.count("%") == 1 else r"(?!)"
    else:
        pattern = rf"{spelled}(?=[\s}}$.]*(?:$|=))|(?:^|(?<==))\s*{spelled}(?=\s*[-−\d])"
    return _replaced(text, pattern)


def _is_literal(tree: Node) -> bool:
    return isinstance(tree.args[0] if isinstance(tree, Op) and tree.op == "neg" else tree, Number)
