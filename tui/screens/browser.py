"""Searching the lessons and questions of a course, and reading a question with its solution."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.model.entries import Entry
from examfit.engine.model.lesson import LessonEntry
from examfit.engine.session import lessons, marks
from examfit.engine.session.search import Finder
from examfit.engine.session.study import Sitting
from examfit.engine.text.markdown import escape
from examfit.i18n import N_, _
from examfit.tui import summary, wording
from examfit.tui.inputs.question import QuestionView
from examfit.tui.render import first_words
from examfit.tui.screens.formulas import Formulas
from examfit.tui.screens.learn import LessonInOrder
from examfit.tui.screens.lesson import LessonPage
from examfit.tui.screens.page import BACK, Page, wait
from examfit.tui.screens.personal import Personal, edit_note
from examfit.tui.screens.study import Study
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.menu import MOVE_KEYS, Menu, Row
from examfit.tui.widgets.text import Body, Field

MOST_LESSONS = 5  # that a search lists, so that its questions stay in view


class Titles(Menu, can_focus=False):
    """Rows hold Markdown, which is worth rendering only for the few that are in view."""

    def title(self, row: Row) -> str:
        return first_words(row.cells[0])


class Browser(Page):
    DEFAULT_CSS = "Browser Field { margin-top: 1; }"
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "open", N_("Open")),
        key("ctrl+n", "drill", N_("Drill these")),
        key("ctrl+s", "suspend", N_("Suspend or bring back")),
        key("ctrl+f", "flag", N_("Flag")),
        key("ctrl+o", "formulas", N_("Formulas")),
        BACK,
        *MOVE_KEYS,
    ]
    HELP = N_(
        "The best lessons come first. Every word, or a synonym from the glossary, must occur in "
        "the question, its answer, explanation, topic, type or note. "
        "`flagged` and `suspended` find those questions, which are marked ⚑ and ⊘. "
        "`extra` finds those that go beyond the course, marked +."
    )
    _query = ""

    def content(self) -> ComposeResult:
        self.field = Field(self._query, _("Search"))
        self.menu = Titles()
        self.finder: Finder | None = None
        self.top.show(_("Questions"))
        self.call_after_refresh(self.start, self._load)
        yield Body(self.field, self.menu)

    async def on_screen_resume(self) -> None:
        """A card or a note may have been written beside a solution."""
        if self.finder and self._cards != self.desk.catalog.cards:
            self.start(self._load)
        elif self.finder:
            self._marks_changed()

    async def _load(self) -> None:
        self._cards = self.desk.catalog.cards
        labels = {kind: _(name) for kind, name in wording.TYPES.items()}
        course = self.desk.course()
        self.finder = await wait(Finder, self.desk.catalog, course.name, labels, course.held_back)
        self._rows = {
            entry: Row((self.finder.text(entry), labels[entry.type], "+" * entry.is_extra), entry)
            for entry in self.finder.entries
        }
        self._marks_changed()

    def _marks_changed(self) -> None:
        self.notes = marks.notes(self.desk, self.desk.current)
        self.suspended = marks.suspended(self.desk, self.desk.current)
        self._search(self.menu.value)

    def on_input_changed(self) -> None:
        self._query = self.field.value
        self._search()

    def _search(self, at: Entry | None = None) -> None:
        if self.finder is None:
            return
        words = {name: f"{_('flagged')} {note}" for name, note in self.notes.items()}
        words |= {name: f"{_('suspended')} {words.get(name, '')}" for name in self.suspended}
        found = self.finder.find(self._query, words)
        best = self.finder.lessons.find(self._query)[:MOST_LESSONS] if self._query.strip() else []
        rows = [
            Row((escape(lessons.title(self.desk.catalog, e)), _("Lesson"), ""), e, "primary")
            for e in best
        ]
        rows += (self._marked(e) if e.id in words else self._rows[e] for e in found)
        self.menu.show(rows, at)
        self.top.show(_("Questions"), wording.questions(len(found)))

    def _marked(self, entry: Entry) -> Row:
        signs = "⚑" * (entry.id in self.notes) + "⊘" * (entry.id in self.suspended)
        return Row((*self._rows[entry].cells[:2], "+" * entry.is_extra + signs), entry, "warning")

    def action_move(self, by: int) -> None:
        self.menu.action_move(by)

    def action_open(self) -> None:
        if isinstance(entry := self.menu.value, LessonEntry):
            self.app.push(LessonInOrder(entry))
        elif entry:
            self.app.push(BrowsedQuestion(entry))

    def action_drill(self) -> None:
        listed = (row.value for row in self.menu.rows if isinstance(row.value, Entry))
        if pool := [entry for entry in listed if entry.id not in self.suspended]:
            self.app.push(Study(Sitting.drill(self.desk, pool)))

    def _question(self) -> Entry | None:
        """The one under the cursor."""
        if isinstance(self.menu.value, LessonEntry):
            self.tell(_("That is a lesson. Move down to a question."))
            return None
        entry: Entry | None = self.menu.value
        return entry

    def action_suspend(self) -> None:
        if entry := self._question():
            with self.reporting():
                is_on = entry.id not in self.suspended
                marks.set_suspended(self.desk, entry, is_on)
                self._marks_changed()

    def action_flag(self) -> None:
        if entry := self._question():
            edit_note(self, entry, self._marks_changed)

    def action_formulas(self) -> None:
        self.app.push(Formulas())


class BrowsedQuestion(Personal):
    """A question with its solution. Its numbers are not those that will next be asked."""

    KEYS: ClassVar[list[Binding]] = [
        key("enter", "study", N_("Answer it")),
        key("ctrl+n", "other", N_("Other numbers")),
        key("f4", "lesson", N_("Lesson")),
        BACK,
    ]
    HELP = ""

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self.entry, self.seed = entry, 0

    async def on_mount(self) -> None:
        await self.rebuild()

    async def rebuild(self) -> None:
        async def show() -> None:
            variant = await wait(self.desk.variant, self.entry, self.seed)
            await self.put(view := QuestionView(variant))
            view.show_result(None, scroll=False)
            self.show_keys()

        self.top.show(summary.heading(self.desk, self.entry), self.entry.id)
        self.show_keys()
        self.start(show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "lesson":
            return bool(lessons.of(self.desk.catalog, self.entry))
        return self.entry.random if action == "other" else super().check_action(action, parameters)

    def card_changed(self, old: Entry, new: Entry) -> None:
        self.entry = new
        self.call_later(self.rebuild)

    def action_lesson(self) -> None:
        if lesson := lessons.of(self.desk.catalog, self.entry):
            self.app.push(LessonPage(lesson))

    async def action_other(self) -> None:
        self.seed += 1
        await self.rebuild()

    def action_study(self) -> None:
        self.app.switch_screen(Study(Sitting(self.desk, [self.entry], [self.entry])))
