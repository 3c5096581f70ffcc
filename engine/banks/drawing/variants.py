"""Drawing until the values suit the question, and then writing out its texts."""

import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from numpy.random import RandomState

from examfit.engine.answers.registry import Task, type_of
from examfit.engine.answers.shared.answer_type import Drawn, Trial, Writer
from examfit.engine.answers.shared.errors import DrawError, Rejected, at
from examfit.engine.banks.drawing.givens import draw_givens, schedule, seed_words
from examfit.engine.banks.givens import varies
from examfit.engine.banks.model import Question, Subquestion
from examfit.engine.expressions.evaluation import Scope, StepBudget
from examfit.engine.model.problems import FieldPath
from examfit.engine.model.variant import Part, Variant
from examfit.engine.text.markdown import paragraphs
from examfit.i18n import Lang

MAX_TRIES = 2000
# Usable draws to look through for one in which no wrong method gives the right result.
_CANDIDATES = 12


class _Generator(threading.local):
    """Seeding a generator again is many times quicker than making one."""

    def __init__(self) -> None:
        self.random = RandomState(0)


_generator = _Generator()


@dataclass(frozen=True)
class Candidate:
    """Values that meet every condition, and what each task made of them."""

    given: Scope
    solved: Scope  # also has the value of each part that has one
    tasks: list[Drawn]
    tries: int

    @property
    def collisions(self) -> int:
        return sum(task.collisions for task in self.tasks)


def draw(question: Question, seed: int, lang: Lang) -> Variant:
    """The variant of a question for a seed and a language."""
    chosen = choose(question, seed, lang)
    # Writing has a budget of its own: the search may have used up the first.
    budget = StepBudget()
    given, solved = Scope(chosen.given.names, budget), Scope(chosen.solved.names, budget)
    exact = any(type_of(task).answer_holds == "maths" for _path, task in question.tasks)
    writer = Writer(given, solved, lang, question.rivals)
    parts = [
        _part(writer, path, task, drawn, exact)
        for (path, task), drawn in zip(question.tasks, chosen.tasks, strict=True)
    ]
    if question.parts:
        prompt = writer.text(("prompt",), question.prompt, given, exact)
        explanation = writer.text(("explanation",), question.explanation, solved)
    else:
        prompt, explanation = parts[0].prompt, parts[0].explanation
        parts = [Part(parts[0].key)]
    for data in dict.fromkeys(drawn.data for drawn in chosen.tasks if drawn.data):
        prompt = paragraphs(prompt, data)
    return Variant(
        course=question.course,
        topic=question.topic,
        id=question.id,
        seed=seed,
        lang=lang,
        prompt=prompt,
        parts=tuple(parts),
        objective=question.objective,
        hint=writer.text(("hint",), question.hint, given),
        explanation=explanation,
    )


def choose(question: Question, seed: int, lang: Lang = "en") -> Candidate:
    """The draw for a seed. Its `tries` tell how rarely the conditions are met."""
    random = _generator.random
    random.seed(seed_words(question.id, seed))
    blank = Scope({}, StepBudget(), random)
    due = schedule(question)
    usable: list[Candidate] = []
    rejections: dict[FieldPath, Rejected] = {}
    counts: Counter[FieldPath] = Counter()
    for tries in range(1, MAX_TRIES + 1 if varies(question) else 2):
        try:
            usable.append(
                _try(
                    question,
                    draw_givens(question, due, blank),
                    random,
                    lang,
                    usable[0].tries if usable else tries,
                )
            )
        except Rejected as rejection:
            rejections[rejection.path] = rejection
            counts[rejection.path] += 1
            continue
        except DrawError:
            if usable or (blank.budget.left < 0 and counts):
                break
            raise
        if not usable[-1].collisions or len(usable) == _CANDIDATES:
            break
    if not usable:
        worst = rejections[counts.most_common(1)[0][0]]
        raise DrawError(worst.message, worst.path, worst.suggestion)
    return min(usable, key=lambda candidate: candidate.collisions)


def _try(
    question: Question, given: Scope, random: RandomState, lang: Lang, tries: int
) -> Candidate:
    scope = given
    earlier: set[str] = set()
    tasks = []
    redraw = partial(_redrawn, question, random)
    for path, task in question.tasks:
        trial = Trial(path, scope, earlier, question.given, question.prompt, random, lang, redraw)
        tasks.append(drawn := type_of(task).draw(task, trial))
        # Parts are often called a and b, and so are coefficients. Then the name stays the
        # given value's, unless that value is just what the part asks for.
        is_named = question.parts and (task.id not in question.given or task.key == task.id)
        if drawn.value is not None and is_named:
            with at(*path):
                scope = scope.plus({task.id: drawn.value})
            earlier = earlier | {task.id}
    return Candidate(given, scope, tasks, tries)


def _redrawn(question: Question, random: RandomState) -> Scope:
    again = partial(draw_givens, question, schedule(question), Scope({}, StepBudget(), random))
    for _i in range(MAX_TRIES):
        with suppress(Rejected):
            return again()
    return again()


def _part(writer: Writer, path: FieldPath, task: Task, drawn: Drawn, exact: bool) -> Part:
    part = drawn.write(writer, writer.text((*path, "prompt"), task.prompt, writer.given, exact))
    scope = writer.solved
    if drawn.value is not None:
        scope = Scope({"answer": drawn.value, **scope.names}, scope.budget)
    explanation = writer.text((*path, "explanation"), task.explanation, scope)
    points = task.points if isinstance(task, Subquestion) else 1.0
    return replace(part, id=task.id, explanation=explanation, points=points)
