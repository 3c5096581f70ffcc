"""One input widget per form of answer."""

from typing import assert_never

from examfit.graders.forms import Grid, Line, Lines, Options, Pairs, Program, Prose, Reveal
from examfit.graders.keys import Key
from examfit.graders.result import PartAnswer
from examfit.tui.inputs import card, choice, derivation, grid, match, typed
from examfit.tui.inputs.base import AnswerInput, Marker


def input_for(key: Key, value: PartAnswer, marker: Marker | None) -> AnswerInput:
    """`marker` grades a derivation line by line, and code part by part. An exam has none."""
    match form := key.form:
        case Line():
            return typed.TypedInput(key, str(value))
        case Lines():
            return derivation.DerivationInput(key, list(value), marker)
        case Options():
            return choice.ChoiceInput(form, list(value))
        case Pairs():
            return match.MatchInput(form, key.instruction("screen"), list(value))
        case Prose():
            # Textual's editor is slow to load.
            from examfit.tui.inputs.prose import ProseInput, SketchInput

            kind = SketchInput if form.sketch else ProseInput
            return kind(key.instruction("screen"), str(value))
        case Program():
            from examfit.tui.inputs.program import ProgramInput

            return ProgramInput(key, str(value), marker)
        case Reveal():
            return card.CardInput(form, key.instruction("screen"))
        case Grid():
            return grid.GridInput(key, form, list(value))
        case _:
            assert_never(form)
