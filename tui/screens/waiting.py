"""Progress while the worker reads banks or draws a paper."""

from collections.abc import Callable
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.widgets import Static

from examfit.engine.base.counting import Progress
from examfit.engine.base.errors import InputError
from examfit.i18n import _
from examfit.tui.screens.page import Page, wait
from examfit.tui.widgets.bars import bar
from examfit.tui.widgets.text import Body, Doc

T = TypeVar("T")


class Waiting(Page, Generic[T]):
    """Runs `work` in a thread, and gives way to the screen that `then` makes of its result."""

    def __init__(
        self,
        message: str,
        work: Callable[[Progress], T],
        then: Callable[[T], Page],
    ) -> None:
        super().__init__()
        self._message, self._work, self._then = message, work, then
        self._share = 0.0
        self._ticks = 0

    def content(self) -> ComposeResult:
        self.top.show("examfit")
        yield Body(Doc(_(self._message)), Static(bar(0, 40), classes="remark"))

    def on_mount(self) -> None:
        self.set_interval(0.1, self._tick)
        self.run_worker(self._run())

    def _tick(self) -> None:
        self._ticks += 1
        for remark in self.query(".remark").results(Static):
            remark.update(f"{bar(self._share, 40)} {'◐◓◑◒'[self._ticks % 4]}", layout=False)

    def _progress(self, done: int, total: int) -> None:
        self._share = done / total

    async def _run(self) -> None:
        try:
            following = self._then(await wait(self._work, self._progress))
        except InputError as error:
            if len(self.app.screen_stack) <= 2:
                self.app.panic(error)
                return
            self.tell(str(error), is_fault=True)
            self.app.pop_screen()
        else:
            self.app.switch_screen(following)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("help", "language", "theme")
