"""The lessons of a course, to read in order, each followed by its questions."""

from itertools import groupby
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.model.lesson import LessonEntry
from examfit.engine.session import lessons
from examfit.engine.session.search import LessonFinder
from examfit.engine.session.study import Sitting
from examfit.i18n import N_, _
from examfit.tui.screens.lesson import LessonPage
from examfit.tui.screens.page import BACK, Page, wait
from examfit.tui.screens.study import Study
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.menu import MOVE_KEYS, Menu, Row
from examfit.tui.widgets.text import Body, Field


class Learn(Page):
    """The lessons by topic, or those that a search finds."""

    DEFAULT_CSS = "Learn Field { margin-top: 1; }"
    KEYS: ClassVar[list[Binding]] = [key("enter", "open", N_("Read")), BACK, *MOVE_KEYS]
    HELP = N_(
        "Type to search. After a lesson, Enter asks its questions and then opens the next one."
    )
    _query = ""

    def __init__(self, course: str, at: LessonEntry | None = None) -> None:
        super().__init__()
        self.course, self.at = course, at

    def content(self) -> ComposeResult:
        self.field, self.menu = Field(self._query, _("Search")), Menu()
        self.menu.can_focus = False
        self._finder: LessonFinder | None = None
        self._show()
        self.call_after_refresh(self.start, self._load)
        yield Body(self.field, self.menu)

    async def _load(self) -> None:
        catalog = self.desk.catalog
        self._finder = await wait(
            lambda: LessonFinder(catalog, self.course, catalog.search_texts())
        )
        if self._query:
            self._show()

    def on_input_changed(self) -> None:
        if self._query != self.field.value:
            self._query, self.at = self.field.value, None
            self._show()

    def _show(self) -> None:
        catalog, course = self.desk.catalog, self.course
        if self._finder and self._query.strip():
            found = self._finder.find(self._query)
            rows = [Row((lessons.title(catalog, entry),), entry) for entry in found]
        else:
            found, rows = lessons.in_order(catalog, course), []
            for topic, group in groupby(found, lambda entry: entry.topic):
                rows.append(Row((catalog.topic_title(course, topic),)))
                rows += (Row((f"  {lessons.title(catalog, entry)}",), entry) for entry in group)
        self.menu.show(rows or [Row((_("No lesson was found."),))], self.at)
        self.top.show(_("Lessons"), str(len(found)))

    def action_move(self, by: int) -> None:
        self.menu.action_move(by)

    def action_open(self) -> None:
        if entry := self.menu.value:
            self.app.push(LessonInOrder(entry))


class LessonInOrder(LessonPage):
    """A lesson that leads on to its questions, and to the lessons beside it."""

    KEYS: ClassVar[list[Binding]] = [
        key("enter", "questions", N_("Its questions")),
        key("right", "following", N_("Next")),
        key("left", "previous", N_("Previous")),
        BACK,
    ]

    def status(self) -> str:
        catalog, entry = self.desk.catalog, self.entry
        own = [e for e in lessons.in_order(catalog, entry.course) if e.topic == entry.topic]
        return _("Lesson {number}/{count}").format(number=own.index(entry) + 1, count=len(own))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        by = {"following": 1, "previous": -1}.get(action)
        return not by or bool(lessons.neighbour(self.desk.catalog, self.entry, by))

    def action_following(self) -> None:
        self.turn_to(lessons.neighbour(self.desk.catalog, self.entry, 1) or self.entry)

    def action_previous(self) -> None:
        self.turn_to(lessons.neighbour(self.desk.catalog, self.entry, -1) or self.entry)

    def action_questions(self) -> None:
        if pool := lessons.questions(self.desk, self.entry):
            self.app.switch_screen(LessonQuestions(Sitting(self.desk, pool, pool), self.entry))
        else:
            self.tell(_("This lesson has no questions to study."))


class LessonQuestions(Study):
    """The questions after a lesson. Their summary leads to the next lesson, and not home."""

    KEYS: ClassVar[list[Binding]] = [
        key("enter", "following", N_("Next lesson")),
        *Study.KEYS,
        BACK,
    ]

    def __init__(self, sitting: Sitting, lesson: LessonEntry) -> None:
        super().__init__(sitting)
        self.lesson = lesson

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "following":
            return self.ended and bool(lessons.neighbour(self.desk.catalog, self.lesson, 1))
        if action == "back":
            return self.ended
        return action != "home" and super().check_action(action, parameters)

    def action_following(self) -> None:
        if entry := lessons.neighbour(self.desk.catalog, self.lesson, 1):
            self.app.switch_screen(LessonInOrder(entry))
