"""What Unicode offers for maths on one line."""

import unicodedata

from examfit.engine.text.latex.tree import AccentKind, Symbol

# Only the usual indices. There is a subscript x but no y, and sₓ beside s_y would look like two
# different things.
_SUBSCRIPTS = dict(zip("0123456789+−=(),ijkmnpt", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎,ᵢⱼₖₘₙₚₜ", strict=True))
_SUPERSCRIPTS = dict(zip("0123456789+−()ijkmnT⊤∗′∘†", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱʲᵏᵐⁿᵀᵀ*′°†", strict=True))
_BLACKBOARD = dict(zip("CNPQRZ", "ℂℕℙℚℝℤ", strict=True))
COMBINING: dict[AccentKind, str] = {
    "hat": "\u0302",
    "bar": "\u0304",
    "overline": "\u0305",
    "tilde": "\u0303",
    "dot": "\u0307",
    "ddot": "\u0308",
    "vec": "\u20d7",
    "underline": "\u0332",
    "cancel": "\u0336",
}


def glyph(symbol: Symbol) -> str:
    if symbol.role == "space":
        return symbol.text.replace("\u2003", "   ").replace("\u2009", " ")
    return _BLACKBOARD.get(symbol.text, symbol.text) if symbol.font == "blackboard" else symbol.text


def lowered(text: str) -> str | None:
    return _translated(text, _SUBSCRIPTS)


def raised(text: str) -> str | None:
    return _translated(text, _SUPERSCRIPTS)


def _translated(text: str, table: dict[str, str]) -> str | None:
    return "".join(map(table.__getitem__, text)) if set(text) <= table.keys() else None


def accented(text: str, kind: AccentKind) -> str | None:
    """`text` with its accent as combining marks, or None where they would not say the same."""
    if len(text) == 1:
        mark = COMBINING["bar" if kind == "overline" else kind]
    elif kind in ("underline", "cancel"):
        mark = COMBINING[kind]
    elif kind in ("bar", "overline") and text.isalpha():
        mark = COMBINING["overline"]
    else:
        return None
    return unicodedata.normalize("NFC", "".join(character + mark for character in text))
