"""Wrong methods: an author's own, and those built in for the function whose result they miss."""

from collections.abc import Callable
from functools import cache

from examfit.engine.answers.shared.errors import at
from examfit.engine.answers.shared.fields import BaseTask, WrongMethod
from examfit.engine.answers.shared.givens import worded
from examfit.engine.expressions.evaluation import Scope, evaluate
from examfit.engine.expressions.functions.library import data
from examfit.engine.expressions.operators import truth
from examfit.engine.expressions.syntax import parse
from examfit.engine.expressions.values import Words
from examfit.engine.model.problems import FieldPath
from examfit.graders.base import Mistake
from examfit.i18n import Lang


@cache
def mistakes_of(function: str) -> tuple[WrongMethod, ...]:
    """Their expressions use the names of the function's parameters, and `answer` for its result."""
    methods = data("mistakes")["methods"].get(function, ())
    return tuple(WrongMethod.model_validate(method) for method in methods)


@cache
def feedback_by_id() -> dict[str, dict[Lang, str]]:
    return dict(data("mistakes")["feedback"])


def feedback_of(method: WrongMethod, scope: Scope) -> Words:
    return worded(method.feedback or feedback_by_id()[method.id], scope)


def applies(method: WrongMethod, scope: Scope) -> bool:
    return method.when is None or truth(evaluate(parse(method.when), scope))


def named_mistakes(
    path: FieldPath,
    task: BaseTask,
    scope: Scope,
    lang: Lang,
    answers: Callable[[dict[Lang, tuple[str, ...]]], tuple[str, ...]],
) -> tuple[Mistake, ...]:
    mistakes: list[Mistake] = []
    for i, method in enumerate(task.mistakes):
        with at(*path, "mistakes", i):
            if applies(method, scope):
                feedback = feedback_of(method, scope).say(lang)
                mistakes += (
                    Mistake(method.id, answer, feedback) for answer in answers(method.answer)
                )
    return tuple(mistakes)
