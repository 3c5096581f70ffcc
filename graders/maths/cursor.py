"""The parser's place among the tokens, and how deeply it is nested there."""

from examfit.graders.errors import Unreadable
from examfit.graders.maths import limits
from examfit.graders.maths.lexer import Token
from examfit.graders.maths.source import Source
from examfit.i18n import _

CLOSERS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "‖": "‖"}


class _Nesting:
    """A `with` block ends at the depth that it began with. A generator would be much slower."""

    def __init__(self) -> None:
        self.depth = 0
        self.outer: list[int] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        self.depth = self.outer.pop()


class Cursor:
    def __init__(self, tokens: list[Token], source: Source) -> None:
        self.tokens = tokens
        self.source = source
        self.at = 0
        self.token = tokens[0]
        self.nesting = _Nesting()

    def _advance(self) -> None:
        self.at += 1
        self.token = self.tokens[self.at]

    def _place(self, token: Token | None = None) -> int:
        return self.source.places[(token or self.token).start]

    def _sees(self, *signs: str) -> bool:
        return self.token.text in signs and self.token.kind == "sign"

    def _take(self, *signs: str) -> str:
        token = self.token
        if token.text not in signs or token.kind != "sign":
            return ""
        self._advance()
        return token.text

    def _descend(self) -> None:
        self.nesting.depth += 1
        limits.check_nesting(self.nesting.depth, self._place())

    def _deeper(self) -> _Nesting:
        self.nesting.outer.append(self.nesting.depth)
        self._descend()
        return self.nesting

    def _close(self, opener: Token) -> None:
        if self._take(CLOSERS[opener.text]):
            return
        if self.token.kind != "end":
            raise self.unexpected()
        text = opener.text.replace("⟨", "|")
        raise Unreadable(_("This {text} is never closed."), self._place(opener), text=text)

    def unexpected(self) -> Unreadable:
        token = self.token
        if token.kind == "end":
            return Unreadable(_("Something is missing at the end."), self._place())
        text = self.source.text[token.start : token.end].replace("⟨", "|").replace("⟩", "|")
        if text in (")", "]", "}", "|") and self.tokens[self.at - 1].text not in [*"+-*/^_([{"]:
            return Unreadable(_("This {text} has no partner."), self._place(), text=text)
        return Unreadable(_("{text} is not expected here."), self._place(), text=text or "_")
