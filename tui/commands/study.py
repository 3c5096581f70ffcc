"""`examfit study`"""

import io
import os
import sys
from typing import TYPE_CHECKING

import click

from examfit.i18n import _
from examfit.tui.commands.launch import launch
from examfit.tui.commands.options import Setup, common, completing, course_option, say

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
@click.option(
    "--plain", is_flag=True, help=_("Line by line, for screen readers and dumb terminals.")
)
@common
def command(setup: Setup, topics: tuple[str, ...], course: str | None, plain: bool) -> None:
    def opening(desk: "Desk") -> "Page":
        from examfit.engine.session.study import Sitting
        from examfit.tui.screens.study import Study

        return Study(Sitting.today(desk, course, topics))

    if plain or os.environ.get("TERM") == "dumb":
        _plain(setup, course, topics)
    else:
        launch(setup, opening)


def _plain(setup: Setup, course: str | None, topics: tuple[str, ...]) -> None:
    from examfit.engine.session.desk import Desk
    from examfit.engine.session.study import Sitting
    from examfit.engine.worker.client import IDLE
    from examfit.engine.worker.jobs import Warm
    from examfit.tui.commands.plain import PlainStudy

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with Desk(setup.home, setup.banks, trusting=setup.trusting) as desk:
        for notice in desk.load().catalog.notices:
            say(notice, err=True)
        desk.worker.submit(Warm(), IDLE)
        PlainStudy(Sitting.today(desk, course, topics)).run()
    for warning in desk.back_up():
        say(warning, err=True)
