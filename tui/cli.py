"""The `examfit` command: finds the subcommand and turns faults into messages."""

import importlib
import sys

import click

from examfit.engine.errors import InputError
from examfit.engine.richtext import printable

# Command name to its module in `commands`, in the order that --help lists them.
COMMANDS = {
    "study": "study", "exam": "exam", "stats": "stats", "list": "listing", "show": "show",
    "grade": "grade", "check": "check", "print": "printing", "report": "report",
    "import": "importing", "export": "exporting",
}  # fmt: skip


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"examfit.tui.commands.{COMMANDS[cmd_name]}")
        command: click.Command = module.command
        return command


@click.group(cls=Commands)
def cli() -> None:
    """Exam preparation in the terminal."""


def main() -> None:
    try:
        cli()
    except InputError as error:
        click.echo(printable(str(error)), err=True)
        sys.exit(1)
