"""What to say about a word that is no name of the question."""

import re

from examfit.graders.errors import Unreadable
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import BAR, HAT, TILDE, Source
from examfit.i18n import _

_WORD = re.compile(rf"[\w{HAT}{BAR}{TILDE}]*(?:(?<=_)\{{[^{{}}]*\}})?")
_INDEX = re.compile(r"_\{?[a-z]\}?$")
_FUNCTIONS = ("sqrt", "abs", "exp", "ln", "sum", "mean", "prod", "max", "min", "sign", "binom")
_OF_MATRICES = ("inv", "det", "trace", "diag", "norm")


class UnknownName(Unreadable):
    """The text may be a label or a note, since it is not made of the question's names."""


def unknown_name(source: Source, at: int, names: Vocabulary) -> UnknownName:
    found = _WORD.match(source.text, at)
    word = (found and found[0]) or source.text[at]
    position, stem = source.places[at], _INDEX.sub("", word)
    if not names.symbols:
        return UnknownName(_("{text} is not a number or a function."), position, text=word)
    if names.lengths and re.search(r"_\{?[ijk]", word) and (symbol := names.find(stem)):
        message = _("{name} is a single number here, so it takes no index.")
        return UnknownName(message, position, name=symbol.name)
    candidates = {s: symbols[0].name for s, symbols in names.declared.spellings.items()}
    functions = _FUNCTIONS + _OF_MATRICES * names.has_matrices
    if is_called := source.text[at + len(word) :].startswith("("):
        candidates |= {name: name for name in functions}
    if name := nearest(word, candidates) or nearest(stem, candidates):
        message = _("{text} is not known here. Did you mean {name}?")
        return UnknownName(message, position, text=word, name=name)
    if is_called and len(word) > 2:
        message = _("{text} is not known here. The functions are {names}.")
        return UnknownName(message, position, text=word, names=", ".join(functions))
    own = names.declared.symbols
    listed = ", ".join(name for name, symbol in own.items() if not symbol.mean_of)
    message = _("{text} is not known here. Use these symbols: {names}.")
    return UnknownName(message, position, text=word, names=listed)


def nearest(word: str, candidates: dict[str, str]) -> str | None:
    """The name with a spelling that is one typo away, in a word long enough to tell."""
    from rapidfuzz.distance import OSA

    if len(word) < 3:
        return None
    close = (s for s in candidates if OSA.distance(s.lower(), word.lower()) < 2 and s[0] == word[0])
    return next((candidates[spelling] for spelling in close), None)
