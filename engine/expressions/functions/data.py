"""Tables of data

A table from the bank's [`data`](bank-format.md#data) is a list of rows, so `sample`, `len` and
`birds[birds.mass > 20]` work on it. These functions also take what `table` makes.
"""

import re

from examfit.engine.expressions.functions.registry import as_text, function, one_of
from examfit.engine.expressions.rows import as_table
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import Attached, Row, Value
from examfit.i18n import _


def rows_of(data: Value) -> list[Value]:
    table = as_table(data)
    return [Row(zip(map(as_text, table.header), row, strict=True)) for row in table.rows]


@function(per_item=3)
def select(data: Value, columns: list[Value]) -> list[Value]:
    """The table with only these columns, in this order.

    >>> select(table(['wing', 'mass'], [71, 80], [18, 24]), ['mass'])
    """
    rows = rows_of(data)
    return [Row({one_of(name, row): row[name] for name in columns}) for row in rows]


@function(per_item=3)
def complete(data: Value) -> list[Value]:
    """The rows in which no value is missing.

    >>> len(complete(table(['wing', 'mass'], [71, 80], [18, 24])))
    2
    """
    return [row for row in rows_of(data) if None not in row.values()]


@function(per_item=3)
def attach(data: Value, name: str = "data") -> Attached:
    """Hands the table to the student as a CSV file: `{{ attach(drawn, 'birds') }}`.

    >>> attach(table(['wing', 'mass'], [71, 80], [18, 24]), 'birds')
    """
    stem = name.removesuffix(".csv")
    if not re.fullmatch(r"\w[\w-]{0,39}", stem, re.ASCII):
        raise ExpressionError(
            _("`{name}` cannot be the name of a file.").format(name=name[:50]),
            _("Use up to 40 letters from a to z, digits, `-` and `_`."),
        )
    return Attached(stem, as_table(data))
