"""diff(…) worked out. Unlike sympy's, the result keeps the author's order of terms and signs."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec.structs import replace

from examfit.graders.errors import TooHard
from examfit.graders.maths.arithmetic import Budget
from examfit.graders.maths.evaluate import real
from examfit.graders.maths.indices import uses_index
from examfit.graders.maths.interval import OutOfReach, Undefined
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.tree import (
    ONE,
    OVER_ENTRIES,
    TWO,
    ZERO,
    Element,
    Expression,
    Index,
    Name,
    Node,
    Number,
    Op,
    Sum,
    is_constant,
    is_op,
    number,
    op,
    rebuilt,
)

_MINUS = op("neg", ONE)


def differentiated(tree: Node, definitions: Mapping[str, Expression], names: Vocabulary) -> Node:
    tree = rebuilt(tree, lambda child: differentiated(child, definitions, names))
    if isinstance(tree, Op) and tree.op == "diff" and isinstance(by := tree.args[1], Name):
        return _Slope(by.name, definitions, names).of(tree.args[0])
    return tree


class _Slope:
    def __init__(self, by: str, definitions: Mapping[str, Expression], names: Vocabulary) -> None:
        self.by = by
        self.definitions = definitions
        self.names = names
        self.budget = Budget(1000)  # derivatives of derivatives grow very fast

    def of(self, node: Node) -> Node:
        self.budget.spend(1)
        match node:
            case Name() if node.name == self.by:
                return ONE
            case Name() if node.name in self.definitions:
                return self.of(self.definitions[node.name].tree)
            case Element() if node.vector in self.definitions and node.index:
                definition = self.definitions[node.vector]
                if not definition.free:
                    return self._operation(op("entry", definition.tree, node.index))
                return at_index(self.of(definition.tree), definition.free[0][0], node.index)
            case Sum(fold="prod"):
                shares = replace(node, body=op("log", node.body), fold="sum")
                return _product(node, self._sum(shares))
            case Sum(fold="max" | "min"):
                return self._operation(op(OVER_ENTRIES[node.fold], node.body))
            case Sum():
                return self._sum(node)
            case Op():
                return self._operation(node)
        return ZERO

    def _sum(self, node: Sum) -> Node:
        scale, top, bottom = _factors(self.of(node.body))
        inside = [f for f in top + bottom if uses_index(f, node.letter, self.names)]
        body = _assembled(Fraction(1), *([f for f in fs if f in inside] for fs in (top, bottom)))
        top, bottom = ([f for f in fs if f not in inside] for fs in (top, bottom))
        if inside or not node.whole:
            top.append(replace(node, body=body))
        elif node.high and not node.mean:
            top.append(node.high)
        return _product(_assembled(scale, top, bottom))

    def _operation(self, node: Op) -> Node:
        args, slopes = node.args, [self.of(arg) for arg in node.args]
        if all(slope == ZERO for slope in slopes):
            return ZERO
        inner, slope = args[0], slopes[0]
        match node.op:
            case "add":
                return _total(*slopes)
            case "neg":
                return _product(_MINUS, slope)
            case "percent":
                return _quotient(slope, number(100))
            case "mul":
                places = range(len(args))
                return _total(*(_product(*args[:k], slopes[k], *args[k + 1 :]) for k in places))
            case "div" if slopes[1] == ZERO:
                return _quotient(slope, args[1])
            case "div":
                top = _total(_product(slope, args[1]), _product(_MINUS, inner, slopes[1]))
                return _quotient(top, op("pow", args[1], TWO))
            case "pow":
                by_base = _product(args[1], slope, _lowered(inner, args[1]))
                return _total(by_base, _product(slopes[1], op("log", inner), node))
            case "sqrt":
                return _quotient(slope, op("mul", TWO, node))
            case "abs":
                return _quotient(_product(slope, inner), node)
            case "exp":
                return _product(slope, node)
            case "log":
                return _quotient(slope, inner)
            case "sign":
                return ZERO
        raise TooHard


def at_index(node: Node, letter: str, index: Node) -> Node:
    """Two letters trade places everywhere, so that no inner sum captures the new one."""
    other = index.letter if isinstance(index, Index) else None
    if isinstance(node, Index):
        return index if node.letter == letter else Index(letter) if node.letter == other else node
    if isinstance(node, Sum) and node.letter in (letter, other):
        if other is None:
            return node
        node = replace(node, letter=other if node.letter == letter else letter)
    return rebuilt(node, lambda child: at_index(child, letter, index))


def _lowered(base: Node, exponent: Node) -> Node:
    try:
        value = real(exponent) if is_constant(exponent) else None
    except (Undefined, OutOfReach):
        value = None
    if not isinstance(value, Fraction):
        return op("pow", base, op("add", exponent, _MINUS))
    if value in (1, 2):
        return base if value == 2 else ONE
    return op("pow", base, _assembled(value - 1, [], []))


def _factors(node: Node) -> tuple[Fraction, list[Node], list[Node]]:
    """A product as its number, the factors above the line and those below."""
    if isinstance(node, Number):
        return node.value, [], []
    if not isinstance(node, Op) or node.op not in ("neg", "mul", "div"):
        return Fraction(1), [node], []
    scale, top, bottom = Fraction(-1 if node.op == "neg" else 1), list[Node](), list[Node]()
    for place, arg in enumerate(node.args):
        factor, above, below = _factors(arg)
        if node.op == "div" and place == 1:
            factor, above, below = (1 / factor, below, above) if factor else (scale, [], [ZERO])
        scale, top, bottom = scale * factor, top + above, bottom + below
    return scale, top, bottom


def _assembled(scale: Fraction, top: list[Node], bottom: list[Node]) -> Node:
    if scale == 0:
        return ZERO
    result = _joined(abs(scale.numerator), top)
    if bottom or scale.denominator > 1:
        result = op("div", result, _joined(scale.denominator, bottom))
    return op("neg", result) if scale < 0 else result


def _joined(count: int, factors: list[Node]) -> Node:
    ordered = sorted(factors, key=lambda f: (isinstance(f, Sum), isinstance(f, Op)))
    ordered = [number(count), *ordered] if count != 1 or not ordered else ordered
    return ordered[0] if len(ordered) == 1 else op("mul", *ordered)


def _product(*factors: Node) -> Node:
    scale, top, bottom = _factors(op("mul", *factors))
    for factor in list(bottom):
        if factor in top:
            top.remove(factor)
            bottom.remove(factor)
    return _assembled(scale, top, bottom)


def _quotient(top: Node, bottom: Node) -> Node:
    return _product(op("div", top, bottom))


def _total(*terms: Node) -> Node:
    flat = [
        t
        for term in terms
        for t in (term.args if isinstance(term, Op) and is_op(term, "add") else [term])
    ]
    kept = [term for term in flat if term != ZERO] or [ZERO]
    return kept[0] if len(kept) == 1 else op("add", *kept)
