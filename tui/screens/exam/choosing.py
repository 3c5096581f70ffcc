"""Choosing a mock exam, making one on the spot, or opening a past one."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.model.entries import Blueprint
from examfit.engine.session import custom_exams, goals, past_exams
from examfit.engine.session.desk import Desk
from examfit.engine.session.mock_exam import MockExam
from examfit.i18n import N_, _, active
from examfit.i18n.numbers import short
from examfit.tui import wording
from examfit.tui.screens.dialogs import Ask, Pick
from examfit.tui.screens.exam.result import ExamResult
from examfit.tui.screens.exam.sitting import ExamScreen, starting
from examfit.tui.screens.page import BACK, Page
from examfit.tui.widgets.bars import bar, key
from examfit.tui.widgets.menu import Menu, Row
from examfit.tui.widgets.text import Body


def opening(desk: Desk, extra_percent: float = 0.0) -> Page:
    """An unfinished exam comes before anything else."""
    running = MockExam.resume(desk)
    return ExamScreen(running) if running else Choosing(extra_percent)


class TopicsDialog(Pick):
    BINDINGS: ClassVar = [key("space", "tick", "")]

    def __init__(self, titles: dict[str, str]) -> None:
        self.titles, self.ticked = titles, set[str]()
        super().__init__(_("Tick topics with Space"), self._rows())
        self.menu.click_key = "space"

    def _rows(self) -> list[Row]:
        boxes = {name: "[x]" if name in self.ticked else "[ ]" for name in self.titles}
        return [Row((f"{boxes[name]} {title}",), name) for name, title in self.titles.items()]

    def action_tick(self) -> None:
        self.ticked ^= {self.menu.value}
        self.menu.show(self._rows(), self.menu.value)

    def outcome(self) -> set[str]:
        return self.ticked or {self.menu.value}


class Choosing(Page):
    """The value of each row is what Enter does on it."""

    KEYS: ClassVar[list[Binding]] = [
        key("enter", "choose", N_("Start or open")),
        key("x", "extra", N_("Extra time")),
        BACK,
    ]

    def __init__(self, extra_percent: float) -> None:
        super().__init__()
        self.extra_percent = extra_percent

    def content(self) -> ComposeResult:
        self.menu = Menu()
        yield Body(self.menu)

    def on_mount(self) -> None:
        self.call_after_refresh(self.app.get_ready)

    async def on_screen_resume(self) -> None:
        await self.rebuild()

    async def rebuild(self) -> None:
        extra = _("Extra time: {share}").format(share=wording.percent(self.extra_percent / 100))
        self.top.show(_("Mock exams"), extra if self.extra_percent else "")
        self.show_keys()
        rows = [Row((_("Sit an exam"),))]
        if running := MockExam.resume(self.desk):
            is_locked = running.sheet.hand_in
            go_on = (
                _("Mark your answers") if is_locked else _("Go on with the exam that is running")
            )
            rows.append(Row((go_on,), self._resume, "primary"))
        else:
            for blueprint in sorted(self.desk.course().blueprints, key=lambda b: b.minutes):
                count = sum(section.pick for section in blueprint.sections)
                seconds = blueprint.minutes * 60 * (1 + self.extra_percent / 100)
                cells = (
                    blueprint.title[active()],
                    wording.questions(count),
                    wording.minutes(seconds),
                )
                rows.append(Row(cells, partial(self._sit, blueprint)))
            rows.append(Row((_("On topics of my choice…"),), self._from_topics))
            rows.append(Row((_("On my weakest objectives…"),), self._from_weakest))
        self.menu.show([*rows, *self._past()])

    def _past(self) -> list[Row]:
        past = past_exams.summaries(self.desk)
        shares = [exam.points / exam.max_points if exam.max_points else 0.0 for exam in past]
        has_own, rows = any(exam.self_marked for exam in past), []
        for index, (exam, share) in enumerate(zip(past, shares, strict=True)):
            change = round(100 * (share - shares[index - 1])) if index else 0
            trend = f"{'↑' if change > 0 else '↓'}{abs(change)}" if change else ""
            own = wording.percent(exam.self_marked / (exam.max_points or 1))
            apart = _("{share} own marks").format(share=f"{own:>5}") if has_own else ""
            cells = (
                f"{goals.date_text(exam.finished.date())}  {exam.title}",
                f"{bar(share)} {wording.percent(share):>5} {trend:<4}{apart}",
                str(exam.grade),
            )
            rows.append(Row(cells, partial(self._open, exam.id)))
        return [Row(), Row((_("Past exams, the latest first"),)), *reversed(rows)] if rows else []

    def action_choose(self) -> None:
        with self.reporting():
            self.menu.value()

    def _resume(self) -> None:
        self.app.push(opening(self.desk))

    def _open(self, exam: str) -> None:
        self.app.push(ExamResult(past_exams.load(self.desk, exam)))

    def _sit(self, blueprint: Blueprint) -> None:
        self.app.push(starting(self.desk, blueprint, None, self.extra_percent))

    def _ask_number(
        self, dialog: Ask, limits: tuple[float, float], then: Callable[[float], object]
    ) -> None:
        def read(text: str | None) -> None:
            if text is not None:
                with self.reporting():
                    then(goals.read_number(text, *limits))

        self.app.push_screen(dialog, read)

    def _on_the_spot(self, make: Callable[[float], Blueprint]) -> None:
        dialog = Ask(_("Length"), _("How many minutes?"), "20")
        self._ask_number(dialog, (1, 300), lambda minutes: self._sit(make(minutes)))

    def _from_topics(self) -> None:
        course, catalog = self.desk.course(), self.desk.catalog

        def chosen(topics: set[str] | None) -> None:
            if topics:
                self._on_the_spot(partial(custom_exams.on_topics, course, topics))

        titles = {t: catalog.topic_title(c, t) for c, t in catalog.topics if c == course.name}
        self.app.push_screen(TopicsDialog(titles), chosen)

    def _from_weakest(self) -> None:
        self._on_the_spot(partial(custom_exams.on_weakest_objectives, self.desk.course()))

    def action_extra(self) -> None:
        def grant(percent: float) -> None:
            self.extra_percent = percent
            self.call_next(self.rebuild)

        dialog = Ask(_("Extra time"), _("How much extra time, in %?"), short(self.extra_percent))
        self._ask_number(dialog, (0, 300), grant)
