"""What expressions work with, besides plain numbers, strings, lists and dicts.

Values hold both languages until they are shown, so that no draw can depend on the language.
"""

import math
from dataclasses import dataclass
from typing import Any, Literal, Self

from examfit.engine.expressions.tree import ExpressionError, Undefined
from examfit.i18n import Lang, _
from examfit.i18n.numbers import rounded

Value = Any
Vector = list[float]

MAX_ITEMS = 10_000
MAX_NESTING = 8
MAX_DECIMALS = 15
_CHARACTERS_PER_ITEM = 10
_LARGEST_WHOLE = 10**30
_PLAIN = (int, float)
_NUMBER = int | float


class LimitError(ExpressionError):
    """A draw asked for more work or memory than it may have."""


@dataclass(frozen=True)
class Words:
    """A text in both languages."""

    de: str
    en: str

    def say(self, lang: Lang) -> str:
        return self.de if lang == "de" else self.en


class Fixed(float):
    """A rounded number that shows its trailing zeros."""

    decimals: int

    def __new__(cls, value: float, decimals: int) -> Self:
        number = super().__new__(cls, round_half_up(value, decimals))
        number.decimals = max(decimals, 0)
        return number


@dataclass(frozen=True)
class Styled:
    """A number as a term of a sum, in brackets if negative, or with a per cent sign."""

    number: float
    style: Literal["signed", "paren", "percent"]


@dataclass(frozen=True)
class Phrase:
    """Values shown one after the other, with `separator` (None: a list's comma) between them."""

    pieces: list[Value]
    separator: Value = ""


@dataclass(frozen=True)
class Table:
    header: list[Value]
    rows: list[list[Value]]


@dataclass(frozen=True)
class Attached:
    """A table that is handed to the student as a CSV file."""

    stem: str
    table: Table


@dataclass(frozen=True)
class Listing:
    """Program output, shown as a block of code."""

    text: str


@dataclass(frozen=True)
class Chart:
    """The fields of a `figures.Plot`, with labels still in both languages."""

    fields: dict[str, Value]


class Matrix(list[Value]):
    """Rows, or the numbers of one column, that `{{ }}` shows as a matrix."""


class Record(dict[str, Value]):
    """Named values that `{{ }}` shows as a table or listing."""

    def __init__(self, shown: Value, /, **fields: Value) -> None:
        super().__init__(fields)
        self.shown = shown


class Row(dict[str, Value]):
    """A case in a table of data. None stands for a missing value."""


class Verbatim(str):
    """A text from a CSV file, in which nothing is Markdown."""


class Bulk(list[Value]):
    """The data that a fit keeps for other functions. It is too large to count item by item."""


def is_number(value: Value) -> bool:
    return isinstance(value, _NUMBER)


def finite(number: float) -> float:
    """`number`, if it is real and fits a float. Huge integers become floats, to stay small."""
    if isinstance(number, int):
        if abs(number) < _LARGEST_WHOLE:
            return number
        if number.bit_length() < 1000:
            return float(number)
    elif isinstance(number, float) and math.isfinite(number):
        return number
    raise Undefined(_("The result is undefined or too large."))


def round_half_up(value: float, decimals: int) -> float:
    if abs(decimals) > MAX_DECIMALS:
        raise LimitError(_("At most {limit} decimals are possible.").format(limit=MAX_DECIMALS))
    result = rounded(value, decimals)
    return float(result) if decimals > 0 else int(result)


def denoised(value: Value) -> Value:
    """A library's result as plain numbers, without the last digits, which vary by machine."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list):
        return [denoised(item) for item in value]
    return float(f"{value:.13g}") if isinstance(value, float) else value


def as_key(number: float) -> float:
    """A result as a key. One a hair off a short decimal is that decimal, so ties stay ties."""
    if isinstance(number, int):
        return int(number)
    short = float(f"{number:.9g}")
    return (
        short if abs(number - short) <= min(5e-12 * abs(short), 1e-7) else float(f"{number:.15g}")
    )


def check_length(length: float) -> None:
    if length > MAX_ITEMS:
        raise LimitError(_("A value may hold at most {limit} items.").format(limit=MAX_ITEMS))


def weight(value: Value, depth: int = 0) -> int:
    """How many items a value holds. Raises past the limits, and for numbers that are not finite."""
    if isinstance(value, _NUMBER):
        finite(value)
        return 1
    if value is None or isinstance(value, Row | Bulk):
        return 1
    if isinstance(value, str):
        total = 1 + len(value) // _CHARACTERS_PER_ITEM
        check_length(total)
        return total
    if depth > MAX_NESTING:
        raise LimitError(_("Lists may be nested at most {limit} deep.").format(limit=MAX_NESTING))
    if not isinstance(value, list):
        value = (value if isinstance(value, dict) else vars(value)).values()
    total = 0
    for item in value:
        # Most items are ordinary numbers, and a call for each would be much of a draw's time.
        is_plain = type(item) in _PLAIN and -_LARGEST_WHOLE < item < _LARGEST_WHOLE
        total += 1 if is_plain else weight(item, depth + 1)
        if total > MAX_ITEMS:
            check_length(total)
    return total or 1


def describe(value: Value) -> str:
    """What kind of value this is, for a message."""
    if is_number(value):
        return str(value).lower()
    if value is None:
        return _("a missing value, which complete() leaves out")
    if isinstance(value, str | Words):
        text = value if isinstance(value, str) else value.en
        return _("the text `{text}`").format(text=text[:30])
    if isinstance(value, list):
        return _("a list of length {length}").format(length=len(value))
    return _("a record") if isinstance(value, dict) else _("a value that is only for showing")
