"""A tree as a student would type it. Reading the text gives the same formula again."""

from examfit.graders.maths import numerals
from examfit.graders.maths.tree import (
    OVER_ENTRIES,
    ZERO,
    Constant,
    Element,
    Index,
    Name,
    Node,
    Number,
    Op,
    Sum,
    is_op,
)


def plain(node: Node) -> str:
    match node:
        case Number():
            return numerals.digits(node.value)
        case Constant():
            # Written so that no declared name can be taken for it.
            return "exp(1)" if node.name == "e" else "pi"
        case Name():
            return node.name
        case Index():
            return node.letter
        case Element():
            index = plain(node.index or Index(""))
            return (
                f"{node.vector}_{index}"
                if isinstance(node.index, Index)
                else f"{node.vector}[{index}]"
            )
        case Sum():
            return _sum(node)
    return _operation(node)


def _operation(node: Op) -> str:
    first, last = node.args[0], node.args[-1]
    match node.op:
        case "add":
            terms = [plain(t) if is_op(t, "neg") else "+" + _operand(t) for t in node.args[1:]]
            return plain(first) + "".join(f" {term[0]} {term[1:]}" for term in terms)
        case "neg":
            return "-" + _operand(first)
        case "mul" | "matmul":
            return "*".join(
                f"({plain(a)})" if is_op(a, "matmul") else _operand(a) for a in node.args
            )
        case "div":
            return f"{_operand(first)}/{plain(last) if is_op(last, 'pow') else _tight(last)}"
        case "pow" | "matpow":
            return f"{_tight(first)}^{_tight(last)}"
        case "percent":
            return _tight(first) + "%"
        case "identity" if first == ZERO:
            return "I"
        case "entry":
            return f"({plain(first)})_{{{plain(last)}}}"
    word = next((fold for fold, name in OVER_ENTRIES.items() if name == node.op), node.op)
    return f"{word}({', '.join(map(plain, node.args))})"


def _operand(node: Node) -> str:
    return f"({plain(node)})" if is_op(node, "add", "neg") else plain(node)


def _tight(node: Node) -> str:
    loose = is_op(node, "add", "neg", "mul", "div", "pow", "percent", "matmul", "matpow")
    return f"({plain(node)})" if loose else plain(node)


def _sum(node: Sum) -> str:
    word, body = "mean" if node.mean else node.fold, plain(node.body)
    if node.whole and _letters(node.body) == {node.letter}:
        return f"{word}({body})"
    assert node.low and node.high, "indices are bound before a tree is written"
    return f"({word}_{{{node.letter}={plain(node.low)}}}^{{{plain(node.high)}}} ({body}))"


def _letters(node: Node) -> set[str]:
    """The indices that a sum around this could be taken to run over."""
    match node:
        case Element():
            return _letters(node.index) if isinstance(node.index, Index) else {""}
        case Index():
            return {node.letter}
        case Sum():
            return _letters(node.body) - {node.letter}
        case Op():
            return set().union(*map(_letters, node.args))
    return set()
