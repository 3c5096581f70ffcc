"""What the question view needs from the input of any answer type."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget

from examfit.graders.keys import Key
from examfit.graders.result import PartAnswer, Result
from examfit.i18n import N_
from examfit.tui.theme import Ink, ink
from examfit.tui.widgets.text import literal

Marker = Callable[[Key, PartAnswer], Awaitable[Result]]
ENTER_TWICE = N_("2× Enter")  # stands for the label where an editor takes the first for itself


class AnswerInput(Widget):
    # Whether `reveal` itself shows the key and the feedback.
    shows_key = False
    result: Result | None = None
    # While it has the focus, these take the place of Enter and of the screen's own.
    KEYS: ClassVar[list[Binding]] = []

    @dataclass
    class Edited(Message):
        answer_input: "AnswerInput"

    @property
    def value(self) -> PartAnswer:
        raise NotImplementedError

    @property
    def is_complete(self) -> bool:
        return bool("".join(self.value).strip())

    @property
    def target(self) -> Widget:
        """What takes the focus."""
        return self

    @property
    def enter_label(self) -> str:
        """What the foot calls Enter just now, unless it simply ends this input."""
        return ""

    async def enter(self) -> bool:
        """What Enter does. True if the student is done with this input."""
        return True

    def show_output(self, markdown: str, line: int | None = None) -> None:
        """Show what came of running the entry, and go to the line of its error."""

    def point_at(self, result: Result) -> None:
        """Show the place where an unreadable answer stops making sense."""

    def reveal(self, result: Result) -> None:
        """Stop taking input, and mark what was entered."""
        self.result = result
        self.target.can_focus = False
        self.refresh(layout=True)

    def inked(self, text: str, colour: Ink, style: str = "") -> Text:
        return literal(text, f"{style} {ink(self.app, colour)}")
