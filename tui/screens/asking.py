"""A screen that shows one question at a time."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events, on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.session.answering import Answering
from examfit.graders.forms import Program
from examfit.graders.result import Answer, Result
from examfit.i18n import N_, _
from examfit.tui.inputs.base import ENTER_TWICE
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.page import Page, wait
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import Body

TYPING_HELP = N_(
    "**Numbers:** `2.74`, `2,74`, `75%`, `30/40` and `sqrt(30/4)` are all read.\n\n"
    "**Formulas:** type `sum(abs(y_i - yhat_i))/n` or `mean((y - yhat)^2)`, or paste LaTeX. "
    "`xbar` is the mean of `x`. The line below shows how it is being read.\n\n"
    "**Derivations:** one step per line. ↑ and ↓ move between the lines.\n\n"
    "**Written answers:** Enter starts a new line, and Enter twice ends the text.\n\n"
    "**Code:** Enter starts a new line, and Tab indents. Running the code is free of charge. "
    "Shift+Tab leaves the editor.\n\n"
    "**Several parts:** Enter or Tab goes to the next part, Shift+Tab to the one before."
)

DATA = key("ctrl+d", "data", N_("Data"))


class Asking(Page):
    AUTO_FOCUS = ""
    HELP = TYPING_HELP
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (130, "-wide")]  # noqa: RUF012 - as Screen types it
    COMMON: ClassVar[list[Binding]] = [DATA, *Page.COMMON]

    def __init__(self) -> None:
        super().__init__()
        self.view: QuestionView | None = None
        self._calculations: list[str] = []
        self._offers_data = False

    def content(self) -> ComposeResult:
        yield self.view or Body()

    async def put(self, view: QuestionView | Body) -> None:
        """Show this in place of the present question, in one repaint."""
        async with self.batch():
            old = self.query_children(Body)
            self.view = view if isinstance(view, QuestionView) else None
            old.set(display=False).remove()
            await self.mount(view)
            if self.view:
                self.view.focus_input()
            else:
                self.desk.runner.keep_warm(self, False)

    @property
    def own_keys(self) -> list[Binding]:
        """Those of the input that has the focus."""
        inputs = self.view.inputs if self.view else []  # the view may not be mounted yet
        return next((each.KEYS for each in inputs if each.target is self.focused), [])

    def usable_keys(self) -> list[Binding]:
        """An action whose key the input takes is left to the menu."""
        own = self.own_keys
        taken = {binding.key for binding in own}
        keys = own + [
            replace(b, key="", show=False) if b.key in taken else self._as_it_acts(b)
            for b in super().usable_keys()
            if b.key != DATA.key and not (own and b.key == "enter")
        ]
        # Early, as a full foot drops its last keys.
        return [*keys[:1], DATA, *keys[1:]] if self._offers_data else keys

    def _as_it_acts(self, binding: Binding) -> Binding:
        """Enter does not always hand in: it may turn a card, or lead to the next part."""
        if binding.action not in ("enter", "marked") or not (self.view and self.view.is_attached):
            return binding
        if (label := self.view.enter_label) == ENTER_TWICE:
            return replace(binding, key_display=label)
        return replace(binding, description=label or binding.description)

    @on(events.Mount)
    def _watch_layout(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, self._offer_data, immediate=True)

    def _offer_data(self, _screen: object) -> None:
        """Only the layout tells whether the question is longer than the window."""
        if self._offers_data != bool(self.view and self.view.hides_data):
            self._offers_data = not self._offers_data
            self.show_keys()

    def action_data(self) -> None:
        if not (self.view and self._offers_data):
            raise SkipAction
        self.view.turn_to_data()

    def on_descendant_focus(self) -> None:
        """Python loads its libraries while the student reads and types."""
        is_coding = bool(self.view and self.view.variant.has_code and not self.view.result)
        self.desk.runner.keep_warm(self, is_coding)
        self.show_keys()

    def on_unmount(self) -> None:
        self.desk.runner.keep_warm(self, False)

    def action_run_code(self) -> None:
        async def run() -> None:
            from examfit.engine.session.trying import try_out

            assert self.view
            current = self.view.focused_input
            form = self.view.variant.parts[self.view.inputs.index(current)].key.form
            if isinstance(form, Program):
                current.show_output(f"*{_('Running…')}*")
                tried = await wait(try_out, self.desk, form, str(current.value))
                if current.is_attached:
                    current.show_output(*tried)

        self.start(run, "run")

    def action_enter(self) -> None:
        async def enter() -> None:
            if self.view and await self.view.enter():
                await self.submitted()

        self.step(enter)

    def action_marked(self) -> None:
        self.action_enter()

    async def submitted(self) -> None:
        """Enter was pressed in the last part."""

    def action_calculator(self) -> None:
        from examfit.tui.screens.dialogs import Calculator

        self.app.push(Calculator(self._calculations, self.action_page))


class Practice(Asking):
    """A screen that gives hints and verdicts at once. `answering` is the question in `view`."""

    answering: Answering

    @property
    def is_asking(self) -> bool:
        return bool(self.view and not self.view.result)

    def view_of(self, answering: Answering, entered: Answer = "") -> QuestionView:
        self.answering = answering
        view = QuestionView(answering.variant, entered, partial(wait, answering.check))
        view.missed = answering.earlier.missed
        return view

    @property
    def is_marking(self) -> bool:
        return bool(self.view and self.view.marking)

    async def submitted(self) -> None:
        await self.hand_in(giving_up=False)

    async def hand_in(self, *, giving_up: bool) -> None:
        """Grade the answer, or take the student's ticks. What is left open goes back to them."""
        if (view := self.view) is None:
            return
        answering, answer = self.answering, view.answer
        if view.result:
            if view.marking:
                await self.conclude(view, answering.marked(answer, view.result, view.ticks))
            return
        result = await self.grade(answer, final=giving_up)
        if view is not self.view:  # in the preview, a save may have replaced it meanwhile
            return
        if not giving_up and answering.needs_correction(answer, result):
            view.object_to(result)
        elif parts := answering.to_mark(answer, result):
            answering.put_aside(answer, beside_key=True)
            view.ask_for_marks(result, parts)
        else:
            await self.conclude(view, result)

    async def conclude(self, view: QuestionView, result: Result) -> None:
        view.show_result(result)

    async def grade(self, answer: Answer, *, final: bool = False) -> Result:
        grade = self.answering.grade
        if self.answering.variant.has_code:
            slow = self.set_timer(0.5, lambda: self.tell(_("Running…")))
            result = await wait(grade, answer, final)
            slow.stop()
            self.app.clear_notifications()
            return result
        return (
            await wait(grade, answer, final)
            if self.answering.needs_worker
            else grade(answer, final)
        )

    def action_hint(self) -> None:
        async def hint() -> None:
            if view := self.view:
                current = view.focused_input
                part = view.variant.parts[view.inputs.index(current)]
                if text := await wait(self.answering.hint, part.key, current.value):
                    view.show_hint(text)

        self.step(hint)
