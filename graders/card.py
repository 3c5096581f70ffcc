"""Cards, which students rate themselves."""

from examfit.graders import shapes
from examfit.graders.base import BaseKey, Skill
from examfit.graders.forms import Medium, Reveal
from examfit.graders.result import Result
from examfit.i18n import N_, _

_RATINGS = {
    "again": Result("wrong"),
    "hard": Result("correct", 1.0),
    "good": Result("correct", 1.0),
    "easy": Result("correct", 1.0),
}


class CardKey(BaseKey, frozen=True, tag="card"):
    text: str

    label = N_("Card")
    skill = Skill.CARD
    usual_seconds = 15
    grader = __name__
    self_rated = True

    @property
    def form(self) -> Reveal:
        return Reveal(self.text)

    def instruction(self, medium: Medium) -> str:
        return _("Recall the answer, then press Enter to check it") if medium == "screen" else ""

    def decisive(self) -> object:
        return self.text


def grade(key: CardKey, answer: object) -> Result:
    text = shapes.text(answer).strip()
    # A rating goes first: on a card whose back says "again", that is still how one fails it.
    if rated := _RATINGS.get(text.lower()):
        return rated
    if text == key.text.strip():
        return Result("correct", 1.0)
    return Result("undecided", feedback=_("Compare your answer with the card and rate it."))


def model_answer(key: CardKey) -> str:
    usable = key.text.strip().lower() not in ("", "again")
    return key.text if usable else "good"


def solution(key: CardKey) -> str:
    return key.text
