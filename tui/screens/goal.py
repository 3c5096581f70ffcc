"""Setting the exam date, the minutes a day and the days off."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from examfit.engine.base.errors import InputError
from examfit.engine.planning.model import Goal
from examfit.engine.session import goals
from examfit.engine.session.desk import Desk
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.screens.dialogs import Dialog
from examfit.tui.theme import ink
from examfit.tui.widgets.text import Doc, Field, literal


class GoalDialog(Dialog[None]):
    DEFAULT_CSS = """
    GoalDialog Horizontal { height: 1; margin-top: 1; }
    GoalDialog Horizontal Static { width: 38; max-width: 55%; }
    GoalDialog Horizontal Field { width: 1fr; }
    GoalDialog .remark { height: 2; margin-top: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]
    ACCEPT = N_("Save")

    def __init__(self, desk: Desk, *, first: bool) -> None:
        super().__init__(_("When is your exam?"))
        self.desk, self.course = desk, desk.course()
        typed = goals.texts(self.course.goal, self.course.today.day)
        examples = {"exam": _("e.g. 2027-02-15 or +30"), "off": _("e.g. Sat Sun 2027-01-20")}
        self.fields = {
            name: Field(typed[name], examples.get(name, ""))
            for name in (goals.FIELDS[:3] if first else goals.FIELDS)
        }
        self.remark = Static(classes="remark")
        if first:
            self.CANCEL = N_("Skip")

    def content(self) -> ComposeResult:
        yield Doc(_("With a date, examfit plans each day for the most points in the exam."))
        for name, field in self.fields.items():
            yield Horizontal(Static(literal(_(wording.GOAL_LABELS[name]))), field)
        yield self.remark

    def _read(self, *, point: bool) -> Goal | None:
        goal = self.course.goal
        for name, field in self.fields.items():
            try:
                goal = goals.changed(goal, name, field.value, self.course.today.day)
            except InputError as error:
                # Half a date is no fault while it is still being typed.
                self.remark.update(literal(str(error), ink(self.app, "warning") if point else ""))
                if point:
                    field.focus()
                return None
        self.remark.update(literal(goals.described(goal.exam_day)) if goal.exam_day else "")
        return goal

    def on_input_changed(self) -> None:
        self._read(point=False)

    def action_accept(self) -> None:
        if goal := self._read(point=True):
            goals.save(self.desk, self.course.name, goal)
            self.dismiss()
