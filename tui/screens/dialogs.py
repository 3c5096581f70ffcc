"""Small windows over a screen: a question, a line of text, a list, the help and the calculator."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.render import maths
from examfit.tui.widgets.bars import MENU, KeyBar, key, key_name
from examfit.tui.widgets.menu import Menu, Row
from examfit.tui.widgets.text import Body, Doc, Field, literal

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """Enter gives the result of `outcome`, and Esc gives None."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 60%; }
    Dialog > Vertical {
        width: 76;
        max-width: 100%;
        height: auto;
        max-height: 100%;
        border: round $primary;
        border-title-style: bold;
        background: $background;
    }
    Dialog Body { height: auto; margin-bottom: 1; }
    Dialog Menu { height: auto; }
    """
    AUTO_FOCUS = "Field, Menu, Body"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "accept", ""),
        key("escape", "dismiss", ""),
        key("ctrl+q", "app.quit", ""),
    ]
    ACCEPT, CANCEL = N_("OK"), N_("Cancel")

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading, self.keybar = heading, KeyBar()

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def outcome(self) -> T | None:
        return None

    def foot(self) -> list[Binding]:
        usual = Binding("enter", "accept", self.ACCEPT), Binding("escape", "dismiss", self.CANCEL)
        return [b for b in (*usual, *self.BINDINGS) if isinstance(b, Binding) and b.description]

    async def on_key_bar_clicked(self, event: KeyBar.Clicked) -> None:
        self.app.simulate_key(event.binding.key)

    def compose(self) -> ComposeResult:
        body = Body(*self.content())
        self.keybar.show(self.foot())
        body.can_focus = isinstance(self, Help)
        window = Vertical(body, self.keybar)
        window.border_title = literal(self.heading)
        yield window

    def on_resize(self) -> None:
        """What does not fit between the frame and the keys must scroll, or it is out of reach."""
        room = self.app.size.height - 4
        self.query_one(Body).styles.max_height = max(room, 1)
        for menu in self.query(Menu):
            menu.styles.max_height = max(room - 1, 1)

    def action_accept(self) -> None:
        self.dismiss(self.outcome())


class Confirm(Dialog[bool]):
    def __init__(self, heading: str, markdown: str, accept: str) -> None:
        super().__init__(heading)
        self.markdown, self.ACCEPT = markdown, accept

    def content(self) -> ComposeResult:
        yield Doc(self.markdown)

    def outcome(self) -> bool:
        return True


class Ask(Dialog[str]):
    DEFAULT_CSS = "Ask Field { margin-top: 1; }"

    def __init__(self, heading: str, markdown: str, value: str = "") -> None:
        super().__init__(heading)
        self.markdown, self.field = markdown, Field(value)

    def content(self) -> ComposeResult:
        yield Doc(self.markdown)
        yield self.field

    def outcome(self) -> str:
        return self.field.value.strip()


class Pick(Dialog[Any]):
    def __init__(self, heading: str, rows: Sequence[Row], at: Any = None) -> None:
        super().__init__(heading)
        self.menu = Menu(rows, at)

    def content(self) -> ComposeResult:
        yield self.menu

    def outcome(self) -> Any:
        return self.menu.value


class Actions(Pick):
    """Every action of a screen, for keys that the terminal's host keeps to itself."""

    DEFAULT_CSS = "Actions > Vertical { width: 56; }"
    BINDINGS: ClassVar[list[BindingType]] = [key(MENU.key, "dismiss", "")]

    def __init__(self, bindings: Sequence[Binding]) -> None:
        super().__init__(_("Menu"), self.rows(bindings))

    @staticmethod
    def rows(bindings: Sequence[Binding]) -> list[Row]:
        """One for each action, with the first of its keys."""
        rows: dict[str, Row] = {}
        for binding in bindings:
            if binding.description and binding.action != MENU.action:
                row = Row((_(binding.description), key_name(binding)), binding)
                rows.setdefault(binding.action, row)
        return list(rows.values())


class Help(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [key("f1,question_mark", "dismiss", "")]
    ACCEPT, CANCEL = "", N_("Close")

    def __init__(self, bindings: Sequence[Binding], more: str) -> None:
        super().__init__(_("Help"))
        rows = [
            f"| **{key_name(b)}** | {_(b.description)} |"
            for b in bindings
            if b.description and b.key
        ]
        rows.append(f"| **{_('PgUp, PgDn')}** | {_('Scroll')} |")
        table = "\n".join([f"| {_('Key')} | {_('Does')} |", "|-|-|", *rows])
        self.markdown = wording.paragraphs(table, _(more) if more else "")

    def content(self) -> ComposeResult:
        yield Doc(self.markdown)


class Calculator(Dialog[None]):
    """At the foot of the screen, so that the question's figures stay in view."""

    DEFAULT_CSS = """
    Calculator { align: center bottom; background: transparent; }
    Calculator Body { margin-bottom: 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("ctrl+r", "dismiss", ""),
        key("pageup", "page(-1)", ""),
        key("pagedown", "page(1)", ""),
    ]
    ACCEPT, CANCEL = N_("Keep the line"), N_("Close")

    def __init__(self, kept: list[str], scroll_below: Callable[[int], None]) -> None:
        super().__init__(_("Calculator"))
        self.kept, self.scroll_below = kept, scroll_below
        self.history = Doc()
        self.field = Field(placeholder="sqrt((4 + 1 + 25)/4)")
        self.result = Static(markup=False)

    def content(self) -> ComposeResult:
        self._show_history()
        yield from (self.history, self.field, self.result)

    def action_page(self, direction: int) -> None:
        self.scroll_below(direction)

    def _show_history(self) -> None:
        self.history.styles.margin = 0
        self.history.show("\\\n".join(f"${latex}$" for latex in self.kept[-3:]))

    def on_input_changed(self, event: Input.Changed) -> None:
        from examfit.graders.calculator import calculate

        reading = calculate(event.value) if event.value.strip() else None
        shown = reading and (
            literal(reading.problem) if reading.problem else maths(reading.latex, 70)
        )
        self.result.update(shown or "")

    def action_accept(self) -> None:
        from examfit.graders.calculator import calculate

        if not (reading := calculate(self.field.value)).problem:
            self.kept.append(reading.latex)
            self._show_history()
            self.field.put("")
