"""Choosing and starting plain mode."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from examfit.i18n import _
from examfit.tui.commands.options import Setup, say_notices
from examfit.tui.commands.progress import back_up_at_exit

if TYPE_CHECKING:
    from examfit.engine.session.desk import Desk

plain_option = click.option(
    "--plain",
    is_flag=True,
    callback=lambda _context, _option, asked: asked or os.environ.get("TERM") == "dumb",
    help=_("Line by line, for screen readers and dumb terminals."),
)


@contextmanager
def plain_desk(setup: Setup) -> Iterator["Desk"]:
    """A loaded desk, which is backed up at the end."""
    from examfit.engine.worker.client import IDLE
    from examfit.engine.worker.jobs import LoadChecker

    if isinstance(sys.stdin, io.TextIOWrapper):
        # On Windows a pipe would be read in a code page, and PowerShell may begin it with a BOM.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    with setup.desk() as desk:
        say_notices(desk.load().catalog)
        desk.worker.submit(LoadChecker(), IDLE)
        yield desk
    back_up_at_exit(desk.back_up)
