"""From plain data to a model, with every misspelt, missing or misshapen field reported."""

import re
from collections.abc import Iterator
from copy import copy
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from examfit.engine.banks.document import line_of
from examfit.engine.expressions.spelling import closest, suggest
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import _

_M = TypeVar("_M", bound=BaseModel)
_PASSES = 4
_OTHER_NAMES = {
    "options": "choices", "question": "prompt", "solution": "explanation", "synonyms": "answer",
    "variables": "given", "key": "answer", "right": "correct", "duration": "minutes",
}  # fmt: skip


def validate(model: type[_M], data: Any, line: int = 1) -> tuple[_M | None, list[Problem]]:
    """The model and its faults. Faulty fields are mended or left out, so that checks can go on."""
    problems: list[Problem] = []
    for attempt in range(_PASSES):
        try:
            return model.model_validate(data), problems
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        data = data if attempt else _copied(data)
        found = {problem.path for problem in problems}
        # Misspelt fields go first, since each may also be the one that is missing.
        errors.sort(key=lambda error: error["type"] != "extra_forbidden")
        for path, error in [(_written(data, error), error) for error in errors]:
            if error["type"] == "too_short" and error["input"]:
                continue  # only its faulty items make it short
            if path not in found and (problem := _mend(model, data, path, error)):
                problems.append(problem._replace(line=line_of(data, path, -1, line)))
                found.add(path)
            elif error["type"] == "missing":
                _mend(model, data, path, error)
    return None, problems


def _copied(data: Any) -> Any:
    """A copy to mend, since aliases share data. Places stay shared, so a mended name has a line."""
    if isinstance(data, str):
        return data
    twin = copy(data)
    for step in data if isinstance(data, dict) else range(len(data)):
        twin[step] = _copied(data[step])
    return twin


def _written(data: Any, error: ErrorDetails) -> FieldPath:
    """The error's path without the steps that short forms and unions add to it."""
    path: list[str | int] = []
    for step in error["loc"][: -1 if error["type"] == "missing" else None]:
        if (isinstance(data, dict) and step in data) or (
            isinstance(data, list) and isinstance(step, int) and step < len(data)
        ):
            path.append(step)
            data = data[step]  # type: ignore[index]
    return (*path, error["loc"][-1]) if error["type"] == "missing" else tuple(path)


def _mend(
    model: type[BaseModel], data: Any, path: FieldPath, error: ErrorDetails
) -> Problem | None:
    if not path:
        return Problem(path, *_explain("", error))
    name, parent = path[-1], data
    for step in path[:-1]:
        if isinstance(parent, dict) and step not in parent:
            return None
        parent = parent[step]
    if not isinstance(parent, dict):
        return Problem(path, *_explain(_last_name(path), error))
    if error["type"] == "missing":
        if name in parent:
            return None
        parent[name] = "1"
        return Problem(
            path,
            _("`{name}` is missing.").format(name=name),
            _("Add a line `{name}: …`.").format(name=name),
        )
    value = parent.pop(name, None)
    if error["type"] != "extra_forbidden":
        return Problem(path, *_explain(str(name), error))
    known = _field_names(model, error["loc"][:-1])
    meant = closest(str(name), known) or _OTHER_NAMES.get(str(name), "")
    if meant in known and meant not in parent:
        parent[meant] = value
        if name in getattr(parent, "places", {}):
            parent.places[meant] = parent.places[name]  # type: ignore[attr-defined]
    message = _("There is no field `{name}` here.").format(name=name)
    return Problem(path, message, suggest(meant if meant in known else str(name), known))


def _last_name(path: FieldPath) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "")


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _field_names(model: type[BaseModel], path: FieldPath) -> list[str]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    for position, step in enumerate(path):
        if step in fields:
            inner = next(_models_in(fields[str(step)].annotation))
            # Under these, the next step is the author's own name.
            is_named = step in ("setups", "lessons")
            return _field_names(inner, path[position + 1 + is_named :])
    return [name for name in fields if name != "rivals"]


def _explain(name: str, error: ErrorDetails) -> tuple[str, str]:
    kind, context, value = error["type"], error.get("ctx", {}), str(error["input"])[:40]
    if kind == "value_error":
        message, suggestion = context["error"].args
        return message, suggestion
    if kind == "literal_error":
        known = re.findall(r"'([^']+)'", context["expected"])
        if error["loc"][-1] == "[key]":
            return (
                _("`{value}` is not a language.").format(value=value),
                _("Use `de` and `en`, or put a text that contains `: ` in quotes."),
            )
        return _("`{name}` cannot be `{value}`.").format(name=name, value=value), suggest(
            value, known
        )
    if kind in ("too_long", "string_too_long"):
        message = _("`{name}` is longer than the limit of {limit}.")
        return message.format(name=name, limit=context["max_length"]), _("Shorten it.")
    if kind in ("too_short", "string_too_short"):
        return _("`{name}` is empty.").format(name=name), _("Write something, or remove the field.")
    bounds = {
        "gt": _("It must be more than {limit}."),
        "ge": _("It must be at least {limit}."),
        "le": _("It must be at most {limit}."),
    }
    shapes = {
        "int": _("Write a whole number."),
        "float": _("Write a number."),
        "finite": _("Write a number."),
        "bool": _("Write true or false."),
        "string": _(
            "Write one text, in single quotes if it contains `: ` or starts with a bracket."
        ),
        "tuple": _("Write a list, with `- ` before each item."),
    }
    limits = [
        text.format(limit=f"{context[sign]:g}") for sign, text in bounds.items() if sign in context
    ]
    suggestion = (
        limits[0]
        if limits
        else shapes.get(kind.split("_")[0], _("Write fields, each as `name: value`."))
    )
    if not name:
        return _("Fields are expected here."), suggestion
    if isinstance(error["input"], str):
        return _("`{name}` cannot be `{value}`.").format(name=name, value=value), suggestion
    return _("`{name}` has the wrong form.").format(name=name), suggestion
