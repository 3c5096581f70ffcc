"""A formula as it stands on the formula sheet."""

import re
import unicodedata

from examfit.graders import notation
from examfit.graders.formula import FormulaKey
from examfit.graders.maths.source import GREEK


def equation(key: FormulaKey) -> tuple[str, str]:
    sides = notation.worked(key, key.answer, "answer")
    latex = notation.shown(key, sides)
    if (name := " ".join(key.name.split())) and len(sides) == 1:
        latex = f"{_left_side(name, key)} = {latex}"
    return latex, " ".join([key.answer, *key.where])


def _left_side(name: str, key: FormulaKey) -> str:
    """The symbol at either end of the name, as in "Slope b", or else the name itself. In LaTeX."""
    words = name.split()
    spelt = {letter: spelling for spelling, letter in GREEK.items()}
    for word in (words[-1], words[0]):
        if word in key.symbols or spelt.get(word) in key.symbols:
            continue  # "alpha from λ" is not λ
        if word in GREEK:
            return f"\\{word}"
        letter, accents = (apart := unicodedata.normalize("NFD", word))[0], apart[1:]
        if letter.isalpha() and accents in ("", "\N{COMBINING CIRCUMFLEX ACCENT}"):
            return rf"\hat{{{letter}}}" if accents else letter
        if word.isupper():
            return _upright(word)
    return _upright(name)


def _upright(text: str) -> str:
    return r"\text{" + re.sub(r"[\\{}$%&#_^~]", " ", text) + "}"
