"""Unicode and LaTeX brought to one plain spelling, with each character's place as typed.

Afterwards a Greek letter is that letter, an accent is a combining mark after its letter, scripts
are `_{…}` and `^{…}`, a sum sign is ∑, and bars known to open or close are ⟨ and ⟩.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from itertools import accumulate

from msgspec import Struct

HAT, BAR, TILDE = "\u0302", "\u0304", "\u0303"
ACCENTS = {"hat": HAT, "bar": BAR, "tilde": TILDE}
_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
)
GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ", strict=True))


def _each(spellings: Iterable[str], meaning: str) -> dict[str, str]:
    return dict.fromkeys(spellings, meaning)


_CHARACTERS = {
    **_each("−–—‐‑‒﹣－", "-"),
    **_each("×·⋅∙•∗✕✖", "*"),
    **_each("÷∕⁄∶", "/"),
    **_each("’‘ʼ´′", "'"),
    **_each("∣│¦", "|"),
    **_each("≈≔", "="),
    **_each("⇒⇔⟹⟺→↔", "⇒"),
    **_each("\u0305\u00af\u203e", BAR),
    **_each("\u200b\u200c\u200d\u2060\u2061\u2062\ufeff\u00ad$&", ""),
    **{"▒": " ", "〖": "{", "〗": "}"},  # as Word's equations are copied
    **_each("⊤⊺", "T"),
    "ß": "β",
    "ˆ": "^",
    "∥": "‖",
    "∆": "Δ",
    "Ʃ": "∑",
}
_MACROS = {
    **GREEK,
    **{f"var{name}": GREEK[name] for name in ("epsilon", "theta", "rho", "phi", "sigma")},
    **_each(["cdot", "times", "ast", "cdotp"], "*"),
    **_each(["vert", "mid"], "|"),
    **_each(["Vert", "lVert", "rVert", "|"], "‖"),
    **_each(["frac", "dfrac", "tfrac", "cfrac", "nicefrac"], "\\frac "),
    **_each(["Rightarrow", "Leftrightarrow", "implies", "iff", "to", "rightarrow"], "⇒"),
    **_each(["Longrightarrow", "Longleftrightarrow"], "⇒"),
    **_each(["approx", "coloneqq"], "="),
    **_each([*",;:> \\", "quad", "qquad", "thinspace", "enspace", "medspace", "thickspace"], " "),
    **_each([*"!()[]", "left", "right", "middle", "limits", "nolimits", "nonumber"], ""),
    **_each(["displaystyle", "textstyle", "scriptstyle", "rm", "bf", "it"], ""),
    **_each([big + side for big in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r")], ""),
    **{name: f" {name} " for name in ("exp", "abs")},
    **{name: f" {name}" for name in ("ln", "log")},
    **{name: f" {name}" for name in ("max", "det", "tr", "sgn", "sign")},
    **_each(["binom", "dbinom", "tbinom"], "\\binom "),
    **{"prod": "∏", "nabla": "∇"},
    **{"sum": "∑", "sqrt": "\\sqrt ", "div": "/", "partial": "∂", "lvert": "⟨", "rvert": "⟩"},
    **{"{": "(", "}": ")", "lbrace": "(", "rbrace": ")", "lbrack": "[", "rbrack": "]"},
    **{"%": "%", "_": "_", "ell": "l", "widehat": "\\hat ", "widetilde": "\\tilde "},
    **_each(["dots", "ldots", "cdots", "dotsb"], "…"),
    **_each(["top", "intercal"], "T"),
    **{"overline": "\\bar ", "prime": "'", "min": " min", "colon": ":"},
}
_FONTS = (
    "text|textrm|textit|textbf|textsf|texttt|textnormal|mbox|operatorname|mathop|boldsymbol|bm|"
    "mathrm|mathit|mathbf|mathsf|mathtt|mathcal|mathbb|vec|boxed"
)
_GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
_LETTER = rf"[^\W\d_][{HAT}{BAR}{TILDE}]*"
_SCRIPT = r"(?:\{[^{}]*\}|[^\W_])"
_SUM = r"(?:∑|Σ|(?i:summe|sum))"
_RANGE = r" *([a-z]) *= *(\d) *(?:,? *(?:\.{2,3}|…) *,?|bis|to|,|;|:|\^|⇒) *(\w)"
_LIMITS = (
    rf"_? *[({{\[](?:von|from)?{_RANGE} *[)}}\]]",  # sum(i=1..n), Σ_{i=1 bis n}
    rf"(?: +(?:von|über|für|from|over|for))? *(?=[ijk]){_RANGE}(?!\w)(?: +(?:von|über|of)\b|:)?",
)

_compiled = cache(re.compile)  # much quicker than the cache of `re`, on each key press

Pieces = Iterable[str | int]  # new text, or the number of a group to keep


class Source(Struct, frozen=True):
    text: str
    places: tuple[int, ...]  # one for each character, and one for the end
    typed: str = ""  # what the places refer to

    def __getitem__(self, span: slice) -> "Source":
        start, stop, _step = span.indices(len(self.text))
        return Source(self.text[span], self.places[start : stop + 1], self.typed)

    def spliced(self, start: int, end: int, new: str) -> "Source":
        places = (*self.places[:start], *[self.places[start]] * len(new), *self.places[end:])
        return Source(self.text[:start] + new + self.text[end:], places, self.typed)

    def outermost(self, pattern: str) -> list[re.Match[str]]:
        """The matches that start outside all brackets."""
        depths = [0, *accumulate((c in "([{") - (c in ")]}") for c in self.text)]
        return [found for found in re.finditer(pattern, self.text) if depths[found.start()] <= 0]

    def term_end(self, start: int) -> int:
        """Where the term that begins at `start` ends: at + or -, or with its brackets."""
        return start + _term_length(self.text[start:], "([{⟨", ")]}⟩")

    def term_start(self, end: int) -> int:
        return end - _term_length(self.text[:end][::-1], ")]}⟩", "([{⟨")

    def rewritten(self, pattern: str, pieces: Callable[[re.Match[str]], Pieces]) -> "Source":
        if not (compiled := _compiled(pattern)).search(self.text):
            return self
        text: list[str] = []
        places: list[int] = []
        done = 0
        for found in compiled.finditer(self.text):
            text.append(self.text[done : found.start()])
            places += self.places[done : found.start()]
            for piece in pieces(found):
                if isinstance(piece, str):
                    text.append(piece)
                    places += [self.places[found.start()]] * len(piece)
                elif found[piece] is not None:
                    text.append(found[piece])
                    places += self.places[slice(*found.span(piece))]
            done = found.end()
        return Source("".join(text) + self.text[done:], (*places, *self.places[done:]), self.typed)


def _term_length(text: str, openers: str, closers: str) -> int:
    depth, in_bars = 0, False
    for place, character in enumerate(text):
        depth += (character in openers) - (character in closers)
        in_bars ^= character == "|"
        if depth < 0 or (character in "+-=" and not depth and not in_bars):
            return place
    return len(text)


def normalised(text: str) -> Source:
    source = Source(text, tuple(range(len(text) + 1)), text)
    source = source.rewritten(r"[^ -#%'-~]", _character)
    source = source.rewritten(r"(?:\x01.)+|(?:\x02.)+", _script)
    if "\\" in source.text:
        source = _without_latex(source)
    # Wikipedia's formulas come in one pair of braces, with their equals sign.
    source = source.rewritten(r"^ *\{ *(.*=.*)\} *$", _unbraced)
    source = source.rewritten(r"(?<=\d)(?:\.{3}|…|[.,]-{1,2})(?= *(?:$|=))", lambda m: "")
    # A formula that is pasted from a text may end its sentence.
    source = source.rewritten(r"(?<=[^.,\d])[.,] *$|(?<=\d)\. *$", lambda m: "")
    source = source.rewritten(r"^ *\*\*(.+)\*\* *$", lambda m: [1])  # bold type
    source = source.rewritten(r"\*\*", lambda m: "^")
    source = source.rewritten(r"<=+>|=+>|<?-+>", lambda m: "⇒")
    source = source.rewritten(r":=|==|~=|^ *~", lambda m: "=")
    source = source.rewritten(r"~", lambda m: " ")
    source = source.rewritten(r"\{([,.])\}", lambda m: [1])
    source = source.rewritten(r" +(?=[_^\u0302])|(?<=[_^]) +", lambda m: "")
    # The limits of a sum hold an equals sign, so they are braced before a line is cut at those.
    for limits in _LIMITS if "=" in source.text else ():
        source = source.rewritten(_SUM + limits, lambda m: ["∑_{", 1, "=", 2, "}^{", 3, "}"])
    source = source.rewritten(_SUM + r"\^(\w)_(\w=\d)", lambda m: ["∑_{", 2, "}^", 1])
    source = source.rewritten(
        _SUM + r"(?:_| ?(?=[ijk]=[01] +[\w(|]))([a-z] ?= ?\d+)", lambda m: ["∑_{", 1, "}"]
    )
    source = source.rewritten(r"(?:np|numpy|math)\.(?:linalg\.)?(?=[a-z])", lambda m: "")
    source = source.rewritten(r"\bfloat64(?=\()", lambda m: "")
    source = source.rewritten(r"\b(log)(2|10)(?=\()", lambda m: [1, "_{", 2, "}"])
    # y^{(i)}, y_i_hat and hat(y)_i are written elsewhere for y_i and yhat_i.
    source = source.rewritten(r"\^\{\(([ijk])\)\}", lambda m: ["_", 1])
    source = source.rewritten(r"(_[ijk])_?(hat|tilde|dach)\b", lambda m: [2, 1])
    source = source.rewritten(
        rf"\b(hat|bar|tilde)[({{]({_LETTER})[)}}]", lambda m: [2, ACCENTS[m[1]]]
    )
    # x_{1i} and x_{i1} are elements of the vector x1.
    source = source.rewritten(r"_\{(\d+),? ?([ijk])\}", lambda m: ["_{", 1, "}_", 2])
    source = source.rewritten(r"_\{([ijk]),? ?(\d+)\}", lambda m: ["_{", 2, "}_", 1])
    # x^2_i is x_i^2, but in e^z_i, p^y_i and p_k^n_k the index is the exponent's.
    indexed = r"(?:(?<=[-+e)])|(?<=_\w)|(?<=_\{\w\}))\^[^\W\dT]|\^[xyz]"
    return source.rewritten(rf"(?=\^)(?!{indexed})(\^{_SCRIPT})(_{_SCRIPT})", lambda m: [2, 1])


def _unbraced(found: re.Match[str]) -> Pieces:
    depths = accumulate((c == "{") - (c == "}") for c in found[1])
    return [1] if min(depths) >= 0 else [0]


def _character(found: re.Match[str]) -> Pieces:
    character = found[0]
    if character in _CHARACTERS:
        return _CHARACTERS[character]
    if character.isspace():
        return " "
    kind = unicodedata.decomposition(character).partition(" ")[0]
    plain = "".join(_CHARACTERS.get(c, c) for c in unicodedata.normalize("NFKD", character))
    if kind == "<fraction>":
        # 2½ is a mixed number, not a product, so it is left for the reader to refuse.
        return character if found.string[: found.start()].rstrip()[-1:].isdigit() else f"({plain})"
    if kind in ("<super>", "<sub>") and len(plain) == 1:
        return ("\x01" if kind == "<super>" else "\x02") + plain
    if not character.isprintable():
        return "\ufffd"
    return plain if set(plain[1:]) <= {HAT, BAR, TILDE} else character


def _script(found: re.Match[str]) -> Pieces:
    return ("^{" if found[0][0] == "\x01" else "_{") + found[0][1::2] + "}"


def _without_latex(source: Source) -> Source:
    layout = r"\\(?:begin|end|hspace|label|tag|phantom)\*? *\{[^{}]*\}|\\(?:left|right) *\."
    source = source.rewritten(layout, lambda m: " ")
    source = source.rewritten(
        rf"\\(?:under|over)brace *{_GROUP}(?: *[_^] *(?:{_GROUP}|\w))?", lambda m: ["(", 1, ")"]
    )
    source = source.rewritten(rf"\\underset *{_GROUP} *\{{[^{{}}]*min\}}", lambda m: "min ")
    source = source.rewritten(r"\\(?:overset|stackrel) *\{[^{}]*\} *(?:\{ *= *\}|=)", lambda m: "=")
    source = source.rewritten(
        r"\\(left|right|[bB]igg?[lr]) *(?:\||\\[lr]?vert(?![a-zA-Z]))",
        lambda m: "⟨" if m[1].endswith(("left", "l")) else "⟩",
    )
    source = source.rewritten(
        r"\{([^{}]*)\\choose\b([^{}]*)\}", lambda m: ["\\binom{", 1, "}{", 2, "}"]
    )
    source = source.rewritten(r"\\([a-zA-Z]+|.)", lambda m: _MACROS.get(m[1], m[0]))
    before = None
    while before != source.text:  # from the inside out
        before = source.text
        source = source.rewritten(rf"([_^]?)\\(?:{_FONTS})\*? *{_GROUP}", _unwrapped)
        source = source.rewritten(rf"\\(?:{_FONTS}) +", lambda m: "")
        source = source.rewritten(rf"\\(hat|bar|tilde) *(?:{_GROUP}| ?({_LETTER}))", _accented)
    # {x}_i and {\hat y}_i carry their subscript like x_i.
    return source.rewritten(rf"(?<![_^])(?<!frac )\{{({_LETTER})\}}(?=_)", lambda m: [1])


def _unwrapped(found: re.Match[str]) -> Pieces:
    is_word = re.fullmatch(rf"[\w\s{HAT}{BAR}%=-]*", found[2]) and not re.search(r"\w *-", found[2])
    is_label = re.fullmatch(r"\w\w+-\w\w+", found[2])
    return [2] if (is_word or is_label) and not found[1] else [1, "{", 2, "}"]


def _accented(found: re.Match[str]) -> Pieces:
    accent, group = ACCENTS[found[1]], 2 if found[2] is not None else 3
    content = found[group].strip()
    if "\\" in content and accent != BAR:
        return [0]
    if re.fullmatch(rf"{_LETTER}(?:_\d|_\{{\d+\}})?", content) or accent != BAR:
        name, mark, subscript = content.partition("_")
        return name + accent + mark + subscript
    return ["{mean(", group, ")}"]
