"""Writing a card, with what it will look like below it."""

from dataclasses import replace as changed
from typing import ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from examfit.engine.base.errors import InputError
from examfit.engine.model.cards import Card
from examfit.engine.model.entries import Entry
from examfit.engine.session import cards
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.inputs.prose import Editor
from examfit.tui.screens.dialogs import Dialog
from examfit.tui.screens.page import Page
from examfit.tui.theme import ink
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import Doc, literal

_ADVICE = N_("Maths goes between dollar signs, $\\bar x$, and a gap in double brackets, [[so]].")


class Side(Editor):
    """Enter is left to the dialog, as most cards have one line a side."""

    async def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            event.prevent_default()


class CardDialog(Dialog[Entry]):
    """At the foot of the screen, so that a solution stays in view. It gives the saved card."""

    DEFAULT_CSS = """
    CardDialog { align: center bottom; background: transparent; }
    CardDialog Horizontal { height: auto; margin-right: 1; }
    CardDialog Horizontal Static { width: 13; color: $secondary; }
    CardDialog Horizontal Side { width: 1fr; min-height: 1; max-height: 4; }
    CardDialog Body { margin-bottom: 0; }
    """
    AUTO_FOCUS = "Side"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape", "cancel", ""),
        key("ctrl+q", "cancel(True)", ""),
        key("tab", "app.focus_next", N_("Other side")),
        key("ctrl+o", "break_line", N_("New line")),
        key("pageup", "page(-1)", ""),
        key("pagedown", "page(1)", ""),
    ]
    ACCEPT = N_("Save")

    def __init__(self, below: Page, card: Card) -> None:
        super().__init__(_("Edit the card") if card.rows else _("New card"))
        self.below, self._before = below, card
        self.front, self.back = Side(card.front), Side(card.back)
        self.remark, self.preview = Static(classes="remark"), Doc(classes="note")
        self._warned_of: Card | None = None

    @property
    def card(self) -> Card:
        return replace(self._before, front=self.front.text, back=self.back.text)

    @property
    def _goes_on(self) -> bool:
        """Whether Enter leads to the back."""
        return self.focused is not self.back and bool(self.card.fault)

    def content(self) -> ComposeResult:
        yield Horizontal(Static(literal(_("Front side"))), self.front)
        yield Horizontal(Static(literal(_("Back side"))), self.back)
        yield from (self.remark, self.preview)

    def foot(self) -> list[Binding]:
        accept, *others = super().foot()
        accept = changed(accept, description=N_("Next")) if self._goes_on else accept
        return [accept, *others]

    def on_descendant_focus(self) -> None:
        self.keybar.show(self.foot())

    def on_mount(self) -> None:
        self.on_text_area_changed()

    def on_text_area_changed(self) -> None:
        """Plain words need no preview."""
        card = self.card
        has_markup = any(sign in card.front + card.back for sign in ("$", "[[", "`"))
        self.preview.show(wording.paragraphs(*card.faces) if has_markup else "")
        self.remark.update(literal(_(_ADVICE)))
        self.remark.display = not has_markup
        self.keybar.show(self.foot())

    def _warn(self, message: str) -> None:
        self.remark.update(literal(message, ink(self.app, "warning")))
        self.remark.display = True

    def action_break_line(self) -> None:
        if isinstance(self.focused, Side):
            self.focused.insert("\n", maintain_selection_offset=False)

    def action_page(self, direction: int) -> None:
        self.below.action_page(direction)

    def action_accept(self) -> None:
        if self._goes_on:
            self.set_focus(self.back)
            return
        try:
            entry = cards.save(self.below.desk, self.card)
        except InputError as error:
            self._warn(str(error))
        else:
            self.dismiss(entry)

    async def action_cancel(self, quitting: bool = False) -> None:
        if self.card not in (self._before, self._warned_of):
            self._warned_of = self.card
            self._warn(_("The card is not saved. Press the key again to drop what you typed."))
        elif quitting:
            await self.app.action_quit()
        else:
            self.dismiss()
