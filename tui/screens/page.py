"""What all screens share: the two bars, help, scrolling, and waiting without freezing."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen

from examfit.engine.base.errors import InputError
from examfit.engine.session.desk import Desk
from examfit.i18n import N_
from examfit.tui.render import OPEN_KEY
from examfit.tui.screens.host import Host
from examfit.tui.widgets.bars import MENU, KeyBar, TopBar, key
from examfit.tui.widgets.text import Body

T = TypeVar("T")


BACK = key("escape", "back", N_("Back"))


async def wait(function: Callable[..., T], *arguments: Any) -> T:
    """Call a function that blocks, in a thread."""
    return await asyncio.to_thread(function, *arguments)


class Page(Screen[None], inherit_bindings=False):
    app: Host
    AUTO_FOCUS = "Field, Menu"
    # More on the screen than its keys say, for the help overlay.
    HELP = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next"),
        Binding("shift+tab", "app.focus_previous"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("question_mark", "help"),
    ]
    COMMON: ClassVar[list[Binding]] = [
        key("f1", "help", N_("Help"), show=False),
        key(OPEN_KEY, "open_file", N_("Open the picture or data"), show=False),
        key("ctrl+l", "language", N_("Deutsch/English"), show=False),
        key("ctrl+b", "theme", N_("Light or dark"), show=False),
        key("ctrl+q,ctrl+c", "app.quit", N_("Quit"), show=False),
        MENU,
    ]
    KEYS: ClassVar[list[Binding]] = []

    def __init_subclass__(cls, **options: Any) -> None:
        cls.BINDINGS = [*cls.KEYS, *cls.COMMON]
        super().__init_subclass__(**options)

    def __init__(self) -> None:
        super().__init__()
        self.top, self.keybar = TopBar(), KeyBar()
        self._idle = asyncio.Event()
        self._idle.set()

    @property
    def desk(self) -> Desk:
        return self.app.desk

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self.top, self.keybar = TopBar(), KeyBar()
        yield self.top
        yield from self.content()
        yield self.keybar
        self.show_keys()

    @property
    def own_keys(self) -> list[Binding]:
        """Those of the input that has the focus. They go before the screen's."""
        return []

    def usable_keys(self) -> list[Binding]:
        """What can be done just now. The foot, the menu and the help all come from this."""
        return [
            binding.with_key(binding.key.split(",")[0], binding.key_display)
            for binding in (*self.KEYS, *self.COMMON)
            if self.check_action(binding.action.partition("(")[0], ())
        ]

    async def perform(self, binding: Binding) -> None:
        """Do what a key stands for, whatever would take the key itself."""
        route = self.focused.ancestors_with_self if self.focused else []
        owners = (node for node in route if binding in getattr(node, "KEYS", ()))
        await self.app.run_action(binding.action, next(owners, self))

    def action_menu(self) -> None:
        from examfit.tui.screens.dialogs import Actions

        async def chosen(binding: Binding | None) -> None:
            # An exam's time may have run out meanwhile.
            if binding and self.is_active:
                await self.perform(binding)

        self.app.clear_notifications()
        self.app.push_screen(Actions(self.usable_keys()), chosen)

    async def on_key_bar_clicked(self, event: KeyBar.Clicked) -> None:
        await self.perform(event.binding)

    def show_keys(self) -> None:
        self.keybar.show([binding for binding in self.usable_keys() if binding.show])

    def on_screen_suspend(self) -> None:
        """Under a dialog these keys do not work, so they are not offered."""
        self.keybar.visible = False

    async def on_screen_resume(self) -> None:
        self.keybar.visible = True

    async def rebuild(self) -> None:
        """Draw everything again, as after a change of language."""
        await self.recompose()
        targets = self.query(self.AUTO_FOCUS)
        self.set_focus(targets.first() if targets else None, scroll_visible=False)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a fault that the student can put right, and stay on this screen."""
        try:
            yield
        except InputError as error:
            self.tell(str(error), is_fault=True)

    def tell(self, message: str, *, is_fault: bool = False) -> None:
        self.app.tell(message, is_fault=is_fault)

    def may_quit(self) -> bool:
        """False, after telling the student why, if quitting now would lose something."""
        return True

    def start(self, work: Callable[[], Awaitable[object]], group: str = "main") -> None:
        """Run beside the screen, in place of any earlier work of that group."""

        async def reported() -> None:
            with self.reporting():
                await work()

        self.run_worker(reported, group=group, exclusive=True)  # type: ignore[arg-type]

    def step(self, work: Callable[[], Awaitable[object]]) -> None:
        """One step at a time: a key pressed during a slow one must not act twice."""

        async def alone() -> None:
            try:
                await work()
            finally:
                self._idle.set()
                self.show_keys()

        if self._idle.is_set():
            self._idle.clear()
            self.start(alone, "step")

    async def settled(self) -> None:
        """Give the running step a moment, so that keys typed ahead reach what it shows."""
        if not self._idle.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._idle.wait(), 0.3)

    def action_back(self) -> None:
        self.app.go_back()

    def action_page(self, direction: int) -> None:
        for body in self.query(Body):
            body.scroll_relative(y=direction * max(body.size.height - 2, 1), animate=False)

    def on_mouse_scroll_down(self) -> None:
        """In a wide window the pointer is often beside the text."""
        for body in self.query(Body):
            body.scroll_down(animate=False)

    def on_mouse_scroll_up(self) -> None:
        for body in self.query(Body):
            body.scroll_up(animate=False)

    def action_help(self) -> None:
        from examfit.tui.screens.dialogs import Help

        self.app.push_screen(Help(self.usable_keys(), self.HELP))

    def action_open_file(self) -> None:
        from examfit.tui.screens.opening import open_shown_file

        open_shown_file(self.app)

    async def action_language(self) -> None:
        self.app.switch_language()
        await self.rebuild()

    async def action_theme(self) -> None:
        self.app.switch_theme()
        await self.rebuild()
