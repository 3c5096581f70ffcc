"""Sitting a mock exam. Nothing here knows whether an answer is right."""

import asyncio
import math
from functools import partial
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Blueprint
from examfit.engine.session.desk import Desk
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.text.markdown import escape
from examfit.graders.result import Answer
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.asking import Asking
from examfit.tui.screens.exam import texts
from examfit.tui.screens.page import Page, wait
from examfit.tui.theme import ink
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import Body, Doc

TICK = 0.25  # seconds; what was typed is saved this often
TICKS_PER_SAVE = 8  # and the clock this often, even if nothing was
RETRY = 1.0  # seconds between tries to store an exam whose time is up
NOT_SAVED = N_(
    "Your answers are not saved yet, so this window stays open. "
    "They are saved as soon as the disk can be written to."
)


def starting(desk: Desk, blueprint: Blueprint, seed: int | None, extra_percent: float) -> Page:
    """The screen that a new exam begins with."""
    order = Order.place(desk, blueprint, seed, extra_percent)
    if paper := order.ready():
        return ExamScreen(MockExam.begin(desk, paper))
    from examfit.tui.screens.waiting import Waiting

    message = N_("Drawing your paper. The clock has not started.")
    return Waiting(message, order.draw, lambda drawn: ExamScreen(MockExam.begin(desk, drawn)))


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
        self._is_failing = False  # the last save failed
        self._was_warned = False  # that quitting loses answers

    def content(self) -> ComposeResult:
        if self.exam.left() > 0:
            self.view = self._view()
        yield self.strip
        yield from super().content()

    def _view(self) -> QuestionView:
        sheet = self.exam.sheet
        self._shown = sheet.current
        self._show_state()
        variant = texts.as_set(self.exam.paper, self._shown)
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
            before, self._entered = self._entered, self.view.answer
            self.exam.enter(self._shown, self._entered, before)

    def _save(self) -> bool:
        """Whether all answers are stored now."""
        self._take_answer()
        try:
            self.exam.save()
        except InputError as error:
            if not self._is_failing:
                self.tell(str(error), is_fault=True)
            self._is_failing = True
        else:
            self._is_failing = self._was_warned = False
        return self.exam.handed_in_elsewhere or not self.exam.has_unsaved_answers

    def _tick(self) -> None:
        if self.handing_in:
            return
        self._ticks += 1
        self._take_answer()
        if self.exam.left() <= 0:
            self._hand_in()
            return
        if self.exam.has_unsaved_answers or not self._ticks % TICKS_PER_SAVE:
            known = self.exam.sheet.answers[self._shown]
            self._save()
            if self.exam.sheet.answers[self._shown] != known:  # typed in another window
                self.step(self._show_again)
        self._show_state()

    async def _show_again(self) -> None:
        if self.view:
            part = self.view.inputs.index(self.view.focused_input)
            await self.go_to(self._shown)
            self.view.focus_input(self.view.inputs[part])

    def _show_state(self) -> None:
        paper, sheet, left = self.exam.paper, self.exam.sheet, self.exam.left()
        is_late = left <= min(300, paper.seconds / 10)
        time = (_("only {time} left") if is_late else _("{time} left")).format(
            time=wording.clock(math.ceil(left))
        )
        self.top.show(
            texts.heading(self.exam, sheet.current),
            Text.assemble(
                (f"{_('NOT SAVED')}  " * self._is_failing, f"bold {ink(self.app, 'error')}"),
                (time, f"bold reverse {ink(self.app, 'warning')}" if is_late else "bold"),
            ),
        )
        strip, gap = Text(no_wrap=True), " " * (2 * len(paper.questions) + 4 < self.app.size.width)
        for index, state in enumerate(self.exam.progress()):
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
        from examfit.tui.screens.exam.overview import HAND_IN, Overview

        async def chosen(index: int | None) -> None:
            self.action_hand_in() if index == HAND_IN else await self.go_to(index)

        self._save()
        self.app.push_screen(Overview(self.exam, at_end=at_end), chosen)

    def action_hand_in(self) -> None:
        from examfit.tui.screens.dialogs import Confirm

        self._save()
        text = wording.paragraphs(
            _("You still have {time}. After handing in, nothing can be changed.").format(
                time=wording.minutes(self.exam.left())
            ),
            texts.loose_ends(self.exam),
        )
        dialog = Confirm(_("Hand in now?"), text, N_("Hand in"))
        self.app.push_screen(dialog, lambda agreed: self._hand_in() if agreed else None)

    def action_leave(self) -> None:
        from examfit.tui.screens.dialogs import Confirm

        if not self._save():
            self.tell(_(NOT_SAVED), is_fault=True)
            return
        text = _("Your answers are saved and you can come back, but the clock runs on.")
        dialog = Confirm(_("Leave the exam?"), text, N_("Leave"))
        self.app.push_screen(dialog, lambda agreed: self.action_back() if agreed else None)

    def may_quit(self) -> bool:
        if self._save() or self._was_warned:
            return True
        self._was_warned = True
        self.tell(f"{_(NOT_SAVED)} {_('Quit once more to lose them.')}", is_fault=True)
        return False

    def _hand_in(self) -> None:
        if not self.handing_in:
            self._take_answer()
            self.handing_in = True
            self.run_worker(self._grade())

    async def _grade(self) -> None:
        from examfit.tui.screens.exam.marking import ExamMarking
        from examfit.tui.screens.exam.result import ExamResult

        while self.app.screen is not self:  # time can run out under a dialog
            await self.app.pop_screen()
        exam, note = self.exam, Doc(_("Grading…"))
        ending = N_("Time ran out.") if exam.timed_out else ""
        self.show_keys()
        await self.put(Body(note))
        while True:
            try:
                exam.save()
                results = await wait(exam.grade)
                if exam.has_late_answers():
                    continue
                finished = None if exam.lock(results) else exam.finish(results)
                break
            except InputError as error:
                if exam.left() > 0:
                    await self._go_on(f"{_('The exam is not handed in.')} {error}")
                    return
                note.show(wording.paragraphs(_("Time ran out."), _(NOT_SAVED), escape(str(error))))
                await asyncio.sleep(RETRY)
        if exam.handed_in_elsewhere and not ending:
            ending = N_("This exam was handed in from another window.")
        self.app.clear_notifications()
        result = partial(ExamResult, ending=ending)
        self.app.switch_screen(result(finished) if finished else ExamMarking(exam, result))

    async def _go_on(self, fault: str) -> None:
        await self.put(self._view())
        self.handing_in, self._is_failing = False, True
        self.show_keys()
        self.tell(fault, is_fault=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.handing_in

    def on_unmount(self) -> None:
        if not self.handing_in:
            self._save()
