"""A tidy form with its brackets multiplied out, and what cancels on the way."""

from collections.abc import Hashable
from fractions import Fraction

from examfit.graders.maths.tidy import (
    Terms,
    collected,
    factor,
    number,
    power,
    product,
    scaled,
    tidy,
)
from examfit.graders.maths.tree import Node, children, is_op, walk

_MOST_TERMS = 64  # a product with more is left as it stands
_HIGHEST_POWER = 4


def expanded(terms: Terms) -> Terms:
    products = (
        product(number(size), *(_raised(base, exponent) for base, exponent in term))
        for term, size in terms.items()
    )
    return collected(item for each in products for item in _distributed(each).items())


def parts(node: Node) -> set[Hashable]:
    """The terms of every piece of a formula, and each piece as a bracket."""
    forms = [expanded(tidy(piece)) for piece in walk(node)]
    return {part for form in forms for part in (*form, scaled(form)[1])}


def cancelled(node: Node) -> set[Hashable]:
    """The terms that drop out of a sum, and the brackets that drop out below the line."""
    found: set[Hashable] = set()
    for piece in walk(node):
        if is_op(piece, "add"):
            written = {term for each in children(piece) for term in expanded(tidy(each))}
            found |= written - expanded(tidy(piece)).keys()
    return found | (_divisors(tidy(node)) - _divisors(expanded(tidy(node))))


def _divisors(terms: Terms) -> set[Hashable]:
    below = (base for term in terms for base, exponent in term if exponent < 0)
    return {scaled(expanded(dict(base)))[1] for base in below if isinstance(base, frozenset)}


def _raised(base: Hashable, exponent: Fraction) -> Terms:
    match base:
        case frozenset():
            inside = expanded(dict(base))
            if exponent.denominator == 1 and 1 < abs(exponent) <= _HIGHEST_POWER:
                return power(_times([inside] * abs(int(exponent))), exponent / abs(exponent))
            return power(inside, exponent)
        case ("sum", mean, frozenset() as body):
            scale, rest = scaled(expanded(dict(body)))
            return power(product(number(scale), factor(("sum", mean, rest))), exponent)
        case (str() as function, frozenset() as argument):
            return factor((function, frozenset(expanded(dict(argument)).items())), exponent)
    return factor(base, exponent)


def _distributed(terms: Terms) -> Terms:
    if len(terms) != 1:
        return terms
    [(term, size)] = terms.items()
    factors = (dict(b) if isinstance(b, frozenset) and e == 1 else factor(b, e) for b, e in term)
    return _times([number(size), *factors])


def _times(factors: list[Terms]) -> Terms:
    result = number(Fraction(1))
    for each in factors:
        if len(result) * len(each) > _MOST_TERMS:
            return product(*factors)
        pairs = (product({s: m}, {t: n}) for s, m in result.items() for t, n in each.items())
        result = collected(item for pair in pairs for item in pair.items())
    return result
