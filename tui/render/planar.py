"""Maths in two dimensions. Whatever reads well on one line stays on one, to save rows."""

from typing import Literal

from examfit.engine.text.latex.tree import (
    Accent,
    Binomial,
    Brace,
    Fenced,
    Fraction,
    Grid,
    Node,
    Root,
    Row,
    Scripts,
    Symbol,
    role,
)
from examfit.tui.render.boxes import (
    NOTHING,
    SPACE,
    Box,
    beside,
    bracket,
    stacked,
    text_box,
    widened,
)
from examfit.tui.render.glyphs import accented, raised
from examfit.tui.render.linear import linear, spaced, subscript, superscript

_WIDE_ACCENTS = {"hat": "^", "tilde": "~", "dot": ".", "ddot": "..", "vec": "→"}


def planar(row: Row, *, cramped: bool = False) -> Box:
    """A `cramped` row is part of a fraction, where the limits of a sum stand beside it."""
    boxes: list[Box] = []
    for at, node in enumerate(row):
        if at and _apart(row[at - 1], node):
            boxes.append(SPACE)
        boxes.append(_node(node, cramped))
    return beside(boxes)


def _apart(left: Node, right: Node) -> bool:
    if "space" in (role(left), role(right)):
        return False
    # A bar that touched a minus sign or another bar would swallow it.
    barred = isinstance(left, Fraction) or isinstance(right, Fraction)
    return barred or spaced(left, right) or (isinstance(left, Root) and role(right) == "letter")


def _node(node: Node, cramped: bool) -> Box:
    match node:
        case Symbol():
            return text_box(linear((node,)))
        case Fraction(top, bottom):
            over, under = planar(top, cramped=True), planar(bottom, cramped=True)
            return stacked([over, text_box("─" * (max(over.width, under.width) + 2)), under], 1)
        case Binomial(top, bottom):
            return _fenced("(", stacked([planar(top), SPACE, planar(bottom)], 1), ")")
        case Root():
            return _root(node, cramped)
        case Scripts():
            return _scripts(node, cramped)
        case Accent():
            return _accent(node, cramped)
        case Brace():
            return _brace(node)
        case Fenced(left, body, right):
            return _fenced(left, planar(body, cramped=cramped), right)
        case Grid():
            return _grid(node)


def _fenced(left: str, body: Box, right: str) -> Box:
    if left == "{" and body.height == 2:
        body = stacked([Box(body.lines[:1], body.width), SPACE, Box(body.lines[1:], body.width)], 1)
    gap = [SPACE] if body.height > 1 and left else []
    closing = [*gap, bracket(right, body)] if right else []
    return beside([bracket(left, body), *gap, body, *closing])


def _root(root: Root, cramped: bool) -> Box:
    body = planar(root.body, cramped=cramped)
    flat = linear((root,))
    if body.height == 1 and not flat.endswith(")"):
        return text_box(flat)
    index = linear(root.index, tight=True)
    sign = Box((" ┌", *[" │"] * (body.height - 1), "╲│"), 2, body.baseline + 1)
    degree = text_box(raised(index) or index)._replace(baseline=body.baseline + 1 - body.height)
    roofed = stacked([text_box("─" * (body.width + 1)), beside([SPACE, body])], 1)
    return beside([degree, sign, roofed])


def _scripts(scripts: Scripts, cramped: bool) -> Box:
    base = _node(scripts.base, cramped)
    if isinstance(scripts.base, Fraction | Root) or (
        isinstance(scripts.base, Scripts) and scripts.base.sup
    ):
        base = _fenced("(", base, ")")
    low, high = subscript(scripts.sub), superscript(scripts.sup)
    below, above = _script(scripts.sub), _script(scripts.sup)
    small = not low.startswith("_") and not high.startswith("^")
    if scripts.limits and not (cramped and small):
        return stacked([above, base, below], 1)
    if base.height == 1 and not high.startswith("^") and not low.startswith("_("):
        return beside([base, text_box(low + high)])
    if base.height > 1 and small:
        corners = [text_box(high), *[text_box("")] * (base.height - 2), text_box(low)]
        return beside([base, stacked(corners, base.baseline, "left")])
    gap = Box(("",) * base.height, 0, base.baseline)
    return beside([base, stacked([above, gap, below], 1, "left")])


def _script(row: Row) -> Box:
    return text_box(linear(row, tight=True)) if row else NOTHING


def _accent(accent: Accent, cramped: bool) -> Box:
    body = planar(accent.body, cramped=cramped)
    if body.height == 1 and (accented(body.lines[0], accent.kind) or role(accent) == "relation"):
        return text_box(linear((accent,)))
    if accent.kind in ("underline", "cancel"):
        return body._replace(lines=tuple(accented(line, accent.kind) or "" for line in body.lines))
    return stacked([text_box(_WIDE_ACCENTS.get(accent.kind, "_" * body.width)), body], 1)


def _brace(brace: Brace) -> Box:
    body = planar(brace.body)
    left, middle, right = "╭┴╮" if brace.above else "╰┬╯"
    curl = text_box(left + middle.center(body.width - 2, "─") + right)
    parts = [body, curl, text_box(linear(brace.label)) if brace.label else NOTHING]
    return stacked(parts[::-1], 2) if brace.above else stacked(parts, 0)


def _grid(grid: Grid) -> Box:
    cells = [[planar(cell) for cell in row] for row in grid.rows]
    widths = [max(box.width for box in column) for column in zip(*cells, strict=True)]
    rows: list[Box] = []
    airy = any(box.height > 1 for row in cells for box in row)
    for row in cells:
        boxes = []
        for number, (box, width) in enumerate(zip(row, widths, strict=True)):
            gap = 1 if grid.kind == "aligned" and number % 2 else 2 if number else 0
            boxes += [text_box(" " * gap), widened(box, width, _align(grid, number))]
        rows += [SPACE, beside(boxes)] if airy and rows else [beside(boxes)]
    whole = stacked(rows, 0, "left")
    return whole._replace(baseline=(whole.height - 1) // 2)


def _align(grid: Grid, column: int) -> Literal["left", "right"]:
    right = grid.kind == "matrix" or (grid.kind == "aligned" and column % 2 == 0)
    return "right" if right else "left"
