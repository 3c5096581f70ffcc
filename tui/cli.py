"""The `examfit` command: finds the subcommand and turns faults into messages."""

import importlib
import io
import sys
from typing import TYPE_CHECKING

import click

from examfit.engine.base import preferences
from examfit.engine.base.characters import printable
from examfit.engine.base.errors import InputError, ProgressGone
from examfit.engine.base.locations import Home
from examfit.i18n import N_, _
from examfit.tui.commands.usage import choose_language

if TYPE_CHECKING:
    from examfit.engine.session.desk import Desk
    from examfit.tui.commands.options import Setup
    from examfit.tui.screens.page import Page

# Each command's module in `commands`, and its name there unless that is `command`.
GROUPS = {
    N_("Studying"): {name: name for name in ("study", "learn", "cards", "exam", "plan", "stats")},
    N_("Your data"): {name: f"data:{name}" for name in ("backup", "merge", "restore", "history")},
    N_("Questions"): {"list": "listing", "show": "show", "grade": "grade"},
    N_("Banks"): {"add": "banks:add", "banks": "banks", "remove": "banks:remove"},
    N_("Writing"): {name: name for name in ("new", "preview", "check", "schema")},
    N_("Teaching"): {
        "print": "printing",
        "report": "report",
        "import": "importing",
        "export": "exporting",
    },
    N_("Set-up"): {"completion": "completion"},
}
COMMANDS = {name: place for group in GROUPS.values() for name, place in group.items()}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, _colon, name = COMMANDS[cmd_name].partition(":")
        loaded = importlib.import_module(f"examfit.tui.commands.{module}")
        command: click.Command = getattr(loaded, name or "command")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in GROUPS.items():
            commands = {name: self.get_command(ctx, name) for name in names}
            with formatter.section(_(heading)):
                formatter.write_dl(
                    [(f"{n:<10}", c.get_short_help_str(200)) for n, c in commands.items() if c]
                )


def _home(desk: "Desk") -> "Page":
    from examfit.engine.session.mock_exam import MockExam
    from examfit.tui.screens.home import Home

    if running := MockExam.resume(desk):
        from examfit.tui.screens.exam.sitting import ExamScreen

        return ExamScreen(running)
    return Home()


def build() -> click.Command:
    """Made late, because the help texts need the language."""
    from examfit.tui.commands.options import common

    @click.group(
        "examfit",
        cls=Commands,
        invoke_without_command=True,
        help=_("Exam preparation in the terminal. Without a command it opens the home screen."),
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    @click.version_option(package_name="examfit")
    @common
    def cli(setup: "Setup") -> None:
        if click.get_current_context().invoked_subcommand is None:
            from examfit.tui.commands.launch import launch

            launch(setup, _home)

    return cli


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # On Windows a pipe would otherwise get a code page without ŷ or Σ.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    choose_language(sys.argv[1:], preferences.language(Home.find()))
    try:
        _run()
    except InputError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _run() -> None:
    try:
        build()(prog_name="examfit")
    except ProgressGone as gone:
        from examfit.tui.commands.data import offer_to_restore

        offer_to_restore(Home.find(), gone)
        build()(prog_name="examfit")


def _fail(message: str) -> None:
    click.echo(printable(message), err=True)
    sys.exit(1)
