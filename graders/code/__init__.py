"""The answer type `code`: Python, which is right if it computes what the model solution does."""

from examfit.graders.base import BaseKey, Mistake, Skill
from examfit.graders.forms import Medium, Program
from examfit.graders.python.runs import Variable
from examfit.i18n import N_, _


class CodeKey(BaseKey, frozen=True, tag="code"):
    answer: str
    compare: tuple[str, ...]
    draws: tuple[tuple[Variable, ...], ...]  # the one that is shown, and then the hidden ones
    mistakes: tuple[Mistake, ...] = ()

    label = N_("Code")
    skill = Skill.CODE
    usual_seconds = 240
    grader = f"{__name__}.grading"
    section = N_("Writing code")

    @property
    def form(self) -> Program:
        return Program(self.draws[0], self.compare, len(self.answer.splitlines()))

    @property
    def programs(self) -> tuple[str, ...]:
        return self.answer, *(str(mistake.answer) for mistake in self.mistakes)

    def instruction(self, medium: Medium) -> str:
        names = ", ".join(dict.fromkeys(name.partition(".")[0] for name in self.compare))
        if medium == "screen":
            return _("Python that sets {names}. It is also run on other data").format(names=names)
        return _("Write Python that sets {names}.").format(names=f"`{names}`")

    def decisive(self) -> object:
        return self.answer, self.compare

    def shown(self) -> dict[str, object]:
        given = {
            v.name: {"columns": v.columns, "rows": v.data} if v.kind == "table" else v.data
            for v in self.draws[0]
        }
        return {"given": given, "compare": self.compare}

    def offered(self) -> object:
        return self.compare

    def is_sound(self) -> bool:
        return bool(self.draws)

    def marking_notes(self) -> list[str]:
        typical = _("Typical mistake: {feedback}")
        also = _("Any program that computes the same is right.")
        return [also, *(typical.format(feedback=mistake.feedback) for mistake in self.mistakes)]
