"""Variables and runs as Markdown."""

import re

from examfit.graders.errors import quotable
from examfit.graders.python.runs import SECONDS, Run, Variable
from examfit.graders.python.values import shape, shown
from examfit.i18n import _

_WIDTH = 70  # fits 80 columns, and a line on paper
_ROWS = 2
_ENDS = 40  # lines that are kept of each end of a long output


def fenced(text: str, language: str = "") -> str:
    """A block of code that nothing in `text` can end."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def variables(given: tuple[Variable, ...]) -> str:
    """Each name with its class, its shape and its first rows."""
    if not given:
        return ""
    names = max(len(variable.name) for variable in given)
    heads = [f"{variable.name:<{names}}  {_class(variable)}" for variable in given]
    indent = max(map(len, heads)) + 2
    lines, headed = [], set()
    for head, variable in zip(heads, given, strict=True):
        room = max(_WIDTH - indent, 20)
        rows = _table(variable, room) if variable.kind == "table" else [shown(variable.data, room)]
        if variable.columns in headed:  # test data beside its training data
            rows = rows[1:2] or [""]
        headed |= {variable.columns} - {()}
        lines += [(f"{'' if i else head:<{indent}}{row}").rstrip() for i, row in enumerate(rows)]
    return fenced("\n".join(lines))


def _class(variable: Variable) -> str:
    if variable.kind == "table":
        return f"DataFrame {len(variable.data), len(variable.columns)}"
    is_array = variable.kind == "array"
    return f"array {shape(variable.data)}" if is_array else type(variable.data).__name__


def _table(variable: Variable, room: int) -> list[str]:
    rows = [[quotable(name) for name in variable.columns]]
    rows += [[shown(cell, 14) for cell in row] for row in variable.data[:_ROWS]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    fitting = sum(sum(widths[:count]) + 2 * count <= room for count in range(1, len(widths) + 1))
    more = "  …" * (max(fitting, 1) < len(widths))
    return ["  ".join(map(str.rjust, row, widths[: max(fitting, 1)])) + more for row in rows]


def failure(run: Run) -> str:
    """Why a run did not come to its end. Empty if it did."""
    if run.ending == "overran":
        message = _("The code was stopped after {seconds} seconds. Does a loop never end?")
        return message.format(seconds=SECONDS)
    if run.ending == "crashed":
        return _("Python ended before the code did.")
    if run.ending == "done":
        return ""
    error = f"`{quotable(' '.join(run.error.split()), 400)}`"
    return _("Line {line}: {error}").format(line=run.line, error=error) if run.line else error


def account(run: Run, wanted: tuple[str, ...]) -> str:
    """What a run printed and left behind, with no word on whether that is right."""
    lines = run.printed.rstrip().splitlines()
    if len(lines) > 2 * _ENDS:
        lines[_ENDS:-_ENDS] = ["…"]
    for name in wanted if run.ending == "done" else ():
        value = run.values.get(name)
        size = f"  {shape(value)}" if isinstance(value, list) else ""
        left = f"{name} = {shown(value, _WIDTH - len(name + size) - 5)}{size}"
        lines.append(
            f"→ {left if name in run.values else _('{name} is not set').format(name=name)}"
        )
    return "\n\n".join(filter(None, (fenced("\n".join(lines)) if lines else "", failure(run))))
