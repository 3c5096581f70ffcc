"""How a formula is written, apart from what it is worth: its size, tiers and outline."""

from collections import Counter
from collections.abc import Iterator

from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.tree import (
    ONE,
    Element,
    Index,
    Name,
    Node,
    Op,
    Sum,
    children,
    is_constant,
    is_op,
    names,
    walk,
)

_UNSEEN = ("matmul", "matpow", "transpose")  # signs that add nothing to the size
Outline = Counter[tuple[str, ...]]


def size(node: Node) -> int:
    """A symbol counts twice as much as a number, a division, a function or a sum."""
    if isinstance(node, Name | Element | Index):
        return 2
    if isinstance(node, Sum):
        return size(node.body) + (not node.mean)
    if not isinstance(node, Op) or is_constant(node):
        return 1
    return sum(map(size, node.args)) + (node.op not in ("add", "neg", "mul", "pow", *_UNSEEN))


def weight(*sides: Node) -> int:
    """How much is written, with every number and sign."""
    return sum(1 for side in sides for _node in walk(side))


def symbols(*sides: Node) -> Counter[str]:
    """How often each symbol is written, and a sum sign. The limits of a sum do not count."""
    found = Counter[str]()
    for node in sides:
        if isinstance(node, Name | Element):
            found[node.name if isinstance(node, Name) else node.vector] += 1
        elif isinstance(node, Sum):
            found += symbols(node.body) + Counter("Σ")
        else:
            found += symbols(*children(node))
    return found


def tiers(node: Node, on_top: bool = False) -> int:
    """How deep fractions stand in fractions: 1 for a/b, 2 for a/(b/c) and for (a/b + c)/d.

    Dividing by a plain number makes no fraction, and a negative power does. A mere factor
    `on_top` of a fraction shares its bar, so a/b/c is one fraction.
    """
    match node:
        case Op("div", (top, bottom)) if not is_constant(bottom):
            return max(tiers(top, on_top=True), tiers(bottom) + 1)
        case Op("pow", (base, Op("neg"))) if not is_constant(base):
            return tiers(base) + 1
        case Op("neg" | "mul" | "div", factors):
            return max(tiers(factor, on_top) for factor in factors)
    return max(map(tiers, children(node)), default=0) + on_top


def bracketing(node: Node) -> tuple[bool, bool]:
    """Whether it is a sum of terms, and whether a term holds one: a + b, a(b + c), a(b + c) + d."""
    if is_op(node, "add"):
        return True, any(bracketing(term)[1] for term in children(node))
    return False, any(is_op(part, "add") and not is_constant(part) for part in walk(node))


def subjects(node: Node, vocabulary: Vocabulary) -> set[str]:
    """The symbols in a formula. A mean stands for its vector, and a vector brings its length."""
    symbols = vocabulary.symbols
    found = {symbols[name].mean_of or name for name in names(node)}
    return found | {n for name in found for n in (symbols[name].length, symbols[name].columns) if n}


def outline(*sides: Node) -> Outline:
    """Each symbol with the operations above it. Order, signs and numbers do not show."""
    return Counter(path for side in sides for path in _paths(side, ()))


def distance(one: Outline, other: Outline) -> int:
    return (one - other).total() + (other - one).total()


def _paths(node: Node, above: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if isinstance(node, Name | Element):
        yield (*above, node.name if isinstance(node, Name) else node.vector)
    elif isinstance(node, Sum):
        yield from _paths(node.body, (*above, node.fold))
    elif isinstance(node, Op):
        varying = [arg for arg in node.args if not is_constant(arg)]
        for place, arg in enumerate(node.args):
            if (node.op == "div" and place == 1) or (
                node.op == "pow" and node.args[1] == Op("neg", (ONE,))
            ):
                path = above[:-1] if above[-1:] == ("below",) else (*above, "below")
            elif node.op == "add":
                path = above if len(varying) == 1 or above[-1:] == ("add",) else (*above, "add")
            elif is_op(node, "neg", "mul", "div", "percent") or node.args[1:] == (ONE,):
                path = above
            else:
                path = (*above, node.op)
            yield from _paths(arg, path)
