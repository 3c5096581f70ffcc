"""What an answer says about its symbols: `mit P = TP/(TP+FP)`, `(a = Steigung)`."""

import re

from examfit.graders import notation
from examfit.graders.errors import Unreadable
from examfit.graders.formula import Distinct, FormulaKey, asides
from examfit.graders.maths import lines
from examfit.graders.maths.compare import difference, target_of
from examfit.graders.maths.source import HAT, Source, normalised

_PHRASE_END = re.compile(r"[,;.?()]|\b(?:und|and)\b")
_PROSE = re.compile(r"(?i)(?<![\\\w])(?!sqrt|mean|summe|wurzel|betrag)[^\W\d_]{4,}(?![\w(])")
_SIGNS = re.compile(r"[-+*/^|∑Σ√]")


def check(key: FormulaKey, glosses: list[Source]) -> None:
    """Raises Unreadable for words that mix two things up, and a formula not known to be true."""
    for gloss in glosses:
        is_mixed_up = any(mixes_up(gloss.text, things) for things in key.customs.distinct)
        if is_mixed_up or not _holds(key, gloss):
            raise asides.unusable(gloss)


def mentioned(text: str, things: Distinct) -> set[int]:
    return {place for _word, place in _mentions(text, things)}


def mixes_up(text: str, things: Distinct) -> bool:
    """Whether a phrase has the letter of one thing and the word for another, and no third."""
    for phrase in _PHRASE_END.split(text):
        found = _mentions(phrase, things)
        letters = {place for word, place in found if len(word) == 1}
        words = {place for word, place in found if len(word) > 2}
        if len(letters) == len(words) == 1 and letters != words and not _SIGNS.search(phrase):
            return True
    return False


def _mentions(text: str, things: Distinct) -> list[tuple[str, int]]:
    """Each name in the text, with the place of its thing. Only a letter's case counts."""
    plain = re.sub(rf"{HAT}|_?(?:hat|dach)\b|_(?=\{{?\d)|[{{}}]", "", normalised(text).text)
    words = {_folded(word) for word in re.findall(r"[^\W_]+", plain)}
    return [(n, place) for place, names in enumerate(things) for n in names if _folded(n) in words]


def _folded(word: str) -> str:
    return word.lower() if len(word) > 1 else word


def _holds(key: FormulaKey, gloss: Source) -> bool:
    name, equals, _body = gloss.text.partition("=")
    stem = re.sub(r"_\{?[ij]\}?$", "", name.strip())
    if not equals or not (symbol := notation.setting(key).vocabulary.find(stem)):
        return True
    body = lines.split(gloss)[-1]
    claims = [FormulaKey(symbol.name, key.symbols, key.where, customs=key.customs)]
    if usual := key.customs.meanings.get(symbol.name):
        claims.append(FormulaKey(usual.formula, usual.symbols, customs=usual.customs))
    verdicts = {_equals(claim, body) for claim in claims}
    is_words = bool(_PROSE.search(body.text)) or not _SIGNS.search(body.text)
    return True in verdicts or (verdicts == {None} and is_words)


def _equals(claim: FormulaKey, body: Source) -> bool | None:
    """None if the text cannot be read in the claim's symbols."""
    setting = notation.setting(claim)
    try:
        readings = lines.chains([body], setting.vocabulary)
    except Unreadable:
        return None
    [meant] = lines.chains([normalised(claim.answer)], setting.vocabulary)[0]
    return any(not difference(target_of(setting, meant), side) for [side] in readings)
