"""docs/functions.md, written from the functions' docstrings.

Run `python -m examfit.engine.expressions.reference docs/functions.md` after changing one.
"""

import inspect
import re
import sys
from pathlib import Path

from numpy.random import RandomState

from examfit.engine.expressions.display import Style, show
from examfit.engine.expressions.evaluation import Scope, StepBudget, evaluate
from examfit.engine.expressions.functions.library import data
from examfit.engine.expressions.functions.registry import MODULES, Function, functions
from examfit.engine.expressions.syntax import parse
from examfit.engine.expressions.values import Chart

_EXAMPLE = re.compile(r"^>>> (.+)(?:\n(?!>>>)(.+))?", re.MULTILINE)
_INTRODUCTION = """# Functions

The functions of a bank's expressions. [The bank format](bank-format.md) explains where expressions
stand. Each example is followed by what `{{ }}` shows for it; for a random one, that is one draw.
An argument with `=` may be left out. This page is generated from the code:
`python -m examfit.engine.expressions.reference docs/functions.md`."""


def examples(function: Function) -> list[tuple[str, str]]:
    """Each example, and the result that its docstring states, if any."""
    return _EXAMPLE.findall(inspect.getdoc(function.run) or "")


def result(example: str) -> str:
    value = evaluate(parse(example), Scope({}, StepBudget(), RandomState(1)))
    text = show(value, Style("en"))
    return "(a plot)" if isinstance(getattr(value, "shown", value), Chart) else text


def _entry(function: Function) -> str:
    description = (inspect.getdoc(function.run) or "").split(">>>")[0].strip()
    shown = [
        f"> {example}\n{result(example).removeprefix('```text').strip('`').strip()}"
        for example, _stated in examples(function)
    ]
    pieces = [f"### `{function.usage}`", description, "```text\n" + "\n".join(shown) + "\n```"]
    if ids := dict.fromkeys(
        method["id"] for method in data("mistakes")["methods"].get(function.name, ())
    ):
        pieces.append("Typical mistakes: " + ", ".join(f"`{name}`" for name in ids) + ".")
    return "\n\n".join(pieces)


def reference() -> str:
    known = functions().values()
    overview, sections = ["| Group | Functions |", "|---|---|"], []
    for name in MODULES:
        module = sys.modules[f"examfit.engine.expressions.functions.{name}"]
        members = [function for function in known if function.run.__module__ == module.__name__]
        title = (module.__doc__ or "").split("\n")[0]
        overview.append(f"| {title} | {', '.join(f'`{member.name}`' for member in members)} |")
        sections += [f"## {inspect.getdoc(module)}", *map(_entry, members)]
    return "\n\n".join([_INTRODUCTION, "\n".join(overview), *sections]) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference(), encoding="utf-8", newline="\n")
