"""`match` in a bank: pairs or an order. Options are shuffled for both languages at once."""

import math
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from examfit.engine.answers.shared.answer_type import (
    AnswerType,
    Drawn,
    Names,
    Trial,
    Written,
)
from examfit.engine.answers.shared.checks import (
    Problems,
    check_repeats,
    check_text,
)
from examfit.engine.answers.shared.errors import at
from examfit.engine.answers.shared.fields import (
    MAX_OPTIONS,
    BaseTask,
    Flag,
    Model,
    Text,
    Texts,
    WrittenText,
    listed,
    say,
    short_form,
)
from examfit.engine.answers.shared.givens import check_distinct, worded
from examfit.engine.expressions.values import Words
from examfit.engine.model.problems import FieldPath, Problem
from examfit.graders.match import MatchKey
from examfit.i18n import Lang, _


def _pairs(value: Any) -> Any:
    pairs = list(value.items()) if isinstance(value, dict) else listed(value)

    def named(pair: Any) -> Any:
        if isinstance(pair, dict) and len(pair) == 1 and not pair.keys() & {"left", "right"}:
            (pair,) = pair.items()
        if isinstance(pair, list | tuple) and len(pair) == 2:
            return {"left": pair[0], "right": pair[1]}
        return pair

    return [named(pair) for pair in pairs]


class Pair(Model):
    left: Text
    right: Text


class MatchFields(BaseTask):
    shuffle: Flag = True
    pairs: Annotated[
        tuple[Pair, ...],
        Field(max_length=MAX_OPTIONS),
        short_form(
            _pairs,
            dict[str, WrittenText] | list[Pair | list[WrittenText] | dict[str, WrittenText]],
        ),
    ] = ()
    spare: Texts = ()
    """Options that belong to no item."""
    order: Texts = ()
    """Items in their right order."""


class MatchType(AnswerType[MatchFields]):
    key = MatchKey
    fields = MatchFields
    key_field = "pairs"

    def problems(self, path: FieldPath, task: MatchFields, names: Names) -> Problems:
        if bool(task.pairs) == bool(task.order) or len(task.pairs or task.order) < 2:
            yield Problem(
                (*path, "pairs"),
                _("A match needs either `pairs` or `order`, with at least two entries."),
                _("Write each pair as `- [item, option]`."),
            )
        for field, text in self.written_texts(task):
            yield from check_text((*path, *field), text, names.given)
        yield from check_repeats((*path, "pairs"), (pair.left for pair in task.pairs))
        yield from check_repeats((*path, "order"), task.order)
        yield from check_repeats((*path, "spare"), task.spare)

    def draw(self, task: MatchFields, trial: Trial) -> Drawn:
        return Drawn.of(_key(task, trial))

    def guess(self, task: MatchFields) -> float:
        items = len(task.pairs or task.order)
        rights = {say(pair.right, "en") for pair in task.pairs} or task.order
        options = len(rights) + len(task.spare)
        return 1 / (math.perm(options, items) or math.pow(options, items))

    def searchable(self, task: MatchFields, prompt: str, lang: Lang) -> list[str]:
        pairs = (f"{say(pair.left, lang)}: {say(pair.right, lang)}" for pair in task.pairs)
        return [prompt, *pairs, *(say(item, lang) for item in task.order)]

    def printed_texts(self, task: MatchFields) -> list[str]:
        return [text for _path, each in self.written_texts(task) for text in (each or {}).values()]

    def written_texts(self, task: MatchFields) -> Written:
        for i, pair in enumerate(task.pairs):
            yield ("pairs", i, "left"), pair.left
            yield ("pairs", i, "right"), pair.right
        for name, texts in (("order", task.order), ("spare", task.spare)):
            yield from (((name, i), text) for i, text in enumerate(texts))

    def shown_texts(self, task: MatchFields, key: MatchKey) -> Iterator[tuple[str, str]]:
        fields = ("order" if task.order else "pairs", "spare")
        for i, text in enumerate(key.options):
            yield fields[i not in key.solution], text
        yield from (("pairs", text) for text in key.items)


def _key(task: MatchFields, trial: Trial) -> MatchKey:
    scope, random, lang = trial.scope, trial.random, trial.lang
    path = (*trial.path, "order" if task.order else "pairs")
    with at(*path):
        rights = [worded(text, scope) for text in task.order or [pair.right for pair in task.pairs]]
        items = [worded(pair.left, scope) for pair in task.pairs]
        spare = [worded(text, scope) for text in task.spare]
    # Two items may share an option, but only where the author wrote the same for both.
    written = task.order or [pair.right for pair in task.pairs]
    options = (
        list(
            {
                tuple(sorted(text.items())): right
                for text, right in zip(written, rights, strict=True)
            }.values()
        )
        + spare
    )
    check_distinct(path, options)
    check_distinct(path, items)
    if task.order:
        items = [Words(f"{i + 1}.", f"{i + 1}.") for i in range(len(rights))]
    rows = list(range(len(items)))
    if task.shuffle and not task.order:
        random.shuffle(rows)
    # Options are always shuffled, and an ordering never starts out solved, unless one swap would
    # then give it away.
    options = [options[i] for i in random.permutation(len(options))]
    while task.order and len(options) > 2 and options[: len(rights)] == rights:
        options = [options[i] for i in random.permutation(len(options))]
    return MatchKey(
        items=tuple(items[row].say(lang) for row in rows),
        options=tuple(option.say(lang) for option in options),
        solution=tuple(options.index(rights[row]) for row in rows),
        ordering=bool(task.order),
    )
