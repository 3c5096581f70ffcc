"""`examfit study`"""

from typing import TYPE_CHECKING

import click

from examfit.i18n import _
from examfit.tui.commands.launch import launch
from examfit.tui.commands.options import Setup, common, completing, course_option
from examfit.tui.commands.plain_launch import plain_desk, plain_option

if TYPE_CHECKING:
    from examfit.engine.session.desk import Desk
    from examfit.tui.screens.page import Page


@click.command("study", help=_("Study what is planned for today."))
@click.option(
    "--topic",
    "topics",
    multiple=True,
    shell_complete=completing(lambda catalog: (topic for _course, topic in catalog.topics)),
    help=_("Only this topic. Repeatable."),
)
@course_option
@plain_option
@common
def command(setup: Setup, topics: tuple[str, ...], course: str | None, plain: bool) -> None:
    def opening(desk: "Desk") -> "Page":
        from examfit.engine.session.study import Sitting
        from examfit.tui.screens.study import Study

        return Study(Sitting.today(desk, course, topics))

    if plain:
        _plain(setup, course, topics)
    else:
        launch(setup, opening)


def _plain(setup: Setup, course: str | None, topics: tuple[str, ...]) -> None:
    from examfit.engine.session.study import Sitting
    from examfit.tui.commands.plain import PlainStudy

    with plain_desk(setup) as desk:
        PlainStudy(Sitting.today(desk, course, topics)).run()
