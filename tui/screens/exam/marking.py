"""Between hand-in and result: the student marks what the grader does not judge."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding

from examfit.engine.session.mock_exam import MockExam
from examfit.engine.session.past_exams import Finished
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.asking import Asking
from examfit.tui.screens.dialogs import Confirm
from examfit.tui.screens.page import Page
from examfit.tui.widgets.bars import key


class ExamMarking(Asking):
    """Each tick is stored at once. `then` makes the screen that follows the last question."""

    KEYS: ClassVar[list[Binding]] = [
        key("enter", "enter", N_("Next")),
        key("left", "previous", N_("Previous")),
        key("escape", "back", N_("Mark the rest later")),
    ]
    HELP = N_(
        "The exam is handed in, and the clock has stopped. Tick only what your answer really "
        "says. The result shows these points apart."
    )

    def __init__(self, exam: MockExam, then: Callable[[Finished], Page]) -> None:
        super().__init__()
        self.exam, self.then = exam, then
        self.to_mark = exam.to_mark()
        self.order = list(self.to_mark)
        self.at = self.order.index(exam.sheet.current)

    def on_mount(self) -> None:
        self.step(self.rebuild)

    async def rebuild(self) -> None:
        exam, index = self.exam, self.order[self.at]
        question = exam.paper.questions[index]
        title = _("Mark your answers: {number} of {count}")
        state = _("Time ran out.") if exam.timed_out else _("Handed in.")
        self.top.show(
            f"{state} {title.format(number=self.at + 1, count=len(self.order))}",
            f"{_('Question')} {index + 1} · {wording.points(question.points)}",
        )
        self.show_keys()
        await self.put(view := QuestionView(question.variant, exam.sheet.answers[index]))
        view.ask_for_marks(exam.grade()[index], self.to_mark[index])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "previous" or self.at > 0

    def _save(self, then: int) -> None:
        if self.view:
            self.exam.mark(self.order[self.at], self.view.ticks, self.order[then])

    def on_marking_ticked(self) -> None:
        with self.reporting():
            self._save(self.at)

    async def _go_to(self, at: int) -> None:
        self._save(at)
        self.at = at
        await self.rebuild()

    def action_previous(self) -> None:
        self.step(lambda: self._go_to(self.at - 1))

    async def submitted(self) -> None:
        if self.at + 1 < len(self.order):
            await self._go_to(self.at + 1)
            return
        self._save(self.at)
        text = _("After this, your marks cannot be changed.")
        self.app.push_screen(Confirm(_("Done with marking?"), text, N_("Done")), self._finish)

    def _finish(self, agreed: bool | None) -> None:
        if agreed:
            with self.reporting():
                self.app.switch_screen(self.then(self.exam.finish(self.exam.grade())))
