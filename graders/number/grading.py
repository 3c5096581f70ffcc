"""The verdict on a typed number: right, a named mistake, a question back, or wrong."""

import re
from fractions import Fraction
from math import isfinite, trunc

from examfit.graders import shapes
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.maths import numerals
from examfit.graders.maths.latex import either, latex, shown
from examfit.graders.maths.tree import Node, Number, Op
from examfit.graders.number import NumberKey, reading, units
from examfit.graders.number.precision import agrees, decimals, exact, places
from examfit.graders.number.reading import Typed
from examfit.graders.result import Reading, Result
from examfit.i18n import _
from examfit.i18n.numbers import fixed, short

# What a computation in floats leaves beside a whole number: 485.9999999999.
_FLOAT_ERROR = Fraction(1, 10**6)


def grade(key: NumberKey, answer: object) -> Result:
    text = shapes.text(answer)
    typed = _readings(key, text)
    right = [each for each in typed if agrees(key, key.value, each.value)]
    others = [each for each in typed if each not in right]
    named = (m for m in key.mistakes for each in others if agrees(key, m.answer, each.value))
    mistake = next(named, None)
    if right:
        if others and numerals.groupings(text)[1:] and (mistake or _hides_thousands(key)):
            question = _(
                "Does that mark stand for decimals or for thousands? Write thousands without a "
                "mark, and decimals with fewer or more than three digits."
            )
            raise Unreadable(question, 0)
        return Result("correct", 1.0)
    if mistake:
        return Result("wrong", mistake=mistake.id, feedback=mistake.feedback)
    for each in typed:
        _ask(key, each, text)
    return Result("wrong", feedback=_pattern(key, typed[0].value))


def _hides_thousands(key: NumberKey) -> bool:
    """Where three decimals are asked for, 27.600 is what the student was told to write."""
    return units.scale_of(key.unit) >= 1000 and key.decimals != 3


def _ask(key: NumberKey, typed: Typed, text: str) -> None:
    """Raises Unreadable where a marker would suspect a habit, and not a wrong idea."""
    value, scale = typed.value, units.scale_of(key.unit)
    has_sign = re.search("%|pro[zc]ent|per ?cent", text, re.IGNORECASE)
    if agrees(key, key.value, typed.bare):
        question = _("The words change the number's size or sign. Give the number alone.")
    elif key.small and not value and re.search("[.,]00", text):
        question = _("Is that exactly 0? If not, give the first digits after the zeros.")
    elif not value or agrees(key, key.value, Fraction(0)):
        return
    elif key.unit == "%" and not has_sign and _is_rounded(key, value * 100):
        question = _("Is that a share? The answer is asked for in percent.")
    elif _is_share(key) and not has_sign and abs(value) > 1 and agrees(key, key.value, value / 100):
        question = _("If that is a percentage, write it with %.")
    elif scale > 1 and agrees(key, key.value, value / scale):
        question = _("Mind the unit: the answer is asked for in {unit}.")
    elif _is_cut_off(key, value):
        question = _("Did you cut the number off? Round the last digit instead.")
    elif key.decimals == 0 and abs(value - exact(key.value)) < _FLOAT_ERROR:
        question = _("Round to a whole number.")
    else:
        return
    raise Unreadable(question, 0, unit=key.unit)


def _is_share(key: NumberKey) -> bool:
    return not key.unit and key.decimals > 0 and abs(key.value) <= 1


def _is_rounded(key: NumberKey, value: Fraction) -> bool:
    """Whether `value` is the key, if need be with fewer decimals than were asked for."""
    coarse = abs(value - exact(key.value)) <= Fraction(1, 2 * 10 ** places(value))
    return coarse or agrees(key, key.value, value)


def _is_cut_off(key: NumberKey, value: Fraction) -> bool:
    # Without decimals, rounding down is a method of its own: 103 // 5.
    count = decimals(key, key.value)
    cut = Fraction(trunc(exact(key.value) * 10**count), 10**count)
    return value == cut and (count > 0 or abs(cut) >= 100)


def _pattern(key: NumberKey, value: Fraction) -> str:
    if value == 0 or agrees(key, key.value, Fraction(0)):
        return ""
    if agrees(key, key.value, -value):
        return _("The size is right, but the sign is not.")
    if agrees(key, key.value, value * 100):
        return _("That is 100 times too small. Note that % divides by 100.")
    if key.decimals == 0 and value.denominator > 1 and abs(value - exact(key.value)) < 1:
        return _("The answer is a whole number.")
    if value.denominator > 1 and _is_rounded(key, value):
        return _("That is rounded too far. Keep more decimals.")
    return ""


def _readings(key: NumberKey, text: str) -> list[Typed]:
    return reading.readings(text, key.unit, whole=key.decimals == 0)


def values(key: NumberKey, text: str) -> list[float]:
    """The readings of a typed number, in the key's unit. Empty if it is unreadable."""
    try:
        return [float(each.value) for each in _readings(key, shapes.text(text))]
    except Unreadable:
        return []


def read(key: NumberKey, text: str) -> Reading:
    return Reading(either(_shown(each, key.unit) for each in _readings(key, text)))


def _shown(typed: Typed, unit: str) -> str:
    if typed.value != typed.bare:
        return shown(typed.value)
    if _is_literal(typed.tree):
        return latex(typed.tree)
    percent = r"\%" * reading.in_percent(typed.tree, unit)
    return f"{latex(typed.tree)} = {shown(typed.value)}{percent}"


def _is_literal(tree: Node) -> bool:
    return isinstance(tree.args[0] if isinstance(tree, Op) and tree.op == "neg" else tree, Number)


def model_answer(key: NumberKey) -> str:
    if key.small:
        return short(key.value, decimals(key, key.value) + 1)
    text = (fixed if key.tolerance is None or key.decimals <= 2 else short)(key.value, key.decimals)
    # A fourth decimal shows that the mark in 27.600 does not stand for thousands.
    return text + "0" if _is_asked_about(key, text) else text


def _is_asked_about(key: NumberKey, text: str) -> bool:
    if not re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", text):
        return False
    grouped = Fraction(re.sub("[.,]", "", text))
    return _hides_thousands(key) or any(agrees(key, m.answer, grouped) for m in key.mistakes)


def solution(key: NumberKey) -> str:
    unit = re.sub(r"[\\`*_\[\]<>$&~]", r"\\\g<0>", key.unit)
    return f"{model_answer(key)} {unit}".rstrip().replace("-", "−", key.value < 0)


def faults(key: NumberKey) -> list[KeyFault]:
    return [] if isfinite(key.value) else [KeyFault(_("The key is not a number."), "answer")]
