"""A written answer."""

from textual.app import ComposeResult
from textual.widget import Widget

from examfit.graders.result import PartAnswer
from examfit.tui.inputs.base import AnswerInput
from examfit.tui.widgets.text import Field


class ProseInput(AnswerInput):
    def __init__(self, wanted: str, text: str) -> None:
        super().__init__()
        self.field = Field(text, wanted)

    def compose(self) -> ComposeResult:
        yield self.field

    @property
    def value(self) -> PartAnswer:
        return self.field.value

    @property
    def target(self) -> Widget:
        return self.field
