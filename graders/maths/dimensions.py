"""The rows and columns of each part of a formula, in a question that has a matrix.

There, a vector without an index is the whole column. Products keep their order, and I gets its size
from its neighbours. Other operations work on each element of a vector, as in numpy.
"""

from functools import lru_cache

from msgspec.structs import replace

from examfit.graders.errors import Unreadable
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.tree import (
    IDENTITY,
    OVER_ENTRIES,
    ZERO,
    Element,
    Index,
    Name,
    Node,
    Number,
    Op,
    Sum,
    children,
    is_op,
    length_node,
    op,
    rebuilt,
    walk,
)
from examfit.i18n import _

Size = tuple[str, str]  # rows and columns, each a length's name or digits
Sized = tuple[Node, Size]

NUMBER = ("1", "1")
ANY_SQUARE = ("", "")  # of a multiple of I, until it meets another matrix
_HIGHEST_POWER = 8


def size_of(node: Node, names: Vocabulary) -> Size:
    return _sized(node, names)[1] if names.has_matrices else NUMBER


def checked(node: Node, names: Vocabulary) -> Node:
    """The tree in the operations of matrices. Raises Unreadable if its shapes do not fit."""
    return _sized(node, names)[0] if names.has_matrices else node


def is_vector(size: Size) -> bool:
    return size != NUMBER and "1" in size


def described(size: Size) -> str:
    rows, columns = size
    if size == NUMBER:
        return _("a number")
    if size == ANY_SQUARE:
        return _("a square matrix")
    if columns == "1":
        return _("a vector ({rows}×1)").format(rows=rows)
    if rows == "1":
        return _("a row (1×{columns})").format(columns=columns)
    return _("a matrix ({rows}×{columns})").format(rows=rows, columns=columns)


def with_identity(node: Node, length: str) -> Node:
    if node == IDENTITY:
        return op("identity", length_node(length))
    return rebuilt(node, lambda child: with_identity(child, length))


def _misfit(message: str, *sizes: Size) -> Unreadable:
    reason = message.format(one=described(sizes[0]), other=described(sizes[-1]))
    return Unreadable(f"{_('The shapes do not fit.')} {reason}", 0)


@lru_cache(maxsize=2048)
def _sized(node: Node, names: Vocabulary) -> Sized:
    match node:
        case Name(name) | Element(name, None):
            symbol = names.symbols[name]
            if not symbol.members:
                return Name(name), (symbol.length or "1", symbol.columns or "1")
        case Element(name):
            return node, (names.symbols[name].columns or "1", "1")
        case Sum():
            return _fold(node, *_sized(node.body, names))
        case Op("identity", (Name(length),)) if names.is_length(length):
            return node, (length, length)
        case Op("identity", (Number(value),)) if value in (0, *range(2, 10)):
            return node, (str(value),) * 2 if value else ANY_SQUARE
        case Op("identity"):
            raise Unreadable(_("Write the identity matrix as {text}."), 0, text="I")
        case Op():
            return _operation(node, [_sized(argument, names) for argument in node.args], names)
    return node, NUMBER


def _fold(node: Sum, body: Node, size: Size) -> Sized:
    if size == NUMBER or (node.fold == "sum" and any(isinstance(n, Index) for n in walk(body))):
        return replace(node, body=body), size
    total, _size = _of_vector(op(OVER_ENTRIES[node.fold], body), size)
    return op("div", total, length_node(_length(size))) if node.mean else total, NUMBER


def _length(vector: Size) -> str:
    return vector[vector[0] == "1"]


def _of_vector(node: Op, size: Size) -> Sized:
    if not is_vector(size):
        raise _misfit(_("This needs a vector, and has {one}."), size)
    return node, (_length(size),) * 2 if node.op == "diag" else NUMBER


def _operation(node: Op, parts: list[Sized], names: Vocabulary) -> Sized:
    (first, size), (last, other) = parts[0], parts[-1]
    node = Op(node.op, tuple(part for part, _size in parts))
    is_matrix = size != NUMBER and not is_vector(size)
    match node.op:
        case "mul" | "matmul":
            return _product(parts, names)
        case "dot":
            return _sized(_dot(parts[0], parts[1]), names)
        case "add":
            return _total(parts)
        case "neg" | "diff":
            return node, size
        case "div" if other == NUMBER:
            return node, size
        case "div" if not is_vector(other):
            message = _("You cannot divide by a matrix. Multiply by its inverse, as in {text}.")
            raise Unreadable(message, 0, text="A^-1 b")
        case "transpose" if isinstance(first, Number):
            raise Unreadable(_("Write a sum of elements as {text}."), 0, text="sum(x)")
        case "transpose":
            return first if size == NUMBER else node, (size[1], size[0])
        case "pow" | "matpow" if is_matrix:
            return _power(first, size, last)
        case "matpow" if size == NUMBER:
            return op("pow", first, last), size
        case "trace" | "det" if size == NUMBER:
            return first, size
        case "trace" | "det" | "abs" if is_matrix and size[0] == size[1] != "":
            return op("det" if node.op == "abs" else node.op, first), NUMBER
        case "trace" | "det" | "matpow":
            raise _misfit(_("This needs a square matrix, and has {one}."), size)
        case "norm" if size == NUMBER:
            return op("abs", first), size
        case "norm" | "entry" | "diag" | "total" | "product" | "largest" | "smallest":
            return _of_vector(node, size)
    sizes = list(dict.fromkeys(size for _part, size in parts if size != NUMBER))
    if len(sizes) > 1:
        raise _misfit(_("This puts together {one} and {other}."), *sizes)
    if sizes:
        _of_vector(node, sizes[0])
    return node, sizes[0] if sizes else NUMBER


def _power(base: Node, size: Size, exponent: Node) -> Sized:
    count = children(exponent)[0] if is_op(exponent, "neg") else exponent
    if size[0] != size[1]:
        raise _misfit(_("This needs a square matrix, and has {one}."), size)
    if not isinstance(count, Number) or count.value not in range(1, _HIGHEST_POWER + 1):
        message = _("The exponent of a matrix is a whole number up to {limit}, such as -1 or 2.")
        raise Unreadable(message.format(limit=_HIGHEST_POWER), 0)
    return op("pow" if size == ANY_SQUARE else "matpow", base, exponent), size


def _total(terms: list[Sized]) -> Sized:
    """A number may be added to a vector. Added to a matrix, it has lost its I."""
    sizes = [size for term, size in terms if term not in (ZERO, op("neg", ZERO))] or [NUMBER]
    size = max(sizes, key=lambda size: (size != NUMBER, size != ANY_SQUARE))
    is_square = size != NUMBER and size[0] == size[1]
    for other in sizes:
        if other not in (size, ANY_SQUARE if is_square else NUMBER if is_vector(size) else size):
            raise _misfit(_("This adds or equates {one} and {other}."), size, other)
    nodes = (with_identity(t, size[0]) if s == ANY_SQUARE != size else t for t, s in terms)
    return op("add", *nodes), size


def _dot(left: Sized, right: Sized) -> Node:
    """numpy's @, for which a vector on the left is a row."""
    (first, size), (second, other) = left, right
    if not is_vector(size) or size != (other[0], "1"):
        return op("mul", first, second)
    return op("mul", op("transpose", first), second) if size == other else _turned(second, first)


def _turned(matrix: Node, vector: Node) -> Node:
    return op("mul", op("transpose", matrix), vector)


def _product(factors: list[Sized], names: Vocabulary) -> Sized:
    """The numbers first. A run such as xᵀy is one of them."""
    done: list[Node] = []
    run: Sized | None = None
    for factor in factors:
        if factor[1] == NUMBER:
            done.append(factor[0])
        elif (run := _times(run, factor, names) if run else factor)[1] == NUMBER:
            done.append(run[0])
            run = None
    done += [run[0]] if run else []
    return done[0] if len(done) == 1 else op("mul", *done), run[1] if run else NUMBER


def _times(left: Sized, right: Sized, names: Vocabulary) -> Sized:
    (first, size), (second, other) = left, right
    if size == other == ANY_SQUARE:
        return op("mul", first, second), size
    if size == ANY_SQUARE and other[0] != "1":
        first, size = with_identity(first, other[0]), (other[0], other[0])
    if other == ANY_SQUARE and size[1] != "1":
        second, other = with_identity(second, size[1]), (size[1], size[1])
    if size[1] == other[0]:
        runs = (children(n) if is_op(n, "matmul") else (n,) for n in (first, second))
        return op("matmul", *(node for run in runs for node in run)), (size[0], other[1])
    if size != other or size[1] != "1":
        message = _("This multiplies {one} by {other}. Check the order and the transposes.")
        raise _misfit(message, size, other)
    if isinstance(first, Element) or isinstance(second, Element):  # a row of X, as in x_i b
        return _sized(_turned(first, second), names)
    return op("mul", first, second), size
