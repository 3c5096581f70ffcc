"""The Textual application: its first screen, the order of keys, and how it ends."""

from collections import deque
from collections.abc import Callable

from rich.console import RenderableType
from textual import events
from textual.dom import DOMNode

from examfit.engine.base.errors import InputError
from examfit.engine.session.desk import Desk
from examfit.i18n import N_
from examfit.tui.screens.host import Host
from examfit.tui.screens.page import Page

Opening = Callable[[Desk], Page]


class Examfit(Host):
    """`opening` makes the first screen, once the banks are loaded or at once without `load`."""

    CSS_PATH = "app.tcss"
    TITLE = "examfit"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, desk: Desk, opening: Opening, *, load: bool = True) -> None:
        super().__init__(desk)
        self.fault: InputError | None = None
        self._opening, self._load = opening, load
        self._keys: deque[events.Key | events.Paste] = deque()  # the first is being handled
        self.animation_level = "none"

    def on_mount(self) -> None:
        if not self._load or self.desk.catalog.is_cached:
            self.push_screen(self._opening(self.desk.load() if self._load else self.desk))
            return
        from examfit.tui.screens.waiting import Waiting

        message = N_("Reading the questions. This happens once, and after a bank has changed.")
        self.push_screen(Waiting(message, self.desk.load, self._opening))

    async def on_event(self, event: events.Event) -> None:
        """Hold each key back until the one before it has been handled.

        Textual passes a key through the queue of each widget from the focused one up, so in a
        burst (quick typing, a slow connection) Enter could overtake the end of the answer.
        """
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        self._keys.append(event)
        if len(self._keys) == 1:
            await self._send_key()

    async def _send_key(self) -> None:
        self.app_focus = True
        if isinstance(self.screen, Page):
            await self.screen.settled()
        route, event = (self.focused or self.screen).ancestors_with_self, self._keys[0]
        page = self.screen if isinstance(self.screen, Page) else None
        own = {binding.key: binding for binding in page.own_keys} if page else {}
        if page and isinstance(event, events.Key) and event.key in own:
            await page.perform(own[event.key])
        else:
            await super().on_event(event)
        await self._follow_key(route)

    async def _follow_key(self, route: list[DOMNode]) -> None:
        """Queue up behind the key at each node of its route, and then send the next key."""
        for passed, node in enumerate(route, 1):
            if node.call_later(self._follow_key, route[passed:]):  # False if the node is gone
                return
        self._keys.popleft()
        if isinstance(self.screen, Page) and self.screen.is_mounted:
            self.screen.show_keys()  # the key may have changed what the next one does
        if self._keys:
            await self._send_key()

    def go_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            from examfit.tui.screens.home import Home

            self.switch_screen(Home())

    async def action_quit(self) -> None:
        if all(screen.may_quit() for screen in self.screen_stack if isinstance(screen, Page)):
            self.exit()

    def on_unmount(self) -> None:
        self.desk.stop_working()

    def panic(self, *renderables: RenderableType) -> None:
        """Textual sends an uncaught error here if it can render itself, as an InputError can."""
        if renderables and isinstance(fault := renderables[0], InputError):
            self.fault = self.fault or fault
            self.exit(return_code=1)
        else:
            super().panic(*renderables)
