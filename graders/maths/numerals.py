"""Numbers as people write them: with either decimal mark, and with thousands marked off."""

import re
from fractions import Fraction

_DIGITS = re.compile(r"[0-9]+(?:[.,'][0-9]+)*|[.,][0-9]+")
_SPACED = re.compile(r"[1-9][0-9]{0,2}(?: +[0-9]{3}(?![0-9]))+(?:[.,][0-9]+)*")
_POINTED = re.compile(r"[0-9]+(?:\.[0-9]+)*|\.[0-9]+")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")
_DECIMAL = re.compile(r"([0-9]*)(?:[.,]([0-9]+))?")


def scan(text: str, start: int, *, spaces: bool, commas: bool) -> str:
    """The numeral at `start`, if there is one. `spaces` and `commas` say what it may hold."""
    if not commas:
        found = _POINTED.match(text, start)
    else:
        found = (spaces and _SPACED.match(text, start)) or _DIGITS.match(text, start)
    return found[0] if found else ""


def value(numeral: str, thousands: str) -> Fraction | None:
    """None if the marks make no sense. `thousands` is the mark that groups in 2.236 or 250,000."""
    numeral = re.sub(" +", " ", numeral)
    grouped, decimal = _GROUPED.fullmatch(numeral), _DECIMAL.fullmatch(numeral)
    if grouped and (not decimal or grouped[2] == thousands):
        return Fraction(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return Fraction(f"{decimal[1] or 0}.{decimal[2] or 0}") if decimal else None


def groupings(text: str) -> list[str]:
    """The values of `thousands` that could make a difference to how `text` is read."""
    return ["", *dict.fromkeys(re.findall(r"(?<=[0-9])[.,](?=[0-9]{3}(?![0-9]))", text))]


def digits(number: Fraction) -> str:
    """A finite decimal, in full and with a point."""
    places = 0
    while 10**places % number.denominator:
        places += 1
    text = str(number.numerator * 10**places // number.denominator).zfill(places + 1)
    return f"{text[:-places]}.{text[-places:]}" if places else text
