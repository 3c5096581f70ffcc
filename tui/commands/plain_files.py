"""Pictures and attached tables in plain mode: each gets a number, and `:i3` opens the third."""

import re
from collections.abc import Callable

import click

from examfit.engine.base.errors import InputError
from examfit.engine.session.desk import Desk
from examfit.engine.session.files import open_in_viewer
from examfit.engine.text.blocks import files_in
from examfit.engine.text.files import File
from examfit.i18n import _
from examfit.tui.commands.options import say, width
from examfit.tui.render import plain

_shown: list[File] = []  # all that this run has printed, so that a number stays valid


def show(markdown: str) -> None:
    """Print a text, and how to open its files."""
    if markdown:
        say(plain(markdown, width()))
    files = files_in(markdown)
    _shown.extend(file for file in files if file not in _shown)
    if commands := [f":i{_shown.index(file) + 1}" for file in files]:
        say(_("To open: {commands}").format(commands=", ".join(commands)))


def opening_files(desk: Desk, read_line: Callable[[], str]) -> Callable[[], str]:
    """`read_line`, with `:i3` obeyed at every prompt. `:i` opens the latest file."""

    def read() -> str:
        while command := re.fullmatch(r":i ?([1-9][0-9]{0,4})?", (line := read_line()).strip()):
            number = int(command[1] or len(_shown))
            try:
                if not 0 < number <= len(_shown):
                    raise InputError(_("No picture or data file is shown here."))
                say(open_in_viewer(desk, _shown[number - 1]))
            except InputError as error:
                say(str(error), err=True)
            click.echo("> ", nl=False)
        return line

    return read
