"""`examfit preview`"""

from pathlib import Path

import click

from examfit.i18n import _
from examfit.tui.commands.launch import exit_if_failed, prepare_terminal
from examfit.tui.commands.options import Setup, common


@click.command("preview", help=_("Try a bank's questions as you edit them. Nothing is recorded."))
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("question", metavar="[ID]", required=False)
@click.option("--seed", type=int, default=0, help=_("The draw to start with (default 0)."))
@common
def command(setup: Setup, file: Path, question: str | None, seed: int) -> None:
    from examfit.engine.catalog import sources

    files = sources.groups(setup.home, (file,))[0]
    prepare_terminal(_("This needs a terminal. `examfit show --bank FILE` works without one."))
    from examfit.engine.session.preview import EditedBank, scratch_desk
    from examfit.tui.app import Examfit
    from examfit.tui.screens.preview import Preview

    with scratch_desk(setup.home, files, setup.trusting) as desk:
        # Loading the catalog would refuse a broken bank, which is just what the preview is for.
        app = Examfit(desk, lambda desk: Preview(EditedBank(desk, question), seed), load=False)
        app.run()
    exit_if_failed(app)
