"""A sitting, a day's plan and the forecast in words, as Markdown."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from examfit.engine.model.entries import Blueprint, Entry
from examfit.engine.model.lesson import LessonEntry
from examfit.engine.planning.model import Estimate, Forecast, Goal, Plan, Today
from examfit.engine.session import lessons
from examfit.engine.session.desk import Desk
from examfit.engine.session.study import Sitting
from examfit.engine.text.markdown import escape
from examfit.i18n import _, ngettext
from examfit.i18n.numbers import short
from examfit.tui.wording import minutes, paragraphs, percent, questions

if TYPE_CHECKING:
    from examfit.engine.session.progress import Day


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A Markdown table of plain texts, with all but the first column to the right."""
    texts = [" | ".join(escape(" ".join(cell.split())) for cell in row) for row in (header, *rows)]
    texts.insert(1, "|".join(["-", *["-:"] * (len(header) - 1)]))
    return "\n".join(f"| {line} |" for line in texts) if rows else ""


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
    subject = desk.catalog.subject(entry.course, entry.topic, entry.objective)
    return f"*{escape(subject)}* – {feedback}"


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


def self_marked(days: Sequence["Day"]) -> str:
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


def of_plan(plan: Plan, new: int, goal: Goal, today: Today) -> str:
    if not plan.ids:
        return _("**Nothing more is planned for today.**")
    target = _("**Today: {questions}, about {time}** ({due} to review, {new} new).").format(
        questions=questions(len(plan.ids)),
        time=minutes(plan.seconds),
        due=len(plan.ids) - new,
        new=new,
    )
    if goal.exam_day is None or not today.seconds:
        return target
    # The target is the minutes, so a quick student sees the number of questions rise.
    why = _("{used} of {time} used. The plan refills the rest at your pace.").format(
        used=minutes(today.seconds), time=minutes(60 * goal.minutes)
    )
    return lines(target, why)


def lines(*texts: str) -> str:
    """One paragraph, with each text that is not empty on a line of its own."""
    return "\\\n".join(filter(None, texts))


def _has_grades(exam: Blueprint | None) -> bool:
    return exam is not None and (exam.scale != "percent" or bool(exam.thresholds))


def _estimate(estimate: Estimate, exam: Blueprint | None) -> str:
    from examfit.engine.session.progress import grade_for  # the first question needs none of it

    if not _has_grades(exam):
        low, high = short(100 * estimate.low, 0), short(100 * estimate.high, 0)
        return f"**{percent(estimate.expected)}** ({low}–{high})"
    expected, low, high = (
        escape(str(grade_for(share, exam)))
        for share in (estimate.expected, estimate.low, estimate.high)
    )
    return f"**{expected}** ({low}–{high})"


def expected(forecast: Forecast, exam: Blueprint | None) -> str:
    """The grade with its range, and how much of today's score is proven."""
    if (today := forecast.today) is None:
        return _("Forecast: too little data so far.")
    if forecast.exam is None:
        text = _("Expected grade: {today} today.")
        if not _has_grades(exam):
            text = _("Expected score: {today} today.")
    elif _has_grades(exam):
        text = _("Expected grade: {today} today, {exam} on the day.")
    else:
        text = _("Expected score: {today} today, {exam} on the day.")
    proven = today.proven or 0.0
    return lines(
        text.format(today=_estimate(today, exam), exam=_estimate(forecast.exam or today, exam)),
        _("Today that is {total} of the points: ■ {proven} proven, □ {assumed} assumed.").format(
            total=percent(today.expected),
            proven=percent(proven),
            assumed=percent((round(100 * today.expected) - round(100 * proven)) / 100),
        ),
    )


def shortage(forecast: Forecast) -> str:
    """Empty unless time is too short."""
    if not forecast.short:
        return ""
    [fewer, more] = forecast.gains
    text = _("**Time is short.** +{few} min a day would add {small}, +{many} min {large}.")
    return text.format(
        few=fewer.minutes, small=percent(fewer.score), many=more.minutes, large=percent(more.score)
    )


def unseen(desk: Desk, course: str, forecast: Forecast) -> str:
    titles = [desk.catalog.subject(course, *unseen) for unseen in forecast.unseen]
    names = escape("; ".join(titles[:12])) + ("; …" if titles[12:] else "")
    return _("There is no time for: {names}").format(names=names) if titles else ""
