"""`examfit stats`"""

import gc
from datetime import date
from typing import TYPE_CHECKING, Any

import click
from msgspec import to_builtins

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
    from examfit.engine.session.progress import Standing
    from examfit.engine.store.exams import ExamSummary


@click.command("stats", help=_("Show your progress and the expected grade."))
@course_option
@json_option
@common
def command(setup: Setup, course: str | None, as_json: bool) -> None:
    gc.disable()  # this ends before any garbage could matter
    from examfit.engine.session import progress
    from examfit.engine.store import attempts, exams

    with setup.desk(create=False) as desk:
        say_notices(desk.load().catalog)
        standing = progress.standing(desk, course)
        answers, past = attempts.count(desk.store), exams.summaries(desk.store)
        if as_json:
            say_json(_described(standing, answers, past))
        else:
            from examfit.tui.commands.stats_text import in_words
            from examfit.tui.render import plain

            say(plain(in_words(desk, standing, answers, past), width()))


def _described(standing: "Standing", answers: int, past: "list[ExamSummary]") -> dict[str, Any]:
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
