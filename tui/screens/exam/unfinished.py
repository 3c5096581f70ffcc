"""Asking what to do when one exam is wanted while another is still open."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.model.entries import Blueprint
from examfit.engine.session.mock_exam import MockExam
from examfit.engine.text.markdown import escape
from examfit.i18n import N_, _, active
from examfit.tui import wording
from examfit.tui.screens.exam.marking import ExamMarking
from examfit.tui.screens.exam.sitting import ExamScreen, starting
from examfit.tui.screens.page import BACK, Page, wait
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.menu import Menu, Row
from examfit.tui.widgets.text import Body, Doc


class Unfinished(Page):
    """`running` is the open exam, and the other arguments describe the wanted one."""

    KEYS: ClassVar[list[Binding]] = [key("enter", "choose", N_("OK")), BACK]

    def __init__(
        self, running: MockExam, blueprint: Blueprint, seed: int | None, extra_percent: float
    ) -> None:
        super().__init__()
        self.running = running
        self.blueprint, self.seed, self.extra_percent = blueprint, seed, extra_percent

    def content(self) -> ComposeResult:
        self.top.show(_("Mock exams"))
        paper, left = self.running.paper, self.running.left()
        text = _("Another exam is still open: **{title}**, seed {seed}, with {time} left.").format(
            title=escape(paper.title), seed=paper.seed, time=wording.minutes(left)
        )
        resume = _("Go on with the exam that is running") if left else _("See its result")
        resume = _("Mark your answers") if self.running.sheet.hand_in else resume
        start = _("Hand it in as it is, and start: {title}")
        self.menu = Menu(
            [
                Row((resume,), self._resume),
                Row((start.format(title=self.blueprint.title[active()]),), self._start),
            ]
        )
        yield Body(Doc(text), self.menu)

    def action_choose(self) -> None:
        self.step(self.menu.value)

    async def _resume(self) -> None:
        self.app.switch_screen(ExamScreen(self.running))

    async def _start(self) -> None:
        self.running.save()
        results = await wait(self.running.grade)
        wanted = partial(starting, self.desk, self.blueprint, self.seed, self.extra_percent)
        if self.running.lock(results):
            self.app.switch_screen(ExamMarking(self.running, lambda _finished: wanted()))
        else:
            self.running.finish(results)
            self.app.switch_screen(wanted())
