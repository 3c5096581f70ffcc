"""The bank format, apart from the fields of each answer type."""

import re
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, JsonValue

from examfit.engine.answers.registry import Task
from examfit.engine.answers.shared.fields import (
    MAX_OPTIONS,
    Expressions,
    Flag,
    Id,
    Ids,
    Model,
    Scalar,
    Terms,
    Text,
    TypeName,
    WrittenText,
    as_decimal,
    listed,
    short_form,
)
from examfit.engine.model.entries import Scale
from examfit.graders.result import Answer, Verdict
from examfit.i18n import LANGUAGES, _

if TYPE_CHECKING:
    _Kind = str
else:
    _Kind = Literal[TypeName, "parts"]


def _minutes(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(r"\d+:\d\d", value):
        raise ValueError(
            _("{time} may be hours and minutes, or minutes and seconds.").format(time=value),
            _("Write the number of minutes, such as 90 or 1.5."),
        )
    return as_decimal(value)


_WrittenAnswer = Scalar | list[Scalar] | dict[str, Scalar | list[Scalar]]
Points = Annotated[float, Field(gt=0, le=100_000), BeforeValidator(as_decimal)]
Minutes = Annotated[float, Field(gt=0, le=100_000), BeforeValidator(_minutes)]
Room = Annotated[float, Field(ge=0, le=5), BeforeValidator(as_decimal)]
Percentage = Annotated[
    float,
    Field(ge=0, le=100),
    BeforeValidator(
        lambda value: as_decimal(value.rstrip("% ") if isinstance(value, str) else value)
    ),
]


class SampleAnswer(Model):
    """An answer, and the result that `examfit check` expects for it."""

    answer: Annotated[Answer, short_form(lambda value: value, _WrittenAnswer)]
    verdict: Verdict
    seed: int = 0
    mistake: Id | None = None
    score: Annotated[float, Field(ge=0, le=1), BeforeValidator(as_decimal)] | None = None


class Subquestion(Task):
    points: Points = 1.0


class Setup(Model):
    use: Ids = ()
    """Set-ups whose `given` and `require` come first."""
    # Once loaded, a string is an expression and a text is always {de, en}: see `givens`.
    given: Annotated[dict[str, JsonValue], Field(max_length=200)] = {}
    """Named values: literals, texts, lists, records, or expressions of the names above."""
    require: Annotated[Expressions, Field(max_length=100)] = ()
    """Conditions that a draw must meet."""


class WrittenQuestion(Setup, Task):
    objective: Id | None = None
    tags: Ids = ()
    reserved: Flag = False
    """Kept out of study until the student has met it in a mock exam."""
    hint: Text | None = None
    minutes: Minutes | None = None
    parts: Annotated[tuple[Subquestion, ...], Field(max_length=MAX_OPTIONS)] = ()
    samples: tuple[SampleAnswer, ...] = ()

    @property
    def tasks(self) -> list[tuple[tuple[str | int, ...], Task]]:
        """Each thing to answer, with the path of its fields."""
        return [(("parts", i), part) for i, part in enumerate(self.parts)] or [((), self)]


class Question(WrittenQuestion):
    """A question with all that it needs from its file merged in."""

    course: str
    topic: str
    rivals: tuple[str, ...] = ()  # the file's terms that look like one of its text answers
    tables: dict[str, str] = {}  # those of the file's `data` that it names, as JSON


class WrittenLesson(Setup):
    text: Text
    title: Text | None = None
    """The default is the objective's title."""
    trap: Text | None = None
    """The typical mistake, in words that stand on their own."""
    exam: Text | None = None
    """What to write in the exam."""


def _lesson(value: Any) -> Any:
    has_fields = isinstance(value, dict) and not any(lang in value for lang in LANGUAGES)
    return value if has_fields else {"text": value}


class LessonSource(WrittenLesson):
    """A lesson with all that it needs from its file merged in."""

    course: str
    topic: str
    objective: str
    tables: dict[str, str] = {}


class Filter(Model):
    topic: Ids = ()
    objective: Ids = ()
    type: Annotated[tuple[_Kind, ...], short_form(listed, str | list[str])] = ()
    tag: Ids = ()
    id: Ids = ()


class Source(Filter):
    excluded: Filter | None = Field(None, alias="not")
    """What to leave out: any question that has one of these values."""


class Dropped(Source):
    lesson: Ids = ()
    """The objectives whose lessons to drop."""
    exam: Ids = ()


class ExamSection(Model):
    title: Text | None = None
    pick: Annotated[int, Field(ge=1, le=1000)]
    points: Points = 1.0
    """Per question."""
    source: Source | None = Field(None, alias="from")
    shuffle: Flag = True
    """If false, the questions stand in the order of `id`, or else in teaching order."""
    instructions: Text | None = None
    room: Room | None = None


class Exam(Model):
    exam: Id
    title: Text | None = None
    minutes: Minutes
    instructions: Text | None = None
    room: Room = 1.0
    """The working room on paper, as a multiple of the usual."""
    scale: Scale = "percent"
    course: Id | None = None
    extends: Id | None = None
    """In place of `course`: the installed course to draw from, also with --bank."""
    thresholds: dict[str, Percentage] = {}
    """In place of the scale: each grade, and the least percentage of points that earns it."""
    sections: Annotated[tuple[ExamSection, ...], Field(min_length=1, max_length=100)]


class Bank(Model):
    model_config = ConfigDict(
        json_schema_extra={
            "required": [],
            "anyOf": [
                {"required": ["topic", "questions"]},
                {"required": ["topic", "lessons"]},
                {"required": ["extends"]},
            ],
        }
    )

    topic: Id
    questions: tuple[WrittenQuestion, ...]
    extends: Id | None = None
    """The installed course that this file changes. An existing id replaces its question."""
    drop: Annotated[
        tuple[Dropped, ...], Field(max_length=200), short_form(listed, Dropped | list[Dropped])
    ] = ()
    """What to take out of the course that this file extends."""
    exams: Annotated[tuple[Exam, ...], Field(max_length=50)] = ()
    """Blueprints for this file's course."""
    title: Text | None = None
    course: Id | None = None
    """Progress belongs to the course and a question's id. The default is the topic."""
    course_title: Text | None = None
    objectives: dict[str, Text] = {}
    """A title for each objective."""
    lessons: Annotated[
        dict[str, Annotated[WrittenLesson, short_form(_lesson, WrittenLesson | WrittenText)]],
        Field(max_length=1000),
    ] = {}
    """For each objective: a text, or `text` with `given`, `trap` and `exam`."""
    terms: Annotated[tuple[Terms, ...], Field(max_length=2000)] = ()
    """Terms that are never taken for a typo of a text answer."""
    setups: Annotated[dict[str, Setup], Field(max_length=500)] = {}
    data: Annotated[dict[str, str], Field(max_length=50)] = {}
    """For each table's name, a CSV file beside the bank."""
