"""What the catalog keeps of a question."""

import hashlib
import math

from examfit.engine.answers.registry import type_of
from examfit.engine.answers.shared.fields import say
from examfit.engine.answers.shared.givens import leaves
from examfit.engine.banks.givens import varies
from examfit.engine.banks.model import Question
from examfit.engine.base.cache import key_of
from examfit.engine.expressions.templates import outline
from examfit.engine.model.clues import Clues
from examfit.engine.model.entries import Entry
from examfit.i18n import Lang


def entry(question: Question) -> Entry:
    tasks = [task for _path, task in question.tasks]
    content = question.model_dump_json(exclude={"samples"}, exclude_defaults=True)
    usual = sum(type_of(task).key.usual_seconds for task in tasks)
    return Entry(
        course=question.course,
        topic=question.topic,
        id=question.id,
        type=question.type or "parts",
        objective=question.objective,
        tags=question.tags,
        digest=hashlib.blake2b(content.encode(), digest_size=12).hexdigest(),
        random=varies(question),
        self_rated=any(type_of(task).key.self_rated for task in tasks),
        guess=math.prod(type_of(task).guess(task) for task in tasks),
        seconds=question.minutes * 60 if question.minutes else float(usual),
        reserved=question.reserved,
        programs=program_digests(question),
    )


def program_digests(question: Question) -> tuple[str, ...]:
    """Of all that may be run as Python: model solutions, mistakes and sample answers."""
    own = [program for _path, task in question.tasks for program in type_of(task).programs(task)]
    samples = [sample.answer for sample in question.samples] if own else []
    return tuple(map(key_of, [*own, *samples]))


def search_text(question: Question, lang: Lang) -> str:
    """The prompts, answers and explanations, a paragraph each, with … for what a draw fills in."""
    tasks = [task for _path, task in question.tasks]
    prompts = [say(question.prompt, lang)] if question.parts else []
    answers: list[str] = []
    for task in tasks:
        prompt, *found = type_of(task).searchable(task, outline(say(task.prompt, lang)), lang)
        prompts.append(prompt)
        answers += found
    explained = [*tasks, question] if question.parts else tasks
    explanations = [say(task.explanation, lang) for task in explained if task.explanation]
    return "\n\n".join(map(outline, prompts + answers + explanations))


def clues(question: Question) -> Clues:
    given = (leaf for value in question.given.values() for _path, leaf in leaves(value))
    written = [question.prompt, *(leaf for leaf in given if not isinstance(leaf, str))]
    texts = [text for each in written for text in each.values()]
    answers: dict[str, list[str]] = {"terms": [], "maths": []}
    for _path, task in question.tasks:
        kind = type_of(task)
        texts += [*task.prompt.values(), *kind.printed_texts(task)]
        if task.answer and kind.answer_holds in answers:
            spellings = (text for each in task.answer.values() for text in each)
            answers[kind.answer_holds] += [text for text in spellings if "{{" not in text]
    return Clues.of(map(outline, texts), answers["terms"], answers["maths"])
