"""`examfit preview`"""

import os
import sys
from pathlib import Path

import click

from examfit.engine.errors import InputError
from examfit.i18n import _
from examfit.tui.commands.options import Setup, common


@click.command("preview", help=_("Try a bank's questions as you edit them. Nothing is recorded."))
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("question", metavar="[ID]", required=False)
@click.option("--seed", type=int, default=0, help=_("The draw to start with (default 0)."))
@common
def command(setup: Setup, file: Path, question: str | None, seed: int) -> None:
    from examfit.engine import sources

    files = sources.groups(setup.home, (file,))[0]
    if sys.stdin is None or not sys.stdin.isatty():
        raise InputError(_("This needs a terminal. `examfit show --bank FILE` works without one."))
    # As in study, so that ^ can be typed on German keyboards.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    from examfit.tui.screens.preview import previewing

    with previewing(setup.home, files, question, seed) as app:
        app.run()
    if app.fault:
        raise app.fault
    if app.return_code:
        sys.exit(app.return_code)
