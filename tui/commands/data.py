"""`examfit backup`, `merge`, `restore` and `history`: the student's data."""

from contextlib import closing
from pathlib import Path

import click

from examfit.engine.base.errors import InputError
from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, say

file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command(help=_("Write all your progress to one file."))
@file_argument
@common
def backup(setup: Setup, file: Path) -> None:
    from examfit.engine.store import attempts, transfer
    from examfit.engine.store.database import Store

    with closing(Store(setup.home, create=False)) as store:
        transfer.back_up(store, file)
        say(_("Wrote {path}. Answers: {count}.").format(path=file, count=attempts.count(store)))


@click.command(help=_("Add a backup's progress to this machine's."))
@file_argument
@common
def merge(setup: Setup, file: Path) -> None:
    from examfit.engine.store import transfer
    from examfit.engine.store.database import Store

    with closing(Store(setup.home)) as store:
        merged = transfer.merge(store, file)
    message = _("Merged. New answers: {answers}. New exams: {exams}.")
    say(message.format(answers=merged.answers, exams=merged.exams))


@click.command(help=_("Replace damaged progress with the latest automatic backup."))
@common
def restore(setup: Setup) -> None:
    from examfit.engine.base import days
    from examfit.engine.store import transfer

    aside, source = transfer.restore(setup.home, days.now())
    if aside:
        say(_("The old file is kept as {path}.").format(path=aside))
    say(_("Restored from {path}.").format(path=source) if source else _("You start anew."))


@click.command(help=_("Write every answer you have given to a CSV file."))
@file_argument
@common
def history(setup: Setup, file: Path) -> None:
    from examfit.engine.session import progress
    from examfit.engine.store.database import Store

    if file.suffix.lower() != ".csv":
        raise InputError(_("{path}: the name must end in .csv.").format(path=file))
    with closing(Store(setup.home, create=False)) as store:
        count = progress.export_history(store, file)
    say(_("Wrote {path}. Answers: {count}.").format(path=file, count=count))
