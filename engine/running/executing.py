"""Executing one program, inside the process that is there for it."""

import ast
import numbers
import sys
import textwrap
import traceback
from collections.abc import Mapping, Set
from contextlib import suppress
from functools import reduce
from typing import Any

_FILE = "<code>"
_MOST_ITEMS = 200_000  # in the values that go back
_LONGEST_TEXT = 10_000
_LARGEST_WHOLE = 10**300
_DEEPEST = 20


def execute(program: str, variables: list[dict[str, Any]], wanted: list[str]) -> dict[str, Any]:
    """The fields of a `Run`, given those of an `Execution`."""
    names = {"__name__": "__main__"} | {v["name"]: _bound(v) for v in variables}
    try:
        _run(program, names)
    except BaseException as error:
        return {"ending": "error", "error": _said(error)[:_LONGEST_TEXT], "line": _line(error)}
    values = {}
    for name in wanted:
        first, *attributes = name.split(".")
        with suppress(Exception):  # a name that is not set is left out
            values[name] = _as_data(reduce(getattr, attributes, names[first]))
    return {"ending": "done", "values": values}


def _bound(variable: dict[str, Any]) -> Any:
    import numpy as np

    if variable["kind"] == "table":
        import pandas as pd

        return pd.DataFrame(variable["data"], columns=variable.get("columns"))
    if variable["kind"] == "array":
        array = np.array(variable["data"])
        # numpy would turn the numbers beside a text into texts.
        return array if array.tolist() == variable["data"] else np.array(variable["data"], object)
    return variable["data"]


def _run(program: str, names: dict[str, Any]) -> None:
    """As in a notebook: indented code runs, and the value of its last line is printed."""
    module = ast.parse(textwrap.dedent(program.replace("\r\n", "\n")), _FILE)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, _FILE, "exec"), names)  # noqa: S102
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), _FILE, "eval"), names)  # noqa: S307
        if value is not None:
            print(value)


def _said(error: BaseException) -> str:
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {said}" if said else type(error).__name__


def _line(error: BaseException) -> int | None:
    """The innermost line that is the program's own."""
    lines = [n for f, n in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == _FILE]
    return lines[-1] if lines else getattr(error, "lineno", None)


def _as_data(whole: object) -> Any:
    """What is not data, or is too much of it, gives only the name of its class."""
    left = _MOST_ITEMS

    def data(value: Any, depth: int) -> Any:
        nonlocal left
        left -= 1
        if left < 0 or depth > _DEEPEST:
            raise OverflowError
        value = _unpacked(value)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            left -= len(value) // 10
            return value[:_LONGEST_TEXT]
        if isinstance(value, numbers.Integral) and abs(int(value)) < _LARGEST_WHOLE:
            return int(value)
        if isinstance(value, numbers.Number) and not isinstance(value, complex):
            return float(value)  # type: ignore[arg-type]
        if isinstance(value, Mapping):
            return {str(name): data(item, depth + 1) for name, item in value.items()}
        if isinstance(value, Set):
            return sorted((data(item, depth + 1) for item in value), key=repr)
        if isinstance(value, list | tuple | range):
            return [data(item, depth + 1) for item in value]
        return {"": type(value).__name__}

    try:
        return data(whole, 0)
    except OverflowError:
        return {"": type(whole).__name__}


def _unpacked(value: Any) -> Any:
    """An array, a Series, a DataFrame or a sparse matrix as lists, without labels."""
    if isinstance(value, int | float | str | list | type):
        return value
    for method in ("toarray", "to_numpy"):
        if callable(getattr(value, method, None)):
            value = getattr(value, method)()
    if isinstance(value, sys.modules["numpy"].ndarray) and value.size > _MOST_ITEMS:
        raise OverflowError
    return value.tolist() if callable(getattr(value, "tolist", None)) else value
