"""The line at the top of a screen, and the keys at its foot."""

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.widget import Widget

from examfit.engine.planning.model import Mastery
from examfit.i18n import _
from examfit.tui.theme import ink
from examfit.tui.widgets.text import Body, literal
from examfit.tui.wording import percent


def key(keys: str, action: str, description: str, *, show: bool = True) -> Binding:
    """A screen's key. It goes before the focused input's, unless an editor could type it."""
    first = keys.split(",")[0]
    return Binding(
        keys, action, description, show=show, priority=first[1:] != "" and first != "enter"
    )


def key_name(binding: Binding) -> str:
    """As it is printed on the keyboard."""
    if binding.key_display:
        return _(binding.key_display)
    if binding.key.startswith("ctrl+"):
        return _("Ctrl+{key}").format(key=binding.key[5:].upper())
    names = {"escape": "Esc", "question_mark": "?", "left": "←", "right": "→"}
    return names.get(binding.key, binding.key.capitalize() if binding.key[1:] else binding.key)


def bar(share: float, width: int = 10) -> str:
    filled = round(min(max(share, 0.0), 1.0) * width)
    return "■" * filled + "·" * (width - filled)


def mastery_bar(row: Mastery, width: int = 10) -> str:
    """What is proven, then what is assumed, and their sum as a percentage."""
    proven, expected = round(row.proven * width), round(row.expected * width)
    cells = "■" * proven + "□" * (expected - proven) + "·" * (width - expected)
    return f"{cells} {percent(row.expected):>5}"


class TopBar(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.status = "", Text()

    def show(self, title: str, status: Text | str = "") -> None:
        self.title, self.status = title, literal(status) if isinstance(status, str) else status
        self.refresh()

    def render(self) -> Text:
        text = literal(self.title, "bold")
        text.truncate(
            max(self.size.width - self.status.cell_len - 2, 1), overflow="ellipsis", pad=True
        )
        return Text.assemble(text, "  ", self.status, no_wrap=True)


def _width(items: list[Text]) -> int:
    return sum(item.cell_len + 2 for item in items) - 2


class KeyBar(Widget):
    """The screen's keys that work just now, on at most two lines. A click presses one.

    It also says when the text above it goes on below, as a thin scroll bar is easily overlooked.
    """

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Binding] = []
        self._has_more = False

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, self._look_below, immediate=True)

    def _look_below(self, _screen: object) -> None:
        bodies = (w for w in self.siblings if isinstance(w, Body) and w.display)
        has_more = any(body.scroll_y < body.max_scroll_y for body in bodies)
        if has_more != self._has_more:
            self._has_more = has_more
            self.refresh()

    def show(self, bindings: list[Binding]) -> None:
        self.shown = bindings
        self.refresh(layout=True)

    def render(self) -> Text:
        lines: list[list[Text]] = [[]]
        width = self.app.size.width - 2
        for binding in self.shown:
            item = Text(style=Style(meta={"key": binding.key}))
            item.append(key_name(binding), f"bold {ink(self.app, 'primary')}")
            item.append(f" {_(binding.description)}")
            if lines[-1] and _width([*lines[-1], item]) > width:
                lines.append([])
            lines[-1].append(item)
        if self._has_more:
            # In place of the last keys, if need be: a further line would cost a second layout.
            style = Style(color=ink(self.app, "primary"), reverse=True, meta={"key": "pagedown"})
            more, last = Text(f" ▼ {_('more: PgDn')} ", style), lines[:2][-1]
            while (room := self.size.width - _width([*last, more])) < 0 and last:
                last.pop()
            last.append(Text.assemble(" " * room, more))
        return Text("\n", no_wrap=True).join(map(Text("  ").join, lines))

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)
