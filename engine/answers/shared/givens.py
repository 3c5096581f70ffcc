"""The values under `given`, and texts with those values filled in.

In a loaded question a string is always an expression, a text is always `{de, en}`, and lists and
records hold more of the same.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from examfit.engine.answers.shared.errors import Rejected
from examfit.engine.answers.shared.fields import say
from examfit.engine.expressions.display import Style
from examfit.engine.expressions.evaluation import Scope, evaluate
from examfit.engine.expressions.functions.registry import is_random
from examfit.engine.expressions.syntax import parse
from examfit.engine.expressions.templates import fill, placeholders
from examfit.engine.expressions.tree import Node
from examfit.engine.expressions.values import Value, Words
from examfit.engine.model.problems import FieldPath
from examfit.i18n import LANGUAGES, _


def is_text(value: Any) -> bool:
    return isinstance(value, dict) and bool(value) and value.keys() <= set(LANGUAGES)


def leaves(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    """The expressions and texts in a given value."""
    if isinstance(value, str) or is_text(value):
        yield path, value
    else:
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, step))


def trees(value: Any) -> Iterator[Node]:
    for _path, leaf in leaves(value):
        if isinstance(leaf, str):
            yield parse(leaf)
        else:
            yield from (parse(slot.source) for text in leaf.values() for slot in placeholders(text))


def draws_at_random(value: Any) -> bool:
    return any(map(is_random, trees(value)))


def worded(text: Mapping[Any, str], scope: Scope, exact: bool = False) -> Words:
    return Words(
        *(fill(say(dict(text), lang), scope, Style(lang, exact=exact)) for lang in LANGUAGES)
    )


def value_of(given: Any, scope: Scope) -> Value:
    if isinstance(given, str):
        return evaluate(parse(given), scope)
    if is_text(given):
        words = worded(given, scope, exact=True)  # it may end up in a prompt
        return scope.counted(words.en if words.de == words.en else words)
    if isinstance(given, dict):
        return scope.counted({name: value_of(item, scope) for name, item in given.items()})
    return scope.counted([value_of(item, scope) for item in given])


def check_distinct(path: FieldPath, texts: list[Words]) -> None:
    for lang in LANGUAGES:
        if len({" ".join(text.say(lang).split()) for text in texts} - {""}) < len(texts):
            raise Rejected(
                _("Two options are equal, or one is empty."),
                path,
                _("Draw values that keep them apart."),
            )
