"""`open` in a bank: a model answer, and the rubric that students mark their own by."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field

from examfit.engine.answers.shared.answer_type import AnswerType, Names, Writer, Written
from examfit.engine.answers.shared.checks import Problems, check_repeats, check_text
from examfit.engine.answers.shared.errors import DrawError
from examfit.engine.answers.shared.fields import (
    BaseTask,
    Flag,
    Model,
    Text,
    WrittenText,
    as_decimal,
    say,
    short_form,
)
from examfit.engine.model.problems import FieldPath
from examfit.engine.model.variant import Part
from examfit.graders.forms import MarkingPoint
from examfit.graders.open import OpenKey
from examfit.i18n import LANGUAGES, Lang, _

MAX_MARKING_POINTS = 9  # one digit ticks each


def _point(value: Any) -> Any:
    bare = isinstance(value, str) or (isinstance(value, dict) and value.keys() <= set(LANGUAGES))
    return {"text": value} if bare else value


class RubricItem(Model):
    model_config = ConfigDict(serialize_by_alias=True)

    text: Text
    """One idea that a good answer holds."""
    wrong: Text | None = Field(None, alias="not")
    """Its typical wrong version."""
    points: Annotated[float, Field(gt=0, le=100_000), BeforeValidator(as_decimal)] = 1.0
    """Its weight within the rubric."""


class OpenFields(BaseTask):
    rubric: Annotated[
        tuple[Annotated[RubricItem, short_form(_point, RubricItem | WrittenText)], ...],
        Field(max_length=MAX_MARKING_POINTS),
    ] = ()
    sketch: Flag = False
    """Whether the answer is drawn on paper."""


class OpenType(AnswerType[OpenFields]):
    key = OpenKey
    fields = OpenFields
    takes = ("answer",)
    needs = ("answer", "rubric")

    def problems(self, path: FieldPath, task: OpenFields, names: Names) -> Problems:
        for field, text in _rubric_texts(task):
            yield from check_text((*path, *field), text, names.solved)
        yield from check_repeats((*path, "rubric"), (item.text for item in task.rubric))

    def write(self, path: FieldPath, task: OpenFields, writer: Writer, prompt: str) -> Part:
        rubric = tuple(
            MarkingPoint(
                writer.text((*path, "rubric", i, "text"), item.text, writer.solved),
                writer.text((*path, "rubric", i, "not"), item.wrong, writer.solved),
                item.points,
            )
            for i, item in enumerate(task.rubric)
        )
        if len({point.text.strip() for point in rubric} - {""}) < len(rubric):
            message = _("Two marking points are the same, or one is empty.")
            raise DrawError(message, (*path, "rubric"), _("Remove or reword one of them."))
        answer = {lang: texts[0] for lang, texts in (task.answer or {}).items()}
        model = writer.text((*path, "answer"), answer, writer.solved)
        return Part(OpenKey(model, rubric, task.sketch), prompt=prompt)

    def searchable(self, task: OpenFields, prompt: str, lang: Lang) -> list[str]:
        points = (say(item.text, lang) for item in task.rubric)
        return [*super().searchable(task, prompt, lang), *points]

    def written_texts(self, task: OpenFields) -> Written:
        yield ("answer",), task.answer
        yield from _rubric_texts(task)

    def shown_texts(self, task: OpenFields, key: OpenKey) -> Iterator[tuple[str, str]]:
        yield "answer", key.text
        for point in key.rubric:
            yield from (("rubric", point.text), ("rubric", point.wrong))


def _rubric_texts(task: OpenFields) -> Written:
    for i, item in enumerate(task.rubric):
        yield ("rubric", i, "text"), item.text
        yield ("rubric", i, "not"), item.wrong
