"""Normalised text as tokens. Runs of letters are cut into the question's names."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from examfit.graders.errors import Unreadable
from examfit.graders.maths import calls, limits, numerals, vectors
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import BAR, HAT, TILDE, Source
from examfit.graders.maths.unknown import unknown_name
from examfit.i18n import _

Kind = Literal["number", "name", "letter", "constant", "function", "method", "sign", "end"]

_FUNCTIONS = {name: name for name in ("sqrt", "abs", "exp", "log", "sum", "mean")} | {
    "ln": "log",
    "wurzel": "sqrt",
    "quadratwurzel": "sqrt",
    "summe": "sum",
    "betrag": "abs",
    "absolute": "abs",
    **dict.fromkeys(["mittelwert", "durchschnitt", "average", "avg"], "mean"),
}
# These are functions only before a bracket, and those of vectors only where there are some.
_CALLS = {"square": "square", "pow": "pow", "power": "pow", "root": "sqrt", "fabs": "abs"}
_VECTOR_CALLS = {name: name for name in vectors.FUNCTIONS}
_CONSTANTS = {"pi": "pi", "π": "pi", "e": "e"}
_BUILT_IN: tuple[str, ...] = (*_FUNCTIONS, "diff", *_CONSTANTS, *_CALLS, *_VECTOR_CALLS)
_BUILT_IN += (*calls.FOLDS, *calls.OF_NUMBERS, *calls.OF_MATRICES)
_SIGNS = {**{sign: sign for sign in "+-*/^_()[]{}|⟨⟩‖%,;=√∑∏@"}, ":": "/", "Σ": "∑", "Π": "∏"}
_MARKS = HAT + BAR + TILDE
_SUM_INDEX = re.compile(r"(?:[∑Σ∏Π]|sum|mean|prod|max|min)_[{(]? *([^\W\d_])")
_BRACKETED_INDEX = re.compile(r"\[[a-z0-9 +-]+\]|\([ijk]\)")
_SUBSCRIPT = re.compile(r"_\{?([a-z])(?![a-zA-Z])")
_EXPONENT = re.compile(r" *([eE])([-+]?)([0-9]+)")
_METHOD = re.compile(r"\.(sum|mean|prod|max|min)\(\)")
_POSITIVE_PART = re.compile(r"_\+|[_^]\{\+\}")
_TRANSPOSE = re.compile(r"'|\.T|\.transpose\(\)|\^(?:([Tt])|[{(] *([Tt]) *[})])")
_ENTRY = re.compile(r"_[a-z][ijk](?![a-z])")
_LENGTH = re.compile(r"len\(([^()]+)\)")
_MIXED = re.compile(r"(\d+) *\\frac *(?:\{(\d+)\} *\{(\d+)\}|(\d)(\d))")
_ARGUMENT = re.compile(r"\(([^()]+)\)")


class Token(Struct, frozen=True):
    kind: Kind
    text: str  # the meaning: a declared name, a function, a sign
    start: int  # in the normalised text
    end: int
    value: Fraction = Fraction(0)


def tokens(source: Source, vocabulary: Vocabulary, thousands: str, author: bool) -> list[Token]:
    return _Lexer(source, vocabulary, thousands, author).run()


def ends_operand(token: Token) -> bool:
    return token.kind not in ("sign", "function", "end") or token.text in [*")]}⟩‖%"]


def subscripts(text: str, names: Vocabulary) -> set[str]:
    """The letters that index a vector somewhere in the text."""
    return {
        found[1]
        for found in _SUBSCRIPT.finditer(text if names.has_vectors else "")
        for size in names.sizes
        if (symbol := names.find(text[max(found.start() - size, 0) : found.start()]))
        and symbol.length
    }


@lru_cache(maxsize=2048)
def _sizes(names: Vocabulary, initial: str) -> list[int]:
    """The lengths of the words that begin with a letter, in either case, from the longest to 1."""
    words = (word for word in (*names.spellings, *_BUILT_IN) if word[0].lower() == initial)
    return sorted({1, *map(len, words)}, reverse=True)


class _Lexer:
    def __init__(self, source: Source, names: Vocabulary, thousands: str, author: bool) -> None:
        self.source = source
        self.text = source.text
        self.names = names
        self.thousands = thousands
        self.functions = _FUNCTIONS | {"diff": "diff"} if author else _FUNCTIONS
        self.calls = _CALLS | _VECTOR_CALLS if names.lengths else _CALLS
        self.calls = self.calls | (calls.OF_NUMBERS if names.symbols else {})
        self.calls |= calls.OF_MATRICES if names.has_matrices else {}
        self.folds = calls.FOLDS if names.symbols else {}
        self.bound = set(_SUM_INDEX.findall(self.text)) | subscripts(self.text, names)
        self.found: list[Token] = []
        self.index_end = 0  # up to here, any letter may be an index
        self.lists: list[bool] = []  # for each open bracket: does every comma in it separate?
        self.dead_ends: set[int] = set()

    def run(self) -> list[Token]:
        at = 0
        while at < len(self.text):
            if self.text[at] == " ":
                at += 1
            else:
                self.found += self._next(at)
                at = self.found[-1].end
        return [*self.found, Token("end", "", at, at)]

    def _error(self, message: str, at: int, **quotes: str) -> Unreadable:
        return Unreadable(message, self.source.places[at], **quotes)

    def _next(self, at: int) -> list[Token]:
        character = self.text[at]
        last = self.found[-1] if self.found else Token("end", "", -1, -1)
        if character in "+-*/=)]}":  # the commonest, which begin nothing else
            self._track(at, last)
            return [Token("sign", character, at, at + 1)]
        if number := self._number(at, last):
            return [number]
        if character in ".l" and (numpy := self._numpy(at)):
            return [numpy]
        if character in "!_^'." and self.names.symbols and (suffix := self._suffix(at, last)):
            return [suffix]
        if character == "(":
            self._refuse_call(at, last)
        if character in "xX" and not self.names.symbols and ends_operand(last):
            return [Token("sign", "*", at, at + 1)]  # 2 x 3
        if character.isalpha() and (character not in "ΣΠ" or character in self.names.spellings):
            if at < self.index_end:
                return [Token("letter", character, at, at + 1)]
            if word := self._word(at):
                return word
            raise self._unknown(at)
        if character == "\\" and (macro := re.match(r"\\([a-zA-Z]*)", self.text[at : at + 40])):
            if macro[1] in ("frac", "sqrt", "binom"):
                return [Token("sign", macro[0], at, at + macro.end())]
            raise self._error(_("{text} cannot be used here."), at, text=macro[0])
        if character not in _SIGNS:
            raise self._error(_("{text} cannot be used here."), at, text=character)
        self._track(at, last)
        return [Token("sign", _SIGNS[character], at, at + 1)]

    def _numpy(self, at: int) -> Token | None:
        """The `.sum()` and `.mean()` after an array, or a `len(x)`."""
        if method := _METHOD.match(self.text, at):
            return Token("method", method[1], at, method.end())
        call = _LENGTH.match(self.text, at)
        if not call or not (symbol := self.names.find(call[1])) or not symbol.length:
            return None
        if symbol.length.isdigit():
            return Token("number", symbol.length, at, call.end(), Fraction(symbol.length))
        return Token("name", symbol.length, at, call.end())

    def _suffix(self, at: int, last: Token) -> Token | None:
        """A factorial, the + of (1 - m)₊, a transpose, or numpy's .dot."""
        if self.text[at] == "!":
            return Token("method", "factorial", at, at + 1)
        if last.text in (")", "]") and (found := _POSITIVE_PART.match(self.text, at)):
            return Token("method", "positive", at, found.end())
        if not self.names.has_matrices:
            return None
        if self.text.startswith(".dot(", at):
            return Token("method", "dot", at, at + len(".dot"))
        if not (found := _TRANSPOSE.match(self.text, at)):
            return None
        symbol = self.names.symbols.get(letter := found[1] or found[2])
        is_exponent = letter in self.bound or (symbol and not symbol.length)
        return None if is_exponent else Token("method", "transpose", at, found.end())

    def _refuse_call(self, at: int, last: Token) -> None:
        """SE(b) is seldom meant as SE times b, and a guess either way could be a wrong verdict."""
        is_word = last.kind == "name" and re.fullmatch("[A-Z]{2,}|Var|Cov", last.text)
        found = _ARGUMENT.match(self.text, at) if is_word and last.end == at else None
        if found and self.names.find(found[1]):
            message = _("Leave out {text}, or put * before it if it is a factor.")
            raise self._error(message, at, text=found[0])

    def _track(self, at: int, last: Token) -> None:
        character = self.text[at]
        is_picked = self.names.has_matrices and character == "_" and last.text in (")", "]")
        if is_picked or (self._is_vector(last) and last.end == at):
            if character == "_":
                closer = {"{": "}", "(": ")"}.get(self.text[at + 1 : at + 2])
                self.index_end = self.text.find(closer, at) if closer else at + 2
                if not is_picked and self.names.symbols[last.text].columns:
                    self.index_end += bool(_ENTRY.match(self.text, at))
            elif (index := _BRACKETED_INDEX.match(self.text, at)) and self._is_index(index[0]):
                self.found.append(Token("sign", "_", at, at))
                self.index_end = index.end()
        if character in "([{":
            inherited = character == "[" and last.text == "(" and self.lists[-1]
            opens = last.text in (("pow",) if self.names.lengths else ("pow", "sum", "mean"))
            opens |= last.kind == "function" and last.text in ("max", "min", "binom")
            clear = re.match(r"[^)]*(?:;|, )", self.text[at:])
            self.lists.append(inherited or (opens and not clear))
        elif character in ")]}" and self.lists:
            self.lists.pop()

    def _is_vector(self, token: Token) -> bool:
        return token.kind == "name" and self.names.symbols[token.text].length is not None

    def _is_index(self, text: str) -> bool:
        """Whether brackets after a vector pick an element, or hold a factor."""
        words = re.findall("[a-z]+", text)
        if text[0] == "(":
            return words[0] not in self.names.symbols
        return len(text) == 3 or all(
            len(word) == 1 and (word not in self.names.symbols or self.names.is_count(word))
            for word in words
        )

    def _number(self, at: int, last: Token) -> Token | None:
        if self.text[at] not in "0123456789.," or (self.text[at] == "," and ends_operand(last)):
            return None
        commas = not (self.lists and self.lists[-1]) and last.text != "_"
        numeral = numerals.scan(self.text, at, spaces=last.text != "^", commas=commas)
        if not numeral:
            return None
        is_script = last.text in ("^", "_") or self._is_macro_argument()
        if not is_script and (mixed := _MIXED.match(self.text, at)):
            message = _("Is this {sum} or {product}? Write the one that you mean.")
            whole, fraction = mixed[1], "/".join(filter(None, mixed.groups()[1:]))
            raise self._error(
                message, at, sum=f"{whole} + {fraction}", product=f"{whole}*{fraction}"
            )
        if self._is_macro_argument():
            numeral = numeral[0]
        end = at + len(numeral)
        value = numerals.value(numeral, self.thousands)
        if value is None or re.match(r"\.[0-9.]", self.text[end : end + 2]):
            raise self._error(_("{text} is not a number."), at, text=numeral)
        if self.text[end : end + 1] == "." and numeral.isdigit():
            end += 1
        power = _EXPONENT.match(self.text, end) if last.text != "_" else None
        if power and power[0][0] == " " and self.names.symbols:
            power = None
        # With a declared e, 2e-3 is a difference; but nobody writes a factor of 1.
        if power and (power[1] not in self.names.symbols or numeral == "1"):
            if int(power[3]) > limits.MAX_EXPONENT:
                raise limits.exponent_too_large(self.source.places[end])
            value, end = value * Fraction(10) ** int(power[2] + power[3]), power.end()
        return Token("number", numeral, at, end, value)

    def _is_macro_argument(self) -> bool:
        r"""Without braces, \frac takes single digits: \frac12 is a half."""
        recent = self.found[-2:]
        return any(token.text == "\\frac" for token in recent) and recent[-1].text != "{"

    def _word(self, at: int, before: int = 0) -> list[Token] | None:
        """The names that a run of letters consists of, the longest first."""
        if at in self.dead_ends or before > limits.MAX_NESTING:
            return None
        for option in self._options(at, first=not before):
            end = option[-1].end
            following = self.text[end : end + 1] or " "
            if following.isalpha() and following != "Σ":
                if rest := self._word(end, before + 1):
                    return option + rest
            elif self._may_end(option[-1], following):
                return option
        self.dead_ends.add(at)
        return None

    def _may_end(self, token: Token, following: str) -> bool:
        if following == "_":
            return self._is_vector(token) or token.text in ("sum", "mean", "log", "I", *self.folds)
        if following.isdigit():  # x2 might be x², x₂ or 2x
            return (
                token.text == "sqrt"
                or self.text[token.start : token.end] == "ln"
                or (self.text[token.end - 1] == "}")
            )
        return following not in _MARKS

    def _options(self, at: int, first: bool) -> list[list[Token]]:
        options: list[list[Token]] = []
        for size in _sizes(self.names, self.text[at].lower()):
            if (end := at + size) > len(self.text):
                continue
            spelling, following = self.text[at:end], self.text[end : end + 2]
            symbol = self.names.find(spelling)
            # A declared E is not meant in e^x, however forgiving we are about case.
            if (
                spelling == "e"
                and re.fullmatch(r"\^\D", following)
                and "e" not in self.names.symbols
            ):
                symbol = None
            if symbol and size == 1 and self._is_stray(at):
                symbol = None
            if symbol:
                name = Token("name", symbol.name, at, end)
                ways = [[name]]
                if symbol.length and (index := self._attached_index(end)):
                    # Under a sum over i, xi is still the element and not x times i.
                    is_factor = index.text not in self.bound or index.text in self.names.symbols
                    ways.insert(is_factor, [name, Token("sign", "_", end, end), index])
                options += ways
            elif spelling.lower() in self.functions:
                options.append([Token("function", self.functions[spelling.lower()], at, end)])
            elif spelling.lower() in self.calls and following.lstrip()[:1] == "(":
                options.append([Token("function", self.calls[spelling.lower()], at, end)])
            elif spelling.lower() in self.folds and re.match(r"_| *[({\[]| +\S", self.text[end:]):
                options.append([Token("function", self.folds[spelling.lower()], at, end)])
            elif spelling == "I" and self.names.has_matrices:
                options.append([Token("constant", spelling, at, end)])
            elif spelling in self.bound:
                options.append([Token("letter", spelling, at, end)])
            elif spelling == "pi" and self._pi_is_an_element(at):
                continue
            elif constant := _CONSTANTS.get("pi" if spelling.lower() == "pi" else spelling):
                # Inside a word, an e is far more likely a typo than Euler's number.
                alone = first and not following[:1].isalpha()
                if constant == "pi" or alone or following[:1] == "^":
                    options.append([Token("constant", constant, at, end)])
        return options

    def _is_stray(self, at: int) -> bool:
        """A letter that is only a custom makes no product of a typo: xbra is not x·b·r·a."""
        if self.names.declared.find(self.text[at]):
            return False
        return any(run.start() <= at < run.end() for run in re.finditer("[a-zA-Z]{4,}", self.text))

    def _pi_is_an_element(self, at: int) -> bool:
        """As in Σ pi ln(pi), where the vector p is named in no other way."""
        vector, in_sum = self.names.symbols.get("p"), re.search("∑|Σ|∏|sum|mean", self.text[:at])
        return bool(vector and vector.length and in_sum and not re.search("p(?!i)", self.text))

    def _attached_index(self, at: int) -> Token | None:
        """The index in xi or x1."""
        found = re.match(r"[0-9]+|[ijk]", self.text[at : at + 4])
        if not found:
            return None
        if found[0].isdigit():
            return Token("number", found[0], at, at + found.end(), Fraction(found[0]))
        return Token("letter", found[0], at, at + 1)

    def _unknown(self, at: int) -> Unreadable:
        if at == self.index_end and self.found and self.found[-1].kind == "letter":
            at = self.found[-3].start  # the o of y_abc was no index
        return unknown_name(self.source, at, self.names)
