"""A sitting, a day's plan and the forecast in words, as Markdown."""

from collections.abc import Sequence

from examfit.engine.model.entries import Entry
from examfit.engine.model.lesson import LessonEntry
from examfit.engine.planning.model import Estimate, Forecast, Goal, Plan, Today
from examfit.engine.session import lessons
from examfit.engine.session.desk import Desk
from examfit.engine.session.progress import Day
from examfit.engine.session.study import Sitting
from examfit.engine.text.markdown import escape
from examfit.i18n import _, ngettext
from examfit.i18n.numbers import short
from examfit.tui.wording import minutes, paragraphs, percent, questions


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A Markdown table of plain texts, with all but the first column to the right."""
    lines = [" | ".join(escape(" ".join(cell.split())) for cell in row) for row in (header, *rows)]
    lines.insert(1, "|".join(["-", *["-:"] * (len(header) - 1)]))
    return "\n".join(f"| {line} |" for line in lines) if rows else ""


def subject(desk: Desk, course: str, topic: str, objective: str | None) -> str:
    """The title of the objective, else of the topic, as plain text."""
    if objective:
        return desk.catalog.objective_title(course, topic, objective)
    return desk.catalog.topic_title(course, topic)


def heading(desk: Desk, entry: Entry) -> str:
    """The heading of a question in study, which says so if it goes beyond the course."""
    title = desk.catalog.topic_title(entry.course, entry.topic)
    return f"{_('Extra')} · {title}" if entry.is_extra else title


def lesson_offer(desk: Desk, lesson: LessonEntry) -> str:
    offer = _("Stuck on this? **F4** opens the lesson: {title}")
    return offer.format(title=escape(lessons.title(desk.catalog, lesson)))


def mistake(desk: Desk, entry: Entry | None, feedback: str) -> str:
    """Away from its question, "Those are the test rows" needs to say what it is about."""
    if entry is None:
        return feedback
    return f"*{escape(subject(desk, entry.course, entry.topic, entry.objective))}* – {feedback}"


def of_sitting(sitting: Sitting) -> str:
    summary, catalog = sitting.summary(), sitting.desk.catalog
    left = len(sitting.queue)
    if left:
        text = ngettext(
            "{count} question is still open.", "{count} questions are still open.", left
        )
        state = text.format(count=left)
    elif sitting.is_whole_day:
        state = _("Today's plan is done.")
    else:
        state = _("Nothing more is due among these questions.")
    if not summary.answers:
        return f"**{state}**"
    by_topic: dict[tuple[str, str], list[bool]] = {}
    for entry in dict.fromkeys(step.entry for step in sitting.done):
        by_topic.setdefault((entry.course, entry.topic), []).append(entry not in summary.missed)
    rows = [
        (catalog.topic_title(*topic), f"{sum(rights)}/{len(rights)}")
        for topic, rights in by_topic.items()
    ]
    headline = _("**{right} of {total} right at the first try**, in {time}.").format(
        right=summary.right_at_once, total=summary.questions, time=minutes(summary.seconds)
    )
    if summary.self_marked:
        headline += " " + _("Of those, you marked {count} yourself.").format(
            count=summary.self_marked
        )
    mistakes = "\n".join(
        "- " + mistake(sitting.desk, entry, text).replace("\n", "\n  ")
        for entry, text in summary.mistakes
    )
    return paragraphs(
        f"{headline} {state}",
        table((_("Topic"), _("Right")), rows),
        f"**{_('Mistakes to watch for')}**" if mistakes else "",
        mistakes,
    )


def self_marked(days: Sequence[Day]) -> str:
    """How much of these days' score the student gave themselves. Empty if none."""
    if not (own := sum(day.self_score for day in days)):
        return ""
    answers = sum(day.answers for day in days)
    graded = max(sum(day.score for day in days) - own, 0.0)
    return _("Right by examfit's verdict: {graded}. By your own judgement: {own}.").format(
        graded=percent(graded / answers), own=percent(own / answers)
    )


def days_left(goal: Goal, today: Today) -> str:
    if goal.exam_day is None:
        return _("No exam date")
    if (count := goal.exam_day - today.day) > 0:
        return ngettext("Exam tomorrow", "Exam in {count} days", count).format(count=count)
    return _("Exam today") if count == 0 else _("The exam is over")


def of_plan(plan: Plan, new: int) -> str:
    if not plan.ids:
        return _("**Nothing more is planned for today.**")
    return _("**Today: {questions}, about {time}** ({due} to review, {new} new).").format(
        questions=questions(len(plan.ids)),
        time=minutes(plan.seconds),
        due=len(plan.ids) - new,
        new=new,
    )


def _estimate(estimate: Estimate) -> str:
    low, high = short(100 * estimate.low, 0), short(100 * estimate.high, 0)
    return f"**{percent(estimate.expected)}** ({low}–{high})"


def expected(forecast: Forecast) -> str:
    if forecast.today is None:
        return _("Expected exam score: too little data so far.")
    if forecast.exam is None:
        return _("Expected exam score today: {today}.").format(today=_estimate(forecast.today))
    return _("Expected score: {today} today, {exam} on the day.").format(
        today=_estimate(forecast.today), exam=_estimate(forecast.exam)
    )


def shortage(forecast: Forecast) -> str:
    """Empty unless time is too short."""
    if not forecast.short:
        return ""
    gains = [
        _("{minutes} more minutes a day would add about {gain}.").format(
            minutes=gain.minutes, gain=percent(gain.score)
        )
        for gain in forecast.gains
    ]
    return " ".join([_("**Time is short.**"), *gains])


def unseen(desk: Desk, course: str, forecast: Forecast) -> str:
    titles = [subject(desk, course, *unseen) for unseen in forecast.unseen]
    names = escape("; ".join(titles[:12])) + ("; …" if titles[12:] else "")
    return _("There is no time for: {names}").format(names=names) if titles else ""
