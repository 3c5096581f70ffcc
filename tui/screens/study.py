"""Studying: ask, grade, store, explain, and on to the next question."""

import time
from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Entry
from examfit.engine.model.variant import Variant, translated
from examfit.engine.session.study import Sitting
from examfit.engine.store import records
from examfit.engine.worker.jobs import NextStep
from examfit.graders.keys import DerivationKey
from examfit.graders.parts import settle
from examfit.graders.result import Answer
from examfit.i18n import N_, _, active
from examfit.tui import summary, wording
from examfit.tui.screens.asking import Asking, edit_note
from examfit.tui.screens.page import key, wait
from examfit.tui.theme import ink
from examfit.tui.widgets.bars import bar
from examfit.tui.widgets.question import QuestionView
from examfit.tui.widgets.text import Body, Doc, Field


class Study(Asking):
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "enter", N_("Check")),
        key("enter", "next", N_("Next")),
        key("enter", "home", N_("Home")),
        key("m", "more", N_("Study more")),
        key("ctrl+t", "hint", N_("Hint")),
        key("ctrl+g", "give_up", N_("Give up")),
        key("ctrl+r", "calculator", N_("Calculator")),
        key("ctrl+n", "again", N_("Again with new numbers")),
        key("ctrl+z", "undo", N_("Undo")),
        key("escape", "stop", N_("Stop")),
        key("escape", "home", N_("Home"), show=False),
        key("ctrl+o", "skip", N_("Skip for now"), show=False),
        key("ctrl+f", "flag", N_("Flag with a note"), show=False),
        key("ctrl+s", "suspend", N_("Suspend: do not ask this again"), show=False),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.entry: Entry | None = None  # of the question on the screen
        self.ended = False
        self._hinted = self._is_taken_back = False
        self._asked_at = 0.0

    def content(self) -> ComposeResult:
        queue = self.sitting.queue
        if variant := self.desk.supply.ready(queue[0], active()) if queue else None:
            self.view = self._view(queue[0], variant)
        yield from super().content()

    def on_mount(self) -> None:
        if self.view:
            self.view.focus_input()
        else:
            self.step(self._ask)
        self.call_after_refresh(self._look_ahead)

    def _look_ahead(self) -> None:
        async def replan() -> None:
            for course in self.sitting.unplanned:
                self.sitting.replan(course, (await wait(self.desk.plan, course)).ids)
                self._show_position()
                self.app.get_ready(self.sitting.queue)

        self.app.get_ready(self.sitting.queue)
        self.set_timer(0.05, lambda: self.start(replan, "plan"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.view
        asking, answered = bool(view and not view.result), bool(view and view.result)
        has_steps = bool(view and any(p.key.type == "derivation" for p in view.variant.parts))
        return {
            "enter": asking,
            "next": answered,
            "home": self.ended,
            "more": self.ended and bool(self.sitting.pool),
            "hint": asking and bool((view and view.variant.hint) or has_steps),
            "give_up": asking and not (view and view.variant.type == "card"),
            "again": answered and bool(self.entry and self.entry.random),
            "undo": bool(self.sitting.done),
            "stop": not self.ended,
            "skip": asking,
            "flag": view is not None,
            "suspend": view is not None,
        }.get(action, True)

    def show_keys(self) -> None:
        """The foot has room for the calculator or for undo, so it shows the likelier one."""
        view = self.view
        computing = (
            view and not view.result and any(p.key.type == "number" for p in view.variant.parts)
        )
        hidden = "undo" if computing else "calculator"
        self.keybar.show([b for b in self.usable_keys() if b.show and b.action != hidden])

    def _view(self, entry: Entry, variant: Variant, answer: Answer = "") -> QuestionView:
        self.entry, self.ended = entry, False
        self._hinted = self._is_taken_back = False
        self._asked_at = time.monotonic()
        self._show_position()
        return QuestionView(variant, answer, self.mark)

    def _show_position(self) -> None:
        if self.entry is None:
            self.top.show(_("Summary"))
            return
        done, left = len(self.sitting.done), len(self.sitting.queue)
        progress = bar(done / max(done + left, 1)), ink(self.app, "primary")
        status = Text.assemble(_("{count} to go").format(count=left), " ", progress)
        self.top.show(self.desk.catalog.topic_title(self.entry.course, self.entry.topic), status)

    async def _ask(self) -> None:
        supply = self.desk.supply
        while queue := self.sitting.queue:
            entry = queue[0]
            try:
                if (variant := supply.ready(entry, active())) is None:
                    self.top.show(self.top.title or "examfit", _("Drawing the question…"))
                    variant = await wait(supply.fetch, entry, active())
            except InputError as error:
                self.tell(str(error), is_fault=True)
                self.sitting.skip(entry)
            else:
                await self.put(self._view(entry, variant))
                return
        await self._end()

    async def _end(self) -> None:
        self.entry, self.ended = None, True
        self._show_position()
        outlook = Doc()
        await self.put(Body(Doc(summary.of_sitting(self.sitting)), outlook))

        async def forecast() -> None:
            course = self.desk.course(self.sitting.done[-1].entry.course)
            evidence = records.evidence(self.desk.store, course.name)
            outlook.show(summary.expected(await wait(self.desk.forecast, course, evidence)))

        if self.sitting.done:
            self.call_after_refresh(self.start, forecast, "plan")

    async def _submit(self, *, giving_up: bool) -> None:
        if (view := self.view) is None or view.result:
            return
        variant, answer, seconds = view.variant, view.answer, time.monotonic() - self._asked_at
        result = await self.grade(variant, answer)
        result = settle(result, variant.points) if giving_up else result
        if not result.counts:
            view.object_to(result)
            return
        helped = self._hinted or any(answer_input.helped for answer_input in view.inputs)
        self.sitting.record(variant, answer, result, seconds, hinted=helped)
        if variant.type == "card":
            await self._ask()
        else:
            view.show_result(result)
            self._show_position()

    async def submitted(self) -> None:
        await self._submit(giving_up=False)

    def action_give_up(self) -> None:
        self.step(lambda: self._submit(giving_up=True))

    def action_next(self) -> None:
        self.step(self._ask)

    def _ask_after(self, change: Callable[[], object]) -> None:
        async def step() -> None:
            change()
            await self._ask()

        self.step(step)

    def action_again(self) -> None:
        self._ask_after(self.sitting.again)

    def action_more(self) -> None:
        self.step(self._ask) if self.sitting.queue else self._ask_after(self.sitting.more)

    def action_skip(self) -> None:
        if entry := self.entry:
            self._ask_after(lambda: self.sitting.skip(entry))

    def action_suspend(self) -> None:
        if entry := self.entry:
            self._ask_after(lambda: self.sitting.suspend(entry))
            self.tell(_("Suspended. You can bring it back in the browser."))

    def action_flag(self) -> None:
        if self.entry:
            edit_note(self, self.entry)

    def action_undo(self) -> None:
        async def undo() -> None:
            last = self.sitting.undo()
            await self.put(self._view(last.entry, last.attempt.variant, last.attempt.answer))
            self._hinted, self._is_taken_back = last.hinted, True
            self._asked_at -= last.attempt.seconds

        # In the middle of typing, Ctrl+Z is a habit that means the text, not the last answer.
        is_typing = self.view and not self.view.result and any(f.value for f in self.query(Field))
        if is_typing and not self._is_taken_back:
            self.tell(_("To take back the last answer, first delete what you have typed here."))
        else:
            self.step(undo)

    def action_hint(self) -> None:
        async def hint() -> None:
            assert self.view
            view, current = self.view, self.view.focused_input
            step, part = None, view.variant.parts[view.inputs.index(current)]
            if isinstance(part.key, DerivationKey):
                job = self.desk.worker.submit(NextStep(part.key, list(current.value)))
                step = await wait(job.result)
            if text := wording.hint(view.variant, step):
                self._hinted = True
                view.show_hint(text)

        self.step(hint)

    def action_stop(self) -> None:
        self.step(self._end) if self.sitting.done else self.action_back()

    def action_home(self) -> None:
        self.action_back()

    async def rebuild(self) -> None:
        self.step(self._show_again)

    async def _show_again(self) -> None:
        """The same draw and what was typed, in the present language and colours."""
        if (view := self.view) is None or self.entry is None:
            await self._end()
            return
        variant, answer, result = view.variant, view.answer, view.result
        if variant.lang != active():
            old = variant
            variant = await wait(self.desk.supply.fetch, self.entry, active(), old.seed)
            answer = translated(answer, old, variant)
            self.app.get_ready(self.sitting.queue)
            if result and (regraded := await self.grade(variant, answer)).verdict == result.verdict:
                result = regraded
        await self.put(again := QuestionView(variant, answer, self.mark))
        self._show_position()
        self._hinted |= any(answer_input.helped for answer_input in view.inputs)
        if result:
            again.show_result(result)
