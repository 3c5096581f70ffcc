"""The functions of statistics and of numpy, written out as sums."""

from examfit.graders.errors import Unreadable
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.tree import ONE, TWO, Element, Node, Sum, children, length_node, op, walk
from examfit.i18n import _

# Those with a p divide by n, as for a population. The others divide by n - 1.
MOMENTS = ("cov", "var", "sd", "pcov", "pvar", "psd")
FUNCTIONS = (*MOMENTS, "dot", "norm")


def called(function: str, arguments: list[Node], names: Vocabulary, position: int) -> Node:
    first, last = arguments[0], arguments[-1]
    if function == "norm" and len(arguments) < 3:
        return norm(first, last if len(arguments) > 1 else TWO, names, position)
    is_pair = function in ("cov", "pcov", "dot")
    vectors = [n.vector for each in arguments for n in walk(each) if isinstance(n, Element)]
    if len(arguments) != 1 + is_pair or not vectors:
        example = function + ("(x, y)" if is_pair else "(x)")
        raise Unreadable(_("Write this with vectors, as in {text}."), position, text=example)
    if function == "dot":
        return dot(first, last, position)
    count = length_node(names.symbols[vectors[0]].length or "")
    gaps = [op("add", x, op("neg", Sum(x, mean=True, position=position))) for x in arguments]
    total = Sum(op("mul", *gaps) if is_pair else op("pow", gaps[0], TWO), position=position)
    moment = op("div", total, count if function[0] == "p" else op("add", count, op("neg", ONE)))
    return op("sqrt", moment) if function.endswith("sd") else moment


def dot(left: Node, right: Node, position: int) -> Node:
    if not (_is_vector(left) and _is_vector(right)):
        message = _("A scalar product needs two whole vectors, as in {text}.")
        raise Unreadable(message, position, text="x^T y")
    return Sum(op("mul", left, right), position=position)


def norm(body: Node, order: Node, names: Vocabulary, position: int) -> Node:
    if order not in (ONE, TWO):
        raise Unreadable(_("Only the norms 1 and 2 can be read."), position)
    if names.has_matrices:
        return op("norm", body, order)
    if order == ONE:
        return Sum(op("abs", body), position=position)
    return op("sqrt", Sum(op("pow", body, TWO), position=position))


def _is_vector(node: Node) -> bool:
    if isinstance(node, Element):
        return node.index is None
    return not isinstance(node, Sum) and any(map(_is_vector, children(node)))
