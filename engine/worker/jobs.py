"""What the worker can be asked. Each job is plain data and imports what it needs when it runs."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from examfit import graders
from examfit.engine.banks.indexing import IndexedFile, index_file
from examfit.engine.base.errors import InputError
from examfit.engine.model.findings import Survey, TrialResult
from examfit.engine.model.lesson import Lesson
from examfit.engine.model.variant import Variant
from examfit.engine.planning.evidence import Evidence, MockAnswer, Step
from examfit.engine.planning.model import Forecast, Goal, Item, Plan, Today
from examfit.graders.keys import Key
from examfit.graders.result import Answer, Result
from examfit.i18n import Lang, _

if TYPE_CHECKING:
    from examfit.engine.banks.model import Question

CHECK_SECONDS = 2.0
# Seeds that a student's draw passes over: for a wording seen before, and because they fail.
_MOST_REPEATS, _MOST_FAILURES = 6, 30


class _Job(Struct, frozen=True, tag=True):
    # Checks have a tight limit, which must not go on loading sympy.
    is_check: ClassVar[bool] = False

    @property
    def limit(self) -> float:
        return 120.0


class LoadChecker(_Job, frozen=True):
    """Loads what a formula check needs."""

    def run(self) -> bool:
        graders.warm_up_checking()
        return True


class IndexFile(_Job, frozen=True):
    """Reads a bank or blueprint file for the catalog."""

    path: str

    def run(self) -> IndexedFile:
        return index_file(Path(self.path))


@lru_cache(maxsize=32)
def _question(source: str) -> "Question":
    from examfit.engine.banks.model import Question

    return Question.model_validate_json(source)


class DrawVariant(_Job, frozen=True):
    """The variant of exactly this seed. `source` is the question as JSON."""

    source: str
    seed: int
    lang: Lang

    @property
    def limit(self) -> float:
        return 60.0

    def run(self) -> Variant:
        from examfit.engine.banks.drawing import DrawError, draw

        question = _question(self.source)
        try:
            return draw(question, self.seed, self.lang)
        except DrawError as error:
            message = _("The question {id} cannot be drawn with seed {seed}: {reason}")
            said = message.format(id=question.id, seed=self.seed, reason=error)
            raise InputError(said) from error


class DrawForStudent(DrawVariant, frozen=True):
    """The variant of this seed or, where that cannot be drawn, of the next one that can."""

    # Wordings to avoid by trying the next few seeds, so that new numbers really are new.
    unlike: tuple[str, ...] = ()

    def run(self) -> Variant:
        repeats: list[Variant] = []
        failures: list[InputError] = []
        while len(repeats) < _MOST_REPEATS and len(failures) < _MOST_FAILURES:
            seed = self.seed + len(repeats) + len(failures)
            try:
                variant = DrawVariant(self.source, seed, self.lang).run()
            except InputError as error:
                failures.append(error)
                continue
            if variant.wording not in self.unlike:
                return variant
            repeats.append(variant)
        if not repeats:
            raise failures[0]
        return repeats[-1]


class DrawVariants(_Job, frozen=True):
    """One question's variant for each seed and language, or None where it cannot be drawn."""

    source: str
    wanted: tuple[tuple[int, Lang], ...]

    def run(self) -> list[Variant | None]:
        variants: list[Variant | None] = []
        for seed, lang in self.wanted:
            try:
                variants.append(DrawVariant(self.source, seed, lang).run())
            except InputError:
                variants.append(None)
        return variants


class WriteLesson(_Job, frozen=True):
    """A lesson in each language, with its numbers worked out. `source` is its JSON."""

    source: str

    def run(self) -> dict[Lang, Lesson]:
        from examfit.engine.banks.drawing import DrawError
        from examfit.engine.banks.drawing.lessons import write_lesson
        from examfit.engine.banks.model import LessonSource

        lesson = LessonSource.model_validate_json(self.source)
        try:
            return write_lesson(lesson)
        except DrawError as error:
            message = _("The lesson {id} cannot be shown: {reason}")
            raise InputError(message.format(id=lesson.objective, reason=error)) from error


class GradeAnswer(_Job, frozen=True):
    """The result of an answer to a variant."""

    is_check: ClassVar[bool] = True
    variant: Variant
    answer: Answer
    judged: dict[str, Result] = {}  # the parts that were graded by running them

    @property
    def limit(self) -> float:
        """Zero where grading is light and bounded, so that it needs no worker."""
        parts = self.variant.parts
        checks = sum(part.key.needs_time_limit for part in parts)
        # A carried error runs the author's functions, which may have to load scikit-learn.
        return CHECK_SECONDS * checks + 30.0 * any(part.carry is not None for part in parts)

    def run(self) -> Result:
        from examfit.engine.banks.grading import grade

        return grade(self.variant, self.answer, self.judged)


class NextStep(_Job, frozen=True):
    """The next line of a derivation, as a hint."""

    is_check: ClassVar[bool] = True
    key: Key
    lines: list[str]

    @property
    def limit(self) -> float:
        return CHECK_SECONDS

    def run(self) -> str | None:
        return graders.next_step(self.key, self.lines)


class MakePlan(_Job, frozen=True):
    """Today's plan, with the look-ahead."""

    items: list[Item]
    goal: Goal
    today: Today
    evidence: Evidence

    def run(self) -> Plan:
        from examfit.engine.planning.planner import plan

        return plan(self.items, self.goal, self.today, self.evidence)


class MakeForecast(_Job, frozen=True):
    """The forecast for the exam day."""

    items: list[Item]
    goal: Goal
    today: Today
    evidence: Evidence
    paper: float | None

    def run(self) -> Forecast:
        from examfit.engine.planning.forecast import forecast

        return forecast(self.items, self.goal, self.today, self.evidence, self.paper)


class ReplayScores(_Job, frozen=True):
    """The expected score on earlier days."""

    items: list[Item]
    log: list[tuple[str, Step]]
    mocks: list[MockAnswer]

    def run(self) -> dict[int, float]:
        from examfit.engine.planning.history import scores

        return scores(self.items, self.log, self.mocks)


class SurveyFile(_Job, frozen=True):
    """What a check finds in a file without drawing."""

    path: str

    def run(self) -> Survey:
        from examfit.engine.banks.trials.files import survey

        return survey(Path(self.path))


class TryQuestions(_Job, frozen=True):
    """Draws and grades some questions of a file with that many seeds."""

    path: str
    ids: tuple[str, ...]
    seeds: int
    trusted: bool = False  # whether their Python may run

    @property
    def limit(self) -> float:
        return 60.0 + self.seeds

    def run(self) -> TrialResult:
        from examfit.engine.banks.trials.files import try_questions

        return try_questions(Path(self.path), self.ids, self.seeds, self.trusted)


class TryLessons(_Job, frozen=True):
    """Writes out the lessons of a file."""

    path: str

    def run(self) -> TrialResult:
        from examfit.engine.banks.trials.files import try_lessons

        return try_lessons(Path(self.path))


class DrawFromFile(_Job, frozen=True):
    """A variant from a file as it is now, for the preview."""

    path: str
    id: str
    seed: int
    lang: Lang

    def run(self) -> Variant:
        from examfit.engine.banks.trials.files import draw_from

        return draw_from(Path(self.path), self.id, self.seed, self.lang)


Job = (
    LoadChecker | IndexFile | DrawVariant | DrawForStudent | DrawVariants | GradeAnswer
    | NextStep | MakePlan | MakeForecast | ReplayScores
    | SurveyFile | TryQuestions | DrawFromFile
    | WriteLesson | TryLessons
)  # fmt: skip


class JobRequest(Struct, frozen=True):
    """A job, and the language of its messages."""

    lang: Lang
    job: Job
