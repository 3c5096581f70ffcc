"""`examfit stats`"""

import gc
from typing import TYPE_CHECKING, Any

import click

from examfit.i18n import _
from examfit.tui.commands.options import (
    Setup,
    common,
    course_option,
    json_option,
    say,
    say_json,
    say_notices,
    width,
)

if TYPE_CHECKING:
    from examfit.engine.planning.model import Estimate
    from examfit.engine.session.desk import Desk
    from examfit.engine.session.progress import Standing
    from examfit.engine.store.exams import Summary


@click.command("stats", help=_("Show your progress and the expected grade."))
@course_option
@json_option
@common
def command(setup: Setup, course: str | None, as_json: bool) -> None:
    gc.disable()  # this ends before any garbage could matter
    from examfit.engine.session import progress
    from examfit.engine.session.desk import Desk
    from examfit.engine.store import attempts, exams

    with Desk(setup.home, setup.banks, create=False, trusting=setup.trusting) as desk:
        say_notices(desk.load().catalog)
        standing = progress.standing(desk, course)
        answers, past = attempts.count(desk.store), exams.summaries(desk.store)
        if as_json:
            say_json(_described(standing, answers, past))
        else:
            from examfit.tui.render import plain

            say(plain(_in_words(desk, standing, answers, past), width()))


def _described(standing: "Standing", answers: int, past: "list[Summary]") -> dict[str, Any]:
    from datetime import date

    from msgspec import to_builtins

    from examfit.engine.planning.budget import days_left
    from examfit.engine.session.progress import grade_for

    course, forecast = standing.course, standing.forecast
    exam_day, blueprint = standing.goal.exam_day, standing.exam

    def graded(estimate: "Estimate | None") -> dict[str, Any] | None:
        if not (estimate and blueprint):
            return None
        return {
            end: grade_for(getattr(estimate, end), blueprint).value
            for end in ("expected", "low", "high")
        }

    return {
        "answers": answers,
        "exams": [to_builtins(exam) | {"grade": exam.grade.value} for exam in past],
        "course": course,
        "questions": sum(topic.total for topic in standing.topics),
        "seen": sum(topic.seen for topic in standing.topics),
        "exam_date": date.fromordinal(exam_day).isoformat() if exam_day else None,
        "days_left": days_left(standing.goal, standing.today) or None,
        "planned_today": len(standing.plan.ids),
        "expected_today": to_builtins(forecast.today),
        "expected_on_exam_day": to_builtins(forecast.exam),
        "grade_today": graded(forecast.today),
        "grade_on_exam_day": graded(forecast.exam),
        "time_is_short": forecast.short,
        "gains": to_builtins(forecast.gains),
        "load": [
            to_builtins(d) | {"day": date.fromordinal(d.day).isoformat()} for d in forecast.load
        ],
        "history": to_builtins(standing.history),
        "topics": to_builtins(standing.topics),
        "objectives": to_builtins(standing.objectives),
        "mistakes": to_builtins(standing.mistakes),
    }


def _in_words(desk: "Desk", standing: "Standing", answers: int, past: "list[Summary]") -> str:
    from examfit.engine.session.goals import date_text
    from examfit.engine.text.markdown import escape
    from examfit.i18n.numbers import short
    from examfit.tui import summary
    from examfit.tui.wording import paragraphs, percent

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
    from examfit.tui.wording import minutes

    if not (most := max(seconds, default=0)):
        return "–"
    line = "".join("▁▂▃▄▅▆▇█"[round(7 * value / most)] if value else "·" for value in seconds)
    return f"{line} (█ {minutes(most)})"
