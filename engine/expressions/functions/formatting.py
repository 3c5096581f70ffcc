"""Showing values

These are for `{{ }}`. What they give follows the language and fits running text, maths and code.
"""

import re

from examfit.engine.expressions.functions.arithmetic import on_each
from examfit.engine.expressions.functions.lists import zip_
from examfit.engine.expressions.functions.registry import function, same_length
from examfit.engine.expressions.operators import as_list
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import (
    Fixed,
    Phrase,
    Styled,
    Table,
    Value,
    Words,
    check_length,
    is_number,
)
from examfit.i18n import _


def _fixed(number: float, decimals: int | None) -> float:
    return number if decimals is None else Fixed(number, decimals)


@function(per_item=3)
def fixed(x: Value, decimals: int = 2) -> Value:
    """Rounded, and shown with exactly `decimals` places. It is still a number.

    >>> fixed(2.5, 2)
    2.50
    """
    return on_each(lambda number: Fixed(number, decimals), x)


@function(per_item=3)
def percent(x: Value, decimals: int | None = None) -> Value:
    """A share as a percentage.

    >>> percent(2/3, 1)
    66.7%
    """
    return on_each(lambda number: Styled(_fixed(100 * number, decimals), "percent"), x)


@function(per_item=3)
def signed(x: Value, decimals: int | None = None) -> Value:
    """With its sign as an operator, to follow another term: `ŷ = 2 {{ signed(b) }}x`.

    >>> signed([3, -3])
    (+ 3, − 3)
    """
    return on_each(lambda number: Styled(_fixed(number, decimals), "signed"), x)


@function(per_item=3)
def paren(x: Value, decimals: int | None = None) -> Value:
    """In brackets if negative.

    >>> paren(-3)
    (-3)
    """
    return on_each(lambda number: Styled(_fixed(number, decimals), "paren"), x)


@function()
def join(items: list[Value], separator: str = "") -> Phrase:
    """The items without brackets, with commas or with `separator` between them.

    >>> join([10, 14, 9])
    10, 14, 9
    """
    check_length(len(items) * len(separator) // 10)
    return Phrase(items, separator or None)


@function(per_item=5)
def terms(pattern: str, *lists: Value, separator: str = " + ") -> Phrase:
    """`pattern` once for each item, with `#1`, `#2`, … standing for the items of the lists.

    A single value serves every term. Negative numbers get brackets where they need them.

    >>> terms('|#1 − #2|', [10, 14], [12, -3])
    |10 − 12| + |14 − (-3)|
    >>> terms('#1²', [-2, 1])
    (-2)² + 1²
    """
    length = max((len(each) for each in lists if isinstance(each, list)), default=1)
    check_length(length * (len(pattern) + len(separator)) // 4)
    rows = zip_(*(each if isinstance(each, list) else [each] * length for each in lists))
    texts, places = re.split(r"#[1-9]", pattern), re.findall(r"#([1-9])", pattern)

    def term(row: list[Value]) -> Phrase:
        pieces: list[Value] = [texts[0]]
        for before, place, after in zip(texts, places, texts[1:], strict=False):
            value = row[int(place) - 1]
            opens = len(pieces) == 1 and not before and separator.strip() in ",;"
            bare = opens or before.rstrip().endswith(("(", "|", "{", "[", "=", ",", r"\lvert"))
            if is_number(value) and (not bare or after.startswith(("^", "²", "³"))):
                value = Styled(value, "paren")
            pieces += [value, after]
        return Phrase(pieces)

    return Phrase([term(row) for row in rows], separator)


@function()
def text(de: str, en: str) -> Words:
    """A text in both languages, inside an expression.

    >>> text('steigt', 'rises') if 3 > 2 else text('fällt', 'falls')
    rises
    """
    return Words(de, en)


@function()
def table(headers: list[Value], *columns: list[Value]) -> Table:
    """A table from one list per column, such as the working of a computation.

    >>> table(['y', 'ŷ', 'e'], [10, 14], [12, 13], [-2, 1])
    """
    if len(headers) != len(columns):
        message = _("There are {headers} headers for {lists} lists.")
        raise ExpressionError(message.format(headers=len(headers), lists=len(columns)))
    return Table(headers, zip_(*columns))


@function()
def wide_table(headers: list[Value], *rows: list[Value]) -> Table:
    """The same on its side, with the cases numbered. It takes fewer lines.

    >>> wide_table(['y', 'ŷ'], [10, 14, 9], [12, 13, 9])
    """
    cases = table(headers, *rows).rows
    return Table(["", *range(1, len(cases) + 1)], zip_(headers, *cases))


@function()
def row_table(headers: list[Value], rows: list[Value]) -> Table:
    """A table from a list of rows.

    >>> row_table(['Model', 'R²'], [['Ridge', 0.56], ['Lasso', 0.55]])
    """
    same_length(headers, *map(as_list, rows))
    return Table(headers, rows)
