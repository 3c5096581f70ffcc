"""A `number` whose answer is a list, or a list of lists: its shape and its labels."""

from typing import Any

from examfit.engine.answers.shared.errors import DrawError
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import Value
from examfit.engine.model.problems import FieldPath
from examfit.i18n import _

MOST_CELLS = 100
MOST_COLUMNS = 10


def as_source(answer: Any) -> Any:
    """YAML reads `[8, 2]` as a list of texts. For a number, it is one expression."""
    if not isinstance(answer, list):
        return answer
    items = [as_source(item) for item in answer]
    return f"[{', '.join(items)}]" if all(isinstance(item, str) for item in items) else answer


def shape(value: list[Value], *, upright: bool) -> tuple[int, int]:
    """Rows and columns. A plain list is a row, unless it is to be `upright` or is too long."""
    if any(isinstance(row, list) for row in value):
        widths = {len(row) if isinstance(row, list) else 0 for row in value}
        if len(widths) > 1:
            raise ExpressionError(_("All rows must have the same number of cells."))
        height, width = len(value), widths.pop()
    else:
        height, width = (len(value), 1) if upright or len(value) > MOST_COLUMNS else (1, len(value))
    if not 0 < height * width <= MOST_CELLS or width > MOST_COLUMNS:
        message = _("A grid has 1 to {cells} cells, in at most {columns} columns.")
        raise ExpressionError(message.format(cells=MOST_CELLS, columns=MOST_COLUMNS))
    return height, width


def labels(path: FieldPath, written: list[str], count: int) -> tuple[str, ...]:
    """The author's, each on one line, or else numbers from 1."""
    if not written:
        return tuple(str(at + 1) for at in range(count)) if count > 1 else ("",)
    if len(written) != count:
        message = _("There are {given} labels, but the answer needs {count}.")
        advice = _("Give one label for each row or column of `answer`.")
        raise DrawError(message.format(given=len(written), count=count), path, advice)
    return tuple(" ".join(text.split()) for text in written)
