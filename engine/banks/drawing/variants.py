"""Drawing until the values suit the question, and then writing out its texts."""

import hashlib
import threading
from collections import Counter
from dataclasses import dataclass

from numpy.random import RandomState

from examfit.engine.banks.document import FieldPath
from examfit.engine.banks.drawing.errors import DrawError, Rejected, at
from examfit.engine.banks.drawing.givens import draw_givens, schedule
from examfit.engine.banks.drawing.numbers import Solved, check_shown_digits, solve
from examfit.engine.banks.drawing.options import choice_key, match_key
from examfit.engine.banks.drawing.written import formula_key, text_key
from examfit.engine.banks.givens import varies
from examfit.engine.banks.model import Question, Subquestion, Task, say
from examfit.engine.expressions.display import Style
from examfit.engine.expressions.evaluation import Budget, Scope
from examfit.engine.expressions.templates import cloze, fill
from examfit.engine.model.variant import Part, Variant
from examfit.graders.keys import CardKey, Key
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
class Draw:
    """Values that meet every condition, and the keys that had a say in that."""

    given: Scope
    solved: Scope  # also has the value of each number part
    keys: list[Solved | Key | None]
    tries: int

    @property
    def collisions(self) -> int:
        return sum(key.collisions for key in self.keys if isinstance(key, Solved))


def draw(question: Question, seed: int, lang: Lang) -> Variant:
    chosen = choose(question, seed, lang)
    # Writing has a budget of its own: the search may have used up the first.
    budget = Budget()
    given, solved = Scope(chosen.given.names, budget), Scope(chosen.solved.names, budget)
    exact = any(task.type in ("number", "formula", "derivation") for _path, task in question.tasks)
    writer = _Writer(question, given, solved, lang, exact)
    parts = [
        writer.part(path, task, key)
        for (path, task), key in zip(question.tasks, chosen.keys, strict=True)
    ]
    if question.parts:
        prompt = writer.text(("prompt",), question.prompt, given, exact)
        explanation = writer.text(("explanation",), question.explanation, solved)
    else:
        prompt, explanation = parts[0].prompt, parts[0].explanation
        parts = [Part(parts[0].key)]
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


def choose(question: Question, seed: int, lang: Lang = "en") -> Draw:
    """The draw for a seed. Its `tries` tell how rarely the conditions are met."""
    digest = hashlib.sha256(f"{question.id}\n{seed:x}".encode()).digest()
    random = _generator.random
    random.seed([int.from_bytes(digest[i : i + 4]) for i in range(0, 16, 4)])
    blank = Scope({}, Budget(), random)
    due = schedule(question)
    usable: list[Draw] = []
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


def _try(question: Question, given: Scope, random: RandomState, lang: Lang, tries: int) -> Draw:
    scope = given
    earlier: set[str] = set()
    keys: list[Solved | Key | None] = []
    for path, task in question.tasks:
        if task.type == "number":
            keys.append(solved := solve(question, path, task, scope, earlier))
            check_shown_digits(question, path, task, scope, solved.key)
            # Parts are often called a and b, and so are coefficients. Then the name stays the
            # given value's, unless that value is just what the part asks for.
            if question.parts and (task.id not in question.given or task.key == task.id):
                with at(*path):
                    scope = scope.plus({task.id: solved.key.value})
                earlier.add(task.id)
        elif task.type in ("choice", "match"):
            make = choice_key if task.type == "choice" else match_key
            keys.append(make(path, task, scope, random, lang))
        else:
            keys.append(None)
    return Draw(given, scope, keys, tries)


@dataclass(frozen=True)
class _Writer:
    question: Question
    given: Scope
    solved: Scope
    lang: Lang
    exact: bool

    def text(
        self, path: FieldPath, text: dict[Lang, str] | None, scope: Scope, exact: bool = False
    ) -> str:
        with at(*path, self.lang):
            return fill(say(text, self.lang), scope, Style(self.lang, exact=exact)) if text else ""

    def part(self, path: FieldPath, task: Task, key: Solved | Key | None) -> Part:
        prompt = self.text((*path, "prompt"), task.prompt, self.given, self.exact)
        scope, carry = self.solved, None
        if isinstance(key, Solved):
            scope = Scope({"answer": key.key.value, **scope.names}, scope.budget)
            key, carry = key.in_language(
                self.text((*path, "unit"), task.unit, self.given), self.lang
            )
        elif task.type == "text":
            key = text_key(self.question, path, task, scope, self.lang)
        elif task.type == "card" and task.answer:
            answer = {lang: texts[0] for lang, texts in task.answer.items()}
            key = CardKey(self.text((*path, "answer"), answer, scope))
        elif task.type == "card":
            prompt, filled = cloze(prompt) or (prompt, prompt)
            key = CardKey(filled)
        elif key is None:
            key = formula_key(path, task, scope, self.lang)
        explanation = self.text((*path, "explanation"), task.explanation, scope)
        points = task.points if isinstance(task, Subquestion) else 1.0
        return Part(key, task.id, prompt, explanation, points, carry)
