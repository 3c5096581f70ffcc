"""A screen with several tabs, of which only the open one is built."""

from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from examfit.i18n import N_, _
from examfit.tui.screens.page import Page
from examfit.tui.theme import ink
from examfit.tui.widgets.menu import Menu
from examfit.tui.widgets.text import Body

TAB_KEYS = [
    Binding("right,tab", "tab(1)", N_("Tabs"), key_display="← →", priority=True),
    Binding("left,shift+tab", "tab(-1)", "", show=False, priority=True),
]


class Tabbed(Page):
    DEFAULT_CSS = (
        "Tabbed .tabs { width: 100%; max-width: 104; height: 1; margin-top: 1; padding: 0 1; }"
    )
    AUTO_FOCUS = "Menu, Body.-text"
    TABS: ClassVar[tuple[str, ...]] = ()
    tab = 0

    def tab_content(self) -> ComposeResult:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        labels = Text()
        fits = sum(len(_(name)) + 3 for name in self.TABS) < self.app.size.width
        for index, name in list(enumerate(self.TABS))[0 if fits else self.tab :]:
            is_open = index == self.tab
            colour = ink(self.app, "primary" if is_open else "secondary")
            label = f"[{_(name)}]" if is_open else f" {_(name)} "
            labels.append(label, Style(color=colour, bold=is_open, meta={"tab": index})).append(" ")
        widgets = list(self.tab_content())
        body = Body(*widgets)
        body.can_focus = not any(isinstance(widget, Menu) for widget in widgets)
        yield Static(labels, classes="tabs")
        yield body.set_class(body.can_focus, "-text")

    async def action_tab(self, by: int) -> None:
        self.tab = (self.tab + by) % len(self.TABS)
        await self.rebuild()

    async def on_click(self, event: events.Click) -> None:
        if (tab := event.style.meta.get("tab")) is not None:
            await self.action_tab(tab - self.tab)
