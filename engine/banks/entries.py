"""What the catalog keeps of a question."""

import hashlib
import math

from examfit.engine.banks.givens import varies
from examfit.engine.banks.model import Question, Task, say
from examfit.engine.expressions.templates import cloze, outline
from examfit.engine.model.entries import Entry
from examfit.i18n import Lang

_SECONDS = {
    "card": 15,
    "text": 20,
    "choice": 35,
    "match": 50,
    "formula": 60,
    "number": 90,
    "derivation": 240,
}
# How many options `each` is taken to make, since only a draw can tell.
_OPTIONS_PER_LOOP = 3


def entry(question: Question) -> Entry:
    tasks = [task for _path, task in question.tasks]
    content = question.model_dump_json(exclude={"samples"}, exclude_defaults=True)
    usual = sum(_SECONDS[str(task.type)] for task in tasks)
    return Entry(
        course=question.course,
        topic=question.topic,
        id=question.id,
        type=question.type or "parts",
        objective=question.objective,
        tags=question.tags,
        digest=hashlib.blake2b(content.encode(), digest_size=12).hexdigest(),
        random=varies(question),
        self_rated=any(task.type == "card" for task in tasks),
        guess=math.prod(map(_guess, tasks)),
        seconds=question.minutes * 60 if question.minutes else float(usual),
    )


def _guess(task: Task) -> float:
    if task.type == "choice":
        count: int = sum(_OPTIONS_PER_LOOP if choice.each else 1 for choice in task.choices)
        return 1 / ((1 << count) - 1 if task.is_multiple else count)
    if task.type == "match":
        items = len(task.pairs or task.order)
        options = len({say(pair.right, "en") for pair in task.pairs} or task.order) + len(
            task.spare
        )
        return 1 / (math.perm(options, items) or math.pow(options, items))
    return 0.0


def search_text(question: Question, lang: Lang) -> str:
    """The prompts and then the answers, a paragraph each, with … for what a draw fills in."""
    tasks = [task for _path, task in question.tasks]
    prompts = [say(question.prompt, lang)] if question.parts else []
    answers: list[str] = []
    for task in tasks:
        prompt = outline(say(task.prompt, lang))
        if task.type == "card" and not task.answer and (gaps := cloze(prompt)):
            prompt, filled = gaps
            answers.append(filled)
        prompts.append(prompt)
        answers += say(task.answer, lang) if task.answer else ()
        answers += [say(choice.text, lang) for choice in task.choices if choice.correct]
        answers += [f"{say(pair.left, lang)}: {say(pair.right, lang)}" for pair in task.pairs]
        answers += [say(item, lang) for item in task.order]
    return "\n\n".join(map(outline, prompts + answers))
