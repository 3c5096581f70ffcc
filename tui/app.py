"""The Textual application. It only wires the screens together."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.screen import Screen
from textual.theme import Theme
from textual.worker import WorkerFailed

from examfit import graders, i18n
from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Entry
from examfit.engine.session.desk import Desk
from examfit.graders.keys import NumberKey
from examfit.tui import theme
from examfit.tui.screens.page import Page
from examfit.tui.widgets.text import Field, typed_by

Opening = Callable[[Desk], Page]


class Examfit(App[None], inherit_bindings=False):
    """`opening` makes the first screen, once the banks are loaded."""

    CSS_PATH = "app.tcss"
    TITLE = "examfit"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, desk: Desk, opening: Opening) -> None:
        self.desk = desk
        super().__init__()
        self.fault: InputError | None = None
        self._opening = opening
        self._is_getting_ready = False
        self.animation_level = "none"

    @property
    def current_theme(self) -> Theme:
        # Setting `theme` instead would style and lay out the first screen twice.
        return theme.DARK if self.desk.preferences.dark else theme.LIGHT

    def on_mount(self) -> None:
        if self.desk.catalog.is_cached:
            self.push_screen(self._opening(self.desk.load()))
            return
        from examfit.tui.screens.waiting import Waiting

        message = i18n.N_("Reading the questions. This happens once, and after a bank has changed.")
        self.push_screen(Waiting(message, self.desk.load, self._opening))

    async def on_event(self, event: events.Event) -> None:
        """Deal with each key before the next. Textual sends keys down several queues, so in a
        burst (quick typing, a slow connection) Enter could overtake the end of the answer."""
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        self.app_focus = True
        if isinstance(self.screen, Page):
            await self.screen.settled()
        if isinstance(self.focused, Field) and (text := typed_by(event)):
            self.focused.take(text)
        elif isinstance(event, events.Key):
            await self._check_bindings(event.key, True) or await self._check_bindings(event.key)

    def go_back(self) -> None:
        """To the screen below, or home if this was the first."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            from examfit.tui.screens.home import Home

            self.switch_screen(Home())

    def get_ready(self, first: Iterable[Entry] = ()) -> None:
        """Once something is on the screen: load and draw ahead whatever comes next."""
        course, coming = self.desk.course(), list(first)
        at_start, self._is_getting_ready = not self._is_getting_ready, True

        def work() -> None:
            from examfit.engine.planning.memory import Rating, review
            from examfit.engine.store.transfer import back_up_automatically

            with suppress(InputError, CancelledError):
                # The first key press and the first answer would otherwise pay for these imports.
                graders.read(NumberKey(0), "sqrt(2)")
                review(None, Rating.GOOD, course.today.day)
                self.desk.get_ready(course, coming)
                if at_start:
                    back_up_automatically(self.desk.home, self.desk.clock())

        self.set_timer(0.05, threading.Thread(target=work, daemon=True).start)
        if at_start and (faults := self.desk.catalog.faults) and isinstance(self.screen, Page):
            advice = i18n._("The other questions were loaded. `examfit check` lists all faults.")
            self.screen.tell(f"{faults[0]}\n{advice}", is_fault=True)

    def switch_language(self) -> None:
        i18n.activate("en" if i18n.active() == "de" else "de")
        self.desk.prefer(lang=i18n.active())

    def switch_theme(self) -> None:
        self.desk.prefer(dark=not self.current_theme.dark)
        self.mutate_reactive(App.theme)

    def push(self, screen: Screen[Any]) -> None:
        self.clear_notifications()
        self.push_screen(screen)

    def on_unmount(self) -> None:
        self.desk.stop_working()

    def _handle_exception(self, error: Exception) -> None:
        # Textual's only hook for this: a damaged store must end in its message, not a traceback.
        cause = error.error if isinstance(error, WorkerFailed) else error
        if isinstance(cause, InputError):
            self.fault = self.fault or cause
            self.exit(return_code=1)
        else:
            super()._handle_exception(error)
