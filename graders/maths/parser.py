"""The one grammar of numbers, formulas and derivations.

    expression = product (("+" | "-") product)*
    product    = signed (("*" | "/") signed | dotted)*       left to right, but see `Grouping`
    signed     = ("+" | "-") signed | dotted
    dotted     = power ("@" power)?
    power      = atom suffix* "%"? ("^" signed)?
    suffix     = ".sum()" | ".mean()" | "!" | "_+" | "^T" | ".dot" group
    atom       = number | name index? | group | function group | function power
               | Σ limits? product | \\frac atom atom | √ power

Beside a matrix, "@" binds as "*" does.

Which word is a name depends on the question, so this is written out and not generated.
"""

from typing import Literal, cast

from examfit.graders.errors import Unreadable
from examfit.graders.maths import bars, calls, lexer, limits, vectors
from examfit.graders.maths.cursor import CLOSERS, Cursor
from examfit.graders.maths.lexer import Token
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import Source
from examfit.graders.maths.tree import (
    IDENTITY,
    ONE,
    TWO,
    ZERO,
    Constant,
    Element,
    Fold,
    Index,
    Name,
    Node,
    Number,
    Op,
    Operator,
    Sum,
    is_op,
    number,
    op,
    walk,
)
from examfit.i18n import _

_BRACKETS = ("(", "[", "{")
_ROOTS = ("√", "sqrt", "\\sqrt")
_OPENERS = (*CLOSERS, "∑", "∏", "√", "\\frac", "\\sqrt", "\\binom")
_FOLDS: dict[str, Fold] = {"∏": "prod", "prod": "prod", "max": "max", "min": "min"}
# What becomes of a/2n and e^2x: (a/2)n and (e^2)x, a/(2n) and e^(2x), or a request for brackets.
Grouping = Literal["loose", "tight", "strict"]


def parse(
    source: Source,
    names: Vocabulary,
    thousands: str = "",
    author: bool = False,
    grouping: Grouping = "loose",
) -> Node:
    """One side of an equals sign, with its indices not yet bound."""
    tokens = bars.paired(lexer.tokens(source, names, thousands, author))
    parser = _Parser(tokens, source, names, "strict" if author else grouping)
    tree = parser.expression()
    if parser.token.kind != "end":
        raise parser.unexpected()
    return tree


class _Parser(Cursor):
    def __init__(
        self, tokens: list[Token], source: Source, names: Vocabulary, grouping: Grouping
    ) -> None:
        super().__init__(tokens, source)
        self.grouping = grouping
        self.names = names
        self.letters: list[str] = []  # of the sums around this place; "" where none is written
        self.in_index = False
        self.in_norm = False

    def expression(self) -> Node:
        terms = [self._product()]
        while sign := self._take("+", "-"):
            terms.append(self._product() if sign == "+" else op("neg", self._product()))
        return terms[0] if len(terms) == 1 else op("add", *terms)

    def _product(self) -> Node:
        with self._deeper():
            if sign := self._take("-", "+"):
                return op("neg", self._product()) if sign == "-" else self._product()
            factors = [self._dotted()]
            while True:
                if self._take("*"):
                    factors.append(self._signed())
                elif self._take("/"):
                    self._descend()
                    factors = [op("div", _multiplied(factors), self._operand("/"))]
                elif self.names.has_matrices and self._take("@"):
                    self._descend()
                    factors = [op("dot", _multiplied(factors), self._signed())]
                elif self._is_juxtaposed():
                    factors.append(self._dotted())
                else:
                    return _multiplied(factors)

    def _operand(self, sign: str) -> Node:
        """What follows / or e^, where people often leave out the brackets around a product."""
        first, factors = self.token, [self._signed()]
        while self.grouping != "loose" and self._is_attached():
            factors.append(self._power())
        if self.grouping == "strict" and len(factors) > 1:
            message = _(
                "{text} after {sign} can be read in two ways. "
                "Put it in brackets if it belongs together, or else write * between its factors."
            )
            text = self.source.text[first.start : self.tokens[self.at - 1].end]
            raise Unreadable(message, self._place(first), text=text, sign=sign)
        return _multiplied(factors)

    def _is_attached(self) -> bool:
        last = self.tokens[self.at - 1]
        is_factor = self.token.kind in ("name", "constant") or self.token.text in _ROOTS
        return is_factor and last.kind != "sign" and self.token.start == last.end

    def _is_juxtaposed(self) -> bool:
        if self.token.kind == "sign":
            return self._sees(*_OPENERS) and not (self.in_norm and self._sees("‖"))
        two_numbers = self.token.kind == self.tokens[self.at - 1].kind == "number"
        if two_numbers and self.tokens[self.at - 2].text not in ("^", "_"):
            raise Unreadable(_("An operator is missing between two numbers."), self._place())
        return self.token.kind not in ("end", "method")

    def _signed(self, is_exponent: bool = False) -> Node:
        if sign := self._take("-", "+"):
            with self._deeper():
                operand = self._signed(is_exponent)
                return op("neg", operand) if sign == "-" else operand
        return self._power() if is_exponent else self._dotted()

    def _dotted(self) -> Node:
        left, position = self._power(), self._place()
        if self.names.has_matrices or not self._take("@"):
            return left
        return vectors.dot(left, self._power(), position)

    def _power(self) -> Node:
        base, depth = self._atom(), self.nesting.depth
        if self.names.has_matrices and self._take("_"):
            base = op("entry", base, self._index())
        while self.token.kind == "method":
            self._descend()
            base = self._suffixed(base)
        self.nesting.depth = depth
        if self._take("%"):
            base = op("percent", base)
        position = self._place()
        if not self._take("^"):
            return base
        with self._deeper():
            if base == Constant("e"):
                return op("exp", self._operand("^"))
            exponent = self._signed(is_exponent=True)
        power = op("pow", base, exponent)
        limits.check_power(power, position)
        return power

    def _suffixed(self, base: Node) -> Node:
        text, position = self.token.text, self._place()
        self._advance()
        match text:
            case "positive":
                return op("max", ZERO, base)
            case "dot":
                return op("dot", base, self._group())
            case "factorial" | "transpose":
                return calls.called(text, [base], position)
        return Sum(base, mean=text == "mean", position=position, fold=_FOLDS.get(text, "sum"))

    def _atom(self) -> Node:
        token = self.token
        if self._sees("⟨", "‖"):
            return self._bars()
        if self._sees(*_BRACKETS):
            return self._group()
        if token.kind in ("end", "method") or (token.kind == "sign" and not self._sees(*_OPENERS)):
            raise self.unexpected()
        self._advance()
        if token.kind == "number":
            return Number(token.value)
        if token.kind == "constant" and token.text == "I":
            return op("identity", self._atom()) if self._take("_") else IDENTITY
        if token.kind == "constant":
            return Constant(token.text)
        if token.kind in ("name", "letter"):
            return self._name(token)
        if token.text in ("\\frac", "\\binom"):
            with self._deeper():
                return op("div" if token.text == "\\frac" else "binom", self._atom(), self._atom())
        if token.text in ("max", "min") and self._sees(*_BRACKETS):
            return self._extreme(token)
        return (
            self._sum(token) if token.text in ("∑", "sum", "mean", *_FOLDS) else self._call(token)
        )

    def _extreme(self, token: Token) -> Node:
        """max(a, b) of a list, or max(x) of a vector."""
        items = self._list()
        if len(items) > 1:
            return op(cast(Operator, token.text), *items)
        if not any(isinstance(node, Element) for node in walk(items[0])):
            example = f"{token.text}(0; x)"
            raise Unreadable(_("Write this as in {text}."), self._place(token), text=example)
        return Sum(items[0], position=self._place(token), fold=_FOLDS[token.text])

    def _list(self, several: bool = True) -> list[Node]:
        if (opener := self.token).text not in CLOSERS:
            raise self.unexpected()
        self._advance()
        items = [self.expression()]
        while several and self._take(",", ";"):
            items.append(self.expression())
        self._close(opener)
        return items

    def _group(self) -> Node:
        return self._list(several=False)[0]

    def _bars(self) -> Node:
        position, outer = self._place(), self.in_norm
        is_norm = self.in_norm = self._sees("‖")
        body = self._group()
        self.in_norm = outer
        if not is_norm and isinstance(body, Op) and body.op == "abs" and not self.letters:
            is_norm = any(isinstance(n, Element) and n.index is None for n in walk(body))
            body = body.args[0] if is_norm else body
        if not is_norm:
            return op("abs", body)
        return vectors.norm(body, self._atom() if self._take("_") else TWO, self.names, position)

    def _name(self, token: Token) -> Node:
        # An index goes by the letter as typed: under a sum over t up to T, case is not forgiven.
        name, typed = token.text, self.source.text[token.start : token.end]
        if typed in self.letters or self._is_unwritten_index(typed):
            return Index(typed)
        if token.kind == "letter":
            if not self.in_index:
                raise Unreadable(_("{text} is outside its sum."), self._place(token), text=name)
            return Name(name) if self.names.is_count(name) else Index(name)
        if self.names.symbols[name].length is None:
            return Name(name)
        if not self._take("_"):
            return Element(name, None)
        return (
            self._entry(name) if self.names.symbols[name].columns else Element(name, self._index())
        )

    def _entry(self, name: str) -> Node:
        """X_{ij}, or x_i for a row of X."""
        opener = self.token
        is_bracketed = self._take(*_BRACKETS)
        node: Node = Element(name, self._index())
        is_attached = self.token.kind == "letter" and self.token.start == opener.end
        if is_attached or (is_bracketed and (self._take(",") or self.token.kind != "sign")):
            node = op("entry", node, self._index())
        if is_bracketed:
            self._close(opener)
        return node

    def _is_unwritten_index(self, typed: str) -> bool:
        """The last t in Σ C_t/q^t."""
        if "" not in self.letters or typed in self.names.spellings:
            return False
        return typed in lexer.subscripts(self.source.text, self.names)

    def _index(self) -> Node:
        position, outer = self._place(), self.in_index
        self.in_index = True
        with self._deeper():
            index = self._atom()
        self.in_index = outer
        if isinstance(index, Number) and (index.value < 1 or index.value.denominator > 1):
            raise Unreadable(_("Elements are counted 1, 2, 3 and so on."), position)
        # Binding decides whether y_n is the last element or an element of a sum over n.
        return Index(index.name) if isinstance(index, Name) and len(index.name) == 1 else index

    def _call(self, token: Token) -> Node:
        with self._deeper():
            if token.text == "diff":
                items = self._list() if self._sees("(") else []
                if len(items) != 2 or not isinstance(items[1], Name):
                    message = _("Write diff(formula, name), with a name that is not a vector.")
                    raise Unreadable(message, self._place(token))
                return op("diff", *items)
            known = calls.OF_NUMBERS | (calls.OF_MATRICES if self.names.has_matrices else {})
            if token.text in known.values():
                return calls.called(token.text, self._list(), self._place(token))
            if token.text in vectors.FUNCTIONS:
                return vectors.called(token.text, self._list(), self.names, self._place(token))
            if token.text in ("square", "pow"):
                items = [*self._list(), *[TWO] * (token.text == "square")]
                if len(items) != 2:
                    raise Unreadable(_("Write a power as {text}."), self._place(token), text="x^2")
                limits.check_power(power := op("pow", *items), self._place(token))
                return power
            if token.text == "\\sqrt":
                degree = self._group() if self._sees("[") else None
                radicand = self._atom()
                return (
                    op("pow", radicand, op("div", ONE, degree)) if degree else op("sqrt", radicand)
                )
            function = "sqrt" if token.text == "√" else cast(Operator, token.text)
            base = self._atom() if self._take("_") else None
            result = op(function, self._argument(function))
            return op("div", result, op("log", base)) if base else result

    def _argument(self, function: Operator) -> Node:
        if self._sees(*_BRACKETS):
            return self._group()
        factors = [self._signed()]
        # By custom, ln 2x is ln(2x), while √2x is x√2.
        while function in ("log", "exp") and self.token.kind in ("name", "constant"):
            factors.append(self._power())
        return _multiplied(factors)

    def _sum(self, token: Token) -> Node:
        position, mean = self._place(token), token.text == "mean"
        # Whoever sets the word apart, as in `sum (x - a)^2`, uses it as the sign.
        apart = self.token.start > token.end and self.tokens[self.at - 2].text != "/"
        with self._deeper():
            letter, low, high = self._limits()
        fold = _FOLDS.get(token.text, "sum")
        is_word = mean or fold in ("max", "min")
        is_sign = token.kind == "sign" or (not is_word and bool(apart or letter or high))
        called = not is_sign and self._sees(*_BRACKETS)
        if not high and not self.names.has_vectors:
            return self._listed(token)
        self.letters.append(letter)
        body = self._group() if called else self._product()
        self.letters.pop()
        return Sum(body, letter, low, high, mean, bare=not called, position=position, fold=fold)

    def _limits(self) -> tuple[str, Node | None, Node | None]:
        letter, low = "", None
        if self._take("_"):
            opener = self.token
            bracketed = self._take(*_BRACKETS)
            if self.token.kind == "number":
                low = self._atom()
            else:
                letter = self.source.text[self.token.start : self.token.end]
                if len(letter) != 1 or not letter.isalpha():
                    raise Unreadable(_("The index of a sum is one letter."), self._place())
                self._advance()
                low = self.expression() if bracketed and self._take("=") else None
            if bracketed:
                self._close(opener)
        return letter, low, self._atom() if self._take("^") else None

    def _listed(self, token: Token) -> Node:
        """Where there are no vectors, sum and mean take a list: mean(2; 1; 5)."""
        no_vector = Unreadable(_("There is no vector here to sum over."), self._place(token))
        if token.text in _FOLDS or not self._sees("(", "["):
            raise no_vector
        opener = self.token
        doubled = self._sees("(") and self.tokens[self.at + 1].text == "["
        if doubled:
            self._advance()
        items = self._list()
        if doubled:
            self._close(opener)
        if len(items) == 1 and self.names.symbols:
            raise no_vector
        if len(items) == 1 and token.text == "mean" and is_op(items[0], "add"):
            message = _("List the values with semicolons, as in mean(2; 1; 5).")
            raise Unreadable(message, self._place(token))
        total = op("add", *items) if len(items) > 1 else items[0]
        return op("div", total, number(len(items))) if token.text == "mean" else total


def _multiplied(factors: list[Node]) -> Node:
    return factors[0] if len(factors) == 1 else op("mul", *factors)
