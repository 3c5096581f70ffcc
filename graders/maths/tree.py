"""A formula as it was read."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

# Only in a question with a matrix. `matmul` keeps its order, and `entry` picks from any vector.
MatrixOperator = Literal[
    "matmul", "matpow", "transpose", "identity", "trace", "det", "diag", "entry", "norm",
    "total", "product", "largest", "smallest",
    "dot",  # numpy's @, until the shapes are known
]  # fmt: skip
Operator = Literal[
    "add", "neg", "mul", "div", "pow", "percent", "sqrt", "abs", "exp", "log", "diff",
    "max", "min", "sign", "factorial", "binom",
    MatrixOperator,
]  # fmt: skip
OF_MATRICES = frozenset(get_args(MatrixOperator))
Fold = Literal["sum", "prod", "max", "min"]
STEPS: dict[str, Operator] = {  # how a fold, or its like for a whole vector, takes the next element
    **{"sum": "add", "prod": "mul", "max": "max", "min": "min"},
    **{"total": "add", "product": "mul", "largest": "max", "smallest": "min"},
}
OVER_ENTRIES: dict[Fold, Operator] = {
    "sum": "total",
    "prod": "product",
    "max": "largest",
    "min": "smallest",
}


class Number(Struct, frozen=True, cache_hash=True):
    value: Fraction  # never negative, and always a finite decimal


class Constant(Struct, frozen=True):
    name: str  # pi or e


class Name(Struct, frozen=True):
    """A scalar: declared, defined, a length or a mean. Or a matrix, or a vector beside one."""

    name: str


class Index(Struct, frozen=True):
    letter: str


class Element(Struct, frozen=True):
    vector: str
    index: "Node | None"  # None for a bare vector, until indices are bound


class Op(Struct, frozen=True):
    op: Operator
    args: "tuple[Node, ...]"


class Sum(Struct, frozen=True):
    """A sum, mean, product or extreme. Binding fills in a missing letter and limits."""

    body: "Node"
    letter: str = ""
    low: "Node | None" = None
    high: "Node | None" = None
    mean: bool = False
    whole: bool = False  # no limits were written: it runs over a whole vector
    bare: bool = False  # a Σ that covers the product after it; only until binding
    position: int = 0  # only until binding
    fold: Fold = "sum"


Node = Number | Constant | Name | Index | Element | Op | Sum


class Expression(Struct, frozen=True):
    """A bound tree, with the letter and the length of each index that no sum runs over."""

    tree: Node
    free: tuple[tuple[str, str], ...] = ()


def number(value: int) -> Number:
    return Number(Fraction(value))


ZERO, ONE, TWO = number(0), number(1), number(2)
IDENTITY = Op("identity", (ZERO,))  # of a size that is not known yet


def length_node(length: str) -> Node:
    return number(int(length)) if length.isdigit() else Name(length)


def op(operator: Operator, *args: Node) -> Op:
    return Op(operator, args)


def children(node: Node) -> tuple[Node, ...]:
    if type(node) is Op:
        return node.args
    if type(node) is Sum:
        return tuple(part for part in (node.body, node.low, node.high) if part is not None)
    return (node.index,) if type(node) is Element and node.index is not None else ()


def rebuilt(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node with `change` applied to each of its children."""
    if type(node) is Op:
        return Op(node.op, tuple(map(change, node.args)))
    if type(node) is Sum:
        low, high = node.low and change(node.low), node.high and change(node.high)
        return replace(node, body=change(node.body), low=low, high=high)
    if type(node) is Element and node.index is not None:
        return Element(node.vector, change(node.index))
    return node


def walk(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (current := pending.pop())
        pending.extend(reversed(children(current)))


def names(node: Node) -> set[str]:
    """The scalars and vectors that a tree names."""
    return {
        part.name if isinstance(part, Name) else part.vector
        for part in walk(node)
        if isinstance(part, Name | Element)
    }


def is_constant(node: Node) -> bool:
    if isinstance(node, Op):
        return node.op not in OF_MATRICES and all(map(is_constant, node.args))
    return isinstance(node, Number | Constant)


def is_op(node: Node, *operators: Operator) -> bool:
    return isinstance(node, Op) and node.op in operators
