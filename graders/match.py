"""Pairing items with options, and putting options in order."""

from examfit.graders import shapes
from examfit.graders.errors import Unreadable
from examfit.graders.keys import MatchKey
from examfit.graders.result import Result, scored
from examfit.i18n import _


def grade(key: MatchKey, answer: object) -> Result:
    chosen = [text.strip() for text in shapes.texts(answer)]
    if not any(chosen):
        raise shapes.blank()
    if len(chosen) != len(key.items):
        raise Unreadable(
            _("Give one option for each of the {count} items.").format(count=len(key.items))
        )
    for text in filter(None, chosen):
        shapes.option_index(key.options, text)
    right = [text.strip() for text in model_answer(key)]
    hits = sum(ours == theirs for ours, theirs in zip(right, chosen, strict=True))
    if hits == len(right):
        return scored(1.0)
    feedback = _("Right: {hits} of {count}.").format(hits=hits, count=len(right))
    # One option given for every item is bound to fit somewhere, and shows no knowledge.
    blanket = len(set(chosen)) == 1
    return scored(0.0 if blanket else hits / len(right), feedback)


def model_answer(key: MatchKey) -> list[str]:
    return [key.options[index] for index in key.solution]


def solution(key: MatchKey) -> str:
    options = [text.strip() for text in model_answer(key)]
    if key.ordering:
        return "\n".join(f"{place}. {text}" for place, text in enumerate(options, 1))
    pairs = zip(key.items, options, strict=True)
    return "\n".join(f"- {item.strip()} → {text}" for item, text in pairs)
