"""The values that a symbol may be declared to take, and how a drawn number is brought there."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from examfit.graders.maths.names import Symbol

EXAMPLES = (
    *("real", "positive", "integer", "probability", "binary"),
    *("vector(n)", "probabilities(n)", "shares(K)", "binary(n)", "counts(n)", "matrix(n,p)"),
)
_OF_ELEMENTS = {
    "vector": "real",
    "probabilities": "probability",
    "shares": "share",
    "binary": "binary",
    "counts": "count",
}
_LENGTH = r" *([^\W\d]\w*|[1-9][0-9]?) *"
_SIDE = r" *([^\W\d]\w*|[2-9]) *"


def declared(name: str, domain: str) -> Symbol | None:
    if "(" not in (domain := domain.strip()):
        return Symbol(name, domain) if domain in EXAMPLES else None
    if found := re.fullmatch(rf"({'|'.join(_OF_ELEMENTS)})\({_LENGTH}\)", domain):
        return Symbol(name, _OF_ELEMENTS[found[1]], found[2])
    found = re.fullmatch(rf"matrix\({_SIDE},{_SIDE}\)", domain)
    return Symbol(name, length=found[1], columns=found[2]) if found else None


def fitted(symbol: Symbol, value: Fraction) -> Fraction:
    """A value in the domain stays as it is. Shares still have to go through `shares`."""
    match symbol.domain:
        case "integer":
            return Fraction(round(value))
        case "count":
            return Fraction(round(abs(value)))
        case "positive" | "share":
            return abs(value)
        case "binary":
            return Fraction(value > 0)
        case "probability":
            size = abs(value)
            small = size if size < 1 else size / 10 if size < 10 else 1 / size
            return small if value > 0 else 1 - small
    return value


def shares(sizes: Sequence[Fraction]) -> tuple[Fraction, ...]:
    """Decimals in about these proportions that add up to 1. Simple sizes give short ones."""
    total = sum(sizes)
    is_simple = all(size.denominator <= 10 and size <= 20 for size in sizes)
    rounded = ([round(s / total, k) for s in sizes[:-1]] for k in count(1 if is_simple else 6))
    front = next(front for front in rounded if all(front) and sum(front) < 1)
    return (*front, Fraction(1) - sum(front))
