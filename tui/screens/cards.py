"""The student's own cards in the current course."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.model.entries import Entry
from examfit.engine.session import cards
from examfit.engine.session.study import Sitting
from examfit.i18n import N_, _, ngettext
from examfit.tui import wording
from examfit.tui.screens.browser import Titles
from examfit.tui.screens.dialogs import Ask, Confirm
from examfit.tui.screens.page import BACK, Page
from examfit.tui.screens.personal import ADD_CARD, add_card, edit_card
from examfit.tui.screens.study import Study
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.menu import MOVE_KEYS, Row
from examfit.tui.widgets.text import Body, Doc


class Cards(Page):
    AUTO_FOCUS = ""
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "edit", N_("Edit the card")),
        ADD_CARD,
        key("d,delete", "delete", N_("Delete")),
        key("s", "drill", N_("Drill these")),
        key("x", "export", N_("Export")),
        BACK,
        *MOVE_KEYS,
    ]
    HELP = N_(
        "New and due cards are added to each day's plan. They do not count for the forecast. "
        "A card that was edited on two machines stands twice until you delete one wording."
    )

    def content(self) -> ComposeResult:
        self.menu, self.empty = Titles(), Doc()
        yield Body(self.empty, self.menu)

    async def on_screen_resume(self) -> None:
        self._list(self.menu.value)

    async def rebuild(self) -> None:
        self._list(self.menu.value)

    def _list(self, at: Entry | None = None) -> None:
        self.cards = cards.of(self.desk, self.desk.current)
        rows = [
            Row((card.faces[0], _("edited on two machines")), entry, "warning")
            if card.is_doubled
            else Row((card.faces[0], ""), entry)
            for entry, card in reversed(self.cards.items())
        ]
        self.menu.show(rows, at)
        self.empty.show("" if rows else _("You have no cards of your own in this course."))
        count = ngettext("{count} card", "{count} cards", len(rows))
        self.top.show(_("My cards"), count.format(count=len(rows)))
        self.show_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("edit", "delete", "drill", "export") or bool(self.menu.rows)

    def action_move(self, by: int) -> None:
        self.menu.action_move(by)

    def action_add_card(self) -> None:
        add_card(self, self.desk.current, self._list)

    def action_edit(self) -> None:
        edit_card(self, self.cards[self.menu.value], self._list)

    def action_delete(self) -> None:
        card = self.cards[self.menu.value]

        def delete(is_sure: bool | None) -> None:
            if is_sure:
                with self.reporting():
                    cards.delete(self.desk, card)
                    self._list()

        shown = wording.paragraphs(*card.faces)
        self.app.push_screen(Confirm(_("Delete this card?"), shown, N_("Delete")), delete)

    def action_drill(self) -> None:
        self.app.push(Study(Sitting.drill(self.desk, list(self.cards))))

    def action_export(self) -> None:
        def write(typed: str | None) -> None:
            if not typed:
                return
            with self.reporting():
                if (path := Path(typed).expanduser().absolute()).exists():
                    self.tell(_("{path} is there already. Choose another name.").format(path=path))
                    return
                cards.export(self.desk, self.desk.current, path)
                self.tell(_("Saved as {path}").format(path=path))

        suggested = f"cards-{self.desk.clock():%Y%m%d-%H%M}.yaml"
        self.app.push_screen(Ask(_("Export"), _("Save it as:"), suggested), write)
