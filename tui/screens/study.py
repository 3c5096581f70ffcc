"""Studying: ask, grade, store, explain, and on to the next question."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Entry
from examfit.engine.session import lessons
from examfit.engine.session.answering import Answering
from examfit.engine.session.study import Sitting
from examfit.graders.forms import Prose, is_value
from examfit.graders.result import Result
from examfit.i18n import N_, _, active
from examfit.tui import summary
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.asking import Practice
from examfit.tui.screens.page import wait
from examfit.tui.screens.personal import Personal, edit_note
from examfit.tui.theme import ink
from examfit.tui.widgets.bars import bar, key
from examfit.tui.widgets.text import Body, Doc, Field


class Study(Practice, Personal):
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "enter", N_("Check")),
        key("enter", "marked", N_("Done")),
        key("enter", "next", N_("Next")),
        key("r", "overrule", N_("I was right")),
        key("enter", "home", N_("Home")),
        key("m", "more", N_("Study more")),
        key("ctrl+t", "hint", N_("Hint")),
        key("f4", "lesson", N_("Lesson")),
        key("ctrl+g", "give_up", N_("Give up")),
        key("ctrl+r", "calculator", N_("Calculator")),
        key("ctrl+n", "again", N_("Again with new numbers")),
        Binding("ctrl+z", "unlock", N_("Back")),
        Binding("ctrl+z", "undo", N_("Undo")),  # an editor that has its own undo comes first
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
        self._is_taken_back = False

    def content(self) -> ComposeResult:
        if answering := self.sitting.ask_if_ready():
            self.view = self._view(answering)
        yield from super().content()

    def on_mount(self) -> None:
        if self.view:
            self.view.focus_input()
            self.show_note()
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
        view, asking = self.view, self.is_asking
        answered = bool(view and view.result) and not self.is_marking
        return {
            "enter": asking,
            "marked": self.is_marking,
            "unlock": self.is_marking,
            "next": answered,
            "overrule": answered and bool(self.answering.disputable),
            "home": self.ended,
            "more": self.ended and bool(self.sitting.pool),
            "hint": asking and self.answering.has_hint,
            "lesson": bool(view and lessons.of(self.desk.catalog, view.variant)),
            "give_up": asking and not self.answering.variant.is_flashcard,
            "again": answered and bool(self.entry and self.entry.random),
            "undo": bool(self.sitting.done) and not self.is_marking,
            "stop": not self.ended,
            "skip": asking,
            "flag": view is not None,
            "suspend": view is not None,
        }.get(action, super().check_action(action, parameters))

    def usable_keys(self) -> list[Binding]:
        """Once the student has marked, the same key changes the marks."""
        keys, result = super().usable_keys(), self.view and self.view.result
        forms = [part.key.form for part in self.answering.disputable] if result else []
        if not (result and result.self_score) and not any(isinstance(f, Prose) for f in forms):
            return keys
        again = N_("Change my marks")
        return [replace(b, description=again) if b.action == "overrule" else b for b in keys]

    def show_keys(self) -> None:
        """The foot has room for the calculator or for undo, so it shows the likelier one."""
        forms = [part.key.form for part in self.answering.variant.parts] if self.is_asking else []
        computing = any(map(is_value, forms))
        hidden = "undo" if computing else "calculator"
        self.keybar.show([b for b in self.usable_keys() if b.show and b.action != hidden])

    def _view(self, answering: Answering) -> QuestionView:
        self.entry, self.ended, self._is_taken_back = self.sitting.queue[0], False, False
        self._show_position()
        return self.view_of(answering, answering.answer)

    def _show_position(self) -> None:
        if self.entry is None:
            self.top.show(_("Summary"))
            return
        done, left = len(self.sitting.done), len(self.sitting.queue)
        progress = bar(done / max(done + left, 1)), ink(self.app, "primary")
        status = Text.assemble(_("{count} to go").format(count=left), " ", progress)
        self.top.show(summary.heading(self.desk, self.entry), status)

    async def _ask(self) -> None:
        while queue := self.sitting.queue:
            try:
                if (answering := self.sitting.ask_if_ready()) is None:
                    self.top.show(self.top.title or "examfit", _("Drawing the question…"))
                    answering = self.sitting.begin(await wait(self.desk.variant, queue[0]))
            except InputError as error:
                self.tell(str(error), is_fault=True)
                self.sitting.skip(queue[0])
            else:
                await self.put(self._view(answering))
                return
        await self._end()

    async def _end(self) -> None:
        self.entry, self.ended = None, True
        self._show_position()
        outlook = Doc()
        await self.put(Body(Doc(summary.of_sitting(self.sitting)), outlook))

        async def forecast() -> None:
            course = self.desk.course(self.sitting.done[-1].entry.course)
            outlook.show(summary.expected(await wait(self.desk.forecast, course), course.exam))

        if self.sitting.done:
            self.call_after_refresh(self.start, forecast, "plan")

    async def conclude(self, view: QuestionView, result: Result) -> None:
        if self.answering.result:
            self.sitting.amend(result)
        else:
            self.sitting.record(self.answering, view.answer, result)
        if self.answering.variant.is_flashcard and not lessons.offered(self.sitting):
            await self._ask()
        else:
            self._show_result(view, result)
            self._show_position()

    def _show_result(self, view: QuestionView, result: Result) -> None:
        view.show_result(result)
        if lesson := lessons.offered(self.sitting):
            view.hint.show(summary.lesson_offer(self.desk, lesson))

    def action_lesson(self) -> None:
        from examfit.tui.screens.lesson import LessonPage

        catalog = self.desk.catalog
        if lesson := lessons.of(catalog, self.answering.variant):
            is_hint = self.is_asking and lessons.note_reading(catalog, lesson, self.answering)
            self.app.push(LessonPage(lesson, N_("Counts as a hint") if is_hint else ""))

    def action_give_up(self) -> None:
        self.step(lambda: self.hand_in(giving_up=True))

    def action_overrule(self) -> None:
        async def overrule() -> None:
            answering = self.answering
            if not (self.view and answering.result):
                return
            if result := answering.overruled():
                await self.conclude(self.view, result)
            else:
                self.view.ask_for_marks(answering.result, answering.disputable)

        self.step(overrule)

    def action_unlock(self) -> None:
        """Back from marking: to the verdict as it was, or to a text that is not stored yet."""
        if self.view and self.answering.result:
            self._show_result(self.view, self.answering.result)
            self.show_keys()
        elif view := self.view:
            self.answering.note_help()  # the key has been seen
            self.step(lambda: self.put(self.view_of(self.answering, view.answer)))

    def action_next(self) -> None:
        self.step(self._ask)

    def _ask_after(self, change: Callable[[], object]) -> None:
        async def step() -> None:
            self._put_aside()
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
            edit_note(self, self.entry, self.show_note)

    def card_added(self, entry: Entry) -> None:
        if self.sitting.is_whole_day:
            self.sitting.queue.append(entry)
            self._show_position()

    def card_changed(self, old: Entry, new: Entry) -> None:
        self._ask_after(lambda: self.sitting.reword(old, new))

    def action_undo(self) -> None:
        async def undo() -> None:
            await self.put(self._view(self.sitting.undo()))
            self._is_taken_back = True

        # In the middle of typing, Ctrl+Z is a habit that means the text, not the last answer.
        is_typing = self.is_asking and any(f.value for f in self.query(Field))
        if is_typing and not self._is_taken_back:
            self.tell(_("To take back the last answer, first delete what you have typed here."))
        else:
            self.step(undo)

    def _put_aside(self) -> None:
        if self.view and self.is_asking:
            self.answering.put_aside(self.view.answer)

    def may_quit(self) -> bool:
        self._put_aside()
        return True

    def action_stop(self) -> None:
        self._put_aside()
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
        answering, entered = self.answering, view.answer
        if view.variant.lang != active():
            variant = await wait(self.desk.variant, self.entry, view.variant.seed)
            entered = await wait(answering.translate, variant, entered)
            self.app.get_ready(self.sitting.queue)
        await self.put(again := self.view_of(answering, entered))
        self._show_position()
        if view.marking:
            graded = answering.result or await self.grade(entered, final=True)
            parts = [part for part in answering.variant.parts if part.id in view.ticks]
            again.ask_for_marks(answering.marked(entered, graded, view.ticks), parts)
        elif answering.result:
            self._show_result(again, answering.result)
