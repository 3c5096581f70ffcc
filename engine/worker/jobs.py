"""What the worker can be asked. Each job is plain data and imports what it needs when it runs."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from examfit import graders
from examfit.engine.banks.indexing import Indexed, index_file
from examfit.engine.base.errors import InputError
from examfit.engine.model.findings import Depth, Survey, Trial
from examfit.engine.model.variant import Variant
from examfit.engine.planning.model import Evidence, Forecast, Goal, Item, Plan, Today
from examfit.graders.keys import DerivationKey, FormulaKey
from examfit.graders.result import Answer, Result
from examfit.i18n import Lang, _

if TYPE_CHECKING:
    from examfit.engine.banks.model import Question

CHECK_SECONDS = 2.0


class _Job(Struct, frozen=True, tag=True):
    # Checks have a tight limit, which must not go on loading sympy.
    is_check: ClassVar[bool] = False

    @property
    def limit(self) -> float:
        return 120.0


class Warm(_Job, frozen=True):
    science: bool = False

    def run(self) -> bool:
        import sympy  # noqa: F401

        graders.grade(FormulaKey("sum(x_i)", {"x": "vector(n)"}), "n*xbar")
        if self.science:
            import sklearn.linear_model
            import sklearn.metrics  # noqa: F401

            import examfit.engine.banks.drawing  # noqa: F401
        return True


class Index(_Job, frozen=True):
    path: str

    def run(self) -> Indexed:
        return index_file(Path(self.path))


@lru_cache(maxsize=32)
def _question(source: str) -> "Question":
    from examfit.engine.banks.model import Question

    return Question.model_validate_json(source)


class Draw(_Job, frozen=True):
    source: str
    seed: int
    lang: Lang
    # Prompts to avoid by trying the next few seeds, so that new numbers really are new.
    unlike: tuple[str, ...] = ()

    @property
    def limit(self) -> float:
        return 60.0

    def run(self) -> Variant:
        from examfit.engine.banks.drawing import DrawError, draw

        question = _question(self.source)
        try:
            for seed in range(self.seed, self.seed + 6):
                variant = draw(question, seed, self.lang)
                if variant.wording not in self.unlike:
                    break
        except DrawError as error:
            message = _("The question {id} cannot be drawn with seed {seed}: {reason}")
            raise InputError(message.format(id=question.id, seed=seed, reason=error)) from error
        return variant


class Grade(_Job, frozen=True):
    is_check: ClassVar[bool] = True
    variant: Variant
    answer: Answer

    @property
    def limit(self) -> float:
        """Zero where grading is light and bounded, so that it needs no worker."""
        parts = self.variant.parts
        formulas = sum(isinstance(part.key, FormulaKey | DerivationKey) for part in parts)
        # A carried error runs the author's functions, which may have to load scikit-learn.
        return CHECK_SECONDS * formulas + 30.0 * any(part.carry is not None for part in parts)

    def run(self) -> Result:
        from examfit.engine.banks.grading import grade

        return grade(self.variant, self.answer)


class NextStep(_Job, frozen=True):
    is_check: ClassVar[bool] = True
    key: DerivationKey
    lines: list[str]

    @property
    def limit(self) -> float:
        return CHECK_SECONDS

    def run(self) -> str | None:
        return graders.next_step(self.key, self.lines)


class MakePlan(_Job, frozen=True):
    items: list[Item]
    goal: Goal
    today: Today

    def run(self) -> Plan:
        from examfit.engine.planning.planner import plan

        return plan(self.items, self.goal, self.today)


class MakeForecast(_Job, frozen=True):
    items: list[Item]
    goal: Goal
    today: Today
    evidence: Evidence

    def run(self) -> Forecast:
        from examfit.engine.planning.forecast import forecast

        return forecast(self.items, self.goal, self.today, self.evidence)


class SurveyFile(_Job, frozen=True):
    path: str

    def run(self) -> Survey:
        from examfit.engine.banks.trials.files import survey

        return survey(Path(self.path))


class TryQuestions(_Job, frozen=True):
    path: str
    ids: tuple[str, ...]
    depth: Depth

    @property
    def limit(self) -> float:
        return 60.0 + (self.depth.seeds or 0) / 2

    def run(self) -> Trial:
        from examfit.engine.banks.trials.files import try_questions

        return try_questions(Path(self.path), self.ids, self.depth)


class DrawFromFile(_Job, frozen=True):
    path: str
    id: str
    seed: int
    lang: Lang

    def run(self) -> Variant:
        from examfit.engine.banks.trials.files import draw_from

        return draw_from(Path(self.path), self.id, self.seed, self.lang)


Job = (
    Warm | Index | Draw | Grade | NextStep | MakePlan | MakeForecast
    | SurveyFile | TryQuestions | DrawFromFile
)  # fmt: skip


class Request(Struct, frozen=True):
    lang: Lang
    job: Job
