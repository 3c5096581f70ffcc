"""LaTeX source as a stream of tokens."""

import re

from examfit.engine.text.latex.tree import LatexError
from examfit.i18n import _

# A comma between digits is a decimal comma or a tight list, and either stays as it is typed.
_NUMBER = r"[0-9]+(?:(?:[.,']|\{[.,']\})[0-9]+)*"
_SINGLE = r"\\[A-Za-z]+|\\.|.[\u0300-\u036f]*|$"
_TOKEN = re.compile(rf"\s*({_NUMBER}|:=|{_SINGLE})", re.DOTALL)
_ONE_CHARACTER = re.compile(rf"\s*({_SINGLE})", re.DOTALL)
_BRACE = re.compile(r"\\.|[{}]")


class Scanner:
    """The end of the source is the empty token."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._at = 0

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        match = pattern.match(self._source, self._at)
        assert match is not None
        return match

    def peek(self) -> str:
        return self._match(_TOKEN)[1]

    def take(self, *, one_character: bool = False) -> str:
        """An argument without braces is one character: `\\frac12` is a half."""
        match = self._match(_ONE_CHARACTER if one_character else _TOKEN)
        self._at = match.end()
        return match[1]

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise LatexError(_("{token} is missing.").format(token=token))

    def skip(self, pattern: str) -> None:
        if match := re.compile(pattern).match(self._source, self._at):
            self._at = match.end()

    def verbatim(self) -> str:
        """An argument as it is typed, with its spaces."""
        if not self.accept("{"):
            return self.take(one_character=True)
        depth = 1
        for brace in _BRACE.finditer(self._source, self._at):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if not depth:
                text, self._at = self._source[self._at : brace.start()], brace.end()
                return text
        raise LatexError(_("{token} is missing.").format(token="}"))
