"""The registry of answer types."""

from typing import get_args

from examfit.graders.base import Mistake
from examfit.graders.card import CardKey
from examfit.graders.choice import ChoiceKey
from examfit.graders.code import CodeKey
from examfit.graders.derivation import DerivationKey
from examfit.graders.forms import Option
from examfit.graders.formula import FormulaKey
from examfit.graders.match import MatchKey
from examfit.graders.number import GridKey, NumberKey
from examfit.graders.open import OpenKey
from examfit.graders.text import TextKey

# The importers make keys of these.
__all__ = ["CardKey", "ChoiceKey", "DerivationKey", "FormulaKey", "MatchKey", "Mistake"]
__all__ += ["NumberKey", "Option", "TextKey"]

Key = (
    CardKey
    | ChoiceKey
    | TextKey
    | MatchKey
    | NumberKey
    | GridKey
    | FormulaKey
    | DerivationKey
    | OpenKey
    | CodeKey
)

# A grid is the key of a `number` too, and no type of its own.
KEYS: dict[str, type[Key]] = {
    key.__struct_config__.tag: key for key in get_args(Key) if key is not GridKey
}
