"""What a question prints and what it must not find printed, so that none gives another away."""

import re
from collections.abc import Iterable

from msgspec import Struct

_ACCENT = re.compile(r"\\(hat|bar)\s*\{?\s*(\w)")
_LIMITS = re.compile(r"(?<=\\sum)(?:[_^](?:\{[^{}]*\}|\w))+")
# What one notation writes and another leaves out, and the indices, which are a matter of taste.
_LAYOUT = re.compile(r"\\(?:[dt]?frac|left|right|cdot|text|math\w+|[lr]vert)|abs|_\{?[ij]\b|[\W_]")
_SHORTEST_STEM = 5  # letters. A longer term also counts with an ending.
_SHORTEST_FORMULA = 5  # characters. A shorter one turns up by chance.


class Clues(Struct, frozen=True, array_like=True, gc=False):
    """A question's answers and its visible text, in both languages and in a form to search."""

    secrets: tuple[str, ...] = ()
    printed: str = ""

    @classmethod
    def of(cls, texts: Iterable[str], terms: Iterable[str], formulas: Iterable[str]) -> "Clues":
        words = (_words(term) for term in terms)
        secrets = [f" {w}" if len(w) >= _SHORTEST_STEM else f" {w} " for w in words if w]
        secrets += [f for f in map(_symbols, formulas) if len(f) >= _SHORTEST_FORMULA]
        shown = list(dict.fromkeys(texts))
        printed = [*map(_words, shown), *(_symbols(t) for t in shown if re.search("[$=]", t))]
        return cls(tuple(dict.fromkeys(secrets)), f" {' | '.join(printed)} ")

    def gives_away(self, other: "Clues") -> bool:
        return any(secret in self.printed for secret in other.secrets)


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _symbols(maths: str) -> str:
    """The letters and digits alone, which are alike in `2*P*R/(P + R)` and in its LaTeX."""
    return _LAYOUT.sub("", _LIMITS.sub("", _ACCENT.sub(r"\2\1", maths))).upper()
