"""A formula on lines of its own, broken at = or + where it is too wide."""

from collections.abc import Callable, Iterator

from rich.cells import cell_len
from rich.text import Text

from examfit.engine.text.latex.parser import read_latex
from examfit.engine.text.latex.tree import Grid, LatexError, Node, Row, Symbol, role
from examfit.tui.render.boxes import Box
from examfit.tui.render.inline import wrapped
from examfit.tui.render.linear import inline_maths
from examfit.tui.render.planar import planar

_INDENT = 2


def _texts(*texts: str) -> Callable[[Node], bool]:
    return lambda node: isinstance(node, Symbol) and node.role != "sign" and node.text in texts


# Where a line may break, the best places first.
_BREAKS: tuple[Callable[[Node], bool], ...] = (
    _texts("\u2003", "\u2003\u2003"),
    lambda node: role(node) == "relation",
    _texts("+", "−", "±"),
    lambda node: role(node) in ("binary", "space"),
)


def display_lines(latex: str, width: int) -> list[str]:
    """Indented, where there is room for that."""
    lines = formula_lines(latex, width)
    if any(cell_len(line) + _INDENT > width for line in lines):
        return lines
    return [(" " * _INDENT + line).rstrip() for line in lines]


def formula_lines(latex: str, width: int) -> list[str]:
    """In two dimensions if it can be read and fits; else on one line, or as its source."""
    try:
        lines = broken(read_latex(latex), width)
    except LatexError:
        lines = None
    if lines is None:
        return [line.plain for line in wrapped(Text(inline_maths(latex)), max(width, 2))]
    return lines


def broken(row: Row, width: int) -> list[str] | None:
    """None if some part that cannot be broken is wider than `width`."""
    whole = planar(row)
    if whole.width <= width:
        return [line.rstrip() for line in whole.lines]
    match row:
        case [Grid(rows, "aligned" | "lines")]:
            equations = [tuple(node for cell in cells for node in cell) for cells in rows]
        case _:
            equations = [row]
    placed = [line for equation in equations for line in _placed(equation, width)]
    if any(indent + box.width > width for indent, box in placed):
        return None
    airy = any(box.height > 1 for _indent, box in placed)
    lines: list[str] = []
    for indent, box in placed:
        lines += [""] if airy and lines else []
        lines += [(" " * indent + line).rstrip() for line in box.lines]
    return lines


def _placed(row: Row, width: int) -> list[tuple[int, Box]]:
    """Each line with its indent: under the first = if that is near the left and all fits."""
    side = planar(next(_split(row, _BREAKS[1]), ())).width + 1
    for indent in (side, _INDENT) if side <= width // 3 else (_INDENT,):
        boxes = [planar(line) for line in _packed(row, width, indent)]
        if all(box.width + indent <= width for box in boxes[1:]):
            break
    return [(indent if number else 0, box) for number, box in enumerate(boxes)]


def _packed(row: Row, width: int, indent: int) -> list[Row]:
    lines: list[Row] = []
    for piece, fresh in _pieces(row, width - indent, 0):
        room = width - indent if lines[1:] else width
        if lines and not fresh and planar(lines[-1] + piece).width <= room:
            lines[-1] += piece
        else:
            lines.append(piece[1:] if piece[1:] and role(piece[0]) == "space" else piece)
    return lines


def _pieces(row: Row, width: int, level: int) -> Iterator[tuple[Row, bool]]:
    """Each piece, and whether it opens something that takes several lines."""
    if level == len(_BREAKS) or planar(row).width <= width:
        yield row, False
        return
    for at, part in enumerate(_split(row, _BREAKS[level])):
        (first, fresh), *rest = _pieces(part, width, level + 1)
        # The left side of an equation is not left alone on its line.
        yield first, fresh or (bool(rest) and at > 1)
        yield from rest


def _split(row: Row, breaks_before: Callable[[Node], bool]) -> Iterator[Row]:
    start = 0
    for at, node in enumerate(row):
        if at and breaks_before(node):
            yield row[start:at]
            start = at
    yield row[start:]
