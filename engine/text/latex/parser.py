"""LaTeX into a tree. Nothing is expanded or run, and an unknown macro is an error."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from msgspec.structs import replace

from examfit.engine.text.latex import symbols
from examfit.engine.text.latex.grouping import grouped
from examfit.engine.text.latex.scanner import Scanner
from examfit.engine.text.latex.tree import (
    Accent,
    Binomial,
    Brace,
    Fenced,
    Font,
    Fraction,
    Grid,
    LatexError,
    Node,
    Root,
    Row,
    Scripts,
    Symbol,
)
from examfit.i18n import _

MAX_LENGTH = 4000
MAX_DEPTH = 40

_GridKind = Literal["aligned", "lines", "cases", "matrix"]
_ENVIRONMENTS: dict[str, tuple[_GridKind, str, str]] = {
    **dict.fromkeys(("aligned", "align", "split", "eqnarray"), ("aligned", "", "")),
    **dict.fromkeys(("gathered", "gather", "equation"), ("lines", "", "")),
    **dict.fromkeys(("matrix", "smallmatrix", "array"), ("matrix", "", "")),
    **dict.fromkeys(("cases", "dcases"), ("cases", "{", "")),
    "pmatrix": ("matrix", "(", ")"),
    "bmatrix": ("matrix", "[", "]"),
    "Bmatrix": ("matrix", "{", "}"),
    "vmatrix": ("matrix", "|", "|"),
    "Vmatrix": ("matrix", "‖", "‖"),
}
_ROW_ENDS = frozenset(("", "}", "&", "\\\\", "\\right", "\\end"))
_DELIMITERS = {".": "", "<": "⟨", ">": "⟩"}
_IN_TEXT = re.compile(r"\\([A-Za-z]+ ?|.)|[{}~]")
_NOTHING = Symbol("", "letter")


def read_latex(source: str) -> Row:
    """Raises `LatexError`."""
    if len(source) > MAX_LENGTH:
        raise LatexError(_("It is longer than {limit} characters.").format(limit=MAX_LENGTH))
    row = _Parser(unicodedata.normalize("NFC", source), 0).whole()
    _limit_depth(row, 0)
    return row


def _too_deep() -> LatexError:
    return LatexError(_("It is nested too deeply."))


def _limit_depth(part: object, depth: int) -> None:
    """Plain brackets nest without the parser's recursion, but not without the layout's."""
    if depth > MAX_DEPTH:
        raise _too_deep()
    if isinstance(part, tuple):
        for node in part:
            _limit_depth(node, depth)
    elif isinstance(part, Node) and not isinstance(part, Symbol):
        for field in part.__struct_fields__:
            _limit_depth(getattr(part, field), depth + 1)


def _misplaced(token: str) -> LatexError:
    if not token:
        return LatexError(_("It ends too early."))
    return LatexError(_("{token} cannot stand here.").format(token=token))


def _symbol(token: str) -> Symbol:
    if token[0] == "\\":
        if symbol := symbols.MACROS.get(token[1:]):
            return symbol
        raise LatexError(_("The macro {macro} is not known.").format(macro=token))
    if token[0] in "0123456789":
        return Symbol(token.replace("{", "").replace("}", ""), "number")
    return symbols.CHARACTERS.get(token) or Symbol(token, "letter")


class _Parser:
    def __init__(self, source: str, depth: int) -> None:
        self._tokens = Scanner(source)
        self._depth = depth

    def whole(self) -> Row:
        row = self._lines()
        if token := self._tokens.peek():
            raise _misplaced(token)
        return row

    def _lines(self, kind: _GridKind = "lines") -> Row:
        rows = [[self._row()]]
        while (token := self._tokens.peek()) in ("&", "\\\\"):
            self._tokens.take()
            if token != "&":
                self._tokens.skip(r"\[-?[\d.]+ ?[a-z]{2}\]")  # extra space between the lines
                rows.append([])
            rows[-1].append(self._row())
        if len(rows) > 1 and not any(rows[-1]):
            rows.pop()
        columns = max(map(len, rows))
        if len(rows) == columns == 1:
            return rows[0][0]
        cells = tuple((*row, *[()] * (columns - len(row))) for row in rows)
        return (Grid(cells, "aligned" if kind == "lines" and columns > 1 else kind),)

    def _row(self, until: str = "") -> Row:
        nodes: list[Node] = []
        while (token := self._tokens.peek()) not in _ROW_ENDS and token != until:
            self._tokens.take()
            if token in ("_", "^"):
                nodes.append(self._scripted(nodes.pop() if nodes else _NOTHING, token))
            elif token in ("\\over", "\\choose"):
                stacked = Fraction if token == "\\over" else Binomial
                return (stacked(grouped(nodes), self._nested("{", until)),)
            elif token == "{":
                nodes += self._nested(token) or (_NOTHING,)  # {} can carry scripts
            else:
                nodes += self._nested(token)
        return grouped(nodes)

    def _scripted(self, base: Node, token: str) -> Node:
        script = self._argument()
        if isinstance(base, Brace) and not base.label and base.above == (token == "^"):
            return replace(base, label=script)
        if not isinstance(base, Scripts) or (base.sub if token == "_" else base.sup):
            limits = isinstance(base, Symbol) and base.text in symbols.WITH_LIMITS
            base = Scripts(base, limits=limits)
            _limit_depth(base, 0)
        return replace(base, sub=script) if token == "_" else replace(base, sup=script)

    def _argument(self) -> Row:
        token = self._tokens.take(one_character=True)
        if token in _ROW_ENDS or token in ("_", "^"):
            raise _misplaced(token)
        return self._nested(token)

    def _nested(self, token: str, until: str | None = None) -> Row:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _too_deep()
        if until is not None:
            row = self._row(until)
        elif token == "{":
            row = self._lines()
            self._tokens.expect("}")
        else:
            row = self._macro(token[1:]) if token[0] == "\\" else (_symbol(token),)
        self._depth -= 1
        return row

    def _macro(self, name: str) -> Row:
        tokens = self._tokens
        if name in symbols.IGNORED:
            return ()
        if name in symbols.IGNORED_WITH_ARGUMENT:
            tokens.verbatim()
            return ()
        if name in symbols.ACCENTS:
            return (self._accent(name),)
        if name in symbols.FONTS:
            return _in_font(self._argument(), symbols.FONTS[name])
        if name in symbols.TEXTS:
            return tuple(self._text(tokens.verbatim(), symbols.TEXTS[name]))
        match name:
            case "frac" | "dfrac" | "tfrac" | "cfrac" | "nicefrac":
                return (Fraction(self._argument(), self._argument()),)
            case "binom" | "dbinom" | "tbinom":
                return (Binomial(self._argument(), self._argument()),)
            case "sqrt":
                index: Row = ()
                if tokens.accept("["):
                    index = self._row("]")
                    tokens.expect("]")
                return (Root(self._argument(), index),)
            case "operatorname":
                starred = tokens.accept("*")
                function = Symbol(_unescaped(tokens.verbatim()), "function")
                return (Scripts(function, limits=True) if starred else function,)
            case "left":
                left, body = self._delimiter(), self._lines()
                tokens.expect("\\right")
                return (Fenced(left, body, self._delimiter()),)
            case "middle":
                return (Symbol(self._delimiter(), "relation"),)
            case "begin":
                return self._environment()
            case "underbrace" | "overbrace":
                return (Brace(self._argument(), (), above=name == "overbrace"),)
            case "overset" | "stackrel":
                script = self._argument()
                return (Scripts(_one(self._argument()), sup=script, limits=True),)
            case "underset":
                script = self._argument()
                return (Scripts(_one(self._argument()), sub=script, limits=True),)
            case "xrightarrow":
                return (Scripts(symbols.MACROS["to"], sup=self._argument(), limits=True),)
            case "not":
                struck = unicodedata.normalize("NFC", self._delimiter({}) + "\u0338")
                return (Symbol(struck, "relation"),)
            case "boxed" | "mathop" | "mathrel" | "mathbin" | "mathord" | "substack":
                return self._argument()
            case "tag":
                return (symbols.MACROS["qquad"], Symbol(f"({tokens.verbatim()})", "word"))
            case "hspace":
                tokens.verbatim()
                return (symbols.MACROS["quad"],)
        return (_symbol(f"\\{name}"),)

    def _accent(self, name: str) -> Node:
        body, kind = self._argument(), symbols.ACCENTS[name]
        match body:
            # \hat{y_i} means \hat{y}_i, but the mean of the squares is not the squared mean.
            case [Scripts(base, sub, ())] if kind not in ("underline", "cancel"):
                return Scripts(Accent((base,), kind), sub)
        return Accent(body, kind)

    def _delimiter(self, aliases: dict[str, str] = _DELIMITERS) -> str:
        token = self._tokens.take(one_character=True)
        if token in _ROW_ENDS:
            raise _misplaced(token)
        return aliases[token] if token in aliases else _symbol(token).text

    def _environment(self) -> Row:
        name = self._tokens.verbatim()
        if name.rstrip("*") not in _ENVIRONMENTS:
            raise LatexError(_("The environment {name} is not known.").format(name=name))
        kind, left, right = _ENVIRONMENTS[name.rstrip("*")]
        if name == "array":
            self._tokens.verbatim()
        body = self._lines(kind)
        if not self._tokens.accept("\\end") or self._tokens.verbatim() != name:
            raise LatexError(_("{token} is missing.").format(token=f"\\end{{{name}}}"))
        return (Fenced(left, body, right),) if left else body

    def _text(self, source: str, font: Font) -> Iterator[Node]:
        for number, piece in enumerate(re.split(r"(?<!\\)\$", source)):
            if number % 2:
                yield from _Parser(piece, self._depth).whole()
                continue
            words = _unescaped(piece)
            if words.startswith(" "):
                yield symbols.MACROS[" "]
            if words.strip():
                yield Symbol(words.strip(), "word", font)
                if words.endswith(" "):
                    yield symbols.MACROS[" "]


def _unescaped(text: str) -> str:
    def shown(match: re.Match[str]) -> str:
        name = match[1]
        if name is None:
            return " " if match[0] == "~" else ""
        if name in symbols.SPACES:
            return " "
        if name.strip() in symbols.TEXTS:
            return ""
        return "\\" if name.strip() == "textbackslash" else _symbol(f"\\{name.strip()}").text

    return re.sub(" +", " ", _IN_TEXT.sub(shown, text))


def _one(row: Row) -> Node:
    if row and all(isinstance(node, Symbol) and node.role in ("function", "space") for node in row):
        names = (node.text for node in row if isinstance(node, Symbol) and node.role != "space")
        return Symbol(" ".join(names), "function")
    return row[0] if len(row) == 1 else Fenced("", row, "")


def _in_font(row: Row, font: Font) -> Row:
    """In an upright or italic font, letters in a row spell a word: \\mathrm{RMSE}."""
    nodes: list[Node] = []
    for spells, run in groupby(row, lambda node: isinstance(node, Symbol) and node.text.isalnum()):
        letters = list(run)
        word = "".join(node.text for node in letters if isinstance(node, Symbol))
        if spells and letters[1:] and font in ("upright", "italic"):
            nodes.append(Symbol(word, "word", font))
            continue
        for node in letters:
            if isinstance(node, Symbol):
                node = replace(node, font=font)
            elif isinstance(node, Scripts) and isinstance(node.base, Symbol):
                node = replace(node, base=replace(node.base, font=font))
            elif isinstance(node, Accent):
                node = replace(node, body=_in_font(node.body, font))
            nodes.append(node)
    return tuple(nodes)
