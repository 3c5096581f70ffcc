"""`examfit plan`"""

import click

from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, course_option, say, say_notices, width


@click.command("plan", help=_("Show or set the exam date and the time you have."))
@click.option("--exam-date", "exam", metavar="DATE", help=_("2027-02-15, 15.2., +30, or none."))
@click.option("--minutes", metavar="N", help=_("Minutes a day."))
@click.option("--days-off", "off", metavar="DAYS", help=_("Weekdays and dates, such as Sat,Sun."))
@click.option(
    "--extra", metavar="yes|no", help=_("Whether questions that go beyond the course count too.")
)
@click.option("--retention", metavar="PERCENT", help=_("The retention to keep without a date."))
@click.option("--new", metavar="N", help=_("New questions a day without a date."))
@course_option
@common
def command(setup: Setup, course: str | None, **typed: str | None) -> None:
    from examfit.engine.session import goals
    from examfit.tui import summary, wording
    from examfit.tui.render import plain

    with setup.desk() as desk:
        say_notices(desk.load().catalog)
        before = desk.course(course)
        goal, day = before.goal, before.today.day
        for field, text in typed.items():
            goal = goal if text is None else goals.changed(goal, field, text, day)
        if goal != before.goal:
            goals.save(desk, before.name, goal)
        for field, text in goals.texts(goal, day).items():
            say(f"{_(wording.GOAL_LABELS[field])}: {text or '–'}")
        after = desk.course(course)
        plan = desk.plan(after, here=True)
        say(plain(summary.of_plan(plan, after.new_in(plan), after.goal, after.today), width()))
