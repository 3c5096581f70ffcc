"""Home: what is due today, the topics, and the way to everything else."""

from collections import Counter
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.planning.model import Forecast, Plan
from examfit.engine.session.course import Course
from examfit.engine.session.mock_exam import MockExam
from examfit.engine.session.study import Sitting
from examfit.i18n import N_, _
from examfit.tui import summary, wording
from examfit.tui.screens.page import Page, wait
from examfit.tui.widgets.bars import key, mastery_bar
from examfit.tui.widgets.menu import Menu, Row
from examfit.tui.widgets.text import Body, Doc

TODAY = ()  # the row that starts the day's plan; a topic's row holds a tuple of its id


class Home(Page):
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "study", N_("Study")),
        key("f4", "learn", N_("Lessons")),
        key("e", "exam", N_("Mock exam")),
        key("p", "progress", N_("Progress")),
        key("b", "browse", N_("Browse")),
        key("f", "formulas", N_("Formulas")),
        key("a", "add_card", N_("New card")),
        key("m", "cards", N_("My cards")),
        key("d", "goal", N_("Exam date")),
        key("c", "course", N_("Course")),
        key("q", "app.quit", N_("Quit")),
        key("l", "language", N_("Deutsch/English")),
    ]
    HELP = N_(
        "The first row starts today's plan. A topic's row starts what is due or new in it. "
        "*Mastery* is the share of a topic's points that you would get today. ■ is proven: "
        "examfit marked it right at the first try. □ is assumed: unseen, guessed, self-marked or "
        "only just put right. A topic with nothing but misses, two or more, counts 0 %. "
        "The expected score is the mean of these bars, weighted by points."
    )

    def content(self) -> ComposeResult:
        self.outlook, self.menu = Doc(), Menu()
        yield Body(self.outlook, self.menu)

    def on_mount(self) -> None:
        if not self.desk.preferences.welcomed and self.desk.course().goal.exam_day is None:
            self.desk.prefer(welcomed=True)
            self.call_after_refresh(self.action_goal, first=True)

    async def on_screen_resume(self) -> None:
        self.update()

    async def rebuild(self) -> None:
        self.update()

    def update(self) -> None:
        course = self.desk.course()
        self._show(course, self.desk.known_plan(course), None)
        self.show_keys()

        async def look_ahead() -> None:
            plan = await wait(self.desk.plan, course)
            self.app.get_ready(course.named(plan.ids))
            self._show(course, plan, None)
            self._show(course, plan, await wait(self.desk.forecast, course))

        self.call_after_refresh(self.start, look_ahead)

    def _show(self, course: Course, plan: Plan | None, forecast: Forecast | None) -> None:
        """The plan and the forecast are None while they are being worked out."""
        catalog = self.desk.catalog
        self.top.show(
            f"examfit · {catalog.course_title(course.name)}",
            summary.days_left(course.goal, course.today),
        )
        if plan:
            lines = [summary.of_plan(plan, course.new_in(plan), course.goal, course.today)]
        else:
            lines = [_("**Today:** choosing the questions …")]
        if forecast:
            lines += [summary.expected(forecast, course.exam), summary.shortage(forecast)]
        else:
            lines.append("…")
        running = MockExam.resume(self.desk)
        if running and running.sheet.hand_in:
            lines.append(_("**A mock exam waits for you to mark it.** Press e to go on with it."))
        elif running:
            lines.append(_("**A mock exam is still running.** Press e to go on with it."))
        self.outlook.show(summary.lines(*lines))
        planned = Counter(entry.topic for entry in course.named(plan.ids if plan else ()))
        start = _("Study more") if plan and not plan.ids else _("Start today's plan")
        rows = [
            Row((start,), TODAY, "primary", bold=True),
            Row(),
            Row((_("Topic"), _("Today"), _("Seen"), _("Mastery"))),
        ]
        for row in course.topic_mastery():
            known = mastery_bar(row) if row.seen or course.has_enough_data else "–"
            title = catalog.topic_title(course.name, row.topic)
            cells = (title, str(planned[row.topic] or "–"), f"{row.seen}/{row.total}", known)
            rows.append(Row(cells, (row.topic,)))
        if cards := course.cards:
            topic, seen = cards[0].topic, sum(card.id in course.records for card in cards)
            title = catalog.topic_title(course.name, topic)
            rows.append(
                Row((title, str(planned[topic] or "–"), f"{seen}/{len(cards)}", "–"), (topic,))
            )
        self.menu.show(rows, self.menu.value)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "cards":
            return any(entry.course == self.desk.current for entry in self.desk.catalog.cards)
        if action == "learn":
            return self.desk.current in {course for course, _id in self.desk.catalog.lessons}
        return action != "course" or len(self.desk.catalog.courses) > 1

    def action_study(self) -> None:
        from examfit.tui.screens.study import Study

        sitting = Sitting.today(self.desk, self.desk.current, self.menu.value)
        if not sitting.queue:
            sitting.more()
        self.app.push(Study(sitting))

    def action_learn(self) -> None:
        from examfit.engine.session import lessons
        from examfit.tui.screens.learn import Learn

        course, topics = self.desk.current, self.menu.value
        of_topic = (e for e in lessons.in_order(self.desk.catalog, course) if e.topic in topics)
        self.app.push(Learn(course, next(of_topic, None)))

    def action_exam(self) -> None:
        from examfit.tui.screens.exam.choosing import opening

        self.app.push(opening(self.desk))

    def action_progress(self) -> None:
        from examfit.tui.screens.progress import Progress

        self.app.push(Progress())

    def action_browse(self) -> None:
        from examfit.tui.screens.browser import Browser

        self.app.push(Browser())

    def action_formulas(self) -> None:
        from examfit.tui.screens.formulas import Formulas

        self.app.push(Formulas())

    def action_add_card(self) -> None:
        from examfit.tui.screens.personal import add_card

        add_card(self, self.desk.current, lambda entry: None)  # coming back updates the plan

    def action_cards(self) -> None:
        from examfit.tui.screens.cards import Cards

        self.app.push(Cards())

    def action_goal(self, first: bool = False) -> None:
        from examfit.tui.screens.goal import GoalDialog

        self.app.push(GoalDialog(self.desk, first=first))

    def action_course(self) -> None:
        from examfit.tui.screens.dialogs import Pick

        def switch(course: str | None) -> None:
            if course:
                self.desk.prefer(course=course)
                self.update()

        catalog = self.desk.catalog
        counts = Counter(entry.course for entry in catalog.entries)
        rows = [Row((catalog.course_title(c), wording.questions(counts[c])), c) for c in counts]
        self.app.push_screen(Pick(_("Course"), rows, self.desk.current), switch)
