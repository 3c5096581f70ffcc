"""Maths on one line, with the brackets that a fraction bar or a raised exponent made needless."""

from functools import lru_cache

from examfit.engine.text.latex.parser import read_latex
from examfit.engine.text.latex.tree import (
    Accent,
    Binomial,
    Brace,
    Fenced,
    Fraction,
    Grid,
    LatexError,
    Node,
    Root,
    Row,
    Scripts,
    Symbol,
    ends_value,
    role,
    starts_value,
)
from examfit.tui.render.glyphs import accented, glyph, lowered, raised

_SLASH = Symbol("/", "mark")
_SUMS = ("+", "−", "±", "∓")


@lru_cache(maxsize=2048)
def inline_maths(latex: str) -> str:
    """The formula, or its source if it cannot be read."""
    try:
        return linear(read_latex(latex)).strip()
    except LatexError:
        return latex


@lru_cache(maxsize=2048)  # scripts are tried in several forms, which would multiply as they nest
def linear(row: Row, *, tight: bool = False) -> str:
    """A `tight` row, such as an exponent, has no space around its operators."""
    pieces = []
    for at, node in enumerate(row):
        if at and spaced(row[at - 1], node, tight=tight):
            pieces.append(" ")
        text = _node(node, tight)
        if isinstance(node, Fraction | Root) and _needs_brackets(row, at):
            text = f"({text})"
        pieces.append(text)
    return "".join(pieces)


def spaced(left: Node, right: Node, *, tight: bool = False) -> bool:
    """Whether a space belongs between two neighbours."""
    before, after = role(left), role(right)
    if "space" in (before, after) or after in ("punctuation", "close") or before == "open":
        return False
    if before in ("binary", "relation", "punctuation") or after in ("binary", "relation"):
        return not tight
    if before == "sign" or not starts_value(right):
        return before in ("function", "large") and after == "sign"
    if isinstance(left, Scripts) and (_trails(left) or before == "large"):
        return True
    base = right.base if isinstance(right, Scripts) else right
    if before in ("function", "large", "word"):
        return not (isinstance(base, Fenced) and base.left in ("(", "["))
    return ends_value(left) and (
        after in ("function", "large", "word")
        or (after == "number" and not isinstance(left, Symbol))
    )


def _trails(scripts: Scripts) -> bool:
    """Whether it ends in `_xy` or `^x`, which the next letter would seem to continue."""
    return (superscript(scripts.sup) or subscript(scripts.sub))[:1] in ("_", "^")


def _needs_brackets(row: Row, at: int) -> bool:
    """Whether a neighbour would seem to reach into the fraction or root at `at`."""
    before = next((node for node in reversed(row[:at]) if role(node) != "space"), None)
    after = next((node for node in row[at + 1 :] if role(node) != "space"), None)
    if _set_off(row, at - 1):
        before = None
    if _set_off(row, at + 1):
        after = None
    node = row[at]
    if isinstance(node, Root):
        return (
            _is_atom(node.body) and after is not None and (starts_value(after) or after == _SLASH)
        )
    return _binds(before) or _binds(after)


def _set_off(row: Row, at: int) -> bool:
    """Whether there is a gap at `at` that is wider than the one between factors."""
    node = row[at] if 0 <= at < len(row) else None
    return isinstance(node, Symbol) and node.text.startswith("\u2003")


def _binds(neighbour: Node | None) -> bool:
    if neighbour is None:
        return False
    if isinstance(neighbour, Symbol) and neighbour.role in ("binary", "mark"):
        return neighbour.text not in (*_SUMS, ".")
    return starts_value(neighbour)


def _node(node: Node, tight: bool) -> str:
    match node:
        case Symbol():
            return glyph(node)
        case Fraction(top, bottom):
            over = _bracketed(top, _is_product(top), tight)
            return f"{over}/{_bracketed(bottom, _is_factor(bottom), tight)}"
        case Binomial(top, bottom):
            return f"C({linear(top)}, {linear(bottom)})"
        case Root(body, index):
            degree = raised(linear(index, tight=True))
            if degree is None:
                return f"({linear(body)})^(1/{_bracketed(index, _is_atom(index), True)})"
            return f"{degree}√{_bracketed(body, _is_atom(body), tight)}"
        case Scripts(base, sub, sup):
            compound = isinstance(base, Fraction | Root) or (
                isinstance(base, Scripts) and bool(base.sup)
            )
            return _bracketed((base,), not compound, tight) + subscript(sub) + superscript(sup)
        case Accent(body, kind):
            text = linear(body, tight=tight)
            if (text, kind) == ("=", "hat"):
                return "≙"
            return accented(text, kind) or f"{'bar' if kind == 'overline' else kind}({text})"
        case Brace(body, label):
            return f"{linear(body)} [{linear(label).strip()}]" if label else linear(body)
        case Fenced(left, body, right):
            closing = "}" if (left, right) == ("{", "") else right
            return f"{left}{linear(body, tight=tight)}{closing}"
        case Grid():
            return _grid(node)


def _grid(grid: Grid) -> str:
    if grid.kind == "matrix" and any(len(row) > 1 for row in grid.rows):
        rows = [[linear(cell).strip(" ,") for cell in row] for row in grid.rows]
        if any("," in cell for row in rows for cell in row):
            # Beside decimal commas, commas cannot part the cells.
            return "; ".join(f"({'; '.join(row)})" for row in rows)
    text = ""
    for row in grid.rows:
        nodes = tuple(node for cell in row for node in cell)
        if grid.kind in ("matrix", "cases"):
            line = ", ".join(linear(cell).strip(" ,") for cell in row).rstrip(" ,")
        else:
            line = linear(nodes).strip()
        goes_on = grid.kind == "aligned" and nodes and role(nodes[0]) in ("relation", "sign")
        text += ("" if not text else " " if goes_on else "; ") + line
    return text


def subscript(row: Row) -> str:
    text = linear(row, tight=True)
    if (small := lowered(text)) is not None:
        return small
    name = all(role(node) in ("letter", "number", "word", "function") for node in row)
    return f"_{text}" if name and text.isalnum() else f"_({text})"


def superscript(row: Row) -> str:
    small = raised(linear(row, tight=True))
    if small is not None:
        return small
    single = len(row) == 1 and isinstance(row[0], Symbol) and " " not in row[0].text
    return "^" + _bracketed(row, single, True)


def _bracketed(row: Row, safe: bool, tight: bool) -> str:
    text = linear(row, tight=tight).strip()
    return text if safe else f"({text})"


def _is_atom(row: Row) -> bool:
    """One symbol or one bracket, with no power."""
    match row:
        case [Symbol(text)]:
            return " " not in text and "-" not in text
        case [Fenced(left, _body, right)]:
            return bool(left and right)
        case [Scripts(base, _sub, ())]:
            return _is_atom((base,))
        case [Accent() | Binomial()]:
            return True
    return False


def _is_factor(row: Row) -> bool:
    """Whether nobody could doubt that a slash before it divides by all of it."""
    match row:
        case [Scripts(base)]:
            return _is_atom((base,))
        case [Root()]:
            return True
        case [Symbol("∂"), *variable]:
            return _is_factor(tuple(variable))
        case [name, Fenced("(")] if role(name) in ("function", "word"):
            return _is_factor((name,))
    # Three capitals or more are a name such as SST, and not a product.
    letters = [node.text if isinstance(node, Symbol) else "" for node in row]
    return _is_atom(row) or (len(row) > 2 and all(map(str.isupper, letters)))


def _is_product(row: Row) -> bool:
    """Whether a slash after it divides all of it."""
    for at, node in enumerate(row):
        if isinstance(node, Symbol | Scripts) and role(node) == "function":
            # log(x)/2 is clear, and log x/2 is not.
            if not any(isinstance(argument, Fenced) for argument in row[at + 1 : at + 2]):
                return False
        elif (
            role(node) not in ("letter", "number", "word", "sign", "mark", "space")
            or isinstance(node, Fraction | Brace | Grid)
            or node == _SLASH
            or (
                isinstance(node, Symbol | Fenced)
                and role(node) != "space"
                and not _is_atom((node,))
            )
        ):
            return False
    # In √a/b the root would seem to cover b.
    return bool(row) and not (isinstance(row[-1], Root) and _is_atom(row[-1].body))
