"""Units and words such as "Tsd." as people write them, and how they convert."""

import re
from fractions import Fraction

from msgspec import Struct

from examfit.graders.errors import Unreadable
from examfit.graders.number.words import QUALIFIER
from examfit.i18n import _

_SCALES = {
    "hundert|hundred": 100,
    "tsd|tausend|tausender|thousands?|k": 1000,
    "mio|million(?:en|s)?": 10**6,
    "mrd|milliarden?|billions?|bn": 10**9,
}
# Spellings, what they measure, and their size.
_UNITS = (
    ("chf|franken|francs?|s?fr", "CHF", 1),
    ("rappen|rp", "CHF", Fraction(1, 100)),
    ("€|euros?|eur", "EUR", 1),
    ("usd|dollars?", "USD", 1),
    ("ms|milliseconds?|millisekunden?", "time", Fraction(1, 1000)),
    ("s|seconds?|sekunden?|se[ck]", "time", 1),
    ("min|minute[sn]?|mins", "time", 60),
    ("h|hrs?|hours?|stunden?|std", "time", 3600),
    ("tag(?:en?)?|days?", "time", 86400),
    ("wochen?|weeks?", "time", 604800),
    ("monat(?:en?)?|months?", "months", 1),
    ("jahr(?:en?)?|years?", "months", 12),
    ("mm|millimet(?:er|re)[sn]?", "length", Fraction(1, 1000)),
    ("cm|[cz]entimet(?:er|re)[sn]?", "length", Fraction(1, 100)),
    ("m|met(?:er|re)[sn]?", "length", 1),
    ("km|kilomet(?:er|re)[sn]?", "length", 1000),
    ("mg", "mass", Fraction(1, 1000)),
    ("g|gramm|grams?", "mass", 1),
    ("kg|kilogramm|kilograms?", "mass", 1000),
    ("wh", "energy", 1),
    ("kwh|kilowattstunden?", "energy", 1000),
    ("mwh", "energy", 10**6),
)
_WORD = re.compile(r"(quadrat|square )?([^\W\d_²³]+|€)(?:\^?([23²³]))?")
_THOUSANDS = re.compile(r"\b[kt](?=(?:chf|fr|eur)\b)")
_MULTIPLE = re.compile(r"(?<!\S)10+(?!\S)")


class Measure(Struct, frozen=True):
    """What some words say about a number's size."""

    scale: int
    units: tuple[tuple[str, int, Fraction], ...]  # what each measures, its power, and its size
    other_words: bool


def measure(words: str) -> Measure:
    scale, units, other_words = 1, [], False
    for square, word, exponent in _WORD.findall(_THOUSANDS.sub("k ", words.lower())):
        power = 3 if exponent in ("3", "³") else 2 if exponent or square else 1
        scales = [size for names, size in _SCALES.items() if re.fullmatch(names, word)]
        known = [(kind, size) for names, kind, size in _UNITS if re.fullmatch(names, word)]
        if scales and power == 1:
            scale *= scales[0]
        elif known:
            units.append((known[0][0], power, Fraction(known[0][1]) ** power))
        else:
            other_words = True
    return Measure(scale, tuple(units), other_words)


def scale_of(unit: str) -> int:
    """1000 for "Tsd. CHF", "kCHF" and "CHF 1000"."""
    multiple = _MULTIPLE.search(re.sub(r"['’,.](?=000)", "", _counted(unit)))
    return int(multiple[0]) if multiple else measure(_counted(unit)).scale


def factor(words: str, unit: str) -> Fraction:
    """What turns a number with these words after it into one in `unit`."""
    typed, asked = measure(_counted(words)), measure(unit)
    if not unit:
        return Fraction(typed.scale)
    if not typed.units:
        return Fraction(typed.scale, scale_of(unit)) if typed.scale > 1 else Fraction(1)
    if _counted(unit) != unit and measure(words).units == asked.units:
        return Fraction(typed.scale, scale_of(unit))
    if len(typed.units) == len(asked.units) == 1 and typed.units[0][:2] == asked.units[0][:2]:
        return typed.scale * typed.units[0][2] / (scale_of(unit) * asked.units[0][2])
    raise Unreadable(_("Give the answer in {unit}."), 0, unit=unit)


def is_unit(words: str) -> bool:
    return not measure(words).other_words


def named_in(remark: str, unit: str) -> str:
    """The unit, if that is all that a remark says: "in Tsd. CHF"."""
    words = re.sub(r"\b1'?000\b", "k", remark.strip().removeprefix("in "))
    if unit and re.fullmatch(spelling(unit), remark.strip().removeprefix("in ")):
        return unit
    is_named = re.fullmatch(r"(?:[^\W\d]|[ .%€])+", words) and is_unit(words)
    return words if is_named else ""


def is_money(word: str) -> bool:
    return any(kind in ("CHF", "EUR", "USD") for kind, _power, _size in measure(word).units)


def is_time(unit: str) -> bool:
    return [kind for kind, _power, _size in measure(unit).units] == ["time"]


def spelling(unit: str) -> str:
    """A pattern for the unit as the question writes it, with any spaces, and m^2 or m2 for m²."""
    signs = {"²": r"(?:²|\^?2)", "³": r"(?:³|\^?3)", ".": r"\.?"}
    return r"\s*".join(signs.get(c, re.escape(c)) for c in "".join(unit.split()))


def _counted(words: str) -> str:
    """What stands before "per": the francs of "CHF pro 1000 km"."""
    return QUALIFIER.split(words)[0].partition("/")[0]
