"""One try at the values under `given`."""

import hashlib
from dataclasses import replace

from examfit.engine.answers.shared.errors import DrawError, Rejected, at
from examfit.engine.answers.shared.givens import value_of
from examfit.engine.banks.model import LessonSource, Question, Setup
from examfit.engine.expressions.evaluation import Scope, evaluate
from examfit.engine.expressions.operators import truth
from examfit.engine.expressions.rows import rows_from
from examfit.engine.expressions.syntax import DEFAULTS, parse
from examfit.engine.expressions.tree import Undefined
from examfit.engine.expressions.values import Value
from examfit.i18n import _


def seed_words(name: str, seed: int) -> list[int]:
    """What seeds the generator for the question or lesson of that name, on every machine."""
    digest = hashlib.sha256(f"{name}\n{seed:x}".encode()).digest()
    return [int.from_bytes(digest[i : i + 4]) for i in range(0, 16, 4)]


def schedule(question: Setup) -> dict[str | None, list[int]]:
    """The conditions to test after each value: as early as possible, which spares slow calls."""
    order = {name: position for position, name in enumerate(question.given)}
    due: dict[str | None, list[int]] = {}
    for i, condition in enumerate(question.require):
        last = max(parse(condition).names() & order.keys(), key=order.__getitem__, default=None)
        due.setdefault(last, []).append(i)
    return due


def draw_givens(
    question: Question | LessonSource, due: dict[str | None, list[int]], blank: Scope
) -> Scope:
    names: dict[str, Value] = dict(DEFAULTS)
    names |= {name: rows_from(columns) for name, columns in question.tables.items()}
    scope = replace(blank, names=names)
    for name in (None, *question.given):
        try:
            if name:
                with at("given", name):
                    names[name] = value_of(question.given[name], scope)
            for i in due.get(name, ()):
                with at("require", i):
                    met = evaluate(parse(question.require[i]), scope)
                    if not all(map(truth, met if isinstance(met, list) else [met])):
                        raise Rejected(
                            _("The condition `{condition}` is never or rarely met.").format(
                                condition=question.require[i]
                            ),
                            ("require", i),
                            _("Loosen it, or draw values that meet it more often."),
                        )
        except DrawError as error:
            # A condition further down may be there to rule out just this, as `b != 0` for `a/b`.
            if question.require and isinstance(error.__cause__, Undefined):
                raise Rejected(error.message, error.path, error.suggestion) from error
            raise
    return replace(scope, random=None)
