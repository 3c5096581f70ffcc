"""The words that students put around a term without changing it, in German and English.

All are spelled as `spelling.words` leaves them: in lower case, with ae, oe, ue and ss.
"""

import re
from collections.abc import Iterator

from examfit.graders.text.spelling import DIVIDES


def _set(*lines: str) -> frozenset[str]:
    return frozenset(" ".join(lines).split())


def _declined(stems: str) -> str:
    return " ".join(s + e for s in stems.split() for e in ("", "e", "en", "er", "es", "em"))


_ARTICLES = _set("der die das den dem des the a an", _declined("ein dies"))
_VERBS = _set(
    "ist sind war waere wird werden hat haben liegt besteht herrscht heisst lautet nennt spricht",
    "handelt zeigt leidet gibt kommt entspricht steht tritt neigt bezeichnet verwendet nimmt",
    "zeichnet muss gilt gelten",
    "is are was be s has have shows suffers call called named known stands use uses corresponds",
)
_FILLERS = _set(
    "es man wir hier dort dabei da sich um von vom zu zur zum unter an als fuer auch sogenannt",
    "sog bekannt klar eindeutig einfach genau also dann mit im in er sie",
    "it this that there here we you of from as for to also so clearly simply just with",
    _declined("sogenannt gesucht richtig klassisch typisch"),
    "classic typical",
)
_DEGREES = _set(
    _declined("hoh stark gross deutlich extrem"), "hoch sehr high highly strong severe very"
)
# What kind of thing the term is: "der Parameter alpha", "Overfitting-Problem".
_KINDS = _set(
    "problem effekt phaenomen annahme voraussetzung eigenschaft parameter argument funktion",
    "methode wert effect phenomenon assumption property function method value",
)
_NAMES = _set("antwort loesung begriff name namen fall hyperparameter answer term case keyword")
# What the term is said of: "das Modell ist überangepasst".
_SUBJECTS = _set(
    "modell modells daten datensatz residuen fehler variable variablen praediktoren merkmale uv",
    "trainingsdaten null zero uvs punkt koeffizienten diagramm kennzahl beide beiden und",
    "model data residuals errors variables predictors features point coefficients plot they two",
    "and",
)
_OPENINGS = re.compile(
    r"(?:ich (?:denke|glaube|meine|wuerde sagen)|i (?:think|believe|d say|would say)"
    r"|from [a-z ]+ import|in (?:sklearn|scikit learn)) "
)
_CLOSINGS = _set("vor auf genannt bezeichnet bekannt vorhanden gegeben present occurs")
_PREPOSITIONS = _set(
    "zwischen im in an auf aus beim bei gegen richtung between among from on towards"
)
_GENITIVES = _set("der des von of")

# Directly before the term, these deny it.
DENIALS = _set(_declined("kein"), "nicht ohne no not non without")
# Wherever they stand, these leave open whether the term is meant.
_DOUBTS = DENIALS | _set(
    "nie gegenteil verletzt verletzung fehlt fehlende falsch statt oder vielleicht",
    "never t opposite violated violation lack wrong instead or maybe",
)
# Between two names, which must then both be right.
_SEPARATOR = re.compile(
    rf"(?!{DIVIDES})/|[;→⇒]|[-=]>|,(?!\d)| [-–] |(?<!\w)(?:oder|or|und|and|bzw|beziehungsweise|resp"
    r"|aka|a\.k\.a|d\. ?h|i\.e|sprich|engl|englisch|auf (?:englisch|deutsch)|dt|deutsch|kurz"
    r"|in (?:english|german))(?!\w)",
    re.IGNORECASE,
)
# Beside the term, these may also hold the question's own words: "Sensitivität (Recall)".
_ASIDE = re.compile(r"[()\[\]=]|:(?!\d)")
# An example of use: cross_val_score(model, X, y), alpha=0.1.
_USE = re.compile(
    r"(?<=_)([a-z]+)\([^()]*(?:\([^()]*\)[^()]*)*\)|(?<=[^\W\d]) ?= ?(?:[\d.,]+|…)(?=[)` ]*$)"
)


def names(text: str) -> Iterator[tuple[str, bool]]:
    """The stretches of a text that may each be a name, and whether one may be a mere aside."""
    for stretch in _ASIDE.split(_USE.sub(r"\1", text)):
        pieces = _SEPARATOR.split(stretch)
        yield from ((piece, len(pieces) == 1) for piece in pieces if re.search(r"\w", piece))


def is_empty(words: list[str], familiar: frozenset[str] = frozenset()) -> bool:
    """Whether the words name nothing, or nothing new."""
    return set(words) <= _ARTICLES | _VERBS | _FILLERS | _NAMES | _KINDS | (familiar - _DOUBTS)


def is_sentence(words: list[str]) -> bool:
    return len(words) > 2 and not _VERBS.isdisjoint(words)


def cores(words: list[str], familiar: frozenset[str]) -> Iterator[list[str]]:
    """What may be the term, once a frame is taken off. The longest comes first.

    `familiar` are the words of the question and of its right answers.
    """
    familiar -= _DOUBTS
    if opening := _OPENINGS.match(" ".join(words)):
        yield words
        words = words[opening[0].count(" ") :]
    starts = [at for at in range(len(words)) if _opens(words[:at], familiar)]
    ends = [at for at in range(len(words), 0, -1) if _closes(words[at:], familiar)]
    for start, end in sorted(((s, e) for s in starts for e in ends if s < e), key=_shortfall):
        *first, last = words[start:end]
        yield [*first, last]
        for kind in _KINDS:
            if len(stem := last.removesuffix(kind)) in range(4, len(last)):
                yield [*first, stem]


def _shortfall(span: tuple[int, int]) -> int:
    return span[0] - span[1]


def _opens(words: list[str], familiar: frozenset[str]) -> bool:
    plain = _ARTICLES | _VERBS | _FILLERS | _DEGREES | _KINDS | _NAMES
    verb = max((at for at, word in enumerate(words) if word in _VERBS), default=0)
    # The term may be the verb itself: "the model overfits".
    is_subject = len(words) == 2 and words[0] in _ARTICLES and words[1] in _SUBJECTS
    said = set(words[:verb]) <= plain | _SUBJECTS | familiar
    return is_subject or (said and set(words[verb:]) <= plain)


def _closes(words: list[str], familiar: frozenset[str]) -> bool:
    while words and words[-1] in _CLOSINGS | _VERBS:
        words = words[:-1]
    while words and (
        words[0] in _KINDS | {"punkt", "point"} or (words[0] in familiar and words[0] in ("x", "y"))
    ):
        words = words[1:]
    if not words:
        return True
    things = set(words[1:]) - _ARTICLES
    if words[0] in _PREPOSITIONS:
        return bool(things) and things <= _SUBJECTS | familiar | {"sklearn"}
    # "Varianz der Residuen" is not any variance, so the question must speak of residuals too.
    known = familiar | {f"{word}s" for word in familiar} | {"modells", "model", "tests"}
    return words[0] in _GENITIVES and bool(things) and things <= known
