"""`examfit exam`"""

from typing import TYPE_CHECKING

import click

from examfit.i18n import _
from examfit.tui.commands.launch import launch
from examfit.tui.commands.options import Setup, common, completing

if TYPE_CHECKING:
    from examfit.engine.session.desk import Desk
    from examfit.tui.screens.page import Page


@click.command("exam", help=_("Sit a timed mock exam. An unfinished one is resumed first."))
@click.argument(
    "blueprint",
    required=False,
    shell_complete=completing(lambda catalog: (b.name for b in catalog.blueprints)),
)
@click.option("--seed", type=int, help=_("The same seed gives everyone the same paper."))
@click.option(
    "--extra-time",
    type=click.IntRange(0, 300),
    default=0,
    metavar="PERCENT",
    help=_("Extra time, as a percentage."),
)
@common
def command(setup: Setup, blueprint: str | None, seed: int | None, extra_time: int) -> None:
    def opening(desk: "Desk") -> "Page":
        from examfit.engine.session.mock_exam import MockExam
        from examfit.tui.screens.exam.sitting import ExamScreen, starting

        if running := MockExam.resume(desk):
            return ExamScreen(running)
        if blueprint:
            return starting(desk, desk.catalog.blueprint(blueprint, desk.current), seed, extra_time)
        from examfit.tui.screens.exam.choosing import Choosing

        return Choosing(extra_time)

    if seed is not None and not blueprint:
        raise click.UsageError(_("--seed needs a blueprint."))
    launch(setup, opening)
