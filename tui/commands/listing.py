"""`examfit list`"""

import json

import click

from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, json_option, say


@click.command("list", help=_("List the questions."))
@json_option
@common
def command(setup: Setup, as_json: bool) -> None:
    catalog = setup.catalog()
    fields = ("id", "topic", "objective", "type")
    if as_json:
        names = (*fields, "course", "tags", "random", "reserved")
        lines = [json.dumps({n: getattr(entry, n) for n in names}) for entry in catalog.entries]
    else:
        rows = [[getattr(entry, field) or "-" for field in fields] for entry in catalog.entries]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if lines:
        say("\n".join(lines))
    if catalog.faults:
        raise click.exceptions.Exit(1)
