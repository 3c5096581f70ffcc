"""The answer type `derivation`: lines that lead from a start to a goal."""

from msgspec import field

from examfit.graders.base import Mistake, Skill
from examfit.graders.forms import Lines
from examfit.graders.formula import Customs, SymbolicKey
from examfit.i18n import N_


class DerivationKey(SymbolicKey, frozen=True, tag="derivation"):
    start: str
    steps: tuple[str, ...] = ()
    where: dict[str, str] = field(default_factory=dict)
    solve_for: str | None = None
    mistakes: tuple[Mistake, ...] = ()
    opening: str = ""  # the start as it is shown, where `start` has had a diff(…) worked out
    customs: Customs = field(default_factory=Customs)

    label = N_("Derivation")
    skill = Skill.FORMULA
    usual_seconds = 240
    grader = f"{__name__}.grading"

    @property
    def form(self) -> Lines:
        return Lines(len(self.steps))

    def shown(self) -> dict[str, object]:
        return {"symbols": self.symbols, "where": self.where, "start": self.start}

    def offered(self) -> object:
        return set(self.symbols), self.where, self.start, self.solve_for
