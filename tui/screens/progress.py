"""Progress: the forecast, mastery, recurring mistakes, and drills."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.model.entries import Entry
from examfit.engine.planning.model import Forecast
from examfit.engine.plots.figures import Plot, Series
from examfit.engine.session import marks, progress
from examfit.engine.session.course import Course
from examfit.engine.session.study import DRILL, Sitting
from examfit.engine.text.markdown import escape
from examfit.i18n import N_, _, ngettext
from examfit.tui import summary, wording
from examfit.tui.render import line
from examfit.tui.screens.page import BACK, wait
from examfit.tui.screens.study import Study
from examfit.tui.screens.tabs import TAB_KEYS, Tabbed
from examfit.tui.widgets.bars import key, mastery_bar
from examfit.tui.widgets.menu import Menu, Row
from examfit.tui.widgets.text import Doc

Kind = Literal["points", "line"]
PASS = 4.0  # on the Swiss and on the German scale


def _bars(title: str, x_label: str, first: int, values: Sequence[float]) -> str:
    if not any(values):
        return ""
    days = tuple(range(first, first + len(values)))
    series = Series("bars", days, tuple(round(value, 1) for value in values))
    return Plot((series,), title=title, x_label=x_label).markdown()


def _grades(
    course: Course, forecast: Forecast, past: dict[int, float], mocks: list[tuple[int, float]]
) -> str:
    """The expected grade from day to day, the mock exams, and where the plan would lead."""
    today, exam = course.today.day, course.exam
    # A blueprint's own grades are names, which no axis can show.
    graded = exam if exam and exam.scale != "percent" and not exam.thresholds else None

    def height(share: float) -> float:
        return float(progress.grade_for(share, graded).value or 0)

    def drawn(kind: Kind, label: str, scores: Iterable[tuple[int, float]]) -> list[Series]:
        points = [(day - today, height(share)) for day, share in scores]
        days, heights = tuple(x for x, _y in points), tuple(y for _x, y in points)
        return [Series(kind, days, heights, label)] if points else []

    so_far = past | ({today: forecast.today.expected} if forecast.today else {})
    ahead = []
    if forecast.today and forecast.exam:
        ahead = [
            (today, forecast.today.expected),
            (today + course.days_left, forecast.exam.expected),
        ]
    series = (
        *drawn("points", _("Mock exams"), mocks),
        *drawn("line" if len(so_far) > 1 else "points", _("Expected"), so_far.items()),
        *drawn("line", _("With the plan"), ahead),
    )
    if not series:
        return _("Your grade over time appears here after 20 answers across the course.")
    if graded:  # it also keeps the axis from blowing up a tenth of a grade
        days = [day for each in series for day in each.x]
        series += (Series("line", (min(days) - 1, max(days)), (PASS, PASS), _("Pass mark")),)
    y_label = _("Grade") if graded else _("Points, in %")
    return Plot(series, x_label=_("days from today"), y_label=y_label).markdown()


class Progress(Tabbed):
    """The value of each row is the ids of the questions to drill."""

    KEYS: ClassVar[list[Binding]] = [*TAB_KEYS, key("enter", "drill", N_("Drill")), BACK]
    TABS = (N_("Forecast"), N_("Time"), N_("Mastery"), N_("Mistakes"), N_("Drills"))
    HELP = N_(
        "The forecast learns from your answers, and most from new questions in mock exams. Success "
        "on ticked questions does not count for formulas and cases, and your own marking counts "
        "only as far as your typed answers bear it out. The range in brackets should hold nine "
        "times in ten, for an exam made of this course's questions."
    )
    menu: Menu | None = None
    _drilled: tuple[str, ...] | None = None

    def tab_content(self) -> ComposeResult:
        course = self.desk.course()
        self.top.show(_("Progress"), summary.days_left(course.goal, course.today))
        self.menu, self.text = None, Doc()
        if self.tab < 2:
            self.text.show("…")
            self.call_after_refresh(self.start, (self._forecast, self._time)[self.tab])
        elif rows := (self._mastery, self._mistakes, self._drills)[self.tab - 2](course):
            self.menu = Menu(rows, self._drilled)
            yield self.menu
        else:
            self.text.show(_("No named mistake has come up twice."))
        yield self.text

    async def _forecast(self) -> None:
        course, text = self.desk.course(), self.text
        mocks = progress.mock_scores(self.desk, course.name)
        forecast = await wait(self.desk.forecast, course)
        outlook = summary.lines(summary.expected(forecast, course.exam), summary.shortage(forecast))
        text.show(wording.paragraphs(outlook, "…"))
        past = await wait(progress.past_scores, self.desk, course)
        plot = _grades(course, forecast, past, mocks)
        text.show(
            wording.paragraphs(outlook, plot, summary.unseen(self.desk, course.name, forecast))
        )

    async def _time(self) -> None:
        course, text = self.desk.course(), self.text
        history = self._history(await wait(progress.history, self.desk, course))
        text.show(history)
        if course.goal.exam_day != course.today.day:
            load = [day.seconds / 60 for day in (await wait(self.desk.forecast, course)).load]
            plot = _bars(_("Minutes to come"), _("days from today"), 0, load)
            text.show(wording.paragraphs(history, plot))

    def _history(self, days: list[progress.Day]) -> str:
        if not (answers := sum(day.answers for day in days)):
            return _("No answers in the last four weeks.")
        seconds = sum(day.seconds for day in days)
        headline = ngettext(
            "In the last four weeks: **{answers} answer** in {time}, {share} right.",
            "In the last four weeks: **{answers} answers** in {time}, {share} right.",
            answers,
        )
        share = wording.percent(sum(day.score for day in days) / answers)
        days = list(dropwhile(lambda day: not day.answers, days[:-7])) + days[-7:]
        first, x_label = 1 - len(days), _("days from today")
        shares = [100 * day.score / (day.answers or 1) for day in days]
        return wording.paragraphs(
            headline.format(answers=answers, time=wording.minutes(seconds), share=share),
            summary.self_marked(days),
            _bars(_("Minutes studied"), x_label, first, [day.seconds / 60 for day in days]),
            _bars(_("Right, in %"), x_label, first, shares),
        )

    def _mastery(self, course: Course) -> list[Row]:
        catalog, objectives = self.desk.catalog, course.objective_mastery()
        rows = [Row((_("Topic and objective"), _("Seen"), _("Proven"), _("Mastery")))]
        for topic in course.topic_mastery():
            of_topic = [item for item in course.items if item.topic == topic.topic]
            for row in (topic, *(o for o in objectives if o.topic == topic.topic and o.objective)):
                if row.objective:
                    title = "  " + catalog.objective_title(course.name, row.topic, row.objective)
                    items = [item for item in of_topic if item.objective == row.objective]
                else:
                    title = catalog.topic_title(course.name, row.topic)
                    items = of_topic
                known = mastery_bar(row) if row.seen or course.has_enough_data else "–"
                cells = (title, f"{row.seen}/{row.total}", wording.percent(row.proven), known)
                rows.append(Row(cells, tuple(item.id for item in items), bold=row is topic))
        return rows

    def _mistakes(self, course: Course) -> list[Row]:
        found = progress.recurring_mistakes(self.desk, course.name)
        self._advice = {
            id(m.questions): summary.mistake(
                self.desk, course.entries.get(m.questions[0]), m.feedback or escape(m.mistake)
            )
            for m in found
        }
        return [
            Row((line(self._advice[id(m.questions)]).plain, f"{m.count}×"), m.questions)
            for m in found
        ]

    def on_menu_moved(self, event: Menu.Moved) -> None:
        if self.tab == 3 and self.menu:
            self.text.show(self._advice.get(id(event.value), ""))

    def _drills(self, course: Course) -> list[Row]:
        entries = list(course.entries.values())
        pools: dict[str, list[Entry]] = {
            _("My weakest questions"): course.weakest(DRILL),
            _("Flagged questions"): course.named(marks.notes(self.desk, course.name)),
            _("Questions that change each time"): [e for e in entries if e.random],
        }
        for kind, name in wording.TYPES.items():
            pools[_("Type: {name}").format(name=_(name))] = [e for e in entries if e.type == kind]
        return [
            Row((name, wording.questions(len(pool))), tuple(entry.id for entry in pool))
            for name, pool in pools.items()
            if pool
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drill" or self.menu is not None

    def action_drill(self) -> None:
        if self.menu and (ids := self.menu.value):
            self._drilled = ids
            self.app.push(Study(Sitting.drill(self.desk, self.desk.course().named(ids))))

    async def on_screen_resume(self) -> None:
        if self._drilled:
            await self.rebuild()
            self._drilled = None
