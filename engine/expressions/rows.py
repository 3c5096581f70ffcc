"""A table of data is a list of rows, so whatever samples, sorts or filters a list keeps it one."""

from functools import lru_cache

import msgspec

from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import Row, Table, Value, Verbatim, describe
from examfit.i18n import _


@lru_cache(maxsize=8)
def rows_from(columns_as_json: str) -> list[Value]:
    columns = msgspec.json.decode(columns_as_json)
    return [
        Row(zip(columns, [Verbatim(c) if isinstance(c, str) else c for c in cells], strict=True))
        for cells in zip(*columns.values(), strict=True)
    ]


def is_data(value: Value) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, Row) for row in value)


def as_table(value: Value) -> Table:
    """A table from `data`, or one that `table` has made."""
    if isinstance(value, Table):
        return value
    if not is_data(value):
        message = _("A table is needed, not {value}.")
        raise ExpressionError(message.format(value=describe(value)))
    names = list(value[0])
    return Table([*map(Verbatim, names)], [[row.get(name) for name in names] for row in value])
