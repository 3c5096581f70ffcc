"""How students type, as tables of rewrites. Keys are read without them.

Each works on one side of an equals sign, after `source.normalised`.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.series import without_dots
from examfit.graders.maths.source import BAR, HAT, Pieces, Source
from examfit.i18n import _

Rewrite = Callable[[Source, Vocabulary], Source]
Condition = Callable[[re.Match[str], Vocabulary], object]

BRACKETS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_INSIDE = rf"(?:[^(),]|{BRACKETS})+?"
_LETTER = r"[^\W\d_]"
_MOMENT = r"(?<![^\W\d_])(cov|var|sd)(?=\()"


def each(pattern: str, meaning: str, when: Condition = lambda found, names: True) -> Rewrite:
    r"""`meaning` keeps a group where it says \1. A match that is a name stays as it is."""
    pieces = [int(p) if k % 2 else p for k, p in enumerate(re.split(r"\\(\d)", meaning))]

    def rewrite(source: Source, names: Vocabulary) -> Source:
        def replaced(found: re.Match[str]) -> Pieces:
            is_name = found[0].strip() in names.spellings
            return pieces if not is_name and when(found, names) else [0]

        return source.rewritten(pattern, replaced)

    return rewrite


def _words(words: str) -> str:
    return rf"(?<![^\W\d])(?i:{words})(?![^\W\d])"


def _before(found: re.Match[str]) -> str:
    return found.string[: found.start()]


def _has_vectors(_found: re.Match[str], names: Vocabulary) -> bool:
    return bool(names.lengths)


def _is_hatted(found: re.Match[str], names: Vocabulary) -> bool:
    return found[1] + HAT in names.spellings or found[1].lower() + HAT in names.spellings


def _is_transposed(found: re.Match[str], names: Vocabulary) -> bool:
    return names.has_vectors and not names.has_matrices and "T" not in names.symbols


def _is_primed_hat(found: re.Match[str], names: Vocabulary) -> bool:
    return not names.has_matrices and _is_hatted(found, names)


def _is_matrix_with_t(found: re.Match[str], names: Vocabulary) -> bool:
    symbol = names.symbols.get(found[1])
    is_taken = any(found[0] in name or name in "tT" for name in names.symbols)
    return bool(symbol and symbol.columns and not is_taken)


def _counts(_found: re.Match[str], names: Vocabulary) -> bool:
    return names.has_counts


def _is_idle(found: re.Match[str], names: Vocabulary) -> bool:
    """Whether an index stands on a number, in a question that has no vectors to mix it up with."""
    index = found[0].strip("_{}[]")
    if names.lengths or names.find(index) or names.ending(_before(found) + found[0]):
        return False
    symbol = names.ending(_before(found))
    return bool(symbol and not symbol.length)


def _is_idle_attached(found: re.Match[str], names: Vocabulary) -> bool:
    word = _before(found) + found[0]
    is_other = word.endswith("pi") or re.search("∑|Σ|sum", found.string)
    return not is_other and _is_idle(found, names)


def _is_prediction(_found: re.Match[str], names: Vocabulary) -> bool:
    """Whether ŷ is declared, and the features that it comes from are not."""
    yhat, slopes = names.find("yhat"), names.find("b") or names.find("beta")
    return bool(yhat and yhat.length and slopes and slopes.length and not names.find("x"))


def _is_times(found: re.Match[str], names: Vocabulary) -> bool:
    has_x = any(name[0] in "xX" for name in names.symbols)
    return not has_x and not _is_prediction(found, names)


def _roots_side_by_side(source: Source, _names: Vocabulary) -> Source:
    """In √Σu² · √Σv², the first sum ends before the second root."""
    for root in reversed(list(re.finditer(r"√ *(?=[∑Σ])", source.text))):
        start = root.end()
        if second := source[start : source.term_end(start)].outermost(r"\*? *√"):
            end = start + second[0].start()
            source = source.spliced(end, end, ")").spliced(start, start, "(")
    return source


_INTERCEPT = r"(?:a|(?:b|β|beta)_?\{?0\}?)"
_SLOPE = r"(?:b|β|beta|w)"
_FEATURE = r"x(?:_?\{?[ij, ]{1,3}\}?){0,2}"
_ONE_SLOPE = rf"{_SLOPE} *[*@]? *{_FEATURE}"
_PRODUCT = rf"{_SLOPE}_?\{{?j\}}? *\*? *{_FEATURE}|{_FEATURE} *\*? *{_SLOPE}_?\{{?j\}}?"
_ALL_SLOPES = (
    rf"(?:∑|Σ|sum)(?:_j|_\{{[^{{}}]*\}})?(?:\^\{{?\w\}}?)? *(?:{_PRODUCT}|\((?:{_PRODUCT})\))"
)
_SLOPES = f"(?:{_ONE_SLOPE}|{_ALL_SLOPES})"

_HABITS: tuple[Rewrite, ...] = (
    # ^ is a dead key on German and Swiss keyboards: xâ for x^a, and y^ or ^y for ŷ.
    each(r"\^\^", "^"),
    each(rf"(?<=[\w)])([aeiou]){HAT}", r"^\1", lambda m, names: not _is_hatted(m, names)),
    each(r"(\w)(_?[ij])?\^(?=[*/^_,;)\]|⟩‖]|[-+][ y]|$)", rf"\1{HAT}\2", _is_hatted),
    each(r"(\w)\^([ij])\b", rf"\1{HAT}_\2", lambda m, n: _is_hatted(m, n) and not n.find(m[2])),
    each(r"(?:^|(?<=[-+*/(\[|⟨])) *\^(\w)", rf"\1{HAT}", _is_hatted),
    each(r"(\w)(_?[ij])?'(?! *[(y@])", rf"\1{HAT}\2", _is_primed_hat),
    each(rf"(\w)_?([ij])[_ -]?(?:hat|dach|pred|{HAT})(?!\w)", rf"\1{HAT}_\2", _is_hatted),
    each(r"\bhat[ _](\w)", rf"\1{HAT}", _is_hatted),
    each(rf"(?:\bbar[ _]|(?<![^-+*/( ]){BAR})(\w)", rf"\1{BAR}"),
    # Words for signs.
    each(r"(?i:summenzeichen)|Sigma(?= *[(_|])", "∑", lambda m, names: not names.find("Sigma")),
    each(
        _words("(?:die )?(?:(?:quadrat)?wurzel|(?:square )?root) (?:aus|von|of)(?: de[mr]| the)?"),
        "√",
    ),
    each(_words("(?:summe|sum) (?:über|über alle|over|over all) ([ijk])(?: von| of)?"), r"∑_\1"),
    each(_words("(?:summe|sum) (?:von|aus|über|aller|der|of|over)"), "∑"),
    each(_words("(betrag|mittelwert|durchschnitt|mean|average) (?:von|aus|der|aller|of)"), r"\1"),
    each(_words("mal|times"), "*"),
    each(_words("geteilt durch|dividiert durch|durch|divided by|over"), "/"),
    each(rf" *{_words('hoch|to the power of')} *", "^"),
    each(rf" *{_words('(?:zum |im )?quadrat|quadriert|squared')}", "^2"),
    each(_words("plus"), "+"),
    each(_words("minus"), "-"),
    each(r"(?<=[\w)|]) +x +(?=[\w(∑√])|(?<=[A-Z\d)])x(?=[A-Z(\d])", "*", _is_times),
    each(
        r"(\w|\([^()]*\)) +(?:über|choose|tief) +(\w|\([^()]*\))(?!\w)", r" binom(\1; \2)", _counts
    ),
    each(
        r"\bC\((?=[^()]*[,;])", "binom(", lambda m, names: _counts(m, names) and not names.find("C")
    ),
    each(r"%\*%", "@"),
    each(r"([A-Z])_?[Tt](?![a-z]{2})", r"\1'", _is_matrix_with_t),
    # Sums.
    each(r"(?:Σ|(?i:summe|sum)(?=_))", "∑", lambda m, names: not names.find("Sigma")),
    each(r"∑([ijk])(?= *[(|⟨]| +\w)", r"∑_\1", lambda m, names: not names.find(m[1])),
    each(r"sum\( *(\w) *= *1 *[,;] *(\w) *[,;]", r"∑_{\1=1}^{\2}("),
    each(rf"sum\(({_INSIDE}), *(\w) *[=,] *1 *(?:\.+|,|to|bis) *(\w)\)", r"(∑_{\2=1}^{\3}(\1))"),
    each(rf"sum\(\[?({_INSIDE}) for (\w) in range\((\w|len\(\w+\))\)\]?\)", r"(∑_{\2=1}^{\3}(\1))"),
    without_dots,
    # A letter that the question does not have, as the p of Σ_{j=1}^p, is the vector's length.
    each(
        rf"(∑_(?:\{{[^{{}}]*\}}|\w))\^\{{?({_LETTER})(?:(?<=\{{.)\}}|(?<=\^.))",
        r"\1 ",
        lambda m, names: names.has_vectors and not names.find(m[2]),
    ),
    _roots_side_by_side,
    # Statistics and numpy.
    each(r", *(?:ddof|axis) *= *[01]|(?<=\))\[0(?:, *|\]\[)1\]", ""),
    each(r"(?<=[\w)])(\|\||‖)([12])(?![\d.,])", r"\1_\2"),
    each(r"(?<=\b(?i:se)) +(?=\(\w\))", ""),
    each(r"\b((?i:cov|var))\[([\w, ]+)\]", r"\1(\2)"),
    each(r"log\(([^(),;]+)(?:, |;) *(\d+)\)", r"log_{\2}(\1)"),
    each(r", *ord *= *", ", "),
    each(r"(\w+)\.(?:size|shape\[0\])", r"len(\1)"),
    each(r"(\w+)\.(std|var)\(\)", r"\2(\1)"),
    each(rf"({BRACKETS})\.abs\(\)", r"abs\1"),
    each(r"average\((\w+), *weights *= *(\w+)\)", r"(sum(\1*\2)/sum(\2))"),
    each(_words("cov|kov|kovarianz|covariance") + r" *(?=\()", "cov", _has_vectors),
    each(_words("var|varianz|variance") + r" *(?=\()", "var", _has_vectors),
    each(_words("sd|std|stdev|stabw|standardabweichung") + r" *(?=\()", "sd", _has_vectors),
    each(r"(?:\^T|\^\{T\}|\.T)(?: *[*@]|\.dot)?|\.dot(?=\()", "@", _is_transposed),
    each(rf"(?<=[\w)\]{HAT}])' *[*@]?(?= *[\w(])", "@", _is_transposed),
    each(
        r"(?i:mean|mittelwert)\((\w)\)|(\w)\.mean\(\)",
        r"\1\2bar",
        lambda m, names: not names.lengths and (m[1] or m[2]) + "bar" in names.spellings,
    ),
    # The model written out, where the question only has its prediction.
    each(rf"\( *{_INTERCEPT} *\+ *{_SLOPES} *\)", f" y{HAT} ", _is_prediction),
    each(rf"- *{_INTERCEPT} *- *{_SLOPES}(?= *\))", f"- y{HAT} ", _is_prediction),
    each(rf"(?<=-) *X *[*@]? *{_SLOPE}\b", f" y{HAT} ", _is_prediction),
    # The index of a case on what is declared as one number: x_i, x_{1i}, s_{x_j}.
    each(r"(\w)_?i(\d)", r"\1_\2", lambda m, names: not names.lengths and names.find(m[1] + m[2])),
    each(
        r"_(?:\{?i,? ?([jk\d])\}?|\{?([jk]),? ?i\}?|\{?([jk])\}?_i)(?!\w)",
        r"_\1\2\3",
        lambda m, names: not names.lengths and m[0].count("{") == m[0].count("}"),
    ),
    each(r"(?<=_\{\w)_?[ij](?=\})", "", lambda m, names: not names.lengths),
    each(r"_\{[ijk]\}|_[ijk](?![a-z]{2})|\[[ijk]\]", "", _is_idle),
    each(rf"[ij](?!{_LETTER})", "", _is_idle_attached),
)

# Where one text has two customary meanings, either may be right.
_OTHER_READINGS: tuple[Rewrite, ...] = (
    each(_MOMENT, r"p\1", _has_vectors),  # divided by n
    each(r"log\(([^(),;]+),(\d+)\)", r"log_{\2}(\1)"),  # log(32,2) may be ln 32.2
    each(r"[|⟨]([^|⟨⟩]+)[|⟩]", r" norm(\1)", lambda m, names: names.has_matrices),
    each(  # sigma(z), where sigma is defined
        r"\((\w+)\)",
        " ",
        lambda m, names: names.find(m[1]) and (s := names.ending(_before(m))) and s.defined,
    ),
)


@lru_cache(maxsize=256)
def rewritten(source: Source, names: Vocabulary) -> Source:
    for habit in _HABITS:
        source = habit(source, names)
    return source


def other_readings(source: Source, names: Vocabulary, has_free_index: bool) -> Iterator[Source]:
    others = [habit(source, names) for habit in _OTHER_READINGS]
    if (
        has_free_index or names.has_matrices
    ):  # no sum runs over w·x, so its dot may be a scalar product
        others.append(source.rewritten(r"\*", lambda m: "@" if _is_dot(source, m.start()) else "*"))
    return (other for other in others if other.text != source.text)


def _is_dot(source: Source, at: int) -> bool:
    is_typed = source.typed.startswith(("·", "⋅", "∙", "•", r"\cdot"), source.places[at])
    return is_typed and not source.text[:at].rstrip()[-1:].isdigit()


def is_one_moment(source: Source, names: Vocabulary) -> bool:
    """Whether a side is no more than a variance, a deviation or a covariance by its name."""
    text = rewritten(source, names).text if "(" in source.text and names.lengths else ""
    return bool(re.fullmatch(rf"\W*(?:sqrt|(?i:wurzel))?\W*{_MOMENT}\([^()]*\)[\W\d]*", text))


def remark(source: Source, names: Vocabulary) -> str:
    """What a marker would note beside a right answer."""
    found = re.search(rf"{_INTERCEPT} *[-+] *{_ONE_SLOPE}", source.text)
    if not found or not _is_prediction(found, names):
        return ""
    return _(
        "This uses $b$ twice: as one number in $a + b x_i$, and as the vector of all slopes in "
        "the penalty. With $\\hat y_i$ for the prediction, it holds for any number of features."
    )
