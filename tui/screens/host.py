"""What a screen may ask of the application that shows it."""

import threading
from collections.abc import Iterable
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from rich.text import Text
from textual.app import App
from textual.screen import Screen
from textual.theme import Theme

from examfit import i18n
from examfit.engine.base.characters import printable
from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Entry
from examfit.engine.session.desk import Desk
from examfit.engine.text.files import Picture
from examfit.tui import render, theme


class Host(App[None], inherit_bindings=False):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        super().__init__()
        self._is_getting_ready = False

    @property
    def current_theme(self) -> Theme:
        # Setting `theme` instead would style and lay out the first screen twice.
        return theme.DARK if self.desk.preferences.dark else theme.LIGHT

    def go_back(self) -> None:
        """To the screen below, or home if this was the first."""
        raise NotImplementedError

    def push(self, screen: Screen[Any]) -> None:
        self.clear_notifications()
        self.push_screen(screen)

    def tell(self, message: str, *, is_fault: bool = False) -> None:
        """Show a passing message, in place of any earlier one."""
        self.clear_notifications()
        severity: Any = "error" if is_fault else "information"
        seconds = 12 if is_fault else max(4, len(message) / 8)
        self.notify(printable(message), severity=severity, timeout=seconds, markup=False)

    def sketch(self, picture: Picture, width: int) -> list[Text]:
        """Half a window high at most, so that the question stays in view. An SVG has none."""
        from examfit.engine.session.files import content_of
        from examfit.tui.render.pictures import picture_lines

        if picture.name.endswith(".svg"):
            return []
        try:
            content = content_of(self.desk, picture)
        except InputError:
            return []  # opening it says why
        return picture_lines(content, width, max(self.size.height // 2, 6))

    def get_ready(self, first: Iterable[Entry] = ()) -> None:
        """Once something is on the screen: load and draw ahead whatever comes next."""
        course, coming = self.desk.course(), list(first)
        at_start, self._is_getting_ready = not self._is_getting_ready, True

        def work() -> None:
            with suppress(InputError, CancelledError):
                render.warm_up()
                self.desk.get_ready(course, coming)
                for warning in self.desk.back_up() if at_start else ():
                    # Unlike `tell`, this may be called from any thread.
                    self.notify(printable(warning), severity="error", timeout=20, markup=False)

        self.set_timer(0.05, threading.Thread(target=work, daemon=True).start)
        if at_start and (faults := self.desk.catalog.faults):
            advice = i18n._("The other questions were loaded. `examfit check` lists all faults.")
            self.tell(f"{faults[0]}\n{advice}", is_fault=True)
        elif at_start and self.desk.catalog.left_out:
            self.tell(self.desk.catalog.notices[-1])

    def switch_language(self) -> None:
        i18n.activate("en" if i18n.active() == "de" else "de")
        self.desk.prefer(lang=i18n.active())

    def switch_theme(self) -> None:
        self.desk.prefer(dark=not self.current_theme.dark)
        self.mutate_reactive(App.theme)
