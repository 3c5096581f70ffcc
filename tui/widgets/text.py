"""Showing texts and taking typed ones, none of which is ever read as Textual markup."""

from collections.abc import Callable

from rich.text import Text
from textual import events
from textual.actions import SkipAction
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from examfit.engine.base.characters import printable
from examfit.tui.render import document

MAX_TYPED = 4000  # characters; the graders refuse an answer long before this


def literal(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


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
        dark, sketch = self.app.current_theme.dark, getattr(self.app, "sketch", None)
        self.update(document(markdown, dark=dark, sketch=sketch) if markdown else "")


class Field(Input):
    """A line to type in. Enter is left to the screen."""

    def __init__(self, value: str = "", placeholder: str = "", id: str | None = None) -> None:
        super().__init__(value, placeholder, id=id, compact=True, select_on_focus=False)
        self.cursor_blink = False
        self.paste: Callable[[list[str]], None] = self._join

    def _join(self, lines: list[str]) -> None:
        """Pasted LaTeX often runs over several lines."""
        self.take(" ".join(lines))

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            event.stop().prevent_default()
            self.take(event.character)

    def on_paste(self, event: events.Paste) -> None:
        event.stop().prevent_default()
        self.paste(event.text[:MAX_TYPED].expandtabs(1).splitlines())

    async def action_submit(self) -> None:
        raise SkipAction

    def take(self, text: str) -> None:
        start, end = sorted(self.selection)
        room = max(MAX_TYPED - len(self.value) + end - start, 0)
        self.replace(printable(text[:room]), start, end)
        self.scroll_visible(animate=False)

    def put(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)
