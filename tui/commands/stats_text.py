"""What `examfit stats` prints without --json, as Markdown."""

from examfit.engine.session.desk import Desk
from examfit.engine.session.goals import date_text
from examfit.engine.session.progress import Standing
from examfit.engine.store.exams import ExamSummary
from examfit.engine.text.markdown import escape
from examfit.i18n import _
from examfit.i18n.numbers import short
from examfit.tui import summary
from examfit.tui.wording import minutes, paragraphs, percent


def in_words(desk: Desk, standing: Standing, answers: int, past: list[ExamSummary]) -> str:
    course, forecast, catalog = standing.course, standing.forecast, desk.catalog
    weight = sum(topic.weight for topic in standing.topics) or 1.0
    topics = [
        (
            catalog.topic_title(course, t.topic),
            f"{t.seen}/{t.total}",
            percent(t.weight / weight),
            percent(t.proven),
            percent(t.expected) if t.seen or forecast.today else "–",
        )
        for t in standing.topics
    ]
    weakest = [
        (catalog.objective_title(course, o.topic, o.objective), percent(o.expected))
        for o in sorted(standing.objectives, key=lambda row: row.expected)
        if o.seen and o.objective
    ]
    exams = [
        (
            f"{date_text(exam.finished.date())} {exam.title}",
            f"{short(exam.points, 2)}/{short(exam.max_points, 2)}",
            short(exam.self_marked, 2),
            str(exam.grade),
        )
        for exam in past
    ]
    mistakes = [
        f"- {m.count}× "
        + summary.mistake(desk, catalog.entry(course, m.questions[0]), " ".join(m.feedback.split()))
        for m in standing.mistakes[:5]
    ]
    return paragraphs(
        f"{escape(catalog.course_title(course))}. "
        f"{summary.days_left(standing.goal, standing.today)}. "
        + _("Answers stored: {count}.").format(count=answers),
        summary.of_plan(standing.plan, standing.new, standing.goal, standing.today),
        summary.lines(summary.expected(forecast, standing.exam), summary.shortage(forecast)),
        summary.unseen(desk, course, forecast),
        summary.table((_("Topic"), _("Seen"), _("Weight"), _("Proven"), _("Mastery")), topics),
        summary.table((_("Weakest objectives"), _("Mastery")), weakest[:5]),
        summary.table((_("Mock exam"), _("Points"), _("Self-marked"), _("Grade")), exams),
        _("Mistakes that recur:") if mistakes else "",
        "\n".join(mistakes),
        _("Minutes a day, the last four weeks: {chart}").format(
            chart=_sparkline([day.seconds for day in standing.history])
        ),
        summary.self_marked(standing.history),
        _("Minutes a day, from today on: {chart}").format(
            chart=_sparkline([day.seconds for day in forecast.load[:28]])
        ),
    )


def _sparkline(seconds: list[float]) -> str:
    if not (most := max(seconds, default=0)):
        return "–"
    line = "".join("▁▂▃▄▅▆▇█"[round(7 * value / most)] if value else "·" for value in seconds)
    return f"{line} (█ {minutes(most)})"
