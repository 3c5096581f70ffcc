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
        self._text = Doc()
        self._body = Body(self._text)
        self._body.can_focus = True
        self._fill()
        yield self._body

    def turn_to(self, entry: LessonEntry) -> None:
        """Show another lesson here, which is quicker than on a new screen."""
        self.entry = entry
        self._fill()
        self._body.scroll_home(animate=False, immediate=True)
        self.show_keys()

    def _fill(self) -> None:
        async def written() -> None:
            lesson = await wait(self.desk.lesson, entry)
            if entry is self.entry:
                self._text.show(lesson.text)

        entry = self.entry
        self.top.show(lessons.title(self.desk.catalog, entry), self.status())
        ready = self.desk.catalog.ready_lesson(entry)
        self._text.show(ready.text if ready else "…")
        if not ready:
            self.call_after_refresh(self.start, written)
