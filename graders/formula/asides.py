"""The words around a formula: its lead-in, notes after it, and the names that it explains."""

import re
from functools import partial

from examfit.graders.errors import Unreadable
from examfit.graders.maths import limits, lines
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import Source
from examfit.graders.maths.tree import is_constant
from examfit.graders.maths.unknown import UnknownName
from examfit.i18n import _

_MINIMISE = r"(?:arg ?)?min(?:imi[sz]e|imiere|imieren|imum|imal)?"
# Each is a pattern, and what takes its place.
_ASIDES = (
    (rf"(?i)(?:⇒|=) *{_MINIMISE}\b[^=]*$", ""),
    (r"^.*⇒(?=.*\S)", ""),  # the steps before the last
    (r"(?i)(?: +(?:q\.? ?e\.? ?d|w\.? ?z\.? ?b\.? ?w)\.?| *[∎□■✓✔]| +#.*| +//.*) *$", ""),
    (r"(?i)^ *(?:also|somit|daher|d\.h\.|daraus folgt|es gilt|so|thus|hence|i think)[:, ]+", ""),
    (rf"(?i)(?<![^ =:]){_MINIMISE}(?:_\{{[^{{}}]*\}}|_\w+|\b):?", ""),
    (r"(?i) (?:ist gleich|ist|lautet|gleich|is equal to|is|equals)(?::| )(?: *=)?", "="),
    # Of two forms, both must be right.
    (r"(?i),? (?:oder(?: auch)?|bzw\.?|resp\.?|also|d\.h\.|or|i\.e\.?)(?: *=| )", "="),
    (r"(?i) \((?:=|oder |bzw\.|or )(.*)\) *$", r"=\1"),
)
_CLAUSE = r"(?i)(?:[,;]? +(?:wobei|mit|und|für|where|with|and|for) +|, +|; *)"
_NOTE = re.compile(r" \(([^()]*)\) *$| \[([^\[\]]*)\] *$| [-|] +([^\W\d]{3,}(?: [^\W\d]+)+) *$")
# A note with one of these may change what the formula says.
_OPERATIVE = r"(?i)\b(?:wurzel|root(?! mean)|betrag|quadriert|durch|divided|nicht|not|oder|or)\b"


def without(source: Source, names: Vocabulary) -> tuple[Source, list[tuple[str, str]]]:
    """The formula by itself, and the names that it defines, as in `Σe_i² with e_i = y_i - ŷ_i`."""
    for pattern, meaning in _ASIDES:
        source = source.rewritten(pattern, partial(_kept, meaning, names))
    if (note := _NOTE.search(source.text)) and source.text[: note.start()].strip(" =+-*/"):
        inside = source[slice(*note.span(note.lastindex or 0))]
        after_sign = source.text[: note.start()].rstrip()[-1] in "=+-*/:^"
        if not after_sign and (parts := _parts(inside)) and _are_asides(parts, names):
            source = source[: note.start()].spliced(note.start(), note.start(), "; " + inside.text)
    formula, *clauses = _parts(source)
    return formula, [found for clause in clauses if (found := _definition(clause, formula, names))]


def _kept(meaning: str, names: Vocabulary, found: re.Match[str]) -> list[str | int]:
    if _is_formula(Source(found[0], (0,) * (len(found[0]) + 1)), names):  # `is` may be i·s
        return [0]
    return ["=", 1] if meaning == r"=\1" else [meaning]


def _parts(source: Source) -> list[Source]:
    cuts = [
        0,
        *(at for found in source.outermost(_CLAUSE) for at in found.span()),
        len(source.text),
    ]
    parts = [source[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    return [parts[0], *(part for part in parts[1:] if part.text.strip())]


def _are_asides(parts: list[Source], names: Vocabulary) -> bool:
    return all("=" in part.text or _is_words(part, names) for part in parts)


def _is_words(part: Source, names: Vocabulary) -> bool:
    text = re.sub(r"(?<=\w)-(?=[^\W\d]{4})", "", part.text)
    has_words = re.search(r"[^\W\d_]{3}|L[12]", text) and not re.search(r"[-+*/^|∑√]", text)
    return (
        bool(has_words)
        and not re.search(_OPERATIVE, text)
        and not _is_formula(part, names.declared)
    )


def _is_formula(part: Source, names: Vocabulary) -> bool:
    try:
        return not is_constant(lines.chains([part], names)[0][0].tree)
    except Unreadable:
        return False


def _definition(clause: Source, formula: Source, names: Vocabulary) -> tuple[str, str] | None:
    """None for a clause that only explains. Raises Unreadable for one that says more."""
    name, equals, _body = clause.text.partition("=")
    if not equals:
        if _is_words(clause, names):
            return None
    else:
        body, stem = clause[len(name) + 1 :], re.sub(r"_\{?[ij]\}?$", "", name.strip())
        declared = names.declared.spellings.get(stem, ())
        if any(not (s.defined or s.mean_of) for s in declared) or not _is_formula(body, names):
            return None
        if re.search(_occurrence(name.strip()), formula.text.split("=", 1)[-1]):
            return name.strip(), body.text
        if names.find(stem):
            return None
    message = _("Give one formula, with all of it in symbols. {text} cannot be used here.")
    raise UnknownName(message, clause.places[0], text=clause.text.strip())


def _occurrence(name: str) -> str:
    return rf"(?<![^\W\dΣ]){re.escape(name)}(?![\w\u0302\u0304])"


def substituted(side: Source, definitions: list[tuple[str, str]]) -> Source:
    for name, body in definitions:
        for found in reversed(list(re.finditer(_occurrence(name), side.text))):
            side = side.spliced(*found.span(), f"({body})")
            limits.check_length(side.text)
    return side
