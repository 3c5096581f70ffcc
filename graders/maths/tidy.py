"""A formula with like terms collected and like factors cancelled, but nothing multiplied out.

Two formulas with the same tidy form differ only in order, or by padding such as + x - x.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from fractions import Fraction

from examfit.graders.maths.tree import Element, Index, Node, Number, Op, Sum

Term = frozenset[tuple[Hashable, Fraction]]  # each factor with its exponent
Terms = dict[Term, Fraction]  # each term with its coefficient

_ONE, _NUMBER = Fraction(1), Term()
_HIGHEST_POWER = 20  # a higher one is left as it stands


def tidy(node: Node) -> Terms:
    match node:
        case Number():
            return collected([(_NUMBER, node.value)])
        case Element() if isinstance(node.index, Index):
            return factor(node.vector)  # the letter of an index does not matter
        case Sum(fold="sum"):
            scale, body = scaled(tidy(node.body))
            return product(number(scale), factor(("sum", node.mean, body)))
        case Sum():
            return factor((node.fold + " over", frozenset(tidy(node.body).items())))
        case Op():
            return _operation(node, [tidy(argument) for argument in node.args])
    return factor(node)


def scaled(terms: Terms) -> tuple[Fraction, Hashable]:
    """A number, and what is left without it. That is the same for all multiples of a formula."""
    if not terms:
        return Fraction(0), _NUMBER
    scale = terms[min(terms, key=_order)]
    return scale, frozenset((term, size / scale) for term, size in terms.items())


def _order(value: object) -> str:
    """The same text for the same value, which neither a set's repr nor a hash gives."""
    if isinstance(value, frozenset):
        return f"{{{','.join(sorted(map(_order, value)))}}}"
    return f"({','.join(map(_order, value))})" if isinstance(value, tuple) else repr(value)


def _operation(node: Op, arguments: list[Terms]) -> Terms:
    first, last = arguments[0], arguments[-1]
    match node.op:
        case "add":
            return collected(item for terms in arguments for item in terms.items())
        case "neg":
            return product(number(-_ONE), first)
        case "mul":
            return product(*arguments)
        case "div":
            return product(first, power(last, -_ONE))
        case "max" | "min":
            return factor((node.op, *sorted((frozenset(t.items()) for t in arguments), key=_order)))
        case "sqrt":
            return power(first, _ONE / 2)
        case "pow" if set(last) <= {_NUMBER}:
            return power(first, last.get(_NUMBER, Fraction(0)))
        case "exp" | "log" if isinstance(inner := node.args[0], Op):
            if {node.op, inner.op} == {"exp", "log"}:
                return tidy(inner.args[0])
    return factor((node.op, *(frozenset(terms.items()) for terms in arguments)))


def collected(items: Iterable[tuple[Term, Fraction]]) -> Terms:
    terms: Terms = defaultdict(Fraction)
    for term, size in items:
        terms[term] += size
    return {term: size for term, size in terms.items() if size}


def number(value: Fraction) -> Terms:
    return collected([(_NUMBER, value)])


def factor(base: Hashable, exponent: Fraction = _ONE) -> Terms:
    return {frozenset({(base, exponent)}): _ONE}


def _single(terms: Terms) -> tuple[Term, Fraction]:
    """The formula as one term, with a sum as its bracket."""
    if len(terms) < 2:
        return next(iter(terms.items()), (_NUMBER, Fraction(0)))
    scale, bracket = scaled(terms)
    return frozenset({(bracket, _ONE)}), scale


def product(*factors: Terms) -> Terms:
    exponents: dict[Hashable, Fraction] = defaultdict(Fraction)
    scale = _ONE
    for term, size in map(_single, factors):
        scale *= size
        for base, exponent in term:
            exponents[base] += exponent
    left = {base: exponent for base, exponent in exponents.items() if exponent}
    if list(left.values()) == [1] and isinstance(bracket := next(iter(left)), frozenset):
        return collected((term, size * scale) for term, size in bracket)
    return collected([(frozenset(left.items()), scale)])


def power(terms: Terms, exponent: Fraction) -> Terms:
    term, size = _single(terms)
    is_whole = exponent.denominator == 1 and abs(exponent) <= _HIGHEST_POWER
    if not size or not (is_whole or size == 1):
        return factor(("pow", frozenset(terms.items())), exponent)
    raised = frozenset((base, power * exponent) for base, power in term)
    return product({raised: size**exponent.numerator})
