"""`examfit completion`"""

import click

from examfit.i18n import _
from examfit.tui.commands.options import Setup, common


@click.command("completion", help=_("Print the script that makes Tab complete in your shell."))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@common
def command(setup: Setup, shell: str) -> None:
    from click.shell_completion import shell_complete

    root = click.get_current_context().find_root().command
    shell_complete(root, {}, "examfit", "_EXAMFIT_COMPLETE", f"{shell}_source")
