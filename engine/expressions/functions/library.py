"""The data files in content/library."""

from functools import cache
from importlib.resources import files
from typing import Any

from examfit.engine.expressions.values import Words


@cache
def data(name: str) -> Any:
    """The parsed YAML file of that name."""
    import yaml

    text = files("examfit.content.library").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.CSafeLoader)


def label(name: str) -> Words:
    """A fixed wording from labels.yaml, in both languages."""
    return Words(**data("labels")[name])
