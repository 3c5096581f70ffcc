"""What the student may write beside a solution: a note on the question, and cards."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding

from examfit.engine.model.cards import Card
from examfit.engine.model.entries import Entry
from examfit.engine.session import marks
from examfit.i18n import N_, _
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.asking import Asking
from examfit.tui.screens.page import Page
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import Body

ADD_CARD = key("a", "add_card", N_("New card"))


class Personal(Asking):
    """A screen on which a solution has the student's note under it."""

    COMMON: ClassVar[list[Binding]] = [
        ADD_CARD,
        key("e", "edit_card", N_("Edit the card")),
        key("n", "note", N_("Note")),
        *Asking.COMMON,
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in ("add_card", "edit_card", "note"):
            return True
        entry = self._solved
        return entry is not None and (action != "edit_card" or entry in self.desk.catalog.cards)

    @property
    def _solved(self) -> Entry | None:
        """The question whose solution is on the screen, if a bank still has it."""
        if not (self.view and self.view.shows_solution):
            return None
        return self.desk.catalog.entry(self.view.variant.course, self.view.variant.id)

    async def put(self, view: QuestionView | Body) -> None:
        await super().put(view)
        self.show_note()

    def show_note(self) -> None:
        if view := self.view:
            view.set_note(marks.notes(self.desk, view.variant.course).get(view.variant.id, ""))

    def action_note(self) -> None:
        if entry := self._solved:
            edit_note(self, entry, self.show_note)

    def action_add_card(self) -> None:
        if entry := self._solved:
            add_card(self, entry.course, self.card_added)

    def action_edit_card(self) -> None:
        if old := self._solved:
            edit_card(self, self.desk.catalog.cards[old], lambda new: self.card_changed(old, new))

    def card_added(self, entry: Entry) -> None:
        """The student has written a card."""

    def card_changed(self, old: Entry, new: Entry) -> None:
        """The student has edited the card on the screen."""


def add_card(page: Page, course: str, then: Callable[[Entry], object]) -> None:
    from examfit.engine.session.cards import blank

    def added(entry: Entry) -> None:
        page.tell(_("Saved. The card is in today's plan."))
        then(entry)

    edit_card(page, blank(course), added)


def edit_card(page: Page, card: Card, then: Callable[[Entry], object]) -> None:
    from examfit.tui.screens.card_dialog import CardDialog

    def closed(entry: Entry | None) -> None:
        if entry:
            then(entry)

    page.app.clear_notifications()
    page.app.push_screen(CardDialog(page, card), closed)


def edit_note(page: Page, entry: Entry, then: Callable[[], object]) -> None:
    """Flag a question with a note, or take the flag off."""
    from examfit.tui.screens.dialogs import Ask

    def save(note: str | None) -> None:
        if note is not None:
            with page.reporting():
                marks.set_note(page.desk, entry, note)
                shown = _("Flagged. Your note shows under the solution.")
                page.tell(shown if note else _("Not flagged."))
                then()

    note = marks.notes(page.desk, entry.course).get(entry.id, "")
    prompt = _("Write a note on this question. An empty note takes the flag off.")
    page.app.push_screen(Ask(_("Note"), prompt, note), save)
