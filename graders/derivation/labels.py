"""What students put before an equals sign to say what a line is about: F1, ŷ(z + 1), ∂SSE/∂a."""

import re
from collections.abc import Container

from examfit.graders.derivation import notes
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import BAR, GREEK, HAT, TILDE, Source

_MARKS = HAT + BAR + TILDE
NAME = rf"(?:[^\W\d_][\w{_MARKS}]*+(?:(?<=_)\{{[^{{}}]*\}})?(?:\^(?:2|\{{2\}}))?)"
SUM = r"(?:∑|Σ|[sS]um(?:me)?)(?:_(?:\w|\{[^{}]*\}))?(?:\^(?:\w|\{[^{}]*\}))?"
_ARGUMENTS = r"\([^()]*\)"
_TITLE = rf"(?:Δ )?{NAME}(?:[ -][^\W\d_]{{4,}})?(?:'+|\^?\*|\^)?(?: ?{_ARGUMENTS})?"
_CHANGE = rf"{_TITLE} *[-/] *{_TITLE}"  # ŷ(z + 1) - ŷ(z)
_TOTAL = rf"{SUM} *[({{]? *{NAME} *[)}}]?"  # Σe_i
_GRADIENT = "∇[^=]*"
_SCORE = rf"{NAME}[- ](?i:score|wert|value)"
_D = "[∂dδ]"
_SLOPE = (  # ∂SSE/∂a and ∂/∂a SSE
    rf"\(?{_D} *(?:{_TITLE}|\({NAME}\))\)? */ *\(?{_D} *{NAME}\)?"
    rf"|\(?{_D} */ *{_D} *{NAME}\)? *(?:{_TITLE}|\({NAME}\))"
)
_LOSSES = "SSE|RSS|SSR|SQR|FQS|MSE|[EJLQSf]|(?i:loss|verlust|kosten|cost)"
_RESULTS = (
    "ergebnis|resultat|lösung|faktor|differenz|steigung|ableitung|summe|quotient|konstante|"
    "result|answer|factor|difference|slope|derivative|sum|ratio|intercept"
)


def is_label(text: str, names: Vocabulary) -> bool:
    """Whether a side is made of names that mean nothing here, and are no slips either."""
    if re.fullmatch(f"{_SLOPE}|{_TOTAL}|{_GRADIENT}", text):
        return not notes.is_readable(text, names)
    if re.fullmatch(f"{NAME}'|{_SCORE}", text):  # b' is not b
        return not (names.has_matrices and notes.is_readable(text, names))
    if re.fullmatch("[A-Z][a-z]{3,}", text):
        return not (notes.is_formula_word(text, names) or notes.is_misspelt(text, names))
    if not re.fullmatch(f"{_TITLE}|{_CHANGE}", text) or notes.is_readable(text, names):
        return False
    # Without its bracket, so that a product with a slip in it is no label: TP(TP + FM).
    heads = re.split(" *[-/] *", re.sub(_ARGUMENTS, "(1)", text))
    return not any(notes.is_readable(h, names) or notes.is_misspelt(h, names) for h in heads)


def is_call(text: str, names: Vocabulary, functions: Container[str]) -> bool:
    """Whether it gives values of these abbreviations, as ŷ(z + 1) - ŷ(z) does."""
    terms = re.split(r"(?<=\)) *[-/] *", text)
    calls = (re.fullmatch(f"({NAME}){_ARGUMENTS}", term) for term in terms)
    symbols = (call and names.find(call[1]) for call in calls)
    return all(symbol and symbol.name in functions for symbol in symbols)


def is_result(label: str) -> bool:
    """Whether it stands for what is asked, and so is no abbreviation for something else."""
    if re.fullmatch(_SLOPE, label):  # the loss has a capital, and the inner function has none
        return bool(re.search(r"[A-Z]|\bd?f\b", label))
    return bool(
        re.fullmatch(
            rf"(?i:{_RESULTS})|(?:[Δ∇]|[Dd]elta|[A-Z]\w*').*|{_TOTAL}|{_CHANGE}|{_SCORE}", label
        )
    )


def is_loss(label: str) -> bool:
    """Whether it is a usual name of the function to be differentiated, as SSE and L(a, b) are."""
    return bool(re.fullmatch(rf" *(?:{_LOSSES})(?: ?{_ARGUMENTS})? *", label))


def with_plain_unknown(source: Source, unknown: str, names: Vocabulary) -> Source:
    """The b̂, b* or b_opt that is solved for is b."""
    name = "|".join(map(re.escape, sorted({unknown, GREEK.get(unknown, unknown)})))
    mark = rf"{HAT}|_?(?:hat|dach)|\^\*|\^\{{\*\}}|[*^](?= *(?:=|$))"
    word = r"_(?:[^\W\d_]{3,}|\{[^\W\d_]{3,}\})"
    pattern = rf"({name})(?:(?:{mark})(?:{word})?|{word})"
    return source.rewritten(pattern, lambda found: [0] if names.find(found[0]) else [1])
