"""The answer type `text`: a typed term."""

from typing import Self

from msgspec.structs import replace

from examfit.graders.base import BaseKey, Foreseen, Mistake, Skill
from examfit.graders.forms import Line, Medium
from examfit.i18n import N_, _


class TextKey(BaseKey, frozen=True, tag="text"):
    accepted: tuple[str, ...]  # the first is the one to show
    rivals: tuple[str, ...] = ()  # other terms, which are never a typo of an accepted one
    mistakes: tuple[Mistake, ...] = ()
    # The question's wording, which an answer may echo. It is put in for grading, and not stored.
    prompt: str = ""

    label = N_("Term")
    skill = Skill.TERM
    usual_seconds = 20
    grader = f"{__name__}.grading"
    section = N_("Concepts")

    @property
    def form(self) -> Line:
        return Line("words", terms=self.accepted)

    def instruction(self, medium: Medium) -> str:
        return _("A term") if medium == "screen" else ""

    def decisive(self) -> object:
        return set(self.accepted)

    def asked_as(self, prompt: str) -> Self:
        return replace(self, prompt=prompt)

    def is_sound(self) -> bool:
        return bool(self.accepted)

    def foreseen(self) -> list[Foreseen]:
        wrong = [Foreseen(m.answer, False, m.feedback) for m in self.mistakes]
        return [Foreseen(term, True) for term in self.accepted] + wrong
