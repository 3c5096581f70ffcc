"""`choice` in a bank. Options are made and ordered for both languages at once."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from examfit.engine.answers.carry import Carry
from examfit.engine.answers.number_methods import fold
from examfit.engine.answers.shared.answer_type import (
    AnswerType,
    Drawn,
    Names,
    Trial,
    Written,
)
from examfit.engine.answers.shared.checks import (
    Problems,
    check_expression,
    check_repeats,
    check_text,
)
from examfit.engine.answers.shared.errors import DrawError, Rejected, at
from examfit.engine.answers.shared.fields import (
    MAX_OPTIONS,
    BaseTask,
    Flag,
    Id,
    Model,
    Text,
    WrittenText,
    as_truth,
    say,
    short_form,
)
from examfit.engine.answers.shared.givens import check_distinct, worded
from examfit.engine.answers.shared.typical import (
    feedback_by_id,
)
from examfit.engine.expressions.evaluation import Scope, evaluate
from examfit.engine.expressions.operators import as_list, truth
from examfit.engine.expressions.syntax import parse
from examfit.engine.expressions.tree import Node
from examfit.engine.expressions.values import Words
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Part
from examfit.graders.choice import ChoiceKey
from examfit.graders.forms import Option
from examfit.i18n import LANGUAGES, Lang, _

_EACH = re.compile(r"\s*([^\W\d]\w*)\s+in\s+(.+)", re.DOTALL)
# How many options `each` is taken to make, since only a draw can tell.
_OPTIONS_PER_LOOP = 3


def _condition(value: Any) -> Any:
    if isinstance(value, list | dict):
        raise ValueError(
            _("This must be true, false or a condition."), _("Put this text in single quotes.")
        )
    return as_truth(value)


def _option(value: Any) -> Any:
    bare = isinstance(value, str) or (isinstance(value, dict) and value.keys() <= set(LANGUAGES))
    return {"text": value} if bare else value


class Choice(Model):
    text: Text
    correct: Annotated[bool | str, BeforeValidator(_condition)] = False
    """True, false or a condition."""
    feedback: Text | None = None
    mistake: Id | None = None
    """The id of the mistake that choosing this shows."""
    each: str | None = None
    """`name in list` makes one option for each item."""


class ChoiceFields(BaseTask):
    choices: Annotated[
        tuple[Annotated[Choice, short_form(_option, Choice | WrittenText)], ...],
        Field(max_length=MAX_OPTIONS),
    ] = ()
    multiple: Flag | None = None
    """Whether several options may be ticked."""
    shuffle: Flag = True
    show: Annotated[int, Field(ge=2, le=MAX_OPTIONS)] | None = None
    """How many of the options each draw shows. At least one of them is right."""

    @property
    def is_multiple(self) -> bool:
        """Decided without a draw, so that the form of the input gives nothing away."""
        if self.multiple is not None:
            return self.multiple
        marks = [choice.correct for choice in self.choices]
        return marks.count(True) > 1 or any(
            isinstance(c.correct, str) or (c.correct and c.each) for c in self.choices
        )


class ChoiceType(AnswerType[ChoiceFields]):
    key = ChoiceKey
    fields = ChoiceFields
    needs = ("choices",)
    key_field = "choices"

    def problems(self, path: FieldPath, task: ChoiceFields, names: Names) -> Problems:
        if task.choices:
            yield from _choices((*path, "choices"), task, names.solved)
            yield from _pool((*path, "show"), task)

    def varies(self, task: ChoiceFields) -> bool:
        return task.show is not None

    def draw(self, task: ChoiceFields, trial: Trial) -> Drawn:
        offers = _ordered(task, trial)
        key = ChoiceKey(tuple(_shown(offer, trial.lang) for offer in offers), task.is_multiple)
        conditions = Node("list", None, tuple(_condition_of(o, trial.earlier) for o in offers))
        carry = Carry(conditions).stored()
        return Drawn(lambda _writer, prompt: Part(key, prompt=prompt, carry=carry))

    def guess(self, task: ChoiceFields) -> float:
        count: int = task.show or sum(_OPTIONS_PER_LOOP if c.each else 1 for c in task.choices)
        return 1 / ((1 << count) - 1 if task.is_multiple else count)

    def searchable(self, task: ChoiceFields, prompt: str, lang: Lang) -> list[str]:
        return [prompt, *(say(choice.text, lang) for choice in task.choices if choice.correct)]

    def printed_texts(self, task: ChoiceFields) -> list[str]:
        return [text for choice in task.choices for text in choice.text.values()]

    def written_texts(self, task: ChoiceFields) -> Written:
        for i, choice in enumerate(task.choices):
            yield ("choices", i, "text"), choice.text
            yield ("choices", i, "feedback"), choice.feedback

    def shown_texts(self, task: ChoiceFields, key: ChoiceKey) -> Iterator[tuple[str, str]]:
        return (("choices", text) for o in key.options for text in (o.text, o.feedback))


def _choices(path: FieldPath, task: ChoiceFields, names: set[str]) -> Problems:
    for i, choice in enumerate(task.choices):
        yield from _choice((*path, i), choice, names)
    yield from check_repeats(
        path, (None if choice.each else choice.text for choice in task.choices)
    )
    marks = [choice.correct for choice in task.choices]
    if not any(marks):
        yield Problem(path, _("No option is correct."), _("Mark one with `correct: true`."))
    elif task.multiple is False and marks.count(True) > 1 and not task.show:
        yield Problem(
            path,
            _("Several options are correct, but `multiple` is false."),
            _("Remove `multiple`, or mark only one."),
        )
    if len(marks) == 1 and not task.choices[0].each:
        yield Problem(path, _("A choice needs at least two options."), _("Add a wrong one."))


def _pool(path: FieldPath, task: ChoiceFields) -> Problems:
    """With `each`, only a draw can tell whether there are enough options."""
    if task.show and not any(choice.each for choice in task.choices):
        may_be_wrong = sum(choice.correct is not True for choice in task.choices)
        if shortage := _shortage(task, task.show, len(task.choices), may_be_wrong):
            yield Problem(path, *shortage)


def _shortage(task: ChoiceFields, show: int, options: int, wrong: int) -> tuple[str, str] | None:
    """Why the pool cannot fill a draw, and what to do about it."""
    if options < show:
        message = _("`show` is {show}, but the number of options is {count}.")
        return message.format(show=show, count=options), _("Add options, or lower `show`.")
    if not task.is_multiple and wrong < show - 1:
        message = _("There are too few wrong options to show {show} with only one right.")
        return message.format(show=show), _("Add wrong options, or lower `show`.")
    return None


def _choice(path: FieldPath, choice: Choice, names: set[str]) -> Problems:
    if choice.each:
        if not (loop := _EACH.fullmatch(choice.each)):
            yield Problem(
                (*path, "each"), _("`each` cannot be read."), _("Write it as `each: row in rows`.")
            )
            return
        yield from check_expression((*path, "each"), loop[2], names)
        names = names | {loop[1]}
    yield from check_text((*path, "text"), choice.text, names)
    yield from check_text((*path, "feedback"), choice.feedback, names)
    if isinstance(choice.correct, str):
        yield from check_expression((*path, "correct"), choice.correct, names)


@dataclass(frozen=True)
class _Offer:
    path: FieldPath
    choice: Choice
    scope: Scope
    text: Words
    correct: bool


def _offers(path: FieldPath, choice: Choice, scope: Scope) -> Iterator[_Offer]:
    scopes = [scope]
    if loop := _EACH.fullmatch(choice.each or ""):
        with at(*path, "each"):
            scopes = [
                scope.plus({loop[1]: item}) for item in as_list(evaluate(parse(loop[2]), scope))
            ]
    for inner in scopes:
        with at(*path, "correct"):
            correct = (
                choice.correct
                if isinstance(choice.correct, bool)
                else truth(evaluate(parse(choice.correct), inner))
            )
        with at(*path, "text"):
            text = worded(choice.text, inner)
        yield _Offer(path, choice, inner, text, correct)


def _ordered(task: ChoiceFields, trial: Trial) -> list[_Offer]:
    scope, random = trial.scope, trial.random
    path = (*trial.path, "choices")
    offers = [
        offer
        for i, choice in enumerate(task.choices)
        for offer in _offers((*path, i), choice, scope)
    ]
    if not 2 <= len(offers) <= MAX_OPTIONS:
        raise DrawError(
            _("A choice needs between 2 and {limit} options.").format(limit=MAX_OPTIONS), path
        )
    check_distinct(path, [offer.text for offer in offers])
    right = sum(offer.correct for offer in offers)
    if not right:
        raise Rejected(_("No option is correct."), path, _("Check the conditions under `correct`."))
    if task.show:
        offers = _sampled(task, task.show, offers, trial)
    elif right > 1 and not task.is_multiple:
        raise Rejected(
            _("Several options are correct, but `multiple` is false."),
            path,
            _("Check the conditions under `correct`."),
        )
    if task.shuffle:
        offers = [offers[i] for i in random.permutation(len(offers))]
    return offers


def _sampled(task: ChoiceFields, show: int, offers: list[_Offer], trial: Trial) -> list[_Offer]:
    """`show` of the options, in their written order."""
    right = [i for i, offer in enumerate(offers) if offer.correct]
    wrong = [i for i, offer in enumerate(offers) if not offer.correct]
    if shortage := _shortage(task, show, len(offers), len(wrong)):
        raise Rejected(shortage[0], (*trial.path, "show"), shortage[1])
    most = min(show, len(right)) if task.is_multiple else 1
    counts = range(max(1, show - len(wrong)), most + 1)
    # Each pattern of ticks is as likely as any other, whatever the pool's share of right options.
    patterns = [math.comb(show, count) for count in counts]
    count = trial.random.choice(counts, p=[number / sum(patterns) for number in patterns])
    chosen = [
        *trial.random.permutation(right)[:count],
        *trial.random.permutation(wrong)[: show - count],
    ]
    return [offers[i] for i in sorted(chosen)]


def _condition_of(offer: _Offer, earlier: set[str]) -> Node:
    """Whether the option is correct, with only the names of earlier parts left open."""
    condition, loop = offer.choice.correct, _EACH.fullmatch(offer.choice.each or "")
    names = earlier - {loop[1] if loop else ""}
    if isinstance(condition, bool) or not parse(condition).names() & names:
        return Node("const", offer.correct)
    with at(*offer.path, "correct"):
        return fold(parse(condition), offer.scope, names)


def _shown(offer: _Offer, lang: Lang) -> Option:
    mistake = None if offer.correct else offer.choice.mistake
    text = offer.choice.feedback or feedback_by_id().get(mistake or "")
    with at(*offer.path, "feedback"):
        feedback = worded(text, offer.scope).say(lang) if text else ""
    return Option(offer.text.say(lang), offer.correct, feedback, mistake)
