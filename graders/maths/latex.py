"""A tree as LaTeX, with every bracket that its reading implies."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from examfit.graders.maths import numerals
from examfit.graders.maths.names import NO_NAMES, Vocabulary, anatomy
from examfit.graders.maths.source import GREEK
from examfit.graders.maths.tree import (
    ONE,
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
from examfit.i18n import _, active

_LONGEST_NUMERAL = 24
_FUNCTIONS = {
    **{name: "\\" + name for name in ("exp", "max", "min", "det", "sum", "prod")},
    **{
        "log": r"\ln",
        "largest": r"\max",
        "smallest": r"\min",
        "total": r"\sum",
        "product": r"\prod",
    },
    **{"sign": r"\mathrm{sign}", "trace": r"\mathrm{tr}", "diag": r"\mathrm{diag}"},
}


def latex(node: Node, names: Vocabulary = NO_NAMES) -> str:
    return _Writer(names).write(node)


def either(readings: Iterable[str]) -> str:
    word = _("or")
    return rf" \quad \mathrm{{{word}}} \quad ".join(readings)


def numeral(value: Fraction) -> str:
    """A finite decimal in the active language."""
    if value < 0:
        return "-" + numeral(-value)
    text = numerals.digits(value)
    whole, _point, places = text.partition(".")
    figures = (whole + places).strip("0")
    if len(text) > _LONGEST_NUMERAL > len(figures):
        power = len(whole) - 1 if value >= 1 else len(places.lstrip("0")) - len(places) - 1
        return rf"{numeral(value / Fraction(10) ** power)} \cdot 10^{{{power}}}"
    return text.replace(".", "{,}") if active() == "de" else text


def shown(value: Fraction, figures: int = 10) -> str:
    """LaTeX for a value, to so many significant figures, but with all before the point."""
    whole_digits = len(str(abs(int(value))))
    context = Context(max(figures, whole_digits if whole_digits < 20 else 0), ROUND_HALF_UP)
    return numeral(Fraction(context.divide(Decimal(value.numerator), Decimal(value.denominator))))


def name_latex(name: str, names: Vocabulary, index: str = "") -> str:
    parts = anatomy(name)
    text = _word(parts.base)
    for accent in parts.accents:
        text = rf"\{accent}{{{text}}}"
    if names.is_square(name):
        return f"{text}^{{2}}"
    own = parts.subscript if len(parts.subscript) < 3 else _word(parts.subscript)
    subscript = ",".join(filter(None, (own, index)))
    if len(subscript) > 1:
        return f"{text}_{{{subscript}}}"
    return f"{text}_{subscript}" if subscript else text


def _word(word: str) -> str:
    if word in GREEK:
        return "\\" + word
    return word if len(word) == 1 or word.isdigit() else rf"\mathrm{{{word.replace('_', ',')}}}"


def _bracketed(text: str) -> str:
    return rf"\left({text}\right)"


class _Writer:
    def __init__(self, names: Vocabulary) -> None:
        self.names = names

    def write(self, node: Node) -> str:
        match node:
            case Number():
                return numeral(node.value)
            case Constant():
                return _word(node.name)
            case Name():
                return name_latex(node.name, self.names)
            case Index():
                return node.letter
            case Element():
                return name_latex(node.vector, self.names, self.write(node.index or Index("")))
            case Sum():
                return self._sum(node)
        return self._operation(node)

    def _operation(self, node: Op) -> str:
        first = node.args[0]
        match node.op:
            case "add":
                return self._terms(node.args)
            case "neg":
                return "-" + self._operand(first)
            case "mul" | "matmul":
                return self._factors(node.args)
            case "div":
                return rf"\frac{{{self.write(first)}}}{{{self.write(node.args[1])}}}"
            case "pow" | "matpow":
                return f"{self._base(first)}^{{{self.write(node.args[1])}}}"
            case "percent":
                return self._base(first) + r"\%"
            case "sqrt":
                return rf"\sqrt{{{self.write(first)}}}"
            case "abs":
                return rf"\left|{self.write(first)}\right|"
            case "diff":
                by = self.write(node.args[1])
                return rf"\frac{{\partial}}{{\partial {by}}} {self._operand(first)}"
            case "factorial":
                return self._base(first) + "!"
            case "binom":
                return rf"\binom{{{self.write(first)}}}{{{self.write(node.args[1])}}}"
            case "transpose":
                return self._base(first) + r"^{\top}"
            case "identity":
                return "I"
            case "norm":
                return rf"\left\|{self.write(first)}\right\|" + "_1" * (node.args[1] == ONE)
            case "entry" if isinstance(first, Element) and first.index:
                place = f"{self.write(first.index)},{self.write(node.args[1])}"
                return name_latex(first.vector, self.names, place)
            case "entry":
                return f"{_bracketed(self.write(first))}_{{{self.write(node.args[1])}}}"
        separator = r";\, " if active() == "de" else r",\, "
        return _FUNCTIONS[node.op] + _bracketed(separator.join(map(self.write, node.args)))

    def _operand(self, node: Node) -> str:
        text = self.write(node)
        return _bracketed(text) if is_op(node, "add", "neg") else text

    def _base(self, node: Node) -> str:
        text = self.write(node)
        simple = isinstance(node, Number | Constant | Name | Index | Element) and "^" not in text
        return (
            text if simple or is_op(node, "abs", "norm", "binom", "identity") else _bracketed(text)
        )

    def _terms(self, terms: tuple[Node, ...]) -> str:
        text = self.write(terms[0])
        for term in terms[1:]:
            if isinstance(term, Op) and term.op == "neg":
                text += " - " + self._operand(term.args[0])
            else:
                text += " + " + self._operand(term)
        return text

    def _factors(self, factors: tuple[Node, ...]) -> str:
        text = last = ""
        for place, factor in enumerate(factors):
            shown = self._operand(factor)
            if place < len(factors) - 1 and _ends_in_sum(factor):
                shown = _bracketed(shown)
            # Without the dot, 2·3 would be 23, 2·½ a mixed number and TP·FP one word.
            needs_dot = shown[0].isdigit() or shown.startswith(r"\frac")
            is_word = r"\mathrm" in shown[:7] or (
                place > 0 and isinstance(factors[place - 1], Name) and r"\mathrm" in last
            )
            if text:
                after_number = isinstance(factors[place - 1], Number)
                text += r" \cdot " if needs_dot or (is_word and not after_number) else " "
            text += (last := shown)
        return text

    def _sum(self, node: Sum) -> str:
        assert node.low and node.high, "indices are bound before a tree is written"
        low, high, body = self.write(node.low), self.write(node.high), self.write(node.body)
        if node.mean and node.whole:
            return r"\mathrm{mean}" + _bracketed(body)
        if node.fold in ("max", "min") and node.whole:
            return f"{_FUNCTIONS[node.fold]}_{{{node.letter}}}{_bracketed(body)}"
        if is_op(node.body, "add", "neg", "mul", "matmul"):
            body = _bracketed(body)
        sign = r"\mathrm{mean}" if node.mean else _FUNCTIONS[node.fold]
        return f"{sign}_{{{node.letter}={low}}}^{{{high}}} {body}"


def _ends_in_sum(node: Node) -> bool:
    if isinstance(node, Op) and node.op in ("mul", "diff"):
        return node.op == "diff" or _ends_in_sum(node.args[-1])
    if isinstance(node, Sum):
        return not (node.whole and (node.mean or node.fold in ("max", "min")))
    return is_op(node, "total", "product")
