"""A typed term: spelling is forgiven, another term never is."""

import re
import unicodedata

from rapidfuzz.distance import OSA

from examfit.graders import shapes
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.result import Result
from examfit.graders.text import TextKey
from examfit.i18n import _

MAX_LENGTH = 500

_PLAIN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"}) | str.maketrans(
    "−–áàéèíóúçñ", "--aaeeioucn"
)
_ARTICLES = {"the", "a", "an", "der", "die", "das", "ein", "eine"}
# Signs and decimal marks carry meaning; hyphens, quotes and other punctuation do not.
_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:[.,]\d+)?|[^\W\d_]+|[\u0302\u0304+<>=≤≥≠%#]")
# A letter or two that turn a term into its opposite, and so are never a slip of the finger.
_NEGATIONS = ("un", "in", "im", "ir", "il", "a", "an", "de", "ab", "re", "co", "ko")
_OPPOSITES = (
    ("micro", "macro"),
    ("mikro", "makro"),
    ("inter", "intra"),
    ("inter", "extra"),
    ("hypo", "hyper"),
    ("endo", "exo"),
    ("uni", "bi"),
    ("min", "max"),
    ("incr", "decr"),
    ("asc", "desc"),
    ("impl", "expl"),
    ("ueber", "unter"),
)
# Endings that are all the difference between two substances: sulfate, sulfite; ethane, ethene.
_ENDING = re.compile(r"(.+)(at|it|id|an|en|in|ol|al|as|os)e?")


def grade(key: TextKey, answer: object) -> Result:
    text = shapes.text(answer)
    if len(text) > MAX_LENGTH:
        message = _("The answer is longer than {limit} characters.").format(limit=MAX_LENGTH)
        raise Unreadable(message, MAX_LENGTH)
    result = _judged(key, text)
    # "Overfitting (Überanpassung)" is right if each name is, so hedging never pays.
    names = [name for name in re.split(r"[()/,;]", text) if name.strip()]
    if not result.score and names[1:] and all(_judged(key, name).score for name in names):
        return Result("correct", 1.0)
    return result


def _judged(key: TextKey, text: str) -> Result:
    typed = _words(text)
    distance, nearest = min((_distance(typed, _words(term)), term) for term in key.accepted)
    if distance == 0:
        return Result("correct", 1.0)
    others = [*key.rivals, *(str(mistake.answer) for mistake in key.mistakes)]
    accepted = {"".join(_words(term)) for term in key.accepted}
    rivals = [words for words in map(_words, others) if "".join(words) not in accepted]
    if _is_typo(typed, _words(nearest)) and all(_distance(typed, r) > distance for r in rivals):
        return Result("correct", 1.0, feedback=_("Mind the spelling: {term}").format(term=nearest))
    for mistake in sorted(key.mistakes, key=lambda m: _distance(typed, _words(str(m.answer)))):
        if _is_typo(typed, _words(str(mistake.answer))):
            return Result("wrong", mistake=mistake.id, feedback=mistake.feedback)
    return Result("wrong")


def _words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN)
    words = [word.replace(",", ".") for word in _WORD.findall(folded)] or [folded.strip()]
    has_article = len(words) > 1 and folded.split()[0] in _ARTICLES
    return words[1:] if has_article else words


def _distance(typed: list[str], term: list[str]) -> int:
    return OSA.distance("".join(typed), "".join(term))


def _is_typo(typed: list[str], term: list[str]) -> bool:
    ours, theirs = "".join(term), "".join(typed)
    allowed = 0 if len(ours) < 5 else 1 if len(ours) < 12 else 2
    if _distance(typed, term) > allowed or re.findall(r"\d+", ours) != re.findall(r"\d+", theirs):
        return False
    if ours == theirs:
        return True
    # Short words are abbreviations and numerals, where one letter is the whole difference.
    if any(len(word) < 5 and word not in typed for word in term) and len(typed) == len(term):
        return False
    # A whole word more or less is another term: zu erklärende and erklärende Variable.
    if _has_spare_word(typed, term) or _has_spare_word(term, typed):
        return False
    pairs = zip(typed, term, strict=True) if len(typed) == len(term) else [(theirs, ours)]
    return not any(_opposes(a, b) or _opposes(b, a) for a, b in pairs)


def _has_spare_word(words: list[str], others: list[str]) -> bool:
    rests = (words[:place] + words[place + 1 :] for place in range(len(words)))
    return any("".join(rest) == "".join(others) for rest in rests)


def _opposes(one: str, other: str) -> bool:
    # In a compound the negation stands in the middle: Varianzungleichheit.
    inner = (one[: m.start()] + one[m.end() :] for m in re.finditer("un|i[nmrl]|de|ab", one))
    ours, theirs = _ENDING.fullmatch(one), _ENDING.fullmatch(other)
    return (
        any(one == prefix + other for prefix in _NEGATIONS)
        or other in inner
        or any(a in one and b in other and a not in other for a, b in _OPPOSITES)
        or bool(ours and theirs and ours[1] == theirs[1] and ours[2] != theirs[2])
    )


def model_answer(key: TextKey) -> str:
    return key.accepted[0]


def solution(key: TextKey) -> str:
    return key.accepted[0]


def faults(key: TextKey) -> list[KeyFault]:
    return [
        KeyFault(_("This mistake is an accepted answer."), f"mistakes.{mistake.id}")
        for mistake in key.mistakes
        if any(_distance(_words(str(mistake.answer)), _words(term)) == 0 for term in key.accepted)
    ]
