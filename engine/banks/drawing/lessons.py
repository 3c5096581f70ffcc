"""Working out a lesson's values, and writing them into its texts."""

from contextlib import suppress

from numpy.random import RandomState

from examfit.engine.answers.shared.errors import Rejected, at
from examfit.engine.answers.shared.fields import say
from examfit.engine.answers.shared.givens import draws_at_random
from examfit.engine.banks.drawing.givens import draw_givens, schedule, seed_words
from examfit.engine.banks.drawing.variants import MAX_TRIES
from examfit.engine.banks.lessons import sections
from examfit.engine.banks.model import LessonSource
from examfit.engine.expressions.display import Style
from examfit.engine.expressions.evaluation import Scope, StepBudget
from examfit.engine.expressions.templates import fill
from examfit.engine.model.lesson import Lesson
from examfit.engine.model.problems import FieldPath
from examfit.i18n import LANGUAGES, Lang


def write_lesson(lesson: LessonSource) -> dict[Lang, Lesson]:
    texts = filled_texts(lesson)
    return {
        lang: Lesson(*(texts.get((name, lang), "") for name in ("text", "trap", "exam")))
        for lang in LANGUAGES
    }


def filled_texts(lesson: LessonSource) -> dict[FieldPath, str]:
    """Each text by its field and language."""
    names = _values(lesson).names
    filled: dict[FieldPath, str] = {}
    for name, text in sections(lesson).items():
        for lang in LANGUAGES:
            with at(name, lang):
                filled[name, lang] = fill(say(text, lang), Scope(names, StepBudget()), Style(lang))
    return filled


def _values(lesson: LessonSource) -> Scope:
    """Always the same draw, so that the example is the one that its author has read."""
    blank = Scope({}, StepBudget(), RandomState(seed_words(lesson.objective, 0)))
    due = schedule(lesson)
    for _try in range(MAX_TRIES if any(map(draws_at_random, lesson.given.values())) else 0):
        with suppress(Rejected):
            return draw_givens(lesson, due, blank)
    return draw_givens(lesson, due, blank)
