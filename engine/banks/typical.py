"""The typical mistakes that are built in, by the function whose result they miss."""

from functools import cache

from examfit.engine.banks.model import WrongMethod
from examfit.engine.expressions.functions.library import data
from examfit.i18n import Lang


@cache
def mistakes_of(function: str) -> tuple[WrongMethod, ...]:
    """Their expressions use the names of the function's parameters, and `answer` for its result."""
    methods = data("mistakes")["methods"].get(function, ())
    return tuple(WrongMethod.model_validate(method) for method in methods)


@cache
def feedback_by_id() -> dict[str, dict[Lang, str]]:
    return dict(data("mistakes")["feedback"])
