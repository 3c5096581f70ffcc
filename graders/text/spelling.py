"""When two spellings are one term: a typo or an ending is forgiven, another term never is."""

import re
import unicodedata

from rapidfuzz.distance import OSA

_PLAIN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "\\": ""}) | str.maketrans(
    "−–⁄·×áàéèíóúçñ", "--/**aaeeioucn"
)
_ARTICLES = {"the", "a", "an", "der", "die", "das", "ein", "eine"}
# A slash that divides: 1/2, 1/n, a/b. Between longer words it only separates them.
DIVIDES = r"(?:(?<=\d)/(?=[\w(])|(?<=\b\w)/(?=\w\b)|/(?=\d))"
# Signs and decimal marks carry meaning; hyphens, quotes and other punctuation do not.
_WORD = re.compile(
    rf"(?:(?<!\w)-)?\d+(?:[.,]\d+)?|[^\W\d_]+|[\u0302\u0304+<>=≤≥≠%#]|{DIVIDES}|(?<=\d)[-:*^](?=\d)"
)
_EXACT = re.compile(r"\d+|[-/:*^]")
# The endings of an adjective, and those of a plural or a case.
_ADJECTIVE = re.compile(r"(?<=[a-z]{3})e[mnrs]?$")
_NOUN_ENDINGS = ("e", "en", "n", "s", "es")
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


def words(text: str, *, with_article: bool = False) -> list[str]:
    """In lower case and plain letters."""
    text = re.sub(r"(?<=\d)(?=[²³])", "^", text)
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN)
    folded = re.sub(r"(?<=\d) *([-/:*^]) *(?=\d)", r"\1", folded)
    found = [word.replace(",", ".") for word in _WORD.findall(folded)] or [text.strip()]
    has_article = len(found) > 1 and folded.split()[0] in _ARTICLES
    return found[1:] if has_article and not with_article else found


def is_inflection(typed: list[str], term: list[str]) -> bool:
    """Whether only endings differ, as in "abhängigen Variablen" and "abhängige Variable"."""
    if len(typed) != len(term):
        return False
    pairs = zip(typed[:-1], term[:-1], strict=True)
    shorter, longer = sorted((typed[-1], term[-1]), key=len)
    plurals = [shorter + ending for ending in _NOUN_ENDINGS] + [re.sub("y$", "ies", shorter)]
    return all(_ADJECTIVE.sub("", a) == _ADJECTIVE.sub("", b) for a, b in pairs) and (
        shorter == longer or (len(shorter) >= 5 and longer in plurals)
    )


def is_shortened(typed: list[str], term: list[str]) -> bool:
    """Whether each word begins the term's word, as in "abh. Var."."""
    return len(typed) == len(term) and all(map(str.startswith, term, typed))


def is_inside(typed: list[str], term: list[str]) -> bool:
    """Whether the term stands among the words or within a compound, and not as its opposite."""
    whole = "".join(term)
    for start, word in enumerate(typed):
        sizes = range(1, min(len(term) + 2, len(typed)))
        spans = (typed[start : start + size] for size in sizes)
        if any(is_typo(span, term) or is_inflection(span, term) for span in spans):
            return True
        before, found, _after = word.partition(whole)
        if found and len(whole) >= 6 and not before.endswith((*_NEGATIONS, "nicht", "non")):
            return True
    return False


def distance(typed: list[str], term: list[str]) -> int:
    return OSA.distance("".join(typed), "".join(term))


def is_typo(typed: list[str], term: list[str], *, loosely: bool = False) -> bool:
    """`loosely` allows slips that are too great to accept, but worth a question."""
    ours, theirs = "".join(term), "".join(typed)
    allowed = 0 if len(ours) < 5 else 1 if len(ours) < 12 else 2
    allowed += loosely and len(term) == 1 and len(ours) >= 15
    if loosely and theirs.replace("ph", "f") == ours.replace("ph", "f"):
        return True
    # A short word with another first letter is mostly another word: Hebel, Nebel.
    if not loosely and len(ours) == len(theirs) < 8 and ours[0] not in theirs[:2]:
        return False
    if distance(typed, term) > allowed or _EXACT.findall(ours) != _EXACT.findall(theirs):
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
