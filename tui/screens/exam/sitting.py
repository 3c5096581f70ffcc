"""Sitting a mock exam. Nothing here knows whether an answer is right."""

import math
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from examfit.engine.exams.sitting import Paper, progress
from examfit.engine.model.entries import Blueprint
from examfit.engine.session.desk import Desk
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.graders.result import Answer
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.asking import Asking
from examfit.tui.screens.page import Page, wait
from examfit.tui.theme import ink
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import Body, Doc

TICK = 0.25  # seconds; what was typed is saved this often
TICKS_PER_SAVE = 8  # and the clock this often, even if nothing was


def starting(desk: Desk, blueprint: Blueprint, seed: int | None, extra_percent: float) -> Page:
    order = Order.place(desk, blueprint, seed, extra_percent)

    def screen(paper: Paper) -> Page:
        return ExamScreen(MockExam.begin(desk, paper))

    if paper := order.ready():
        return screen(paper)
    from examfit.tui.screens.waiting import Waiting

    return Waiting(N_("Drawing your paper. The clock has not started."), order.draw, screen)


class ExamScreen(Asking):
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "enter", N_("On to the next part or question"), show=False),
        key("ctrl+n", "step(1)", N_("Next")),
        key("ctrl+p", "step(-1)", N_("Previous")),
        key("ctrl+o", "overview", N_("Overview")),
        key("ctrl+f", "flag", N_("Flag")),
        key("ctrl+r", "calculator", N_("Calculator")),
        key("ctrl+s", "hand_in", N_("Hand in")),
        key("escape", "leave", N_("Leave; the clock runs on"), show=False),
    ]

    def __init__(self, exam: MockExam) -> None:
        super().__init__()
        self.exam = exam
        self.handing_in = False
        self.strip = Static(classes="strip")
        self._ticks = 0
        self._shown = -1  # the question that `view` holds
        self._entered: Answer = ""  # and its answer when last looked at

    def content(self) -> ComposeResult:
        if self.exam.left() > 0:
            self.view = self._view()
        yield self.strip
        yield from super().content()

    def _view(self) -> QuestionView:
        sheet = self.exam.sheet
        self._shown = sheet.current
        self._show_state()
        variant = self.exam.paper.questions[self._shown].variant
        view = QuestionView(variant, sheet.answers[self._shown])
        self._entered = view.answer
        return view

    def on_mount(self) -> None:
        if self.view:
            self.view.focus_input()
        self.call_after_refresh(self._begin)

    def _begin(self) -> None:
        with self.reporting():
            self.exam.start_clock()
        self.set_interval(TICK, self._tick)
        self.set_timer(0.1, self.exam.renew_stock)
        self.app.get_ready()
        self._tick()

    def _take_answer(self) -> None:
        if self.view and self.view.answer != self._entered:
            self._entered = self.view.answer
            self.exam.enter(self._shown, self._entered)

    def _save(self) -> None:
        self._take_answer()
        with self.reporting():
            self.exam.save()

    def _tick(self) -> None:
        if self.handing_in:
            return
        self._ticks += 1
        self._take_answer()
        if self.exam.left() <= 0:
            self._hand_in()
            return
        if self.exam.has_unsaved_answers or not self._ticks % TICKS_PER_SAVE:
            self._save()
        self._show_state()

    def _show_state(self) -> None:
        paper, sheet, left = self.exam.paper, self.exam.sheet, self.exam.left()
        question = paper.questions[sheet.current]
        is_late = left <= min(300, paper.seconds / 10)
        time = (_("only {time} left") if is_late else _("{time} left")).format(
            time=wording.clock(math.ceil(left))
        )
        flag = f" ⚑ {_('flagged')}" if sheet.current in sheet.flags else ""
        self.top.show(
            f"{sheet.current + 1}/{len(paper.questions)}{flag} · {wording.points(question.points)}"
            f" · {question.section}",
            Text(time, f"bold reverse {ink(self.app, 'warning')}" if is_late else "bold"),
        )
        strip, gap = Text(no_wrap=True), " " * (2 * len(paper.questions) + 4 < self.app.size.width)
        for index, state in enumerate(progress(paper, sheet)):
            is_here, is_flagged = index == sheet.current, index in sheet.flags
            colour = ink(
                self.app, "warning" if is_flagged else "primary" if is_here else "secondary"
            )
            mark = "⚑" if is_flagged else wording.MARKS[state]
            strip.append(f"[{mark}]" if is_here else mark, Style(color=colour, meta={"go": index}))
            strip.append(gap)
        if strip != self.strip.content:
            self.strip.update(strip, layout=False)

    async def go_to(self, index: int | None) -> None:
        if index is not None and self.view and not self.handing_in:
            self._take_answer()
            self.exam.go_to(index)
            self._save()
            self.view = None
            await self.put(self._view())

    async def rebuild(self) -> None:
        self.show_keys()
        await self.go_to(self.exam.sheet.current)

    async def on_click(self, event: events.Click) -> None:
        await self.go_to(event.style.meta.get("go"))

    async def action_step(self, by: int) -> None:
        await self.go_to((self.exam.sheet.current + by) % len(self.exam.paper.questions))

    async def submitted(self) -> None:
        if self.exam.sheet.current + 1 < len(self.exam.paper.questions):
            await self.action_step(1)
        else:
            self.action_overview(at_end=True)

    def action_flag(self) -> None:
        self.exam.toggle_flag()
        self._tick()

    def action_overview(self, at_end: bool = False) -> None:
        """After the last question it opens on the first that needs another look, if any does."""
        from examfit.tui.screens.dialogs import Pick
        from examfit.tui.screens.exam import overview

        async def chosen(index: int | None) -> None:
            self.action_hand_in() if index == overview.HAND_IN else await self.go_to(index)

        self._save()
        rows = overview.rows(self.exam.paper, self.exam.sheet)
        at = next(row.value for row in rows if row.ink) if at_end else self.exam.sheet.current
        self.app.push_screen(Pick(_("Overview"), rows, at), chosen)

    def action_hand_in(self) -> None:
        from examfit.tui.screens.dialogs import Confirm
        from examfit.tui.screens.exam.overview import loose_ends

        self._save()
        text = wording.paragraphs(
            _("You still have {time}. After handing in, nothing can be changed.").format(
                time=wording.minutes(self.exam.left())
            ),
            loose_ends(self.exam.paper, self.exam.sheet),
        )
        dialog = Confirm(_("Hand in now?"), text, N_("Hand in"))
        self.app.push_screen(dialog, lambda agreed: self._hand_in() if agreed else None)

    def action_leave(self) -> None:
        from examfit.tui.screens.dialogs import Confirm

        self._save()
        text = _("Your answers are saved and you can come back, but the clock runs on.")
        dialog = Confirm(_("Leave the exam?"), text, N_("Leave"))
        self.app.push_screen(dialog, lambda agreed: self.action_back() if agreed else None)

    def _hand_in(self) -> None:
        if not self.handing_in:
            self._save()
            self.handing_in = True
            self.run_worker(self._grade())

    async def _grade(self) -> None:
        from examfit.tui.screens.exam.result import ExamResult

        while self.app.screen is not self:  # time can run out under a dialog
            await self.app.pop_screen()
        timed_out = self.exam.left() <= 0
        self.show_keys()
        await self.put(Body(Doc(_("Grading…"))))
        finished = self.exam.finish(await wait(self.exam.grade))
        self.app.switch_screen(ExamResult(finished, timed_out=timed_out))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.handing_in

    def on_unmount(self) -> None:
        if not self.handing_in:
            self._save()
