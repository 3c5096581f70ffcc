"""The registry of answer types in banks."""

from typing import Any

from examfit.engine.answers.card import CardType
from examfit.engine.answers.choice import ChoiceFields, ChoiceType
from examfit.engine.answers.code import CodeFields, CodeType
from examfit.engine.answers.derivation import DerivationFields, DerivationType
from examfit.engine.answers.formula import FormulaType
from examfit.engine.answers.match import MatchFields, MatchType
from examfit.engine.answers.number import NumberFields, NumberType
from examfit.engine.answers.open import OpenFields, OpenType
from examfit.engine.answers.shared.answer_type import AnswerType
from examfit.engine.answers.text import TextType

_ALL: tuple[AnswerType[Any], ...] = (
    CardType(),
    ChoiceType(),
    TextType(),
    MatchType(),
    NumberType(),
    FormulaType(),
    DerivationType(),
    OpenType(),
    CodeType(),
)


# The last base's fields come first. A question's digest depends on their order, so a new base
# goes in front.
class Task(CodeFields, OpenFields, DerivationFields, NumberFields, MatchFields, ChoiceFields):
    """What is asked and how it is answered: a part, or a question without parts."""


ANSWER_TYPES = {str(kind.key.__struct_config__.tag): kind for kind in _ALL}
TYPED_FIELDS = {name for kind in _ALL for name in kind.allowed}


def type_of(task: Task) -> AnswerType[Any]:
    """Where `type` is missing, the first that its fields suggest, to find their faults too."""
    if task.type:
        return ANSWER_TYPES[task.type]
    suggested = (kind for kind in _ALL if kind.own_fields & task.model_fields_set)
    return next(suggested, AnswerType())
