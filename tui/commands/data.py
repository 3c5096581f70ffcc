"""`examfit backup`, `merge`, `restore` and `history`: the student's data."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

import click

from examfit.engine.base import days
from examfit.engine.base.errors import InputError, ProgressGone
from examfit.engine.base.locations import Home
from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, say
from examfit.tui.commands.progress import progress_bar

file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command(help=_("Write all your progress to one file."))
@file_argument
@common
def backup(setup: Setup, file: Path) -> None:
    from examfit.engine.store import attempts, backups
    from examfit.engine.store.database import Store

    with closing(Store(setup.home, create=False)) as store:
        _warn(backups.back_up(store, file))
        say(_("Wrote {path}. Answers: {count}.").format(path=file, count=attempts.count(store)))


@click.command(help=_("Add a backup's progress to this machine's."))
@file_argument
@common
def merge(setup: Setup, file: Path) -> None:
    from examfit.engine.store import transfer
    from examfit.engine.store.database import Store, is_gone

    was_gone = is_gone(setup.home)
    with (
        closing(Store(setup.home, anew=True)) as store,
        progress_bar(_("Merging"), counting=False) as progress,
    ):
        if was_gone:
            _warn([_("Your progress was gone. `examfit restore` adds the automatic backups.")])
        merged = transfer.merge(store, file, progress)
    _name_losses(merged.losses)
    message = _("Merged. New answers: {answers}. New exams: {exams}.")
    say(message.format(answers=merged.answers, exams=merged.exams))
    if merged.doubled:
        say(_("These cards or notes were changed on both machines. Both wordings are kept:"))
        for text in merged.doubled:
            say(f"  {' '.join(text.split())[:70]}")


@click.command(help=_("Bring back lost or damaged progress from the automatic backups."))
@common
def restore(setup: Setup) -> None:
    _restore(setup.home)


@click.command(help=_("Write every answer you have given to a CSV file."))
@file_argument
@click.option("--force", is_flag=True, help=_("Replace the file, whatever it holds."))
@common
def history(setup: Setup, file: Path, force: bool) -> None:
    from examfit.engine.session.history import export_history
    from examfit.engine.store.backups import damage_in
    from examfit.engine.store.database import Store

    if file.suffix.lower() != ".csv":
        raise InputError(_("{path}: the name must end in .csv.").format(path=file))
    with closing(Store(setup.home, create=False)) as store:
        with progress_bar(_("Writing answers")) as progress:
            count = export_history(store, file, progress, force=force)
        _warn(damage_in(store))
    say(_("Wrote {path}. Answers: {count}.").format(path=file, count=count))


def offer_to_restore(home: Home, gone: ProgressGone) -> None:
    """Ask what a deleted store means. After either answer the command can go on."""
    from examfit.engine.store.restoring import start_anew

    if not (sys.stdin and sys.stdin.isatty()):
        advice = _("`examfit restore` brings it back. To start anew, move {path} elsewhere.")
        raise InputError(f"{gone}\n{advice.format(path=home.backups)}")
    say(str(gone), err=True)
    try:
        wanted = click.confirm(_("Bring it back?"), default=True, err=True)
    except click.Abort:
        sys.exit(1)
    if wanted:
        _restore(home)
    else:
        message = _("You start anew. The old backups are kept in {path}.")
        say(message.format(path=start_anew(home, days.now())), err=True)


def _restore(home: Home) -> None:
    from examfit.engine.store import restoring

    with progress_bar(_("Restoring"), counting=False) as progress:
        restored = restoring.restore(home, days.now(), progress)
    if restored.aside:
        say(_("The old file is kept as {path}.").format(path=restored.aside))
    _name_losses(restored.losses)
    say(_("Restored. Answers: {count}.").format(count=restored.answers))


def _name_losses(names: Sequence[str]) -> None:
    if names:
        _warn([_("Damaged, and left out:"), *(f"  {name}" for name in names)])


def _warn(messages: Iterable[str]) -> None:
    for message in messages:
        say(message, err=True)
