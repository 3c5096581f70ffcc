"""The line at the top of a screen, and the keys at its foot."""

from dataclasses import dataclass

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget

from examfit.engine.planning.model import Mastery
from examfit.i18n import N_, _, active
from examfit.tui.theme import ink
from examfit.tui.widgets.text import Body, literal
from examfit.tui.wording import percent


def key(keys: str, action: str, description: str, *, show: bool = True) -> Binding:
    """A screen's key. It goes before the focused input's, unless an editor could type it."""
    first = keys.split(",")[0]
    return Binding(
        keys, action, description, show=show, priority=first[1:] != "" and first != "enter"
    )


# VS Code, tmux, JupyterLab and browsers each keep some keys, and all pass this one on.
MENU = key("ctrl+x", "menu", N_("Menu"))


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
    """The screen's keys that work just now, on at most two lines. A click does what one says.

    It also says when the text above it goes on below, as a thin scroll bar is easily overlooked.
    """

    ALLOW_SELECT = False

    @dataclass
    class Clicked(Message):
        binding: Binding

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Binding] = []
        self._looks: object = None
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
        """It is asked after every key, and lays the screen out again only for a change."""
        if (looks := (bindings, active(), self.app.current_theme.dark)) != self._looks:
            self.shown, self._looks = bindings, looks
            self.refresh(layout=True)

    def render(self) -> Text:
        lines: list[list[Text]] = [[]]
        width = self.size.width or self.app.size.width - 2
        for place, binding in enumerate(self.shown):
            item = Text(style=Style(meta={"place": place}))
            item.append(key_name(binding), f"bold {ink(self.app, 'primary')}")
            item.append(f" {_(binding.description)}")
            if lines[-1] and not lines[1:] and _width([*lines[-1], item]) > width:
                lines.append([])
            lines[-1].append(item)
        # The last keys give way, since the menu has them: a further line would cost a layout.
        last = lines[-1]
        kept = [last.pop()] if MENU in self.shown[-1:] else []
        style = Style(color=ink(self.app, "primary"), reverse=True, meta={"more": True})
        more = [Text(f" ▼ {_('more: PgDn')} ", style)] if self._has_more else []
        while (room := width - _width([*last, *kept, *more])) < 0 and last:
            last.pop()
        last += [*kept, *(Text.assemble(" " * room, each) for each in more)]
        return Text("\n", no_wrap=True).join(map(Text("  ").join, lines))

    def on_click(self, event: events.Click) -> None:
        if "more" in event.style.meta:
            self.app.simulate_key("pagedown")
        elif (place := event.style.meta.get("place", -1)) in range(len(self.shown)):
            self.post_message(self.Clicked(self.shown[place]))
