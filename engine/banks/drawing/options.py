"""The options of choices and matches, made and ordered for both languages at once."""

from collections.abc import Iterator
from dataclasses import dataclass

from numpy.random import RandomState

from examfit.engine.banks.document import FieldPath
from examfit.engine.banks.drawing.errors import DrawError, Rejected, at
from examfit.engine.banks.drawing.givens import worded
from examfit.engine.banks.model import MAX_OPTIONS, Choice, Task
from examfit.engine.banks.rules import EACH
from examfit.engine.banks.typical import feedback_by_id
from examfit.engine.expressions.evaluation import Scope, evaluate
from examfit.engine.expressions.operators import as_list, truth
from examfit.engine.expressions.syntax import parse
from examfit.engine.expressions.values import Words
from examfit.graders.keys import ChoiceKey, MatchKey, Option
from examfit.i18n import LANGUAGES, Lang, _


@dataclass(frozen=True)
class _Offer:
    path: FieldPath
    choice: Choice
    scope: Scope
    text: Words
    correct: bool


def _check_distinct(path: FieldPath, texts: list[Words]) -> None:
    for lang in LANGUAGES:
        if len({" ".join(text.say(lang).split()) for text in texts} - {""}) < len(texts):
            raise Rejected(
                _("Two options are equal, or one is empty."),
                path,
                _("Draw values that keep them apart."),
            )


def _offers(path: FieldPath, choice: Choice, scope: Scope) -> Iterator[_Offer]:
    scopes = [scope]
    if loop := EACH.fullmatch(choice.each or ""):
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


def choice_key(
    path: FieldPath, task: Task, scope: Scope, random: RandomState, lang: Lang
) -> ChoiceKey:
    path = (*path, "choices")
    offers = [
        offer
        for i, choice in enumerate(task.choices)
        for offer in _offers((*path, i), choice, scope)
    ]
    if not 2 <= len(offers) <= MAX_OPTIONS:
        raise DrawError(
            _("A choice needs between 2 and {limit} options.").format(limit=MAX_OPTIONS), path
        )
    _check_distinct(path, [offer.text for offer in offers])
    right = sum(offer.correct for offer in offers)
    if not right:
        raise Rejected(_("No option is correct."), path, _("Check the conditions under `correct`."))
    if right > 1 and not task.is_multiple:
        raise Rejected(
            _("Several options are correct, but `multiple` is false."),
            path,
            _("Check the conditions under `correct`."),
        )
    if task.shuffle:
        offers = [offers[i] for i in random.permutation(len(offers))]
    return ChoiceKey(tuple(_option(offer, lang) for offer in offers), task.is_multiple)


def _option(offer: _Offer, lang: Lang) -> Option:
    mistake = None if offer.correct else offer.choice.mistake
    text = offer.choice.feedback or feedback_by_id().get(mistake or "")
    with at(*offer.path, "feedback"):
        feedback = worded(text, offer.scope).say(lang) if text else ""
    return Option(offer.text.say(lang), offer.correct, feedback, mistake)


def match_key(
    path: FieldPath, task: Task, scope: Scope, random: RandomState, lang: Lang
) -> MatchKey:
    path = (*path, "order" if task.order else "pairs")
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
    _check_distinct(path, options)
    _check_distinct(path, items)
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
