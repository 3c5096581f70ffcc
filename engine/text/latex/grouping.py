"""What TeX leaves to the eye: which brackets belong together, and which minus is a sign."""

from collections.abc import Sequence

from msgspec.structs import replace

from examfit.engine.text.latex.tree import (
    Fenced,
    Node,
    Row,
    Scripts,
    Symbol,
    ends_value,
    role,
)


def grouped(nodes: Sequence[Node]) -> Row:
    levels: list[list[Node]] = [[]]
    for node in nodes:
        if isinstance(node, Symbol) and node.role == "open":
            levels.append([node])
        elif role(node) == "close" and _bare(node) and len(levels) > 1:
            opening, *body = levels.pop()
            levels[-1].append(_fenced(opening, _with_bars(body), node))
        else:
            levels[-1].append(node)
    return _with_bars([node for level in levels for node in level])


def _bare(node: Node) -> str:
    """The text of a symbol, with or without scripts."""
    base = node.base if isinstance(node, Scripts) else node
    return base.text if isinstance(base, Symbol) else ""


def _fenced(opening: Node, body: Row, closing: Node) -> Node:
    fenced = Fenced(_bare(opening), body, _bare(closing))
    return replace(closing, base=fenced) if isinstance(closing, Scripts) else fenced


def _with_bars(nodes: Sequence[Node]) -> Row:
    """A bar after a value closes an open one. One that is left over means "given"."""
    levels: list[list[Node]] = [[]]
    for node in nodes:
        level = levels[-1]
        if role(node) != "mark" or _bare(node) not in ("|", "‖"):
            level.append(node)
        elif len(levels) > 1 and level[1:] and ends_value(level[-1]) and _closes(level[0], node):
            opening, *body = levels.pop()
            levels[-1].append(_fenced(opening, _with_signs(body), node))
        elif isinstance(node, Symbol):
            levels.append([replace(node, role="relation")])
        else:
            level.append(node)
    return _with_signs([node for level in levels for node in level])


def _closes(opening: Node, bar: Node) -> bool:
    return _bare(opening) == _bare(bar)


def _with_signs(nodes: Sequence[Node]) -> Row:
    row: list[Node] = []
    after_value = False
    for node in nodes:
        if isinstance(node, Symbol) and node.role == "binary" and not after_value:
            node = replace(node, role="sign")
        if role(node) != "space":
            after_value = ends_value(node)
        row.append(node)
    return tuple(row)
