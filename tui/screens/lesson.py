"""Reading one lesson."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.model.lesson import LessonEntry
from examfit.engine.session import lessons
from examfit.i18n import N_, _
from examfit.tui.screens.page import BACK, Page, wait
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import Body, Doc


class LessonPage(Page):
    """A lesson over the screen that asked for it. `remark` goes at the top right."""

    AUTO_FOCUS = "Body"
    KEYS: ClassVar[list[Binding]] = [BACK, key("f4", "back", "", show=False)]

    def __init__(self, entry: LessonEntry, remark: str = "") -> None:
        super().__init__()
        self.entry, self._remark = entry, remark

    def status(self) -> str:
        return _(self._remark or N_("Lesson"))

    def content(self) -> ComposeResult:
        async def fill() -> None:
            text.show((await wait(self.desk.lesson, self.entry)).text)

        self.top.show(lessons.title(self.desk.catalog, self.entry), self.status())
        ready = self.desk.catalog.ready_lesson(self.entry)
        body = Body(text := Doc(ready.text if ready else "…"))
        body.can_focus = True
        if not ready:
            self.call_after_refresh(self.start, fill)
        yield body
