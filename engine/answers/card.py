"""`card` in a bank: an `answer`, or gaps in the prompt."""

from collections.abc import Iterator

from examfit.engine.answers.shared.answer_type import AnswerType, Names, Writer, Written
from examfit.engine.answers.shared.checks import Problems
from examfit.engine.answers.shared.fields import BaseTask
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Part
from examfit.engine.text.gaps import cloze
from examfit.graders.card import CardKey
from examfit.i18n import Lang, _


class CardType(AnswerType[BaseTask]):
    key = CardKey
    takes = ("answer",)

    def problems(self, path: FieldPath, task: BaseTask, names: Names) -> Problems:
        if not task.answer and not all(map(cloze, task.prompt.values())):
            yield Problem(
                (*path, "answer"),
                _("A card needs an `answer`, or [[gaps]] in its prompt."),
                _("Add a line `{name}: …`.").format(name="answer"),
            )

    def write(self, path: FieldPath, task: BaseTask, writer: Writer, prompt: str) -> Part:
        if task.answer:
            answer = {lang: texts[0] for lang, texts in task.answer.items()}
            back = writer.text((*path, "answer"), answer, writer.solved)
        else:
            prompt, back = cloze(prompt) or (prompt, prompt)
        return Part(CardKey(back), prompt=prompt)

    def searchable(self, task: BaseTask, prompt: str, lang: Lang) -> list[str]:
        gaps = None if task.answer else cloze(prompt)
        return list(gaps or super().searchable(task, prompt, lang))

    def written_texts(self, task: BaseTask) -> Written:
        yield ("answer",), task.answer

    def shown_texts(self, task: BaseTask, key: CardKey) -> Iterator[tuple[str, str]]:
        yield "answer" if task.answer else "prompt", key.text
