"""The kinds of field in a bank. Validating accepts their short forms, and stores the long one."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from examfit.graders.keys import KEYS
from examfit.i18n import LANGUAGES, Lang, _

if TYPE_CHECKING:
    TypeName = str
else:
    TypeName = Literal[*KEYS]

Scalar = str | float | bool

MAX_OPTIONS = 50
_TRUTHS = {"true": True, "yes": True, "ja": True, "false": False, "no": False, "nein": False}


def listed(value: Any) -> Any:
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
    return {lang: listed(terms) for lang, terms in _by_language(value).items()}


def _filled(texts: dict[Lang, Any]) -> dict[Lang, Any]:
    if not (present := {lang: text for lang, text in texts.items() if any(text)}):
        raise ValueError(_("This text is empty."), _("Write something, or remove the field."))
    return present


def as_decimal(value: Any) -> Any:
    return value.replace(",", ".") if isinstance(value, str) else value


def as_truth(value: Any) -> Any:
    return _TRUTHS.get(value.lower(), value) if isinstance(value, str) else value


def short_form(convert: Any, written: Any) -> BeforeValidator:
    return BeforeValidator(convert, json_schema_input_type=written)


WrittenText = Scalar | dict[Lang, Scalar]
_WrittenTerms = Scalar | list[Scalar] | list[list[Scalar]] | dict[Lang, Scalar | list[Scalar]]


Id = Annotated[str, Field(min_length=1, max_length=200), short_form(lambda value: value, Scalar)]
Expression = Annotated[str, short_form(lambda value: value, Scalar)]
Text = Annotated[dict[Lang, str], short_form(_text, WrittenText), AfterValidator(_filled)]
Terms = Annotated[
    dict[Lang, tuple[str, ...]], short_form(_terms, _WrittenTerms), AfterValidator(_filled)
]
Texts = Annotated[tuple[Text, ...], Field(max_length=MAX_OPTIONS)]
Ids = Annotated[tuple[Id, ...], short_form(listed, Scalar | list[Scalar])]
Expressions = Annotated[tuple[Expression, ...], short_form(listed, Scalar | list[Scalar])]
Flag = Annotated[bool, short_form(as_truth, bool | Literal["yes", "no", "ja", "nein"])]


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


class WrongMethod(Model):
    id: Id
    answer: Terms
    feedback: Text | None = None
    """May be left out for the id of a built-in mistake."""
    when: Expression | None = None
    """The draws in which this mistake can be made at all."""


class BaseTask(Model):
    """The fields that belong to no single answer type."""

    id: Id
    prompt: Text
    type: TypeName | None = None
    answer: Terms | None = None
    """The key: text for `card` and `text`, an expression otherwise."""
    explanation: Text | None = None
    mistakes: Annotated[tuple[WrongMethod, ...], Field(max_length=MAX_OPTIONS)] = ()

    @property
    def key(self) -> str:
        """The answer, for the types where it is one expression for both languages."""
        return str(say(self.answer, "en")[0]) if self.answer else ""
