"""Written answers and sketches, which students mark themselves against a rubric."""

from examfit.graders import shapes
from examfit.graders.base import BaseKey, Skill
from examfit.graders.forms import MarkingPoint, Medium, Prose
from examfit.graders.result import Result
from examfit.graders.self_marking import self_marked
from examfit.i18n import N_, _


class OpenKey(BaseKey, frozen=True, tag="open"):
    text: str  # the model answer
    rubric: tuple[MarkingPoint, ...]
    sketch: bool = False

    label = N_("Written answer")
    skill = Skill.WRITTEN
    usual_seconds = 150
    grader = __name__
    section = N_("Written answers")

    @property
    def form(self) -> Prose:
        return Prose(self.text, self.rubric, self.sketch)

    def instruction(self, medium: Medium) -> str:
        write, draw = {
            "screen": (_("Answer in your own words"), _("Draw a sketch on paper")),
            "paper": (_("Answer in your own words."), _("Draw a sketch.")),
            "export": ("", _("Draw a sketch on paper.")),
        }[medium]
        return draw if self.sketch else write

    def decisive(self) -> object:
        return [(point.text, point.points) for point in self.rubric]

    def shown(self) -> dict[str, object]:
        return {"rubric": [point.text for point in self.rubric], "sketch": self.sketch}

    def offered(self) -> object:
        return self.sketch, len(self.rubric)

    def is_sound(self) -> bool:
        return bool(self.rubric) and all(point.points > 0 for point in self.rubric)


def grade(key: OpenKey, answer: object) -> Result:
    """The answer is a text, or a list of that text and the marking points that it makes."""
    text, *ticked = shapes.texts(answer) or [""]
    if not text.strip():
        raise shapes.blank()
    unmarked = Result("undecided", feedback=_("Compare your answer with the marking points."))
    if not ticked:
        return unmarked
    texts = tuple(point.text for point in key.rubric)
    return self_marked(key.form, unmarked, {shapes.option_index(texts, each) for each in ticked})


def model_answer(key: OpenKey) -> list[str]:
    return [key.text, *(point.text for point in key.rubric)]


def solution(key: OpenKey) -> str:
    return key.text
