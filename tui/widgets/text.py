"""Showing texts and taking typed ones, none of which is ever read as Textual markup."""

from rich.text import Text
from textual import events
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from examfit.engine.base.characters import printable
from examfit.tui.render import document

MAX_TYPED = 4000  # characters; the graders refuse an answer long before this


def literal(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def typed_by(event: events.Key | events.Paste) -> str:
    """The text that an event stands for. Pasted LaTeX often runs over several lines."""
    if isinstance(event, events.Paste):
        return " ".join(event.text.expandtabs(1).splitlines())
    return event.character or "" if event.is_printable else ""


class Body(VerticalScroll, can_focus=False):
    """The scrolling column in the middle of a screen."""


class Doc(Static):
    """Markdown. It takes no room while it is empty."""

    def __init__(self, markdown: str = "", *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes, markup=False)
        self.show(markdown)

    def show(self, markdown: str) -> None:
        self.markdown = markdown
        self.display = bool(markdown)
        self.update(document(markdown, dark=self.app.current_theme.dark) if markdown else "")


class Field(Input):
    def __init__(self, value: str = "", placeholder: str = "", id: str | None = None) -> None:
        super().__init__(value, placeholder, id=id, compact=True, select_on_focus=False)
        self.cursor_blink = False

    def take(self, text: str) -> None:
        start, end = sorted(self.selection)
        room = max(MAX_TYPED - len(self.value) + end - start, 0)
        self.replace(printable(text[:room]), start, end)
        self.scroll_visible(animate=False)

    def put(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)
