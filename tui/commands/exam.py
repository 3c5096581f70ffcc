"""`examfit exam`"""

from typing import TYPE_CHECKING

import click

from examfit.i18n import _
from examfit.tui.commands.launch import launch
from examfit.tui.commands.options import Setup, common, completing
from examfit.tui.commands.plain_launch import plain_desk, plain_option

if TYPE_CHECKING:
    from examfit.engine.session.desk import Desk
    from examfit.tui.screens.page import Page


@click.command("exam", help=_("Sit a timed mock exam, or go on with an unfinished one."))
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
@plain_option
@common
def command(
    setup: Setup, blueprint: str | None, seed: int | None, extra_time: int, plain: bool
) -> None:
    def opening(desk: "Desk") -> "Page":
        from examfit.engine.session.mock_exam import MockExam
        from examfit.tui.screens.exam.sitting import ExamScreen, starting

        running = MockExam.resume(desk)
        if running and (not blueprint or running.is_of(blueprint, seed, extra_time)):
            return ExamScreen(running)
        if not blueprint:
            from examfit.tui.screens.exam.choosing import Choosing

            return Choosing(extra_time)
        wanted = desk.catalog.blueprint(blueprint, desk.current)
        if not running:
            return starting(desk, wanted, seed, extra_time)
        if running.is_of(wanted.name, seed, extra_time):  # it was given as a file
            return ExamScreen(running)
        from examfit.tui.screens.exam.unfinished import Unfinished

        return Unfinished(running, wanted, seed, extra_time)

    if seed is not None and not blueprint:
        raise click.UsageError(_("--seed needs a blueprint."))
    if plain:
        from examfit.tui.commands.plain_exam_menu import sit

        with plain_desk(setup) as desk:
            sit(desk, blueprint, seed, extra_time)
    else:
        launch(setup, opening)
