"""Single and multiple choice."""

from msgspec.structs import replace

from examfit.graders import shapes
from examfit.graders.base import BaseKey, Skill
from examfit.graders.forms import Medium, Option, Options
from examfit.graders.result import Result, scored
from examfit.i18n import N_, _


class ChoiceKey(BaseKey, frozen=True, tag="choice"):
    options: tuple[Option, ...]  # in the order shown
    multiple: bool = False

    label = N_("Choice")
    skill = Skill.TICKED
    usual_seconds = 35
    grader = __name__
    section = N_("Concepts")

    @property
    def form(self) -> Options:
        return Options(self.options, self.multiple)

    def instruction(self, medium: Medium) -> str:
        one, several = {
            "screen": (_("Choose one"), _("Choose all that apply")),
            "paper": (_("Tick one."), _("Tick all that apply.")),
            "export": ("", _("Choose all that apply.")),
        }[medium]
        return several if self.multiple else one

    def decisive(self) -> object:
        return {option.text for option in self.options if option.correct}

    def shown(self) -> dict[str, object]:
        return {"multiple": self.multiple}

    def offered(self) -> object:
        return sorted(option.text for option in self.options), self.multiple

    def is_sound(self) -> bool:
        return bool(self.options)


def grade(key: ChoiceKey, answer: object) -> Result:
    texts = tuple(option.text for option in key.options)
    ticked = {shapes.option_index(texts, text) for text in shapes.texts(answer) if text.strip()}
    result = _judged(key, ticked)
    named = (key.options[index].mistake for index in sorted(ticked))
    return replace(result, mistake=next(filter(None, named), None)) if result.score < 1 else result


def _judged(key: ChoiceKey, ticked: set[int]) -> Result:
    right = {index for index, option in enumerate(key.options) if option.correct}
    if not ticked and right:
        raise shapes.blank()
    if not key.multiple and ticked:
        if len(ticked) > 1:
            return scored(0.0, _("Only one option is right."))
        chosen = key.options[min(ticked)]
        return scored(float(chosen.correct), chosen.feedback)
    notes = [
        _note(option, index in ticked)
        for index, option in enumerate(key.options)
        if (index in ticked) != option.correct or (option.correct and option.feedback)
    ]
    return scored(_share(ticked, right, len(key.options)), "\n\n".join(notes))


def _share(ticked: set[int], right: set[int], options: int) -> float:
    """Hits less false alarms, each as a share, so that ticking everything earns nothing."""
    if ticked == right:
        return 1.0
    hits = len(ticked & right) / max(len(right), 1)
    return max(0.0, hits - len(ticked - right) / max(options - len(right), 1))


def _note(option: Option, ticked: bool) -> str:
    if not option.correct:
        note = _("Does not apply: {option}")
    else:
        note = _("Right: {option}") if ticked else _("Missed: {option}")
    note = note.format(option=option.text.strip())
    return f"{note} — {option.feedback}" if option.feedback else note


def model_answer(key: ChoiceKey) -> list[str]:
    right = [option.text for option in key.options if option.correct]
    return right if key.multiple else right[:1]


def solution(key: ChoiceKey) -> str:
    right = [option.text.strip() for option in key.options if option.correct]
    if len(right) <= 1:
        return right[0] if right else _("None of the options applies.")
    return "\n".join("- " + text.replace("\n", "\n  ") for text in right)
