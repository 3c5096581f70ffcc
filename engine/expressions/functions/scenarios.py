"""Scenarios

Six subjects are built in: `'house'`, `'salary'`, `'car'`, `'disease'`, `'sport'` and `'credit'`.
Each has a target and six predictors, with names and units in both languages.
"""

from typing import TYPE_CHECKING, Any

from examfit.engine.expressions.functions.chance import pick
from examfit.engine.expressions.functions.library import data
from examfit.engine.expressions.functions.registry import function, one_of
from examfit.engine.expressions.values import Phrase, Value, Words

if TYPE_CHECKING:
    from numpy.random import RandomState


def _words(text: Any) -> Value:
    return Words(**text) if isinstance(text, dict) else text


def named(variable: dict[str, Any]) -> dict[str, Value]:
    name, unit = _words(variable["name"]), _words(variable["unit"])
    return {
        "name": name,
        "unit": unit,
        "per": _words(variable.get("per", "")),
        "label": Phrase([name, " (", unit, ")"]) if unit else name,
        "column": variable["column"],
    }


def specification(random: "RandomState", name: Value) -> dict[str, Any]:
    known = data("scenarios")
    if not isinstance(name, str):
        name = pick(random, list(known) if name is None else name)
    return {"id": name, **known[one_of(name, known)]}


def described(spec: dict[str, Any]) -> dict[str, Value]:
    return {"id": spec["id"], "cases": _words(spec["cases"]), "target": named(spec["target"])}


@function(cost=50)
def scenario(random: "RandomState", name: Value = None) -> Value:
    """The words of a scenario: the one named, one of a list of names, or any.

    Its fields are `id`, `cases` (a plural such as "houses"), `target` and `predictors`. Each
    variable has `name`, `unit`, `label` (both together) and `column` (a name for code). A
    predictor also has `per`, one unit of it in words: "one year".

    >>> scenario('salary').target.label
    """
    spec = specification(random, name)
    return described(spec) | {"predictors": [named(each) for each in spec["predictors"]]}
