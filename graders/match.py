"""Pairing items with options, and putting options in order."""

from typing import Self

from msgspec.structs import replace

from examfit.graders import shapes
from examfit.graders.base import BaseKey, Skill
from examfit.graders.errors import Unreadable
from examfit.graders.forms import Medium, Pairs
from examfit.graders.result import Result, scored
from examfit.i18n import N_, _


class MatchKey(BaseKey, frozen=True, tag="match"):
    """Each item takes one option. To put options in order, the items are "1.", "2.", …"""

    items: tuple[str, ...]
    options: tuple[str, ...]  # in the order shown; some may be spare or serve two items
    solution: tuple[int, ...]  # for each item, the index of its option
    ordering: bool = False

    label = N_("Matching")
    skill = Skill.TICKED
    usual_seconds = 50
    grader = __name__
    section = N_("Concepts")

    @property
    def form(self) -> Pairs:
        return Pairs(self.items, self.options, self.solution, self.ordering)

    def instruction(self, medium: Medium) -> str:
        pair, order = {
            "screen": (
                _("Type the matching number for each line"),
                _("Type the numbers in the right order"),
            ),
            "paper": (
                _("Write the matching letter in each box."),
                _("Write the letters in the right order."),
            ),
            "export": ("", ""),
        }[medium]
        return order if self.ordering else pair

    def decisive(self) -> object:
        return model_answer(self)

    def shown(self) -> dict[str, object]:
        return {"items": self.items}

    def offered(self) -> object:
        return sorted(self.items), sorted(self.options)

    def ordered_like(self, other: BaseKey) -> Self:
        assert isinstance(other, MatchKey)
        option_of = dict(zip(self.items, self.solution, strict=True))
        return replace(
            self, items=other.items, solution=tuple(map(option_of.__getitem__, other.items))
        )

    def is_sound(self) -> bool:
        in_range = all(0 <= index < len(self.options) for index in self.solution)
        return in_range and 0 < len(self.items) == len(self.solution)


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
