"""One input widget per answer type."""

from examfit.graders import keys
from examfit.graders.result import PartAnswer
from examfit.tui.inputs.base import AnswerInput, Marker


def input_for(key: keys.Key, value: PartAnswer, marker: Marker | None) -> AnswerInput:
    """`marker` grades a derivation line by line. An exam has none."""
    from examfit.tui.inputs import card, choice, derivation, match, typed

    match key:
        case keys.CardKey():
            return card.CardInput(key)
        case keys.ChoiceKey():
            return choice.ChoiceInput(key, list(value))
        case keys.MatchKey():
            return match.MatchInput(key, list(value))
        case keys.DerivationKey():
            return derivation.DerivationInput(key, list(value), marker)
    return typed.TypedInput(key, str(value))
