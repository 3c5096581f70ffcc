"""The words around a formula: its lead-in, notes after it, and the names that it explains."""

import re
from functools import cache, partial

from msgspec import Struct

from examfit.graders.errors import Unreadable
from examfit.graders.maths import limits, lines, tree
from examfit.graders.maths.habits import BRACKETS
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import Source, normalised
from examfit.graders.maths.tree import Element, Node, is_constant
from examfit.graders.maths.unknown import UnknownName
from examfit.i18n import _

# In min(a, b), min(1 - p_k), min_i x_i and after a sign, it is a function.
_ARGUMENTS = (
    rf" *[({{](?:[^(){{}}]|{BRACKETS}|\{{[^{{}}]*\}})*[,;]|_\{{?[ijk]\b"
    rf"|(?= *{BRACKETS})(?!.*(?:[∑Σ‖']|sum|\|\||\^\{{?T|(?-i:[A-Z]{{2}})))"
)
_MINIMISE = rf"(?<![-+*/] )(?:arg ?)?min(?:imi[sz]e|imiere|imieren|(?:imum)?(?!{_ARGUMENTS})|imal)"
_THUS = r"(?:also|somit|daher|d\.h\.|daraus folgt|so|thus|hence|therefore)"
_OR = r"(?:oder(?: auch)?|bzw\.?|resp\.?|or)"
# Each is a pattern, and what takes its place.
_ASIDES = (
    (r"^ *[`\"„“«]+|[`\"“”»?]+ *$", ""),
    (rf"(?i)(?:⇒|=) *{_MINIMISE}\b[^=]*$", ""),
    (r"⇒(?= *[^\W\d_]{4,}(?: [^\W\d_]+)+ *$)", ";"),
    (rf"(?i)^.*(?:⇒(?=.*\S)| {_THUS} (?=.*=))", ""),  # the steps before the last
    (r"(?i)(?: +(?:q\.? ?e\.? ?d|w\.? ?z\.? ?b\.? ?w)\.?| *[∎□■✓✔]| +# .*| +// .*) *$", ""),
    (rf"(?i)^ *(?:{_THUS}|es gilt|i think|ich denke|return)[:, ]+", ""),
    (r"^ *[^\W\d_]{5,} *[,/] *(?=[^\W\d_]{5,} *=)", ""),  # Recall/Sensitivität =
    (rf"(?i)(?<![^ =:]){_MINIMISE}(?:_\{{[^{{}}]*\}}|_\w+|\b):?", ""),
    (r"(?:[,;]|( \()| für| for| mit| with) *[ijk] *= *1[,. …]+(?:2[,. …]+)?\w(?(1)\)) *$", ""),
    (r"[,;] *(?:falls |if )?\w+ *(?:[≥>]=?|\\geq?) *0 *$", ""),
    (r"(?i) (?:(?:trainings)?zeilen|(?:training )?rows|fälle|cases|beobachtungen) *$", ""),
    (r"^([\w ]+?) (?:ist gleich|ist|lautet|gleich|is equal to|is|equals)(?::| (?![-+*/] ))=?", "="),
    # Of two forms, both must be right.
    (rf"(?i) \((?:=|{_OR} )(.*)\) *$", "="),
    (rf"(?i),? (?:{_OR}|also|d\.h\.|i\.e\.?)(?: *=| )", "="),
)
_CLAUSE = r"(?i)(?:[,;]? +(?:wobei|mit|und|für|where|with|and|for) +|, +|; *)"
_NOTE = re.compile(r"(?<=[^-+*/:^= ]) +(?:\(([^()]*)\)|\[([^\[\]]*)\]|\| +([^\W\d]{3,}[\w ]*)) *$")
# A note with one of these goes on with the formula, or takes it back.
_OPERATIVE = (
    r"(?i)\b(?:davon|daraus|dann|noch|then|oder|or|vielleicht|maybe|falsch|wrong)\b|^ *(?:durch|"
    r"geteilt|divided|mal|times|plus|minus|(?:im )?betrag|absolut|quadriert|squared$|dach|hat|"
    r"quer)\b"
)


class Bare(Struct, frozen=True):
    formula: Source
    definitions: list[tuple[str, str]]  # as in `Σe_i² with e_i = y_i - ŷ_i`
    note: Source | None  # words in brackets at the end, which might have been meant as a factor
    has_alternatives: bool
    glosses: list[Source]  # the clauses and the note that only explain


def without(source: Source, names: Vocabulary) -> Bare:
    has_alternatives = bool(re.search(rf"(?i)[ (]{_OR} ", source.text))
    for pattern, meaning in _ASIDES:
        if _words_of(pattern).isdisjoint(names.declared.symbols):  # a question may have a `min`
            source = source.rewritten(pattern, partial(_kept, meaning, names))
    note = None
    if found := _NOTE.search(source.text):
        end, inside = found.start(), source[slice(*found.span(found.lastindex or 0))]
        if _is_words(inside, names):
            source, note = source[:end], inside
        elif inside.outermost("="):
            source = source[:end].spliced(end, end, "; " + inside.text)
    formula, *clauses = _parts(source)
    if note:
        _refuse_own_meaning(note, formula, names)
    definitions = [_definition(clause, formula, names) for clause in clauses]
    glosses = [clause for clause, found in zip(clauses, definitions, strict=True) if not found]
    glosses += _parts(note) if note else []
    return Bare(formula, list(filter(None, definitions)), note, has_alternatives, glosses)


@cache
def _words_of(pattern: str) -> frozenset[str]:
    return frozenset(re.findall(r"(?<![\\\w])[a-z]{2,}", pattern))


def _kept(meaning: str, names: Vocabulary, found: re.Match[str]) -> list[str | int]:
    word = found[0].strip()
    if word.isalpha() and _is_formula(normalised(word), names.declared):  # `or` may be o·r
        return [0]
    if not (meaning and found.lastindex):
        return [meaning]
    return [meaning, 1] if found.start() else [1, meaning]


def _parts(source: Source) -> list[Source]:
    cuts = [
        0,
        *(at for found in source.outermost(_CLAUSE) for at in found.span()),
        len(source.text),
    ]
    parts = [source[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    return [parts[0], *(part for part in parts[1:] if part.text.strip())]


def _is_words(part: Source, names: Vocabulary) -> bool:
    text = re.sub(r"(?<=\w)-(?=[^\W\d]{4})|(?<=\w{6}) - (?=\w{6})", "", part.text)
    has_words = re.search(r"[^\W\d_]{3}|L[12]", text) and not re.search(r"[-+*/^|∑√]", text)
    return (
        bool(has_words)
        and not re.search(_OPERATIVE, text)
        and not _is_formula(part, names.declared)
    )


def _is_formula(part: Source, names: Vocabulary) -> bool:
    value = _read(part, names)
    return value is not None and not is_constant(value)


def _read(part: Source, names: Vocabulary) -> Node | None:
    try:
        return lines.chains([part], names)[0][0].tree
    except Unreadable:
        return None


def _definition(clause: Source, formula: Source, names: Vocabulary) -> tuple[str, str] | None:
    """None for a clause that only explains. Raises Unreadable for one that says more."""
    name = clause.text.partition("=")[0]
    if not clause.outermost("="):
        if _is_words(clause, names) and re.search(r"\w[: ]+\w", clause.text):
            _refuse_own_meaning(clause, formula, names)
            return None
    else:
        body, stem = clause[len(name) + 1 :], re.sub(r"_\{?[ij]\}?$", "", name.strip())
        declared = names.declared.spellings.get(stem, ())
        if not (value := _read(body, names)):
            _refuse_own_meaning(clause, formula, names)
            return None
        if free := [s.name for s in declared if not (s.defined or s.mean_of)]:
            if not _is_special_case(free[0], value):
                return None
        elif re.search(_occurrence(name.strip()), formula.text.split("=", 1)[-1]):
            return name.strip(), body.text
        elif names.find(stem) or is_constant(value):
            return None
    raise unusable(clause)


def _is_special_case(name: str, value: Node) -> bool:
    """Whether a symbol is tied down, as in a = 0, b = r or n = n - 1, and not just explained."""
    used = tree.names(value)
    is_single = not tree.children(value) or isinstance(value, Element)
    return used != {name} if is_single else used <= {name}


def _refuse_own_meaning(aside: Source, formula: Source, names: Vocabulary) -> None:
    """Words cannot be checked, and "SSE = Summe der Beträge" may change what the result says."""
    word = re.split(r"\W", aside.text.strip())[0]
    is_custom = (symbol := names.find(word)) and symbol.name not in names.declared.symbols
    if is_custom and re.search(_occurrence(word), lines.split(formula)[-1].text):
        raise unusable(aside)


def unusable(aside: Source) -> Unreadable:
    message = _("Give one formula, with all of it in symbols. {text} cannot be used here.")
    return UnknownName(message, aside.places[0], text=aside.text.strip())


def _occurrence(name: str) -> str:
    return rf"(?<![^\W\dΣ]){re.escape(name)}(?![\w\u0302\u0304])"


def substituted(side: Source, definitions: list[tuple[str, str]]) -> Source:
    for name, body in definitions:
        for found in reversed(list(re.finditer(_occurrence(name), side.text))):
            side = side.spliced(*found.span(), f"({body})")
            limits.check_length(side.text)
    return side
