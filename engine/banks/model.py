"""The bank format. Validating accepts each field's short forms, and stores the long one."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, JsonValue

from examfit.engine.model.entries import Scale
from examfit.graders.result import Answer, Verdict
from examfit.i18n import LANGUAGES, Lang, _

AnswerType = Literal["card", "choice", "text", "match", "number", "formula", "derivation"]
Scalar = str | float | bool

MAX_OPTIONS = 50
_TRUTHS = {"true": True, "yes": True, "ja": True, "false": False, "no": False, "nein": False}


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _by_language(value: Any) -> Any:
    return value if isinstance(value, dict) else dict.fromkeys(LANGUAGES, value)


def _text(value: Any) -> Any:
    if isinstance(value, list):
        raise ValueError(
            _("A text is needed here, not a list."),
            _("Put a text that starts with `[` in single quotes."),
        )
    return _by_language(value)


def _terms(value: Any) -> Any:
    return {lang: _listed(terms) for lang, terms in _by_language(value).items()}


def _filled(texts: dict[Lang, Any]) -> dict[Lang, Any]:
    if not (present := {lang: text for lang, text in texts.items() if any(text)}):
        raise ValueError(_("This text is empty."), _("Write something, or remove the field."))
    return present


def _decimal(value: Any) -> Any:
    return value.replace(",", ".") if isinstance(value, str) else value


def _minutes(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(r"\d+:\d\d", value):
        raise ValueError(
            _("{time} may be hours and minutes, or minutes and seconds.").format(time=value),
            _("Write the number of minutes, such as 90 or 1.5."),
        )
    return _decimal(value)


def _truth(value: Any) -> Any:
    return _TRUTHS.get(value.lower(), value) if isinstance(value, str) else value


def _condition(value: Any) -> Any:
    if isinstance(value, list | dict):
        raise ValueError(
            _("This must be true, false or a condition."), _("Put this text in single quotes.")
        )
    return _truth(value)


def _tolerance(value: str) -> str:
    tidy = "".join(value.replace(",", ".").lstrip("±").split())
    if not re.fullmatch(r"(\d{1,15}(\.\d*)?|\.\d+)([eE][-+]?\d{1,2})?%?", tidy):
        raise ValueError(
            _("`{value}` is not a tolerance.").format(value=value),
            _("Write a distance such as 0.1, or a share such as 5%."),
        )
    return tidy


def _pairs(value: Any) -> Any:
    pairs = list(value.items()) if isinstance(value, dict) else _listed(value)

    def named(pair: Any) -> Any:
        if isinstance(pair, dict) and len(pair) == 1 and not pair.keys() & {"left", "right"}:
            (pair,) = pair.items()
        if isinstance(pair, list | tuple) and len(pair) == 2:
            return {"left": pair[0], "right": pair[1]}
        return pair

    return [named(pair) for pair in pairs]


def _option(value: Any) -> Any:
    bare = isinstance(value, str) or (isinstance(value, dict) and value.keys() <= set(LANGUAGES))
    return {"text": value} if bare else value


def _short(convert: Any, written: Any) -> BeforeValidator:
    return BeforeValidator(convert, json_schema_input_type=written)


_WrittenText = Scalar | dict[Lang, Scalar]
_WrittenTerms = Scalar | list[Scalar] | dict[Lang, Scalar | list[Scalar]]
_WrittenAnswer = Scalar | list[Scalar] | dict[str, Scalar | list[Scalar]]

Id = Annotated[str, Field(min_length=1, max_length=200), _short(lambda value: value, Scalar)]
Expression = Annotated[str, _short(lambda value: value, Scalar)]
Text = Annotated[dict[Lang, str], _short(_text, _WrittenText), AfterValidator(_filled)]
Terms = Annotated[
    dict[Lang, tuple[str, ...]], _short(_terms, _WrittenTerms), AfterValidator(_filled)
]
Texts = Annotated[tuple[Text, ...], Field(max_length=MAX_OPTIONS)]
Ids = Annotated[tuple[Id, ...], _short(_listed, Scalar | list[Scalar])]
Expressions = Annotated[tuple[Expression, ...], _short(_listed, Scalar | list[Scalar])]
Flag = Annotated[bool, _short(_truth, bool | Literal["yes", "no", "ja", "nein"])]
Points = Annotated[float, Field(gt=0, le=100_000), BeforeValidator(_decimal)]
Minutes = Annotated[float, Field(gt=0, le=100_000), BeforeValidator(_minutes)]
Percentage = Annotated[
    float,
    Field(ge=0, le=100),
    BeforeValidator(
        lambda value: _decimal(value.rstrip("% ") if isinstance(value, str) else value)
    ),
]


def say(text: dict[Lang, Any], lang: Lang) -> Any:
    """The text in `lang`, or in the other language where it has no translation."""
    return text.get(lang) or next(iter(text.values()))


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,
    )


class Choice(Model):
    text: Text
    correct: Annotated[bool | str, BeforeValidator(_condition)] = False
    """True, false or a condition."""
    feedback: Text | None = None
    mistake: Id | None = None
    """The id of the mistake that choosing this shows."""
    each: str | None = None
    """`name in list` makes one option for each item."""


class WrongMethod(Model):
    id: Id
    answer: Terms
    feedback: Text | None = None
    """May be left out for the id of a built-in mistake."""
    when: Expression | None = None
    """The draws in which this mistake can be made at all."""


class Pair(Model):
    left: Text
    right: Text


class Sample(Model):
    """An answer, and the result that `examfit check` expects for it."""

    answer: Annotated[Answer, _short(lambda value: value, _WrittenAnswer)]
    verdict: Verdict
    seed: int = 0
    mistake: Id | None = None
    score: Annotated[float, Field(ge=0, le=1), BeforeValidator(_decimal)] | None = None


class Task(Model):
    """What is asked and how it is answered: a part, or a question without parts."""

    id: Id
    prompt: Text
    type: AnswerType | None = None
    answer: Terms | None = None
    """The key: text for `card` and `text`, an expression otherwise."""
    explanation: Text | None = None
    mistakes: Annotated[tuple[WrongMethod, ...], Field(max_length=MAX_OPTIONS)] = ()
    choices: Annotated[
        tuple[Annotated[Choice, _short(_option, Choice | _WrittenText)], ...],
        Field(max_length=MAX_OPTIONS),
    ] = ()
    multiple: Flag | None = None
    """Whether several options may be ticked."""
    shuffle: Flag = True
    pairs: Annotated[
        tuple[Pair, ...],
        Field(max_length=MAX_OPTIONS),
        _short(
            _pairs,
            dict[str, _WrittenText] | list[Pair | list[_WrittenText] | dict[str, _WrittenText]],
        ),
    ] = ()
    spare: Texts = ()
    """Options that belong to no item."""
    order: Texts = ()
    """Items in their right order."""
    decimals: Annotated[int, Field(ge=0, le=12)] | None = None
    """2, or as many as a finer `tolerance` needs."""
    tolerance: Annotated[Expression, AfterValidator(_tolerance)] | None = None
    """Absolute (0.1) or relative (5%)."""
    unit: Text | None = None
    symbols: dict[str, str] = {}
    """Name to real, positive, integer or vector(n)."""
    where: dict[str, Expression] = {}
    name: Text | None = None
    """What feedback calls the formula."""
    start: Expression | None = None
    steps: Annotated[Expressions, Field(max_length=MAX_OPTIONS)] = ()
    solve_for: str | None = None

    @property
    def key(self) -> str:
        """The answer, for the types where it is one expression for both languages."""
        return str(say(self.answer, "en")[0]) if self.answer else ""

    @property
    def is_multiple(self) -> bool:
        """Decided without a draw, so that the form of the input gives nothing away."""
        if self.multiple is not None:
            return self.multiple
        marks = [choice.correct for choice in self.choices]
        return marks.count(True) > 1 or any(
            isinstance(c.correct, str) or (c.correct and c.each) for c in self.choices
        )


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
    hint: Text | None = None
    minutes: Minutes | None = None
    parts: Annotated[tuple[Subquestion, ...], Field(max_length=MAX_OPTIONS)] = ()
    samples: tuple[Sample, ...] = ()

    @property
    def tasks(self) -> list[tuple[tuple[str | int, ...], Task]]:
        """Each thing to answer, with the path of its fields."""
        return [(("parts", i), part) for i, part in enumerate(self.parts)] or [((), self)]


class Question(WrittenQuestion):
    """A question with all that it needs from its file merged in."""

    course: str
    topic: str
    rivals: tuple[str, ...] = ()  # the file's terms that look like one of its text answers


class Bank(Model):
    topic: Id
    questions: tuple[WrittenQuestion, ...]
    title: Text | None = None
    course: Id | None = None
    """Progress belongs to the course and a question's id. The default is the topic."""
    course_title: Text | None = None
    objectives: dict[str, Text] = {}
    """A title for each objective."""
    terms: Annotated[tuple[Terms, ...], Field(max_length=2000)] = ()
    """Terms that are never taken for a typo of a text answer."""
    setups: Annotated[dict[str, Setup], Field(max_length=500)] = {}


class Filter(Model):
    topic: Ids = ()
    objective: Ids = ()
    type: Annotated[tuple[Literal[AnswerType, "parts"], ...], _short(_listed, str | list[str])] = ()
    tag: Ids = ()
    id: Ids = ()


class ExamSection(Model):
    title: Text | None = None
    pick: Annotated[int, Field(ge=1, le=1000)]
    points: Points = 1.0
    """Per question."""
    source: Filter | None = Field(None, alias="from")


class Exam(Model):
    exam: Id
    title: Text | None = None
    minutes: Minutes
    scale: Scale = "percent"
    course: Id | None = None
    thresholds: dict[str, Percentage] = {}
    """In place of the scale: each grade, and the least percentage of points that earns it."""
    sections: Annotated[tuple[ExamSection, ...], Field(min_length=1, max_length=100)]
