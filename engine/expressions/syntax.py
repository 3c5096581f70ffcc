"""From the text of an expression to its tree."""

import math
import re
from functools import cache, lru_cache, reduce
from pathlib import Path

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from examfit.engine.expressions.tree import ExpressionError, Node
from examfit.engine.expressions.values import finite
from examfit.i18n import _

MAX_LENGTH = 4000
MAX_DEPTH = 60
CONSTANTS = {"true": True, "false": False, "True": True, "False": False}
# Unlike `true`, these give way to an author's own names: `e` is often a residual.
DEFAULTS = {"pi": math.pi, "e": math.e}

_SIGNS = {"−": "-", "·": "*", "×": "*", "≤": "<=", "≥": ">=", "≠": "!="}
_DECIMAL_COMMA = re.compile(r"\s*[-+−]?\d+,\d+([eE][-+]?\d+)?\s*")
_TWO_READINGS = re.compile(r"\s*[-+−]?[1-9]\d{0,2},\d{3}\s*")
_NOTHING = Node("const")


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def number(self, token: Token) -> Node:
        return Node("const", finite(int(token) if token.isdigit() else float(token)))

    def string(self, token: Token) -> Node:
        return Node("const", token[1:-1])

    def name(self, token: Token) -> Node:
        return Node("const", CONSTANTS[token]) if token in CONSTANTS else Node("name", str(token))

    def relation(self, token: Token) -> str:
        return _SIGNS.get(token, str(token))

    plus = times = relation

    def binary(self, left: Node, sign: str, right: Node) -> Node:
        return Node("operator", sign, (left, right))

    def power(self, base: Node, exponent: Node) -> Node:
        return self.binary(base, "^", exponent)

    def signed(self, sign: str, operand: Node) -> Node:
        return Node("operator", "negate", (operand,)) if sign == "-" else operand

    def denial(self, operand: Node) -> Node:
        return Node("operator", "not", (operand,))

    def comparison(self, *chain: Node) -> Node:
        links = range(1, len(chain), 2)
        return reduce(
            self.both, (Node("operator", chain[i], chain[i - 1 : i + 2 : 2]) for i in links)
        )

    def both(self, left: Node, right: Node) -> Node:
        return Node("and", None, (left, right))

    def either(self, left: Node, right: Node) -> Node:
        return Node("or", None, (left, right))

    def conditional(self, then: Node, condition: Node, otherwise: Node) -> Node:
        return Node("if", None, (condition, then, otherwise))

    def field(self, record: Node, name: Token) -> Node:
        return Node("field", str(name), (record,))

    def index(self, items: Node, position: Node) -> Node:
        return Node("index", None, (items, position))

    def slice(self, items: Node, start: Node | None, stop: Node | None) -> Node:
        return Node("slice", None, (items, start or _NOTHING, stop or _NOTHING))

    def call(self, name: Token, *arguments: Node) -> Node:
        return Node("call", str(name), arguments)

    def keyword(self, name: Token, value: Node) -> Node:
        return Node("keyword", name[1:-1] if name.type == "STRING" else str(name), (value,))

    def items(self, *items: Node) -> Node:
        return Node("list", None, items)

    def record(self, *entries: Node) -> Node:
        return Node("record", None, entries)

    def each(self, item: Node, *rest: Node) -> Node:
        *names, source, condition = rest
        return Node(
            "each", tuple(map(str, names)), (source, item, condition or Node("const", True))
        )


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", transformer=_Builder())


@lru_cache(maxsize=2048)
def parse(source: str) -> Node:
    if len(source) > MAX_LENGTH:
        raise ExpressionError(
            _("An expression may have at most {limit} characters.").format(limit=MAX_LENGTH)
        )
    try:
        tree = _parser().parse(_with_decimal_point(source))
    except UnexpectedInput as error:
        raise _unreadable(source, error) from None
    assert isinstance(tree, Node)
    _check_size(tree)
    return tree


def _with_decimal_point(source: str) -> str:
    if _TWO_READINGS.fullmatch(source):
        raise ExpressionError(
            _("The comma in {number} may mark decimals or thousands.").format(number=source),
            _("Write {decimal} or {whole}.").format(
                decimal=source.replace(",", "."), whole=source.replace(",", "")
            ),
        )
    return source.replace(",", ".") if _DECIMAL_COMMA.fullmatch(source) else source


def _check_size(tree: Node) -> None:
    # `a < b < c` holds b twice, so nested chains can have far more nodes than characters.
    level, count = [tree], 0
    for _depth in range(MAX_DEPTH):
        level = [arg for node in level for arg in node.args]
        count += len(level)
        if not level:
            return
        if count > 2 * MAX_LENGTH:
            break
    raise ExpressionError(
        _("An expression may be nested at most {limit} levels deep.").format(limit=MAX_DEPTH),
        _("Name its pieces under `given`."),
    )


def _unreadable(source: str, error: UnexpectedInput) -> ExpressionError:
    shown = " ".join(source.split())[:80]
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        return ExpressionError(
            _("The expression `{source}` ends too early.").format(source=shown),
            _("Close its brackets, or add what follows the last sign."),
        )
    rest = source[error.pos_in_stream :].strip()
    if rest.startswith("="):
        suggestion = _("Compare with `==`.")
    elif rest.startswith(","):
        suggestion = _("Inside an expression, write decimals with a point and lists in [ ].")
    elif rest[:1].isalnum() or rest.startswith("("):
        suggestion = _("Write `*` between factors, and put text in quotes.")
    else:
        suggestion = _("Check the signs and brackets there.")
    message = _("The expression `{source}` cannot be read from `{rest}` on.")
    return ExpressionError(message.format(source=shown, rest=rest[:20]), suggestion)
